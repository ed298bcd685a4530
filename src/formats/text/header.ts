// What the line above a table says of its columns.

import type { Rules } from "../../rules/rules.js";
import { readPair } from "./answer-text.js";
import type { TextLine } from "./cells.js";
import { tokensIn } from "./cells.js";
import { matterIn } from "./talk.js";
import type { Token } from "./tokens.js";
import { textOf, tokensOf } from "./tokens.js";
import { labelsOf, meaningOf, phrasesOf } from "./vocabulary.js";

const ROLES = {
  number: /^(?:|ROW|TURN|ROUND|MOVE|(?:GUESS |TURN )?(?:NO|NR)|GUESS NUMBER)$/,
  code: /^(?:MY |YOUR )?(?:GUESS(?:ES)?|CODE|ATTEMPT|TRY|(?:PEG|PIN|POS|POSITION|P|SLOT|HOLE|COLOU?R|DIGIT)? ?\d\d?)$/,
  player: /^(?:PLAYER|NAME|WHO)$/,
  keys: /^(?:PEGS?|PINS?|KEYS?|RESULT|ANSWER|FEEDBACK|SCORE|HINT|CLUE|(?:K|KEY ?)\d\d?)$/,
};
type ColumnRole = keyof typeof ROLES | "exact" | "partial" | "note";

export interface Header {
  readonly roles: readonly ColumnRole[];
  /** Whether a row is read by its cells. Otherwise the header only gives the order of two counts. */
  readonly hasColumns: boolean;
  /** Whether its counts are A and B, so that a bare B is partial. */
  readonly isAB: boolean;
}

/** In capitals and without accents: `numWhite_pegs` is WHITE PEGS. */
function nameOf(cell: string): string {
  const spaced = cell.slice(0, 100).replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ");
  const words = textOf(tokensOf(spaced.normalize("NFD").replace(/\p{M}/gu, "")));
  return words.replace(/#|\bNUM\b|\bCOUNT\b|\./g, "").trim();
}

/** The names of the columns, where delimiters or wide spaces part them. */
export function namesIn({ cells, text }: TextLine): string[] {
  const isDelimited = cells.filter((cell) => cell.trim()).length > 1;
  return (isDelimited ? cells : text.trim().split(/[,;\t|│]| {2,}/)).slice(0, 100).map(nameOf);
}

/** Every name is a known one or plain talk, and the answer has its columns: keys, or two counts. */
export function headerOf(rules: Rules, line: TextLine): Header | undefined {
  const cells = namesIn(line);
  const isParted = cells.filter(Boolean).length > 1;
  // One column may hold both counts, as in “Result (black/white)”. It then gives only their order.
  const [first = "", ...counts] = phrasesOf(cells.findLast(Boolean) ?? "");
  const isJoined = ROLES.keys.test(first) && counts.length === 2;
  const parted = isJoined ? [...cells.filter(Boolean).slice(0, -1), ...counts] : cells;
  const names = isParted ? parted : phrasesOf(cells.join(" "));
  const known = names.map(
    (name) =>
      Object.entries(ROLES).find(([, form]) => form.test(name))?.[0] as ColumnRole | undefined,
  );
  const meanings = names.map((name, at) => (known[at] ? undefined : meaningOf(name.split(" "))));
  const [one, other, third] = [...meanings.keys()].filter(
    (at) => meanings[at] && meanings[at] !== "nothing",
  );
  const countAt = (at = -1, number = 0) => ({ number, meaning: meanings[at] });
  // Read as an answer whose first count is 1, the two names show which of them is exact.
  const pair = other === undefined || third ? undefined : readPair(countAt(one, 1), countAt(other));
  const [exact, partial] = pair?.exact ? [one, other] : [other, one];
  const roles = names.map((_, at): ColumnRole => {
    if (pair && (at === exact || at === partial)) return at === exact ? "exact" : "partial";
    return known[at] ?? "note";
  });
  // A name has lost its letter case, so it is not taken for a code with a slip.
  const notes = tokensOf(names.filter((_, at) => roles[at] === "note").join(" ")).map((token) => ({
    ...token,
    written: "",
  }));
  // Columns with a number, as “Peg 1” or just “1”, count off the pegs or the keys.
  for (const role of ["code", "keys"]) {
    const numbers = names.flatMap(
      (name, at) => (roles[at] === role && /\d+$/.exec(name)?.[0]) || [],
    );
    if (
      numbers.length > 0 &&
      numbers.join() !== Array.from({ length: rules.pegs }, (_, at) => at + 1).join()
    )
      return undefined;
  }
  const isPair = names.length === 2 && !names.join("").includes(" ");
  const isNamed = roles.includes("code") || (isParted && names.length > 2) || isPair;
  const isAnswered = pair !== undefined || (roles.includes("keys") && roles.includes("code"));
  if (!isNamed || !isAnswered || (notes.length > 0 && !isParted) || matterIn(rules, notes))
    return undefined;
  const hasColumns = roles.includes("code") && !isJoined && line.cells.length === names.length;
  return { roles, hasColumns, isAB: pair?.form === "AB" };
}

/** A comment that is a header is read as one. */
export function uncommented(rules: Rules, line: TextLine): TextLine {
  if (!line.comment || line.line > 100) return line;
  const text = line.source.replaceAll("#", " ");
  const whole = { ...line, text, comment: "", tokens: tokensIn(text) };
  return headerOf(rules, whole) ? whole : line;
}

/** Whether some words name the partial count, and then the exact one. */
export function namesPartialFirst(text: string): boolean {
  const words = text.length > 200 ? "" : nameOf(text);
  return /^P./.test(
    labelsOf(words.replace(/\bW\b/, "WHITE").replace(/\b(?:B|CORRECT)\b(?! \w)/, "BLACK")),
  );
}

export function isPartialFirst({ roles }: Pick<Header, "roles"> = { roles: [] }): boolean {
  return roles.indexOf("partial") < roles.indexOf("exact");
}

/** A line of the table as its number, its player, its code and its answer. Then its notes. */
export function inColumns(
  { roles, hasColumns }: Header,
  line: TextLine,
): [Token[], Token[]] | undefined {
  if (!hasColumns || line.cells.length < 2) return undefined;
  const cellsOf = (...wanted: ColumnRole[]): string =>
    line.cells
      .filter((_, at) => wanted.includes(roles[at] ?? "note"))
      .join(" ")
      .trim();
  const [exact, partial] = [cellsOf("exact"), cellsOf("partial")];
  // A count that is left empty beside another is not known to be 0.
  const hole = /^\d+$/.test(exact + partial) && !(exact && partial) ? "∅" : "";
  const fields = [
    cellsOf("number"),
    cellsOf("player"),
    cellsOf("code"),
    `${cellsOf("exact", "partial", "keys")} ${hole}`,
  ];
  const [row = ""] = fields.join(" | ").split(/ # /, 1);
  return [tokensIn(row), tokensIn(cellsOf("note"))];
}
