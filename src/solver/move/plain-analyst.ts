// The analyst for keys by position and for no leading zero. The kernel's scoring and its symmetries
// hold under neither, so this one tries guess after guess.

import { MOVE_LIMIT } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import { isConsistentOnly } from "../../rules/variants.js";
import type { Code } from "../codes/code.js";
import { allCodes } from "../codes/code.js";
import { keysBound, scorerFor, splitBy } from "../codes/parts.js";
import type { MetricName, PartitionMetric } from "../engine/metrics.js";
import { METRICS } from "../engine/metrics.js";
import type { Picking } from "../large/pick.js";
import type { Analysis, Best } from "./analyst.js";

/** In codes that are scored. To take up a guess costs as much as `SET_UP` of them. */
const SEARCH_WORK = 4_000_000;
const MOVE_WORK = 8_000_000;
/** For each code of a position inside a whole tree. */
const TREE_WORK = 600;
const SET_UP = 20;
/** Codes times guesses. Beyond that a search is begun only for a few codes, where it mostly ends early. */
const SEARCHED_PAIRS = 300_000;
const FEW = 12;
/** The most codes against which a guess is weighed. */
const MOST_WEIGHED = 2000;

/** At most `most` of the codes, spread over all. The golden ratio keeps the steps off any pattern of pegs. */
function spread(codes: Float64Array, most: number): Float64Array {
  if (codes.length <= most) return codes;
  return Float64Array.from(
    { length: most },
    (_, at) => codes[Math.floor(((at * 0.618033988749895) % 1) * codes.length)]!,
  );
}

/** One code is found at once at best, and each other needs two guesses. For one or two codes that can be had. */
function floorOf(size: number, guessesLeft: number): number {
  return guessesLeft < Math.min(2, size) ? Infinity : 2 * size - 1;
}

export class PlainAnalyst implements Analysis {
  private all: Float64Array | undefined;
  private work = 0;
  private readonly known = new Map<string, Best>();

  /** By answer. All are 0 between two uses. */
  private readonly counts: Int32Array;

  constructor(readonly rules: Rules) {
    this.counts = new Int32Array(keysBound(rules));
  }

  best(codes: Float64Array, guessesLeft: number | null = null, below = Infinity): Best | undefined {
    return this.search(codes, () => this.least(codes, guessesLeft ?? Infinity, below));
  }

  totalAfter(codes: Float64Array, guess: Code, guessesLeft: number | null): number | undefined {
    return this.search(codes, () => this.after(codes, guess, guessesLeft ?? Infinity, Infinity));
  }

  /** With two guesses left, most-parts is said to be best. So it weighs every guess where that is said. */
  lightest(codes: Float64Array, metric: MetricName, isThorough = false): Code {
    const isWhole =
      (isThorough || metric === "most-parts") && countCodes(this.rules, "guess") <= MOVE_LIMIT;
    return this.weigh(codes, metric, isWhole ? Infinity : MOVE_WORK);
  }

  pick(
    codes: Float64Array,
    { metric, guessesLeft }: Picking,
  ): { guess: Code; total: number | undefined } {
    const best = metric ? undefined : this.best(codes, guessesLeft);
    return best?.guess === undefined
      ? { guess: this.lightest(codes, metric ?? "promise"), total: undefined }
      : { guess: best.guess, total: best.total };
  }

  playOut(codes: Float64Array): number {
    const parts = this.split(codes, this.weigh(codes, "promise", TREE_WORK * codes.length));
    return parts.reduce((sum, part) => sum + this.playOut(part), codes.length);
  }

  winsOfMostParts(codes: Float64Array, guessesLeft: number, isWhole = guessesLeft === 2): number {
    if (guessesLeft === 1) return 1;
    const guess = this.weigh(codes, "most-parts", isWhole ? Infinity : TREE_WORK * codes.length);
    return this.split(codes, guess).reduce(
      (sum, part) => sum + this.winsOfMostParts(part, guessesLeft - 1, isWhole),
      Number(codes.includes(guess)),
    );
  }

  /** The guesses that are allowed beside the codes themselves. Those may come again. */
  private others(): Float64Array {
    this.all ??= isConsistentOnly(this.rules) ? new Float64Array() : allCodes(this.rules, "guess");
    return this.all;
  }

  private split(codes: Float64Array, guess: Code): Float64Array[] {
    return splitBy(this.rules, codes, guess).map(([, part]) => part);
  }

