// A game as text: a list of rows, a table, a chat or a transcript. It is read in stages: cells.ts,
// lines.ts, turns.ts, loose-lines.ts and boards.ts. Every line is accounted for.
import type { Row } from "../../rules/answer.js";
import { isWin } from "../../rules/answer.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Form } from "./answer-text.js";
import { interpret } from "./answer-text.js";
import type { GameRow } from "./boards.js";
import { gameOfLines } from "./boards.js";
import type { Order } from "./header.js";
import { castsDoubt } from "./header.js";
import type { Line } from "./lines.js";
import { linesOf } from "./lines.js";
import { faultsIn } from "./loose-lines.js";
import { joinTurns } from "./turns.js";

export interface GameText {
  readonly rows: Row[];
  /** The forms of its answers, for a dialogue that goes on from it. */
  readonly forms: Set<Form>;
  /** What was read in a way that the writer may not expect. */
  readonly notes: Problem[];
  /** The numbers of the lines that were skipped as talk. */
  readonly talk: number[];
}

/** The order of two bare numbers is that of the last line above them which speaks of it. */
function interpretRows(
  rules: Rules,
  written: readonly GameRow[],
): Parsed<Pick<GameText, "rows" | "forms">> {
  const forms = new Set<Form>();
  let heading: { line: number; order: Order } | undefined;
  const headings = written.map(({ above, row }) => {
    for (const line of above.slice(-100)) {
      const isDoubt =
        line.kind !== "header" &&
        line.kind !== "guess" &&
        (!heading || heading.order === "unclear") &&
        castsDoubt(line.text, line.kind === "comment");
      const order = line.kind === "header" ? line.header.order : isDoubt && "unclear";
      if (order) heading = { line: line.line, order };
      if (line.kind === "header" && line.header.isAB) forms.add("AB");
    }
    forms.add(row.reading.form);
    return heading;
  });
  const rows: Row[] = [];
  for (const [at, { row, line }] of written.entries()) {
    const order = headings[at]?.order;
    if (order === "unclear" && row.reading.form === "numbers")
      return refuse({ code: "unclear-header", line: headings[at]?.line });
    const last = rows.at(-1);
    if (last && isWin(rules, last.answer)) return refuse({ code: "row-after-win", line });
    const answer = interpret(rules, row.reading, { isPartialFirst: order === "swapped", forms });
    if (!answer.ok) return refuse(answer.problem, { line });
    rows.push({ guess: row.guess, answer: answer.value });
  }
  return accept({ rows, forms });
}

/** A row with no number that stands twice may have been played twice, or only printed twice. */
function repeatsIn(rows: readonly GameRow[]): Problem[] {
  const lines = new Map<string, number>();
  return rows.flatMap(({ row: { guess, reading, number, isSaid }, line }) => {
    const text = `${guess} ${reading.exact} ${reading.partial}`;
    const first = lines.get(text);
    lines.set(text, first ?? line);
    return first && number === undefined && !isSaid ? { code: "row-repeated", first, line } : [];
  });
}

const isSkipped = ({ kind }: Line): boolean =>
  ["talk", "bad-row", "guess", "answer"].includes(kind);

/** A text with talk and no row is refused by the line that comes nearest to one. */
function whyNoRows(lines: readonly Line[]): Problem | undefined {
  if (lines.some((line) => line.kind === "header" && line.header.isMaster)) return undefined;
  const failed = lines.flatMap((line) =>
    "failure" in line && line.failure ? { ...line, ...line.failure } : [],
  );
  const nearest =
    failed.find(({ kind }) => kind !== "talk") ??
    failed.find(({ text }) => /\d/.test(text)) ??
    failed[0];
  if (nearest) return { code: "no-rows", cause: nearest.problem, line: nearest.line };
  const answer = lines.find(isSkipped);
  return answer && { code: "lone-answer", line: answer.line };
}

export function parseGameText(rules: Rules, text: string): Parsed<GameText> {
  const classified = linesOf(rules, text);
  if (!classified.ok) return classified;
  const lines = joinTurns(rules, classified.value);
  const faults = faultsIn(rules, lines);
  const fault = faults.find(({ code }) => code !== "guess-left-out");
  if (fault) return refuse(fault);
  const game = gameOfLines(rules, lines);
  if (!game.ok) return game;
  const problem = game.value.rows.length === 0 && whyNoRows(lines);
  if (problem) return refuse(problem);
  const read = interpretRows(rules, game.value.rows);
  if (!read.ok) return read;
  const notes = [...game.value.notes, ...faults, ...repeatsIn(game.value.rows)];
  return accept({
    ...read.value,
    notes: notes.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)),
    talk: lines.filter(isSkipped).map(({ line }) => line),
  });
}
