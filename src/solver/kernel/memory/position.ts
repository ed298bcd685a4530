import { intAt } from "./stack";

/** The cost of a position that cannot be solved with the guesses left. Real costs are lower. */
export const NEVER: i32 = (1 << 20) - 1;

/**
 * The codes that still fit, and what is known of their cost: the least total of guesses that
 * finds them all. Always lower <= cost <= upper.
 */
@unmanaged
export class Position {
  keyA: u64;
  keyB: u64;
  set: usize;
  size: i32;
  /** The guesses that may still be made. */
  guessesLeft: i32;
  lower: i32;
  upper: i32;
  /** No guess has more merit here. Merit is the parts that do not win, plus 2 for one that does. */
  merit: i32;
  /** The answer that led here. */
  answer: i32;
  /** Its survey, if one is kept for as long as the position is; or 0. */
  survey: usize;
  /** Colours, as bits, of which any two can be swapped without changing the set. */
  twins: i32;
  /** Whether `lower` has taken a survey of all guesses into account. */
  isSurveyed: bool;

  start(set: usize, size: i32, guessesLeft: i32, merit: i32, twins: i32): void {
    this.set = set;
    this.size = size;
    this.guessesLeft = guessesLeft;
    this.merit = merit;
    this.twins = twins;
    this.lower = 0;
    this.upper = NEVER;
    this.survey = 0;
    this.isSurveyed = false;
  }

  raise(lower: i32): void {
    this.lower = max(this.lower, min(lower, NEVER));
  }

  settle(cost: i32): void {
    this.lower = cost;
    this.upper = cost;
  }

  holds(code: i32): bool {
    for (let index = 0; index < this.size; index++)
      if (intAt(this.set, index) === code) return true;
    return false;
  }

  get isSettled(): bool {
    return this.lower >= this.upper;
  }
}

export const POSITION_BYTES: usize = 56;

export function positionAt(array: usize, index: i32): Position {
  return changetype<Position>(array + POSITION_BYTES * <usize>index);
}
