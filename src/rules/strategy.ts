// Strategies as data, for the solver that makes them and the referee that judges them.
import type { Answer, Row } from "./answer.js";

/** A guess, and what follows each answer but the winning one. */
export interface StrategyNode {
  readonly guess: string;
  /** By `answerKey`. A last guess has none. */
  readonly next?: Readonly<Record<string, StrategyNode>>;
}

export function answerKey({ exact, partial }: Answer): string {
  return `${exact},${partial}`;
}

/** Undefined if the rows have left the tree. */
export function nodeAfter(tree: StrategyNode, rows: readonly Row[]): StrategyNode | undefined {
  let node: StrategyNode | undefined = tree;
  for (const { guess, answer } of rows) {
    node = node?.guess === String(guess) ? node.next?.[answerKey(answer)] : undefined;
  }
  return node;
}

/** The most guesses that a tree makes. */
export function worstOf({ next = {} }: StrategyNode): number {
  return 1 + Math.max(0, ...Object.values(next).map(worstOf));
}

/** How a codebreaker does over every secret. */
export interface Tally {
  readonly secrets: number;
  /** The sum of the guesses, the winning ones included. */
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  /** At index i, the number of secrets that are found with i + 1 guesses. */
  readonly histogram: readonly number[];
}

/** `found` may have holes, and ends with a count above 0. */
export function tallyOf(found: readonly (number | undefined)[]): Tally {
  const histogram = Array.from(found, (count) => count ?? 0);
  const secrets = histogram.reduce((sum, count) => sum + count, 0);
  const total = histogram.reduce((sum, count, index) => sum + count * (index + 1), 0);
  return { secrets, total, average: total / secrets, worst: histogram.length, histogram };
}

export const STRATEGY_NAMES = [
  "optimal",
  "beam",
  "knuth",
  "most-parts",
  "expected-size",
  "entropy",
  "simple",
] as const;
/** `feasible` only asks whether a guess limit can be kept, so it is no player. */
export const SOLVE_STRATEGIES = [...STRATEGY_NAMES, "feasible"] as const;
export type StrategyName = (typeof SOLVE_STRATEGIES)[number];

/** What a proof can ask for: the least total, or only whether the guess limit can be kept. */
export const PROOF_STRATEGIES = ["optimal", "feasible"] as const;

/** Where more than `exact` codes fit, only the `width` most promising guesses are searched. */
export interface Beam {
  readonly width: number;
  readonly exact: number;
}
export const DEFAULT_WIDTH = 8;

export const STRATEGY_FORMATS = ["json", "braces", "knuth", "dot"] as const;
export type StrategyFormat = (typeof STRATEGY_FORMATS)[number];

/** The bounds that a search has proved, as entries of its cache. */
export interface Snapshot {
  /** The size of the cache, as the entries are valid only in one of the same size. */
  readonly cacheBytes: number;
  readonly entries: Uint32Array;
}
