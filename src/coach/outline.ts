// What the review can say of a game whose codes cannot be listed: no row is rated.
import type { PlainRow, Row } from "../rules/answer.js";
import { isWin } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";
import type { Certainty } from "../solver/large/sampler.js";
import { chooserFor } from "../solver/move/chooser.js";
import { chooseMove } from "../solver/move/move.js";
import { conflictsOf } from "./conflicts.js";

export interface Outline {
  readonly rows: readonly (PlainRow & { possible: boolean; conflicts: readonly number[] })[];
  readonly solved: boolean;
  /** Both are null if the search ran out of its work budget before it found a code. */
  readonly remaining: number | null;
  /** A code that fits. */
  readonly next: string | null;
  readonly certainty: Certainty;
}

export async function outlineGame(rules: Rules, rows: readonly Row[]): Promise<Outline> {
  const { guess, remaining } = chooseMove(await chooserFor(rules), rows, { isConsistent: true });
  const solved = rows.some((row) => isWin(rules, row.answer));
  return {
    rows: rows.map((row, at) => {
      const conflicts = conflictsOf(row.guess, rows.slice(0, at)).map((conflict) => conflict.row);
      const possible = conflicts.length === 0;
      return { guess: String(row.guess), ...row.answer, possible, conflicts };
    }),
    solved,
    remaining: remaining.count || null,
    certainty: remaining.certainty,
    next: solved || remaining.count === 0 ? null : String(guess),
  };
}
