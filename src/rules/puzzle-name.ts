export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** With the rules, it names one puzzle for good. */
export interface PuzzleName {
  readonly level: Level;
  /** A seed, or a day as YYYY-MM-DD. */
  readonly origin: number | string;
}
