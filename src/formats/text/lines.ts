// What each line of a game text is.
import { letterOf } from "../../rules/colors.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { LETTERS } from "../../rules/rules.js";
import { readAnswer } from "./answer-text.js";
import type { Columns } from "./header.js";
import { byColumns, columnsOf } from "./header.js";
import type { Line, RowLine } from "./line.js";
import { readRow } from "./row-text.js";
import { rulesIn } from "./rules-line.js";
import { textOf, tokensOf } from "./tokens.js";
import { joinTurns } from "./turns.js";

/** Frames and comments count for neither. They bound the work, and a long transcript is far below them. */
const MOST_LINES = 10_000;
const MOST_WORDS = 30_000;

export const NEWLINE: RegExp = /\r\n|\r|\n/;
/** A # also starts what a spreadsheet writes for a broken cell, and the number in "Guess #2". */
const COMMENT =
  /[#＃](?!N\/A|[A-Z/0]{3,6}[!?])(?<!(?:[Gg]uess|[Tt]urn|[Rr]ow|[Rr]ound|[Tt]ry|[Aa]ttempt|GUESS|TURN) ?#(?=\d))/;
const FRAME = /^[\s\p{Pd}+*~`=|:,;"'\u2500-\u259f]*$/u;

/** Each colour once, above rows in letters. Or 1 2 3 4 Black White, or A B C D B W, above numbers. */
function isLegend(rules: Rules, { text }: Line, next: RowLine | undefined): boolean {
  const tokens = tokensOf(text);
  if (!next || tokens.length < 3) return false;
  const colors = tokens.map((token) => letterOf(token.text)).sort();
  if (colors.join("") === [...rules.symbols].sort().join("")) {
    return next.text
      .toUpperCase()
      .replace(/[\s,-]/g, "")
      .includes(String(next.row.guess));
  }
  const places = tokens.slice(-rules.pegs - 2, -2);
  const isCounted = places.every(({ text }, at) => [`${at + 1}`, LETTERS[at]].includes(text));
  const isNamed = /^\p{L}+ \p{L}+$/u.test(textOf(tokens.slice(-2)));
  return (
    places.length === rules.pegs && isCounted && isNamed && next.row.reading.form === "numbers"
  );
}

function classify(rules: Rules, texts: readonly string[]): Parsed<Line[]> {
  const lines: Line[] = [];
  let columns: Columns | undefined;
  let [count, words] = [0, 0];
  for (const [index, text] of texts.entries()) {
    const line = index + 1;
    const comment = text.search(COMMENT);
    const content = comment < 0 ? text : text.slice(0, comment);
    if (FRAME.test(content)) {
      const kind = comment >= 0 ? "comment" : text.trim() ? undefined : "empty";
      if (kind && (kind === "comment" || lines.at(-1)?.kind !== kind))
        lines.push({ kind, line, text });
      if (kind === "comment" && index < 100) columns = columnsOf(text) ?? columns;
      continue;
    }
    if (++count > MOST_LINES || words > MOST_WORDS) {
      return refuse({ code: "too-much-text", lines: MOST_LINES, words: MOST_WORDS, line });
    }
    if (rulesIn(content) !== undefined) continue;
    const tokens = tokensOf(content);
    words += tokens.length;
    let row = readRow(rules, tokens);
    const picked = columns && (columns.isReordered || !row.ok) && byColumns(content, columns);
    if (picked) row = readRow(rules, tokensOf(picked));
    lines.push(
      row.ok
        ? { kind: "row", line, text: content, row: row.value }
        : { kind: "other", line, text, tokens, failure: row },
    );
    if (!row.ok) columns = columnsOf(text) ?? columns;
  }
  return accept(lines);
}

/** A legend is the last line above the rows, and they are written in another way than it would be. */
function withLegend(rules: Rules, lines: readonly Line[]): readonly Line[] {
  const [first, second] = lines.filter((own) => own.kind === "row");
  const above = lines.findLast((own) => own.kind === "other" && own.line < (first?.line ?? 0));
  const own =
    first && isLegend(rules, first, second)
      ? first
      : above && isLegend(rules, above, first) && above;
  return own
    ? lines.with(lines.indexOf(own), { kind: "legend", line: own.line, text: own.text })
    : lines;
}

/** Leaves out the rows of a board that are yet to be played: 3 0 0, or 3 . . . . */
function withoutUnplayed(rules: Rules, lines: readonly Line[]): Line[] {
  let last = 0;
  let isTable = false;
  return lines.filter((own) => {
    isTable ||= isMaster(own);
    // With one peg, 3 0 0 is a row too.
    const isInDoubt = own.kind === "row" && isTable && rules.pegs === 1;
    const tokens = own.kind === "other" ? own.tokens : isInDoubt && tokensOf(own.text);
    const holes = tokens && /^(\d{1,3}\b)?(?:[ .·_*?\p{Pd}]|\b0\b)*$/u.exec(textOf(tokens));
    if (holes && (isTable || !readAnswer(rules, tokens).ok)) {
      const number = Number(holes[1] ?? last + 1);
      if ([1, last + 1, last - 1, rules.maxGuesses].includes(number)) {
        last = holes[1] ? number : last;
        return holes[1] === undefined && holes[0].includes("0");
      }
    }
    if (own.kind === "row") last = own.row.number ?? last + 1;
    return true;
  });
}

/** The first line of the table that the classic game prints. */
export function isMaster(own: Line): boolean {
  return (
    own.kind === "other" && own.tokens[0]?.text === "MASTER" && /EXACT/.test(textOf(own.tokens))
  );
}

export function linesOf(rules: Rules, text: string): Parsed<Line[]> {
  const lines = classify(rules, text.split(NEWLINE));
  return lines.ok
    ? accept(withoutUnplayed(rules, joinTurns(rules, withLegend(rules, lines.value))))
    : lines;
}
