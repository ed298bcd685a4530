export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Together with the rules, it identifies the same puzzle in every release. */
export interface PuzzleName {
  readonly level: Level;
  /** A seed, or a day as YYYY-MM-DD. */
  readonly origin: number | string;
}
