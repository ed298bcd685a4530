import type { Rules } from "../../rules/rules.js";
import { mayRepeat } from "../../rules/rules.js";
import type { Beam } from "../../rules/strategy.js";
import type { Code } from "../codes/code.js";
import type { Kernel } from "./kernel-module.js";
import { OutOfWork, startKernel } from "./kernel-module.js";
import type { MetricName, PartitionMetric } from "./metrics.js";
import { METRICS } from "./metrics.js";
import type { Workspace } from "./workspace.js";
import { CACHE, CLAIMS, countersOf, regionStart } from "./workspace.js";

/** The same numbers as in kernel/search/question.ts. */
const METHODS = { search: 0, greedy: 1, simple: 2, feasible: 3 } as const;
/** The kernel's cost for a position that cannot be solved within the limit. */
const NEVER = 2 ** 20 - 1;

/**
 * How guesses are chosen. A search with no beam is complete. With `isFewestWorst`, its plan leaves as
 * few codes for the last guess allowed as the least total permits. For `feasible`, every strategy
 * that keeps the limit has a total of 0.
 */
export type Method =
  | { readonly kind: "search"; readonly beam?: Beam; readonly isFewestWorst?: boolean }
  | { readonly kind: "feasible" }
  | { readonly kind: "greedy"; readonly metric: MetricName }
  | { readonly kind: "simple" };

/** Whether it looks more than one guess ahead, and so heeds the guess limit. */
export function isSearch({ kind }: Method): boolean {
  return kind === "search" || kind === "feasible";
}

export interface SearchQuestion {
  readonly method: Method;
  /** The codes that fit, ascending. */
  readonly codes: Float64Array;
  /** The guesses that may still be made, or null for any number. Only a search heeds it. */
  readonly guessesLeft: number | null;
  /** A search takes a total of this or more for one that cannot be had. */
  readonly below?: number;
  /** Whether every guess must be a code that still fits. */
  readonly consistent?: boolean;
}

export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

/** The result of `work`, or undefined if the engine ran out of its work budget. */
export function unlessOutOfWork<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfWork) return undefined;
    throw error;
  }
}

/**
 * One thread's kernel, in terms of codes. `load` gives it guesses, `pose` a question, and the other
 * methods answer that question. A total of Infinity means that the limit cannot be kept.
 */
export class Engine {
  private readonly kernel: Kernel;
  private guesses: Float64Array = new Float64Array();
  /** The top of the kernel's stack before and after a question is posed. */
  private base = 0;
  private posed = 0;
  private size = 0;

  constructor(
    private readonly rules: Rules,
    readonly workspace: Workspace,
    private readonly region = 0,
    private readonly hasCompany = false,
  ) {
    this.kernel = startKernel(workspace.module, workspace.memory);
  }

  /** `guesses` are all that the rules allow, ascending. */
  load(guesses: Float64Array): this {
    const { kernel, rules, workspace } = this;
    const [start, claims] = [regionStart(workspace, this.region), this.hasCompany ? CLAIMS : 0];
    kernel.useThread(
      start,
      workspace.regionBytes,
      CACHE,
      workspace.cacheBytes,
      claims,
      countersOf(this.region),
    );
    const list = this.doubles(guesses.length);
    list.set(guesses);
    const repeats = mayRepeat(rules, "guess");
    const colors = rules.symbols.length;
    kernel.useGuesses(
      rules.pegs,
      colors,
      repeats,
      list.byteOffset,
      list.length,
      workspace.hasTables,
    );
    this.guesses = guesses;
    this.base = kernel.mark();
    return this;
  }

