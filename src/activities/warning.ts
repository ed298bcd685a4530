// The warning before a guess that cannot be the code, for both faces. While it is on, every guess has had help.

import type { Conflict } from "../coach/conflicts.js";
import { conflictsOf } from "../coach/conflicts.js";
import type { Row } from "../rules/answer.js";
import type { PegArray } from "../rules/pegs.js";

export interface Warning {
  readonly isOn: boolean;
  /** The guess that was just held back, with the rows that rule it out. The same attempt then passes. */
  readonly held?: { readonly attempt: string; readonly conflicts: readonly Conflict[] };
}

export type WarningAction =
  | { readonly kind: "switch" }
  | { readonly kind: "guess"; readonly guess: PegArray; readonly rows: readonly Row[] };

/** After the action `guess`, that guess is to be played unless it is `held`. */
export function stepWarning({ isOn, held }: Warning, action: WarningAction): Warning {
  if (action.kind === "switch") return { isOn: !isOn };
  const { guess, rows } = action;
  const attempt = [...rows.map((row) => row.guess), guess].join();
  const conflicts = isOn && attempt !== held?.attempt ? conflictsOf(guess, rows) : [];
  return conflicts.length > 0 ? { isOn, held: { attempt, conflicts } } : { isOn };
}
