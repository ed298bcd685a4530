import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { PegArray } from "./pegs.js";
import type { Rules } from "./rules.js";
import { countCodes, mayRepeat } from "./rules.js";

/** Draws one of 0 to bound - 1, each equally likely. */
export type Random = (bound: number) => number;

/**
 * A seed must give the same game in every release, so the generator and the way it is read must
 * never change.
 */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function trueRandom(bound: number): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const drawn = (high >>> 11) * 2 ** 32 + low;
  // The last, incomplete run of `bound` numbers would favour the small ones.
  return drawn < 2 ** 53 - (2 ** 53 % bound) ? drawn % bound : trueRandom(bound);
}

export function drawSecret(rules: Rules, random: Random): PegArray {
  const count = countCodes(rules, "secret");
  if (Number.isSafeInteger(count)) return PegArray.at(rules, "secret", random(count));
  const supply = Array.from(rules.symbols, (_, color) => color);
  const drawColor = (): number[] =>
    mayRepeat(rules, "secret") ? [random(supply.length)] : supply.splice(random(supply.length), 1);
  return PegArray.of(rules, Array.from({ length: rules.pegs }, drawColor).flat());
}

/** The same for everyone and in every release. The guess limit plays no part. */
export function dailySeed(rules: Rules, day: string): number {
  let seed = 0;
  for (const character of `${day} ${rules.pegs} ${rules.symbols} ${rules.repeats}`) {
    seed = (Math.imul(seed, 65599) + character.charCodeAt(0)) >>> 0;
  }
  return seed;
}