  /** Past `workBudget` units of work, any method throws; see `unlessOutOfWork`. */
  pose(
    { method, codes, guessesLeft, below, consistent = false }: SearchQuestion,
    workBudget = Number.POSITIVE_INFINITY,
  ): this {
    const { kernel, guesses } = this;
    kernel.release(this.base);
    const metric: PartitionMetric = METRICS[method.kind === "greedy" ? method.metric : "promise"];
    const weights = this.doubles(codes.length + 1).fill(0);
    for (let size = 1; size <= codes.length; size++)
      weights[size] = metric.weight(size, this.rules);
    const { beam: { width, exact } = { width: 0, exact: NEVER }, isFewestWorst = false } =
      method.kind === "search" ? method : {};
    const kind = METHODS[method.kind];
    const { bonus, error = 0, takesMost = false } = metric;
    kernel.useMethod(
      kind,
      weights.byteOffset,
      bonus,
      error,
      takesMost,
      width,
      exact,
      consistent,
      isFewestWorst,
    );

    const set = this.integers(codes.length);
    const isEveryGuess = codes.length === guesses.length;
    for (let at = 0; at < codes.length; at++) set[at] = isEveryGuess ? at : this.indexOf(codes[at]);
    kernel.useRoot(set.byteOffset, set.length, Math.max(0, guessesLeft ?? NEVER));
    this.size = codes.length;
    this.posed = kernel.mark();
    return this.limit(below, workBudget);
  }

  /** Other limits for the same question. */
  limit(below: number | undefined, workBudget: number): this {
    // A search that ran out of work has left its part of the stack behind.
    this.kernel.release(this.posed);
    this.kernel.useLimits(below ?? NEVER, workBudget);
    return this;
  }

  get workLeft(): number {
    return this.kernel.workLeft();
  }

  /** Undefined if the limit cannot be kept. */
  guess(): Code | undefined {
    return this.guesses[this.kernel.rootGuess()];
  }

  /** The least total that a search finds, over all strategies or those that open with `first`. */
  total(first?: Code): number {
    return totalOf(this.kernel.rootCost(this.indexOf(first)));
  }

  /** A lower bound on the total that takes no search. */
  floor(): number {
    return totalOf(this.kernel.rootFloor());
  }

  /** Does the work behind `plan`, together with the other threads that are posed this question. */
  prepare(first?: Code): void {
    this.kernel.prepare(this.indexOf(first));
  }

  /** The whole strategy, as kernel/search/plan.ts writes it. Empty if a search cannot keep the limit. A draft is the best that a search has found so far. */
  plan(first?: Code, kind: "plan" | "draft" = "plan"): Int32Array {
    // Every node but an opening that was given finds a code or branches.
    return this.listed(4 * 2 * this.size, (to) => this.kernel[kind](this.indexOf(first), to));
  }

  /** The guesses that a search tries first, one of each kind up to symmetry. */
  openings(): Code[] {
    const list = this.listed(this.guesses.length, (to) => this.kernel.openings(to));
    return Array.from(list, (index) => this.guesses[index]!);
  }

  /** What the cache knows so far of the total after `first`. */
  boundsAfter(first: Code): Bounds {
    const start = this.kernel.mark();
    const result = this.integers(2);
    this.kernel.boundsAfter(this.indexOf(first), result.byteOffset);
    this.kernel.release(start);
    return { lower: totalOf(result[0]!), upper: totalOf(result[1]!) };
  }

  /** `write` gets room for `most` integers, and returns where they end. */
  private listed(most: number, write: (to: number) => number): Int32Array {
    const start = this.kernel.mark();
    const list = this.integers(most);
    const end = write(list.byteOffset);
    this.kernel.release(start);
    return list.slice(0, (end - list.byteOffset) / 4);
  }

  private indexOf(code: Code | undefined): number {
    if (code === undefined) return -1;
    let low = 0;
    for (let high = this.guesses.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.guesses[middle]! < code) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private doubles(length: number): Float64Array {
    return new Float64Array(this.workspace.memory.buffer, this.kernel.reserve(8 * length), length);
  }

  private integers(length: number): Int32Array {
    return new Int32Array(this.workspace.memory.buffer, this.kernel.reserve(4 * length), length);
  }
}

function totalOf(cost: number): number {
  return cost === NEVER ? Number.POSITIVE_INFINITY : cost;
}
