import { allCores, planOnThreads } from "#threads";
import { TREE_LIMIT } from "../../rules/limits.js";
import type { Problem } from "../../rules/problem.js";
import { ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import type { Beam, Snapshot, StrategyName, StrategyNode, Tally } from "../../rules/strategy.js";
import { codeText } from "../codes/code.js";
import type { Method } from "../engine/engine.js";
import { unlessOutOfWork } from "../engine/engine.js";
import { firstOfPlan, tallyOfPlan, treeOfPlan } from "../engine/plan.js";
import { contradicts, restoreSnapshot, takeSnapshot } from "../engine/snapshot.js";
import { readCounters } from "../engine/workspace.js";
import type { Job } from "./job.js";
import { createJob, engineFor } from "./job.js";
import type { Progress, SolveOptions } from "./options.js";
import { methodOf } from "./options.js";
import { Observer } from "./progress.js";

export interface Solution extends Tally {
  readonly rules: Rules;
  readonly strategy: StrategyName;
  /** True only after a complete search, of the strategies that open with `first` if it was given. */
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

/** Starting workers takes about as long as this much work, so a small job is first tried without. */
const QUICK_WORK = 3_000_000;
const QUICK_GUESSES: Record<Method["kind"], number> = {
  search: 2000,
  greedy: 10_000,
  simple: TREE_LIMIT,
};

/** Saves every two seconds, or more seldom if saving would take over a fiftieth of the time. */
function keepSaving(save: () => void): () => void {
  let timer = setTimeout(function tick(): void {
    const start = Date.now();
    save();
    timer = setTimeout(tick, Math.max(2000, 50 * (Date.now() - start)));
  }, 2000);
  return () => clearTimeout(timer);
}

async function makePlan(job: Job, options: SolveOptions, save?: () => void): Promise<Int32Array> {
  const { onProgress, signal } = options;
  signal?.throwIfAborted();
  if (countCodes(job.rules, "guess") <= QUICK_GUESSES[job.method.kind]) {
    const plan = unlessOutOfWork(() => engineFor(job, 0, QUICK_WORK).plan(job.first));
    if (plan) return plan;
  }
  const observer = new Observer(job);
  const timer = onProgress && setInterval(() => onProgress(observer.look()), 500);
  const stopSaving = save && keepSaving(save);
  try {
    return await planOnThreads(job, signal);
  } catch (error) {
    throw signal?.aborted ? new AbortError(observer.look()) : error;
  } finally {
    clearInterval(timer);
    stopSaving?.();
  }
}

function failureOf(rules: Rules, { strategy = "optimal", first, below }: SolveOptions): Problem {
  const sought = { strategy, hasFirst: first !== undefined, limit: rules.maxGuesses };
  return below ? { code: "not-below", below, ...sought } : { code: "guess-limit", ...sought };
}

/** Computes a whole strategy. It never reads a stored one. */
export async function solve(
  rules: Rules,
  options: SolveOptions = {},
  keeper?: Keeper,
): Promise<Solution> {
  const { strategy = "optimal" } = options;
  const job = createJob(rules, options, options.threads ?? allCores(), keeper?.kept?.cacheBytes);
  if (keeper?.kept) restoreSnapshot(job.workspace, keeper.kept);
  const save = keeper && (() => keeper.keep(takeSnapshot(job.workspace)));
  const plan = await makePlan(job, options, save).finally(save);
  const tally = tallyOfPlan(plan);
  if (plan.length === 0 || tally.worst > (rules.maxGuesses ?? tally.worst))
    throw new ProblemError(failureOf(rules, options));

  let tree: StrategyNode | undefined;
  return {
    rules,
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
  unlessOutOfWork(() => engineFor(job, 0, 5 * QUICK_WORK).total());
  return contradicts(job.workspace, snapshot);
}

/** Undefined if the strategy cannot keep the guess limit. */
export function solveWithinLimit(
  rules: Rules,
  options: SolveOptions,
): Promise<Solution | undefined> {
  return solve(rules, options).catch((error: unknown) => {
    if (error instanceof ProblemError && error.problem.code === "guess-limit") return undefined;
    throw error;
  });
}

/** A strategy that cannot keep the limit is computed without it. Only a search heeds it at all. */
export async function solveDroppingLimit(rules: Rules, options: SolveOptions): Promise<Solution> {
  const heedsLimit = methodOf(rules, options.strategy ?? "optimal").kind === "search";
  const kept = heedsLimit ? await solveWithinLimit(rules, options) : undefined;
  return kept ?? solve({ ...rules, maxGuesses: null }, options);
}

/** First guesses that stand for all others up to symmetry, the most promising first. */
export function openingsOf(rules: Rules): string[] {
  const job = createJob({ ...rules, maxGuesses: null }, {}, 0);
  return engineFor(job, 0)
    .openings()
    .map((code) => codeText(rules, code));
}
