// What the review can say of a game whose codes cannot be listed: no row is rated.
import type { PlainRow, Row } from "../rules/answer.js";
import { isWin, plainAnswer } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";
import { searchedMove } from "../solver/large/move.js";
import type { Certainty } from "../solver/large/survey.js";
import { conflictsOf } from "./conflicts.js";

export interface Outline {
  readonly rows: readonly (PlainRow & { possible: boolean; conflicts: readonly number[] })[];
  readonly solved: boolean;
  /** Both are null if the search ran out of its allowance before it found a code. */
  readonly remaining: number | null;
  /** A code that fits. */
  readonly next: string | null;
  readonly certainty: Certainty;
}

export function outlineGame(rules: Rules, rows: readonly Row[]): Outline {
  const { guess, survey } = searchedMove(rules, rows, { isConsistent: true });
  const solved = rows.some((row) => isWin(rules, row.answer));
  return {
    rows: rows.map((row, at) => {
      const conflicts = conflictsOf(row.guess, rows.slice(0, at)).map((own) => own.row);
      const possible = conflicts.length === 0;
      return { guess: String(row.guess), ...plainAnswer(row.answer), possible, conflicts };
    }),
    solved,
    remaining: survey.count || null,
    certainty: survey.certainty,
    next: solved || survey.count === 0 ? null : String(guess),
  };
}
