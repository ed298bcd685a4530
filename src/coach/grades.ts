// How a loss is judged. It stands apart from the review, as the page needs it before the solver.

interface Rated {
  readonly rows: readonly {
    readonly loss: number;
    readonly luck: number;
    readonly proven: boolean;
  }[];
}

/** A guess that costs less than this many guesses is played well. */
export const GOOD_LOSS = 0.05;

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
export function worstRowOf({ rows }: Rated): number | undefined {
  const most = Math.max(0, ...rows.map((row) => row.loss));
  return most > 0 ? rows.findIndex((row) => row.loss === most) : undefined;
}
