// Iterated local search for light guesses, where there are too many to weigh all: it starts from codes that fit, and
// changes a peg or swaps two for as long as that helps.
import type { Random } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { mayRepeat } from "../../rules/rules.js";
import type { Meter } from "./constraints.js";
import type { Weighing } from "./evaluator.js";
import { IncrementalEvaluator } from "./evaluator.js";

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
  evaluator: IncrementalEvaluator,
  start: Uint8Array,
  meter: Meter,
  limit: number,
): Weighed {
  const guess = start.slice();
  const repeats = mayRepeat(rules, "guess");
  let weight = evaluator.put(guess);
  for (
    let peg = 0, quiet = 0;
    quiet < rules.pegs && meter.work < limit;
    peg = (peg + 1) % rules.pegs
  ) {
    const before = weight;
    for (let color = 0; color < rules.symbols.length; color++) {
      if (repeats ? color === guess[peg] : evaluator.holds(color)) continue;
      if (evaluator.recolored(peg, color) >= weight) continue;
      guess[peg] = color;
      weight = evaluator.put(guess);
    }
    for (let other = 0; other < peg; other++) {
      if (guess[other] === guess[peg] || evaluator.swapped(peg, other) >= weight) continue;
      [guess[peg], guess[other]] = [guess[other]!, guess[peg]!];
      weight = evaluator.put(guess);
    }
    quiet = weight < before ? 0 : quiet + 1;
  }
  return { guess, weight };
}

/** Two random changes, to leave a guess that no single change improves. */
function perturbed(rules: Rules, start: Uint8Array, random: Random): Uint8Array {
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
  const evaluator = new IncrementalEvaluator(rules, codes, weighing, meter);
  const isFew = codes.length <= 256;
  const consistent: Weighed[] = [];
  while (
    consistent.length < codes.length &&
    (isFew || consistent.length === 0 || meter.work < limit - 0.7 * work)
  ) {
    // A prime stride spreads the tries over the list, in which neighbours are alike.
    const guess = codes[(consistent.length * 65_537) % codes.length]!;
    consistent.push({ guess, weight: evaluator.put(guess) });
  }
  consistent.sort(byWeight);
  /** No other guess weighs less than one that tells all codes apart. */
  const apart = weighing.weights[1]! * (weighing.takesMost ? 1 : codes.length);
  const others: Weighed[] = [];
  let best = consistent[0]!;
  for (let round = 0; !isConsistent && best.weight > apart && meter.work < limit; round++) {
    const start = round % 2 ? best.guess : consistent[(round / 2) % consistent.length]!.guess;
    const found = descend(
      rules,
      evaluator,
      round ? perturbed(rules, start, random) : start,
      meter,
      limit,
    );
    others.push(found);
    if (found.weight <= best.weight) best = found;
  }
  return [...consistent, ...others].sort(byWeight);
}
