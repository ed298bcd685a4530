// How a guess is judged. It stands apart from the review, as the page needs it before the solver.

/** The chances to win within the guess limit, after a guess and after the best one. */
export interface Stakes {
  /** With this guess. */
  readonly guessesLeft: number;
  readonly chance: number;
  readonly bestChance: number;
}

export interface Rating {
  readonly guess: string;
  readonly loss: number;
  /** Only where the guess, or even the best one, may not win in time. */
  readonly stakes?: Stakes;
}

interface Rated {
  readonly rows: readonly (Rating & {
    readonly exact: number;
    readonly luck: number;
    readonly proven: boolean;
  })[];
}

/** A guess that costs less than this many guesses is played well. */
export const GOOD_LOSS = 0.05;

/** The chance to win that a guess gave away. */
export function riskOf({ stakes }: Rating): number {
  return stakes ? stakes.bestChance - stakes.chance : 0;
}

export function isGood(rating: Rating): boolean {
  return riskOf(rating) === 0 && rating.loss < GOOD_LOSS;
}

/** The costliest first. To risk the game is worse than to lose any number of guesses. */
export function byCost(one: Rating, other: Rating): number {
  return riskOf(other) - riskOf(one) || other.loss - one.loss;
}

export interface Totals {
  readonly loss: number;
  readonly luck: number;
  readonly proven: boolean;
}

export function totalsOf({ rows }: Rated): Totals {
  return {
    loss: rows.reduce((sum, row) => sum + row.loss, 0),
    luck: rows.reduce((sum, row) => sum + row.luck, 0),
    proven: rows.every((row) => row.proven),
  };
}

/** The index of the first of the rows that cost most, if any cost something. */
export function costliestRowOf({ rows }: Rated): number | undefined {
  const [row] = rows.toSorted(byCost);
  return row && row.loss + riskOf(row) > 0 ? rows.indexOf(row) : undefined;
}

export function isWinning({ guess, exact }: { guess: string; exact: number }): boolean {
  return exact === guess.length;
}

/** The costliest row, unless it was played well or has won the game. */
export function worstRowOf(rated: Rated): number | undefined {
  const index = costliestRowOf(rated);
  const row = rated.rows[index ?? -1];
  return row && !isGood(row) && !isWinning(row) ? index : undefined;
}
