// What the line above a table says of its columns.
import { letterOf } from "../../rules/colors.js";
import type { TextLine } from "./cells.js";
import { tokensOf } from "./tokens.js";
import { labelsOf, PRAISE, withoutLabels } from "./vocabulary.js";

/** Exact first, partial first, or words that could mean either. */
export type Order = "usual" | "swapped" | "unclear";

export interface Header {
  readonly order: Order | undefined;
  /** Whether its counts are A and B, so that a bare B is partial. */
  readonly isAB?: boolean;
  /** Whether it is that of the classic game's table. */
  readonly isMaster?: boolean;
  /** The columns of a row's number, those of its code, and those of its answer. */
  readonly columns?: readonly (readonly number[])[];
}

const ROLES = {
  number: /^(?:ROW|TURN|ROUND|MOVE|(?:GUESS |TURN )?(?:NO|NR|NUM)|GUESS NUMBER)$/,
  code: /^(?:MY |YOUR )?(?:GUESS(?:ES)?|CODE|MASTER|ATTEMPT|TRY|(?:PEG|PIN|POS|POSITION|P|SLOT|HOLE|COLOU?R|DIGIT) ?\d+)$/,
  answer: /^(?:PEGS?|PINS?|KEYS?|RESULT|ANSWER|FEEDBACK|SCORE|(?:K|KEY ?)\d+)$/,
  aside: /^(?:NOTES?|COMMENTS?|REMARKS?|TIME|DATE|PLAYER|NAME|(?:CODES )?(?:LEFT|REMAINING))$/,
  filler: /^(?:OF|COUNT|ORDER|FORMAT|COLUMNS|FIRST|THEN|\d*)$/,
};
type Role = keyof typeof ROLES | "count" | "unknown";

/** Pairs that are clear only together, exact first. */
const PAIRS = ["B W", "R W", "B C", "A B", "S B", "E P"];
/** Words that some people use for the sum of both counts. */
const SUM = /COLOU?R|CORRECT|RIGHT|TOTAL|SUM|ALL|MATCH|PRESENT|COMMON|SHARED|DIGIT|NUMBER|GOOD/;
/** Words with which a comment speaks of the order of the counts. */
const ORDERING = /\b(?:ORDER|FIRST|THEN|BEFORE|COLUMNS?|FORMAT)\b/;
const MOST_LENGTH = 500;

/** Words and key symbols, in capitals: `numWhite_pegs` is NUM WHITE PEGS. */
function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").normalize("NFD");
  const tokens = tokensOf(spaced.replace(/\p{M}/gu, "").replaceAll("_", " "));
  return tokens
    .map((token) => token.text)
    .filter((word) => /^[\p{L}\p{N}○●\p{ExtPict}]/u.test(word));
}

function roleOf(name: string): Role {
  const known = Object.entries(ROLES).find(([, names]) => names.test(name));
  return (
    (known?.[0] as Role | undefined) ?? (labelsOf(name) || PRAISE.has(name) ? "count" : "unknown")
  );
}

/** The names of the columns, where delimiters or wide spaces part them. */
export function namesOf({ cells, text }: TextLine): string[] {
  const parted =
    cells.filter((cell) => cell.trim()).length > 1 ? cells : text.split(/[,;\t|│]| {2,}/);
  return parted.map((cell) => wordsOf(cell).join(" ")).filter(Boolean);
}

function orderOfPair(one: string, other: string): Order {
  if (PAIRS.includes(`${one} ${other}`)) return "usual";
  if (PAIRS.includes(`${other} ${one}`)) return "swapped";
  // One column is named, and the other is what remains, unless it may be their sum.
  const labels = `${labelsOf(one)},${labelsOf(other)}`;
  const isSum = (labels.includes("P") ? /TOTAL|SUM/ : SUM).test(labelsOf(one) ? other : one);
  if (isSum) return "unclear";
  return /^(?:,P|E,)$/.test(labels) ? "usual" : /^(?:P,|,E)$/.test(labels) ? "swapped" : "unclear";
}

