// What the lines above a table say of its two counts: which is exact, and which is partial.
import { letterOf } from "../../rules/colors.js";
import { labelsOf, withoutLabels } from "./labels.js";
import { tokensOf } from "./tokens.js";

/** Exact first, partial first, or words that could mean either. */
export type Order = "usual" | "swapped" | "unclear";

/** Pairs that are clear only together, exact first. */
const PAIRS = ["B W", "R W", "B C", "A B", "E P"];
/** Words that some people use for the sum of both counts. */
const SUM = /COLOU?R|CORRECT|RIGHT|TOTAL|SUM|ALL|MATCH|PRESENT|COMMON|SHARED|DIGIT|NUMBER|GOOD/;
/** Words with which a comment speaks of the order of the counts. */
const ORDERING = /^(?:ORDER|FIRST|THEN|BEFORE|COLUMNS?|FORMAT)$/;
const GUESS =
  /^(?:MY |YOUR )?(?:GUESS(?:ES)?|CODE|MASTER|ATTEMPT|TRY|(?:PEG|PIN|POS|POSITION|P|SLOT|HOLE|COLOU?R|DIGIT) ?\d+)$/;
/** Words of a header that name neither count. */
const NEUTRAL =
  /^(?:ROW|TURN|ROUND|NO|NR|NUM|OF|PEGS?|PINS?|KEYS?|COUNT|RESULT|ANSWER|FEEDBACK|SCORE|ORDER|FORMAT|COLUMNS|FIRST|THEN|(?:K|KEY ?)?\d+)$/;

/** Words and key symbols, in capitals: `numWhite_pegs` is NUM WHITE PEGS. */
function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").normalize("NFD");
  const tokens = tokensOf(spaced.replace(/\p{M}/gu, "").replaceAll("_", " "));
  return tokens.map(({ text }) => text).filter((word) => /^[\p{L}\p{N}○⚪⬜●⚫⬛🔴]/u.test(word));
}

