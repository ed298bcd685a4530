// Which codes fit some rows, where the rules have too many codes to try each.

import type { Row } from "../../rules/answer.js";
import { lacksPartials, makeKeys } from "../../rules/answer.js";
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import type { Population } from "./particles.js";
import { stratifiedSample } from "./particles.js";
import { Phases } from "./phases.js";

/** `least` is a count of the codes that were found before the work budget ran out. It may be 0. */
export type Certainty = "exact" | "estimate" | "least";

export interface Count {
  readonly count: number;
  readonly certainty: Certainty;
}

export interface Sample extends Count {
  /** The colours of all codes that fit, or of a fair sample, in which a code may come twice. */
  readonly codes: readonly Uint8Array[];
}

export function bySymbols(one: Uint8Array, other: Uint8Array): number {
  const at = one.findIndex((color, peg) => color !== other[peg]);
  return at < 0 ? 0 : one[at]! - other[at]!;
}

export function isWhole({ count, certainty, codes }: Sample): boolean {
  return certainty === "exact" && codes.length === count;
}

/** The parts that do not win. */
export function splitColors(
  codes: readonly Uint8Array[],
  guess: Uint8Array,
  isExactOnly = false,
): Uint8Array[][] {
  const parts = new Map<number, Uint8Array[]>();
  const spare = new Int8Array(32);
  for (const color of guess) spare[color]!++;
  for (const code of codes) {
    let [exact, shared] = [0, 0];
    for (let peg = 0; peg < code.length; peg++) {
      exact += Number(code[peg] === guess[peg]);
      shared += Number(spare[code[peg]!]!-- > 0);
    }
    for (let peg = 0; peg < code.length; peg++) spare[code[peg]!]!++;
    const key = 32 * exact + (isExactOnly ? 0 : shared);
    if (exact < code.length && !parts.get(key)?.push(code)) parts.set(key, [code]);
  }
  return [...parts.values()];
}

/** About what one core does in a second. */
const SECOND = 45_000_000;

/** Work after which a search is content with any code, and after which it gives up. */
export interface WorkBudget {
  readonly content: number;
  readonly most: number;
}

/** For one of many searches that answer a single question. */
export const BRIEF: WorkBudget = { content: 0.05 * SECOND, most: 0.15 * SECOND };

/** Rows with no partial count are a puzzle, for which people wait longer than for a move. */
function workBudgetFor({ pegs }: Rules, rows: readonly Row[]): WorkBudget {
  const isPuzzle = lacksPartials(rows);
  const [content, most] = pegs > 10 ? [0.8, 5] : [0.25, 1.2];
  return { content: content * SECOND, most: (isPuzzle ? 30 : most) * SECOND };
}

const FIRST_WIDTH = 512;
export const SAMPLE_SIZE = 8192;
/** A level's nodes times the rows. It bounds the memory. */
const MOST_BYTES = 2 ** 23;

const sumOf = ({ particles }: Population, power: number): number =>
  particles.reduce((sum, { weight }) => sum + weight ** power, 0);
/** How many particles of equal weight would tell as much. */
const effectiveSampleSize = (population: Population): number =>
  sumOf(population, 1) ** 2 / sumOf(population, 2) || 0;

/** Ever wider searches, always the same ones. So a later question can go on where another stopped. */
export class Sampler {
  private readonly meter = { work: 0 };
  private readonly random = seededRandom(1);
  private readonly phases: Phases;
  private readonly widest: number;
  private readonly hasRows: boolean;
  private width = 0;
  private population: Population = { particles: [], isWhole: false };
  private hasListed = false;

  constructor(
    private readonly rules: Rules,
    rows: readonly Row[],
    private readonly workBudget: WorkBudget = workBudgetFor(rules, rows),
  ) {
    this.hasRows = rows.length > 0;
    const distinct = new Map(rows.map((row) => [textOf(rules, row), row]));
    this.phases = new Phases(rules, [...distinct.values()], this.meter);
    this.widest = Math.floor(Math.min(MOST_BYTES, workBudget.most / 64) / (distinct.size + 44));
  }

  /** Whether a complete search has shown that no code fits. */
  isRefuted(): boolean {
    const { most } = this.workBudget;
    while (
      this.population.particles.length === 0 &&
      !this.population.isWhole &&
      this.meter.work < most
    ) {
      if (this.width === this.widest && !this.hasListed) this.list(Math.min(most / 3, 2 * SECOND));
      else this.widen();
    }
    return this.population.isWhole && this.population.particles.length === 0;
  }

  sample(): Sample {
    this.isRefuted();
    const { content } = this.workBudget;
    while (!this.population.isWhole && this.meter.work < content) {
      const isFew = sumOf(this.population, 1) <= SAMPLE_SIZE;
      if (isFew && !this.hasListed) this.list(content / 3);
      else if (this.width >= SAMPLE_SIZE && effectiveSampleSize(this.population) >= SAMPLE_SIZE / 8)
        break;
      // A wider search takes about three times the work of all before it.
      else if (2 * this.meter.work > content) break;
      else this.widen();
    }
    return this.result();
  }

  private result(): Sample {
    const { population } = this;
    const found = population.particles.map(({ values }) => values);
    if (population.isWhole) return { codes: found, count: found.length, certainty: "exact" };
    const estimate = sumOf(population, 1);
    const isUneven = effectiveSampleSize(population) < 10;
    const size = Math.min(SAMPLE_SIZE, found.length);
    // A few heavy particles would crowd out all others, and nearly all codes are even enough as they are.
    const codes = isUneven
      ? found.filter((_, at) => at % Math.ceil(found.length / size) === 0)
      : estimate < 1.5 * size
        ? found
        : stratifiedSample(population, size, seededRandom(1));
    if (isUneven) return { codes, count: found.length, certainty: "least" };
    const all = countCodes(this.rules, "secret");
    if (!this.hasRows && Number.isSafeInteger(all))
      return { codes, count: all, certainty: "exact" };
    return { codes, count: Number(estimate.toPrecision(2)), certainty: "estimate" };
  }

  private widen(): void {
    this.width = Math.min(this.widest, 4 * this.width || FIRST_WIDTH);
    const population = this.phases.sample(this.width, this.random);
    if (population.isWhole || population.particles.length > 0) this.population = population;
  }

  private list(work: number): void {
    this.hasListed = true;
    const codes = this.phases.list(4 * SAMPLE_SIZE, this.meter.work + work);
    if (codes)
      this.population = {
        particles: codes.map((values) => ({ values, weight: 1 })),
        isWhole: true,
      };
  }
}

const textOf = (rules: Rules, { guess, answer }: Row): string => guess + makeKeys(rules, answer);

let latest: { readonly key: string; readonly sampler: Sampler } | undefined;

/** A turn asks several questions about the same rows. */
export function samplerFor(rules: Rules, rows: readonly Row[]): Sampler {
  const key = JSON.stringify([rules, rows.map((row) => textOf(rules, row))]);
  if (latest?.key !== key) latest = { key, sampler: new Sampler(rules, rows) };
  return latest.sampler;
}
