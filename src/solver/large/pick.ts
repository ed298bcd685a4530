// A guess for codes of any rules. Where all of them are listed and they are few, the lightest guesses
// are played out to the end of the game, and the one with the least total is taken.
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import type { MetricName, PartitionMetric } from "../engine/metrics.js";
import { METRICS } from "../engine/metrics.js";
import type { Weighing } from "./evaluator.js";
import { lightGuesses } from "./local-search.js";
import type { Sample } from "./sampler.js";
import { isWhole, splitColors } from "./sampler.js";

/** The work of finding light guesses, and of playing them out. A unit is about a nanosecond. */
const LOCAL_SEARCH = 40_000_000;
const PLAY_OUT = 40_000_000;
const MOST_PLAYED_OUT = 1000;

export interface Picked {
  readonly guess: Uint8Array;
  /** The least total that any strategy has, where counting shows that the guess attains it. */
  readonly optimum?: number;
}

export interface Picking {
  readonly guessesLeft?: number | null;
  /** A heuristic, which looks no further than one guess. */
  readonly metric?: MetricName;
  readonly isConsistent?: boolean;
  readonly isExactOnly?: boolean;
}

/** For a sample, `promise` weighs a part by the codes that it stands for. The others need not. */
function weighingOf(rules: Rules, { codes, count }: Sample, picking: Picking): Weighing {
  const { metric: name = "promise", isExactOnly } = picking;
  const metric: PartitionMetric = METRICS[name];
  const scale = name === "promise" ? Math.max(1, count / codes.length) : 1;
  const weights = Float64Array.from({ length: codes.length + 1 }, (_, part) =>
    part === 0 ? 0 : metric.weight(part * scale, rules),
  );
  return { weights, bonus: metric.bonus, takesMost: metric.takesMost, isExactOnly };
}

export function pickGuess(rules: Rules, sample: Sample, picking: Picking): Picked {
  const { codes } = sample;
  const { metric, guessesLeft, isConsistent, isExactOnly } = picking;
  const weighing = weighingOf(rules, sample, picking);
  const effort = { meter: { work: 0 }, random: seededRandom(1), isConsistent };
  const work = Math.min(LOCAL_SEARCH, 200_000 * codes.length);
  const light = lightGuesses(rules, codes, weighing, { ...effort, work });
  if (metric || sample.count > Math.min(codes.length, MOST_PLAYED_OUT)) return light[0]!;

  function totalAfter(set: readonly Uint8Array[], guess: Uint8Array): number {
    const parts = splitColors(set, guess, isExactOnly);
    effort.meter.work += 1000 + 50 * set.length;
    return parts.reduce((sum, part) => sum + totalOf(part, set.length), set.length);
  }

  function totalOf(part: readonly Uint8Array[], whole: number): number {
    if (part.length <= 2) return 2 * part.length - 1;
    if (part.length === whole) return Number.POSITIVE_INFINITY;
    const [first] = lightGuesses(rules, part, weighing, { ...effort, work: 5000 * part.length });
    return totalAfter(part, first!.guess);
  }

  // A total under this needs a guess that is a code, and tells all the others apart.
  const bound = 2 * codes.length;
  const limit = effort.meter.work + PLAY_OUT;
  const tried = new Set<string>();
  let best = { guess: light[0]!.guess, total: Number.POSITIVE_INFINITY };
  for (const { guess } of light) {
    if (best.total <= bound || tried.size === 40 || effort.meter.work > limit) break;
    if (tried.has(String(guess))) continue;
    tried.add(String(guess));
    const total = totalAfter(codes, guess);
    if (total < best.total) best = { guess, total };
  }
  const isSplitter = (code: Uint8Array): boolean =>
    splitColors(codes, code).length === codes.length - 1;
  const isLeast = best.total < bound || (best.total === bound && !codes.some(isSplitter));
  // Such a total takes up to three guesses, and one that is under the bound two.
  const worst = Math.min(codes.length, best.total < bound ? 2 : 3);
  // Whether later answers will lack their partial counts too is only assumed.
  const isAssumed = isExactOnly && codes.length > 2;
  const isProven = isLeast && isWhole(sample) && !isAssumed && worst <= (guessesLeft ?? worst);
  return { guess: best.guess, optimum: isProven ? best.total : undefined };
}