/** The cells that are not empty. A delimiter in quotes or brackets ends none. */
function cellsOf(line: string): string[] {
  const cells = line.match(/(?:"[^"]*"|\([^()]*\)|[^,;\t|│])+/g) ?? [];
  return cells.map((cell) => wordsOf(cell).join(" ")).filter(Boolean);
}

/** Columns that are no part of a row. */
const ASIDE = /^(?:NOTES?|COMMENTS?|REMARKS?|TIME|DATE|PLAYER|(?:CODES )?(?:LEFT|REMAINING))$/;

const isNeutral = (cell: string): boolean => NEUTRAL.test(cell) || ASIDE.test(cell);

/** A table whose lines are no rows as they stand. */
export interface Columns {
  readonly delimiter: string;
  readonly count: number;
  /** The cells that make a row, in its order. */
  readonly places: readonly number[];
  /** Whether a count stands before the pegs. */
  readonly isReordered: boolean;
}

/** Every cell, the empty ones too. A delimiter in quotes ends none. */
function splitCells(line: string, delimiter: string): string[] {
  return line.replace(/"[^"]*"/g, (cell) => cell.replaceAll(delimiter, " ")).split(delimiter);
}

/** If the line is a header with columns of notes, dates and the like, or with counts before the pegs. */
export function columnsOf(line: string): Columns | undefined {
  const delimiter = line.length < 200 && /\p{L}{3}/u.test(line) && /[\t|;,]/.exec(line)?.[0];
  const cells = delimiter ? splitCells(line, delimiter) : [];
  if (!delimiter || cells.length < 3 || cells.length > 26) return undefined;
  const names = cells.map((cell) => cell.replaceAll('"', "").trim().toUpperCase());
  const guess = names.findLastIndex((name) => GUESS.test(name));
  if (guess < 0) return undefined;
  const kept = [...names.keys()].filter((at) => !ASIDE.test(names[at] ?? ""));
  const isCount = (at: number): boolean => labelsOf(names[at] ?? "") !== "";
  const isReordered = kept.some((at) => at < guess && isCount(at));
  if (!isReordered && kept.length === cells.length) return undefined;
  const places = isReordered
    ? [...kept.filter((at) => !isCount(at)), ...kept.filter(isCount)]
    : kept;
  return { delimiter, count: cells.length, places, isReordered };
}

/** The line as a row, if it has the table's number of cells. */
export function byColumns(line: string, { delimiter, count, places }: Columns): string | undefined {
  const cells = splitCells(line, delimiter);
  return cells.length === count ? places.map((at) => cells[at]).join(delimiter) : undefined;
}

function orderOfPair(one: string, other: string): Order | undefined {
  if (PAIRS.includes(`${one} ${other}`)) return "usual";
  if (PAIRS.includes(`${other} ${one}`)) return "swapped";
  // One column is named, and the other is what remains, unless it may be their sum.
  const labels = `${labelsOf(one)},${labelsOf(other)}`;
  if (labels === ",P") return /TOTAL|SUM/.test(one) ? undefined : "usual";
  if (labels === "P,") return /TOTAL|SUM/.test(other) ? undefined : "swapped";
  if (labels === "E,") return SUM.test(other) ? undefined : "usual";
  return labels === ",E" && !SUM.test(one) ? "swapped" : undefined;
}

/** Whether the line holds nothing but a header's words, and so cannot be a row with a slip. */
export function isPlainHeader(line: string): boolean {
  if (tokensOf(line).filter(({ text }) => letterOf(text)).length > 2) return false;
  const words = wordsOf(line);
  const isPair = words.length > 2 && words.slice(-2).every((word) => word.length === 1);
  const rest = withoutLabels((isPair ? words.slice(0, -2) : words).join(" "));
  const isKnown = rest.every((word) => GUESS.test(word) || isNeutral(word));
  return (
    isKnown && words.length > 1 && !/^\d+$/.test(words.at(-1) ?? "") && !/^\d/.test(rest[0] ?? "")
  );
}

/** What `line` says of the counts in `row`, the first row below it. A title mostly says nothing. */
export function orderOf(line: string, isComment: boolean, row: string): Order | undefined {
  const words = wordsOf(line);
  const delimited = cellsOf(line.replace(/ {2,}/g, /[,;\t|│]/.test(line) ? " " : "\t"));
  const cells = delimited.length > 1 ? delimited : words;
  const guess = cells.findLastIndex((cell) => GUESS.test(cell));
  // A header's cell over the row numbers may be empty, or just #.
  const rowWidth = cellsOf(/[,;\t|│]/.test(row) ? row : row.replace(/ +/g, "\t")).length;
  const isAsWide = delimited.length > 2 && [0, 1].includes(rowWidth - delimited.length);
  const isHeader =
    isPlainHeader(line) ||
    (guess >= 0 && (!isComment || delimited.length > 2)) ||
    (isAsWide && !isComment);
  const labels = labelsOf(words.join(" "));
  // "Cows and Bulls" may be the name of the game, or of the columns.
  if (!isHeader)
    return labels === "PE" && (!isComment || words.some((word) => ORDERING.test(word)))
      ? "unclear"
      : undefined;
  const areCountsFirst = guess > 1 && labelsOf(cells.slice(0, guess).join(" ")).length > 1;
  if (labels.length > 2 || (areCountsFirst && !columnsOf(line))) return "unclear";
  if (labels.length === 2) return labels === "EP" ? "usual" : "swapped";

  const counts = cells.slice(guess + 1).filter((cell) => !isNeutral(cell));
  const inOneCell = counts.length === 1 ? wordsOf(counts.join("")) : counts;
  const [one, other] = inOneCell.filter((cell) => !isNeutral(cell)).slice(-2);
  if (one === undefined || other === undefined) return labels === "P" ? "unclear" : undefined;
  // Words with single spaces between them do not show where a column starts.
  if (cells === words && counts.length > 2) return labels ? "unclear" : undefined;
  return orderOfPair(one, other) ?? "unclear";
}