  /** Of the parts that do not win. */
  private sizesOf(codes: Float64Array, guess: Code): number[] {
    const score = scorerFor(this.rules, guess);
    const met: number[] = [];
    for (let at = 0; at < codes.length; at++) {
      const keys = score(codes[at]!);
      if (codes[at] !== guess && this.counts[keys]!++ === 0) met.push(keys);
    }
    this.work += codes.length + SET_UP;
    return met.map((keys) => {
      const size = this.counts[keys]!;
      this.counts[keys] = 0;
      return size;
    });
  }

  private weigh(all: Float64Array, name: MetricName, work: number): Code {
    if (all.length <= 2) return all[0]!;
    const { weight, bonus, takesMost }: PartitionMetric = METRICS[name];
    const codes = work === Infinity ? all : spread(all, MOST_WEIGHED);
    const count = Math.ceil(work / 2 / (codes.length + SET_UP));
    let best = { guess: all[0]!, weight: Infinity };
    for (const guesses of [codes, this.others()]) {
      for (const guess of spread(guesses, count)) {
        const sizes = this.sizesOf(codes, guess);
        const isCode = guesses === codes;
        if (sizes.length === codes.length - Number(isCode)) return guess;
        const weights = [...sizes, ...(isCode ? [1] : [])].map((size) => weight(size, this.rules));
        const whole = takesMost ? Math.max(...weights) : weights.reduce((sum, one) => sum + one);
        const weighed = whole - (isCode ? bonus : 0);
        if (weighed < best.weight) best = { guess, weight: weighed };
      }
    }
    return best.guess;
  }

  /** Nothing if the work runs out. */
  private search<T>(codes: Float64Array, ask: () => T): T | undefined {
    const pairs = codes.length * Math.max(codes.length, this.others().length);
    if (codes.length > FEW && pairs > SEARCHED_PAIRS) return undefined;
    this.work = 0;
    this.known.clear();
    const found = ask();
    return this.work > SEARCH_WORK ? undefined : found;
  }

  /** The total with this guess first, or Infinity unless it is under `below`. */
  private after(codes: Float64Array, guess: Code, guessesLeft: number, below: number): number {
    const parts = this.split(codes, guess);
    let total = parts.reduce(
      (sum, { length }) => sum + floorOf(length, guessesLeft - 1),
      codes.length,
    );
    for (const part of parts) {
      if (total >= below) break;
      const rest = total - floorOf(part.length, guessesLeft - 1);
      total = rest + this.least(part, guessesLeft - 1, below - rest).total;
    }
    return total < below ? total : Infinity;
  }

  /** Branch and bound, with the floors of a guess's parts as its bound. */
  private least(codes: Float64Array, guessesLeft: number, below: number): Best {
    const none = { guess: undefined, total: Infinity };
    const floor = floorOf(codes.length, guessesLeft);
    if (floor >= below) return none;
    if (codes.length <= 2) return { guess: codes[0], total: floor };
    const key = `${guessesLeft} ${codes}`;
    const known = this.known.get(key);
    // An entry with no guess says that nothing is under its total.
    if (known && (known.guess !== undefined || known.total >= below))
      return known.total < below ? known : none;

    let best: Best = { guess: undefined, total: below };
    const open: { guess: Code; bound: number }[] = [];
    for (const guesses of [codes, this.others()]) {
      for (const guess of guesses) {
        if (this.work > SEARCH_WORK) return none;
        // A guess that cannot win costs one more than the floor.
        if (best.total <= floor + Number(guesses !== codes)) break;
        const sizes = this.sizesOf(codes, guess);
        const bound = sizes.reduce(
          (sum, size) => sum + floorOf(size, guessesLeft - 1),
          codes.length,
        );
        if (bound >= best.total || sizes[0] === codes.length) continue;
        if (sizes.every((size) => size <= 2)) best = { guess, total: bound };
        else open.push({ guess, bound });
      }
    }
    for (const { guess, bound } of open.sort((one, other) => one.bound - other.bound)) {
      if (bound >= best.total || this.work > SEARCH_WORK) break;
      this.work += 10 * codes.length;
      const total = this.after(codes, guess, guessesLeft, best.total);
      if (total < best.total) best = { guess, total };
    }
    this.known.set(key, best);
    return best.guess === undefined ? none : best;
  }
}
