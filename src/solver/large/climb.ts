// Looks for light guesses where there are too many to weigh all: it starts from codes that fit, and
// changes a peg or swaps two for as long as that helps.
import type { Random } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { mayRepeat } from "../../rules/rules.js";
import type { Weighing } from "./scales.js";
import { Scales } from "./scales.js";
import type { Meter } from "./sums.js";

export interface Weighed {
  readonly guess: Uint8Array;
  readonly weight: number;
}

export interface Effort {
  readonly meter: Meter;
  readonly random: Random;
  /** Half of it at most goes into the codes themselves. */
  readonly work: number;
  /** Whether only the codes themselves are weighed. */
  readonly isConsistent?: boolean;
}

const byWeight = (one: Weighed, other: Weighed): number => one.weight - other.weight;

/** Makes every change that helps, until none does or the work reaches `limit`. */
function descend(
  rules: Rules,
  scales: Scales,
  start: Uint8Array,
  meter: Meter,
  limit: number,
): Weighed {
  const guess = start.slice();
  const repeats = mayRepeat(rules, "guess");
  let weight = scales.put(guess);
  for (
    let peg = 0, quiet = 0;
    quiet < rules.pegs && meter.work < limit;
    peg = (peg + 1) % rules.pegs
  ) {
    const before = weight;
    for (let color = 0; color < rules.symbols.length; color++) {
      if (repeats ? color === guess[peg] : scales.holds(color)) continue;
      if (scales.recolored(peg, color) >= weight) continue;
      guess[peg] = color;
      weight = scales.put(guess);
    }
    for (let other = 0; other < peg; other++) {
      if (guess[other] === guess[peg] || scales.swapped(peg, other) >= weight) continue;
      [guess[peg], guess[other]] = [guess[other]!, guess[peg]!];
      weight = scales.put(guess);
    }
    quiet = weight < before ? 0 : quiet + 1;
  }
  return { guess, weight };
}

/** Two random changes, to leave a guess that no single change improves. */
function shaken(rules: Rules, start: Uint8Array, random: Random): Uint8Array {
  const guess = start.slice();
  for (let change = 0; change < 2; change++) {
    const [peg, color] = [random(rules.pegs), random(rules.symbols.length)];
    const twin = mayRepeat(rules, "guess") ? -1 : guess.indexOf(color);
    if (twin >= 0) guess[twin] = guess[peg]!;
    guess[peg] = color;
  }
  return guess;
}

/** The guesses that it has met, the lightest first. One of the codes is always among them. */
export function lightGuesses(
  rules: Rules,
  codes: readonly Uint8Array[],
  weighing: Weighing,
  { meter, random, work, isConsistent }: Effort,
): Weighed[] {
  const limit = meter.work + work;
  const scales = new Scales(rules, codes, weighing, meter);
  const isFew = codes.length <= 256;
  const own: Weighed[] = [];
  while (
    own.length < codes.length &&
    (isFew || own.length === 0 || meter.work < limit - 0.7 * work)
  ) {
    // A prime stride spreads the tries over the list, in which neighbours are alike.
    const guess = codes[(own.length * 65_537) % codes.length]!;
    own.push({ guess, weight: scales.put(guess) });
  }
  own.sort(byWeight);
  /** No other guess weighs less than one that tells all codes apart. */
  const apart = weighing.weights[1]! * (weighing.takesMost ? 1 : codes.length);
  const others: Weighed[] = [];
  let best = own[0]!;
  for (let round = 0; !isConsistent && best.weight > apart && meter.work < limit; round++) {
    const start = round % 2 ? best.guess : own[(round / 2) % own.length]!.guess;
    const found = descend(
      rules,
      scales,
      round ? shaken(rules, start, random) : start,
      meter,
      limit,
    );
    others.push(found);
    if (found.weight <= best.weight) best = found;
  }
  return [...own, ...others].sort(byWeight);
}
