// Figures for positions that are too large to search.
import type { Rules } from "../rules/rules.js";
import type { Part } from "../solver/parts.js";

/** What the answer to a guess tells about `count` codes, in nats. Never so little as to divide by 0. */
export function entropyOf(parts: readonly Part[], count: number): number {
  const nats = parts.reduce((sum, { size }) => sum - (size / count) * Math.log(size / count), 0);
  return Math.max(0.1, nats);
}

/**
 * Roughly the total that good play needs for `size` codes, where a guess tells `nats` about a large
 * set. Up to 2 codes it is exact; then each further guess divides the codes by e^nats.
 */
export function estimateTotal(rules: Rules, size: number, nats: number): number {
  const easy = 2 * rules.pegs;
  // With few colours, later guesses tell less than the first. This fits the means of whole trees.
  const most = rules.repeats === "all" ? 1.06 : 1;
  const told = nats * Math.min(most, (rules.symbols.length / rules.pegs) ** 0.25);
  return 2 * size - 1 + Math.max(0, (size / told) * Math.log((size + easy - 2) / easy));
}
