import type { Refusal } from "./problem.js";
import { accept, demand, refuse } from "./problem.js";
import type { Rules } from "./rules.js";
import { countCodes } from "./rules.js";

export const MAX_SEED = 2 ** 32 - 1;

/** The most codes for which the program makes a move. */
export const MOVE_LIMIT = 10_000_000;

/** The most codes for which a whole strategy is built or replayed. */
export const TREE_LIMIT = 1_000_000;
/** The most codes for which guesses are searched more than one move deep. */
export const SEARCH_LIMIT = 32_768;

/** The most codes for which a puzzle is made. */
export const PUZZLE_LIMIT = 100_000;

export const MOST_ROWS = 1000;
export const MOST_THREADS = 256;
/** No rules that can be searched come near this total. */
export const MOST_TOTAL = 1_000_000;

/** Refuses rules that allow more than `limit` guesses. `work` is the caller's name for what it does. */
export function checkSize(rules: Rules, work: string, limit = MOVE_LIMIT): Refusal | undefined {
  const count = countCodes(rules, "guess");
  return count > limit ? refuse({ code: "too-many-codes", work, limit, count }) : undefined;
}

export function requireSize(rules: Rules, work: string, limit?: number): void {
  demand(checkSize(rules, work, limit) ?? accept(rules));
}
