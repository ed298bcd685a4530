import type { Row } from "../rules/answer.js";
import { isWin } from "../rules/answer.js";
import type { PegArray } from "../rules/pegs.js";
import type { Rules } from "../rules/rules.js";

export type Outcome = "playing" | "found" | "out-of-guesses" | "given-up";

/** A game as it stands: its rules, and rows that some code fits. It never holds the secret. */
export class MasterMind {
  constructor(
    readonly rules: Rules,
    readonly rows: readonly Row[],
    private readonly isGivenUp = false,
  ) {}

  /** The number of the next guess, from 1. */
  get turn(): number {
    return this.rows.length + 1;
  }

  get outcome(): Outcome {
    const last = this.rows.at(-1);
    if (last && isWin(this.rules, last.answer)) return "found";
    if (this.isGivenUp) return "given-up";
    return this.rows.length === this.rules.maxGuesses ? "out-of-guesses" : "playing";
  }
}

export const BOARDS = ["table", "keys"] as const;
export type Board = (typeof BOARDS)[number];

/** All that a board may draw. */
export interface View {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  readonly isOver: boolean;
  /** The index of the first row that waits for a correction, if such rows are among them. */
  readonly waiting?: number;
  /** Absent until the game is over, and after it if the program never learnt the code. */
  readonly master: PegArray | undefined;
}

export function viewOf(game: MasterMind, secret?: PegArray): View {
  const { rules, rows, outcome } = game;
  const isOver = outcome !== "playing";
  const master = outcome === "found" ? rows.at(-1)?.guess : secret;
  return { rules, rows, isOver, master: isOver ? master : undefined };
}
