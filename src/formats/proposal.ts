// What the reader makes of a text that it is not sure of. A person agrees to it, or mends it.

import type { Answer, Row } from "../rules/answer.js";
import { checkAnswer, isWin } from "../rules/answer.js";
import { PegArray } from "../rules/pegs.js";
import type { Parsed, Problem } from "../rules/problem.js";
import { accept, mapped, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";

export interface ProposedRow {
  /** The line of its guess, and the text that it was read from. A row that was added has the line 0. */
  readonly line: number;
  readonly source: string;
  /** As it was written, if the rules do not allow it. */
  readonly guess: string;
  /** Or why none could be read. */
  readonly answer: Answer | Problem;
}

export interface Proposal {
  readonly rules: Rules;
  readonly rows: readonly ProposedRow[];
  /** The first line at which the grammar was not sure, and why. */
  readonly doubt: Problem;
  /** The lines with words that could matter, of which no row was made. */
  readonly leftOut: readonly { readonly line: number; readonly source: string }[];
}

/** The row, or what must be mended in it. */
export function checkProposedRow(rules: Rules, { guess, answer }: ProposedRow): Parsed<Row> {
  if (!guess) return refuse({ code: "no-guess" });
  const code = PegArray.parse(rules, "guess", guess);
  if (!code.ok) return code;
  if ("code" in answer) return refuse(answer);
  return mapped(checkAnswer(rules, answer), (valid) => ({ guess: code.value, answer: valid }));
}

/** The game, or the first row that must be mended. */
export function rowsOfProposal({ rules, rows }: Proposal): Parsed<Row[]> {
  const checked: Row[] = [];
  for (const [at, proposed] of rows.entries()) {
    const last = checked.at(-1);
    const row =
      last && isWin(rules, last.answer)
        ? refuse({ code: "row-after-win" })
        : checkProposedRow(rules, proposed);
    if (!row.ok) return refuse(row.problem, { row: at + 1 });
    checked.push(row.value);
  }
  return checked.length > 0 ? accept(checked) : refuse({ code: "no-rows" });
}

/** Rows count from 0. `insert` puts its row before the one at `index`. */
export type Mend =
  | { readonly kind: "change"; readonly index: number; readonly row: Partial<ProposedRow> }
  | { readonly kind: "insert"; readonly index: number; readonly row: ProposedRow }
  | { readonly kind: "drop"; readonly index: number }
  | { readonly kind: "rules"; readonly rules: Rules };

export function mend(proposal: Proposal, action: Mend): Proposal {
  const { rows, leftOut } = proposal;
  if (action.kind === "rules") return { ...proposal, rules: action.rules };
  const { index } = action;
  if (action.kind === "drop") return { ...proposal, rows: rows.toSpliced(index, 1) };
  if (action.kind === "change")
    return {
      ...proposal,
      rows: rows.map((row, at) => (at === index ? { ...row, ...action.row } : row)),
    };
  const others = leftOut.filter(({ line }) => line !== action.row.line);
  return { ...proposal, rows: rows.toSpliced(index, 0, action.row), leftOut: others };
}
