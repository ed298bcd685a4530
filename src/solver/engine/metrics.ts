// A heuristic is a metric: it weighs a guess by the sizes of the parts that the guess leaves.
import type { Rules } from "../../rules/rules.js";

/**
 * The lightest guess is played. Weights are whole numbers, so that ties are exact, and their sums
 * stay below 2^53. The kernel relies on two things to skip guesses: a weight is convex in the size,
 * and a guess that tells all codes apart is lighter than any that does not, whatever the bonus.
 */
export interface PartitionMetric {
  /** The weight of a part of `size` codes, from 1. The winning part is one of them. */
  weight(size: number, rules: Rules): number;
  /** What a guess that could be the code has taken off. With even weights, 1 only breaks ties. */
  readonly bonus: number;
  /** How far rounding can put a weight off a convex one, for each code of its part. */
  readonly error?: number;
  /** Whether the heaviest part counts, in place of the sum of all. */
  readonly takesMost?: true;
}

/** ln n in units of 2^-28, summed over n's primes, so that equal products get equal logarithms. */
function wholeLog(n: number): number {
  for (let prime = 2; prime * prime <= n; prime++) {
    if (n % prime === 0) return wholeLog(prime) + wholeLog(n / prime);
  }
  return Math.round(Math.log(n) * 2 ** 28);
}

const UNIT = 2 ** 24;

/**
 * Two guesses a code less one a part, which is exact for parts that one more guess tells apart, and
 * a term like entropy's for larger ones. Its constant gave the best beams for 5 pegs of 8 colours.
 */
function promiseOf(size: number, rules: Rules): number {
  const easy = 4 * rules.pegs;
  return Math.round(UNIT * (2 * size - 1 + size * Math.log((size + easy) / (1 + easy))));
}

export const METRICS = {
  knuth: { weight: (size) => 2 * size, bonus: 1, takesMost: true },
  "most-parts": { weight: () => -2, bonus: 1 },
  "expected-size": { weight: (size) => 2 * size * size, bonus: 1 },
  // The entropy of the parts is ln n less the sum of m ln m over n. An m has at most 19 primes.
  entropy: { weight: (size) => 2 * size * wholeLog(size), bonus: 1, error: 19 },
  /** The search tries guesses in this order. The winning part needs no further guess. */
  promise: { weight: promiseOf, bonus: UNIT },
} as const satisfies Record<string, PartitionMetric>;

export type MetricName = keyof typeof METRICS;