function orderOf(names: readonly string[], areWords: boolean): Order | undefined {
  const labels = labelsOf(names.join(" "));
  if (labels.length > 1) return labels === "EP" ? "usual" : labels === "PE" ? "swapped" : "unclear";
  const isOpen = (name: string): boolean => ["count", "unknown"].includes(roleOf(name));
  const counts = names
    .slice(names.findLastIndex((name) => roleOf(name) === "code") + 1)
    .filter(isOpen);
  const [one, other] = (
    counts.length === 1 ? wordsOf(counts.join("")).filter(isOpen) : counts
  ).slice(-2);
  if (one === undefined || other === undefined) return labels === "P" ? "unclear" : undefined;
  // Words with single spaces between them do not show where a column starts.
  if (areWords && counts.length > 2) return labels ? "unclear" : undefined;
  return orderOfPair(one, other);
}

/** A column of an unknown name is left aside once the answer has its columns. */
function columnsOf({ cells }: TextLine): number[][] | undefined {
  const names = cells.map((cell) => wordsOf(cell).join(" "));
  const roles = names.map(roleOf);
  if (cells.length < 2 || !roles.includes("code")) return undefined;
  const isAnswered = roles.includes("answer") || labelsOf(names.join(" ")).length === 2;
  const code = roles.lastIndexOf("code");
  const rankOf = (at: number): number => {
    const role = roles[at];
    const isWord = role === "unknown" && (names[at]?.length ?? 0) > 2;
    if (role === "aside" || (isWord && (isAnswered || at < roles.indexOf("code")))) return -1;
    if (role === "number") return 0;
    return role === "count" || role === "answer" || (at > code && !isAnswered) ? 2 : 1;
  };
  return [0, 1, 2].map((rank) => [...cells.keys()].filter((at) => rankOf(at) === rank));
}

/** Whether the line holds nothing but a header's words, and so cannot be a row with a slip. */
function isPlain(words: readonly string[]): boolean {
  if (words.filter(letterOf).length > 2 || words.length < 2) return false;
  const isPair = words.length > 2 && words.slice(-2).every((word) => /^[A-Z]$/.test(word));
  const rest = withoutLabels((isPair ? words.slice(0, -2) : words).join(" "));
  const named = rest
    .join(" ")
    .replace(/\b(PEG|PIN|POS|POSITION|SLOT|HOLE|COLOU?R|DIGIT|KEY) (?=\d)/g, "$1");
  return named.split(" ").every((word) => roleOf(word) !== "unknown" && !/^\d/.test(word));
}

/** `width` is the number of cells in the row below it, if there is one. */
export function headerOf(line: TextLine, isComment: boolean, width?: number): Header | undefined {
  if (line.text.length > MOST_LENGTH || line.text.includes("??")) return undefined;
  const words = wordsOf(line.text);
  const cells = namesOf(line);
  const names = cells.length > 1 ? cells : words;
  if (words[0] === "MASTER" && labelsOf(words.join(" ")) === "EP")
    return { order: "usual", isMaster: true };
  const isTable = cells.length > 2 && !names.some((name) => /^\d+ |\d{3}/.test(name));
  // A header's cell over the row numbers may be empty, or just #.
  const isAsWide = isTable && [0, 1].includes((width ?? -9) - cells.length);
  const isSentence = /[.!?]\W*$|\d\W*$/.test(line.text) && !isTable;
  const hasCode = names.some((name) => roleOf(name) === "code") && !isSentence;
  const isAboveTable =
    width !== undefined && (isComment ? hasCode && isTable : hasCode || isAsWide);
  if (!isPlain(words) && !isAboveTable && !(hasCode && isTable && labelsOf(words.join(" "))))
    return undefined;
  const order = orderOf(names, names === words);
  const isAB = order && /\b[AS] B$|\bB [AS]$/.test(words.join(" "));
  return { order, isAB, columns: columnsOf(line) };
}

/** Whether other words name partial before exact. “Cows and Bulls” may be the game's name, or the columns'. */
export function castsDoubt(text: string, isComment: boolean): boolean {
  const words = text.length > MOST_LENGTH ? "" : wordsOf(text).join(" ");
  return labelsOf(words) === "PE" && (!isComment || ORDERING.test(words));
}
