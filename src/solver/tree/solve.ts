import { allCores, planOnThreads } from "#threads";
import type { Problem } from "../../rules/problem.js";
import { ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import type { Beam, Snapshot, StrategyName, StrategyNode, Tally } from "../../rules/strategy.js";
import { codeText } from "../codes/code.js";
import type { Method } from "../engine/engine.js";
import { isSearch, unlessOutOfWork } from "../engine/engine.js";
import { firstOfPlan, tallyOfPlan, treeOfPlan } from "../engine/plan.js";
import { contradicts, restoreSnapshot, takeSnapshot } from "../engine/snapshot.js";
import { readCounters } from "../engine/workspace.js";
import type { Job } from "./job.js";
import { createJob, engineFor } from "./job.js";
import type { Progress, TreeOptions } from "./options.js";
import { methodOf } from "./options.js";
import { Observer } from "./progress.js";

export interface Solution extends Tally {
  readonly rules: Rules;
  readonly strategy: StrategyName;
  /** True only after a complete search, of the strategies that `first` and `consistent` allow. */
  readonly proven: boolean;
  readonly first: string;
  /** The positions at which guesses were tried. With one thread it is the same in every run. */
  readonly nodes: number;
  readonly tree: StrategyNode;
}

/** Keeps a search's progress between runs. */
export interface Keeper {
  readonly kept: Snapshot | undefined;
  keep(snapshot: Snapshot): void;
}

/** The signal stopped the work, which had come as far as `progress`. */
export class AbortError extends Error {
  override readonly name = "AbortError";
  readonly code = "aborted";

  constructor(readonly progress: Progress) {
    super("The work was aborted.");
  }
}

/** A job of up to this much work gains less from workers than it takes to start them, so it is first tried without. */
const QUICK_WORK = 6_000_000;
/** Codes times guesses. */
const QUICK_PAIRS: Record<Method["kind"], number> = {
  search: 3e7,
  feasible: 4e6,
  greedy: 1e8,
  simple: Infinity,
};

/** Does a chore every `ms`, or more seldom if it would take more than `share` of the time. */
function repeat(chore: (() => void) | undefined, ms: number, share: number): () => void {
  if (!chore) return () => {};
  let timer = setTimeout(function tick(): void {
    const start = Date.now();
    chore();
    timer = setTimeout(tick, Math.max(ms, (Date.now() - start) / share));
  }, ms);
  return () => clearTimeout(timer);
}

async function runThreads(
  job: Job,
  observer: Observer,
  options: TreeOptions,
  save?: () => void,
): Promise<Int32Array> {
  const { onProgress, onBest, signal } = options;
  const chores = [
    repeat(onProgress && (() => onProgress(observer.look())), 500, 0.25),
    repeat(save, 2000, 0.02),
    repeat(onBest && (() => observer.draft()), 2000, 0.05),
  ];
  try {
    return await planOnThreads(job, signal);
  } catch (error) {
    if (!signal?.aborted) throw error;
    if (onBest) observer.draft();
    throw new AbortError(observer.look());
  } finally {
    for (const stop of chores) stop();
  }
}

/** Empty if a search finds no strategy. */
async function makePlan(job: Job, options: TreeOptions, save?: () => void): Promise<Int32Array> {
  if (options.signal?.aborted) throw new AbortError({ nodes: 0 });
  const observer = new Observer(job, options.onBest);
  const isSmall = job.codes.length * countCodes(job.rules, "guess") <= QUICK_PAIRS[job.method.kind];
  const quick = isSmall && unlessOutOfWork(() => engineFor(job, 0, QUICK_WORK).plan(job.first));
  const plan = quick || (await runThreads(job, observer, options, save));
  if (options.onBest && plan.length > 0) observer.offer(plan);
  return plan;
}

/**
 * The limits that no strategy keeps are found by the search for any, which leaves its failures in the
 * cache. A beam can fail where other strategies do not, so it tries each limit itself.
 */
async function planWithinLeast(
  job: Job,
  options: TreeOptions,
  save?: () => void,
): Promise<Int32Array> {
  const isComplete = job.method.kind === "search" && !job.method.beam;
  const method = isComplete ? ({ kind: "feasible" } as const) : job.method;
  const trial = isComplete ? { ...options, onBest: undefined } : options;
  for (let guessesLeft = 1; ; guessesLeft++) {
    const plan = await makePlan({ ...job, method, guessesLeft }, trial, save);
    if (plan.length > 0)
      return isComplete ? makePlan({ ...job, guessesLeft }, options, save) : plan;
  }
}

/** `plan` has the least total, which the result keeps. */
async function planWithFewestWorst(
  job: Job,
  plan: Int32Array,
  options: TreeOptions,
  save?: () => void,
): Promise<Int32Array> {
  const { total, worst } = tallyOfPlan(plan);
  const within = (guessesLeft: number, method: Method): Promise<Int32Array> =>
    makePlan(
      { ...job, method, guessesLeft, below: total + 1 },
      { signal: options.signal },
      save,
    ).catch((error: unknown) => {
      // The bounds of this search are those of another limit.
      throw error instanceof AbortError
        ? new AbortError({ nodes: error.progress.nodes, upper: total })
        : error;
    });
  const shorter = worst > 1 && (await within(worst - 1, job.method));
  return shorter && shorter.length > 0
    ? planWithFewestWorst(job, shorter, options, save)
    : within(worst, { kind: "search", isFewestWorst: true });
}

async function planFor(job: Job, options: TreeOptions, save?: () => void): Promise<Int32Array> {
  const plan = await (options.maxGuesses ? planWithinLeast : makePlan)(job, options, save);
  return options.fewestWorst && plan.length > 0
    ? planWithFewestWorst(job, plan, options, save)
    : plan;
}

function failureOf(rules: Rules, options: TreeOptions): Problem {
  const { strategy = "optimal", first, below, consistent: isConsistent = false } = options;
  const sought = { strategy, hasFirst: first !== undefined, isConsistent, limit: rules.maxGuesses };
  return below ? { code: "not-below", below, ...sought } : { code: "guess-limit", ...sought };
}

/** Computes a whole strategy. It never reads a stored one. */
export async function solve(
  rules: Rules,
  options: TreeOptions = {},
  keeper?: Keeper,
): Promise<Solution> {
  const { strategy = "optimal" } = options;
  const job = createJob(rules, options, options.threads ?? allCores(), keeper?.kept?.cacheBytes);
  if (keeper?.kept) restoreSnapshot(job.workspace, keeper.kept);
  const save = keeper && (() => keeper.keep(takeSnapshot(job.workspace)));
  const plan = await planFor(job, options, save).finally(save);
  const tally = tallyOfPlan(plan);
  const longest = (options.rows?.length ?? 0) + tally.worst;
  const maxGuesses = options.maxGuesses ? longest : rules.maxGuesses;
  if (plan.length === 0 || longest > (maxGuesses ?? longest))
    throw new ProblemError(failureOf(rules, options));

  let tree: StrategyNode | undefined;
  return {
    rules: { ...rules, maxGuesses },
    strategy,
    proven: strategy === "optimal",
    first: firstOfPlan(rules, plan),
    ...tally,
    nodes: readCounters(job.workspace).nodes,
    get tree(): StrategyNode {
      tree ??= treeOfPlan(rules, plan);
      return tree;
    },
  };
}

/** Searches afresh for about a second, and tells whether that disproves a bound of the snapshot. */
export function isRefuted(rules: Rules, beam: Beam | null, snapshot: Snapshot): boolean {
  const method = { kind: "search", beam: beam ?? undefined } as const;
  const job = { ...createJob(rules, {}, 0, snapshot.cacheBytes), method };
  unlessOutOfWork(() => engineFor(job, 0, 3 * QUICK_WORK).total());
  return contradicts(job.workspace, snapshot);
}

/** Undefined if the strategy cannot keep the guess limit. */
export function solveWithinLimit(
  rules: Rules,
  options: TreeOptions,
): Promise<Solution | undefined> {
  return solve(rules, options).catch((error: unknown) => {
    if (error instanceof ProblemError && error.problem.code === "guess-limit") return undefined;
    throw error;
  });
}

/** A strategy that cannot keep the limit is computed without it. Only a search heeds it at all. */
export async function solveDroppingLimit(rules: Rules, options: TreeOptions): Promise<Solution> {
  const heedsLimit = isSearch(methodOf(rules, options.strategy ?? "optimal"));
  const kept = heedsLimit ? await solveWithinLimit(rules, options) : undefined;
  return kept ?? solve({ ...rules, maxGuesses: null }, options);
}

/** First guesses that stand for all others up to symmetry, the most promising first. */
export function openingsOf(rules: Rules, { rows, consistent }: TreeOptions): string[] {
  const job = createJob({ ...rules, maxGuesses: null }, { rows, consistent }, 0);
  return engineFor(job, 0)
    .openings()
    .map((code) => codeText(rules, code));
}
