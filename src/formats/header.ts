// What the lines above a table say of its two counts: which is exact, and which is partial.
import { normalize } from "../rules/text.js";

/** Exact first, partial first, or words that could mean either. */
export type Order = "usual" | "swapped" | "unclear";

const PLACE = "(?:PLACE[DS]?|POS(?:ITION(?:S|ED)?)?|SPOTS?|LOCATIONS?|SLOTS?)";
const PARTIAL = `(?:WRONG(?:LY)?|INCORRECT|BAD(?:LY)?|OTHER|MAL|MIS|OUT OF|NOT IN) ?${PLACE}|(?:NOT|NON|IN) ?EXACT|COLOU?RS? ONLY|ONLY COLOU?RS?|(?:WHITE|PARTIAL|COW|BLOW|PICO|BLANC[AO]?|VACA)S?|NEAR|CLOSE|ALMOST|ELSEWHERE|WEISSE?|[○⚪⬜]`;
const EXACT = `(?:RIGHT|CORRECT(?:LY)?|GOOD|WELL|BIEN|SAME|IN) ?${PLACE}|(?:BLACK|EXACT|BULL|RED|FERMI|NOIR|NEGR[AO]|TORO)S?|PERFECT|SCHWARZE?|[●⚫⬛🔴]`;
const LABEL = new RegExp(`(?<!\\p{L})N?(?:(${PARTIAL})|${EXACT})(?:PEGS|KEYS)?(?!\\p{L})`, "gu");

/** Pairs that are clear only together, exact first. */
const PAIRS = ["B W", "R W", "B C", "A B", "E P"];
/** Words that some people use for the sum of both counts. */
const SUM = /COLOU?R|CORRECT|RIGHT|TOTAL|SUM|ALL|MATCH|PRESENT|COMMON|SHARED|DIGIT|NUMBER|GOOD/;
/** Words with which a comment speaks of the order of the counts. */
const ORDERING = /^(?:ORDER|FIRST|THEN|BEFORE|COLUMNS?|FORMAT)$/;
const GUESS = /^(?:MY |YOUR )?(?:GUESS(?:ES)?|CODE|MASTER|ATTEMPT|TRY|(?:PEG|POS|P) ?\d+)$/;
/** Words of a header that name neither count. */
const NEUTRAL =
  /^(?:ROW|TURN|ROUND|NO|NR|NUM|OF|PEGS?|PINS?|KEYS?|COUNT|RESULT|ANSWER|FEEDBACK|SCORE|NOTES?|COMMENTS?|TIME|DATE|LEFT|ORDER|FORMAT|COLUMNS|FIRST|THEN|\d+)$/;

/** Words and key symbols, in capitals: `numWhite_pegs` is NUM WHITE PEGS. */
function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").normalize("NFD");
  return normalize(spaced.replace(/\p{M}/gu, "")).match(/[\p{L}\p{N}]+|[○⚪⬜●⚫⬛🔴]/gu) ?? [];
}

/** The cells that are not empty. A delimiter in quotes or brackets ends none. */
function cellsOf(line: string): string[] {
  const cells = line.match(/(?:"[^"]*"|\([^()]*\)|[^,;\t|│])+/g) ?? [];
  return cells.map((cell) => wordsOf(cell).join(" ")).filter(Boolean);
}

/** The labels in their order, as E and P. `Black (exact)` is one label. */
function labelsOf(text: string): string {
  const labels = [...text.matchAll(LABEL)].map(([, partial]) => (partial ? "P" : "E"));
  return labels.join("").replace(/(.)\1+/g, "$1");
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
  const words = wordsOf(line);
  const isPair = words.length > 2 && words.slice(-2).every((word) => word.length === 1);
  const rest = wordsOf((isPair ? words.slice(0, -2) : words).join(" ").replace(LABEL, " "));
  const isKnown = rest.every((word) => GUESS.test(word) || NEUTRAL.test(word));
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
  if (labels.length > 2 || (guess > 1 && labelsOf(cells.slice(0, guess).join(" ")).length > 1)) {
    return "unclear";
  }
  if (labels.length === 2) return labels === "EP" ? "usual" : "swapped";

  const counts = cells.slice(guess + 1).filter((cell) => !NEUTRAL.test(cell));
  const inOneCell = counts.length === 1 ? wordsOf(counts.join("")) : counts;
  const [one, other] = inOneCell.filter((cell) => !NEUTRAL.test(cell)).slice(-2);
  if (one === undefined || other === undefined) return labels === "P" ? "unclear" : undefined;
  // Words with single spaces between them do not show where a column starts.
  if (cells === words && counts.length > 2) return labels ? "unclear" : undefined;
  return orderOfPair(one, other) ?? "unclear";
}
