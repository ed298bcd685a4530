import { TREE_LIMIT } from "../rules/limits.js";
import { Failure } from "../rules/parsed.js";
import { countCodes, type Rules } from "../rules/rules.js";
import type { StrategyNode, Tally } from "../rules/strategy.js";
import { counted } from "../rules/text.js";
import { codeText } from "./code.js";
import { type Beam, type Method, unlessOutOfWork } from "./engine.js";
import { createJob, engineFor, type Job } from "./job.js";
import { firstOfPlan, tallyOfPlan, treeOfPlan } from "./plan.js";
import { Observer, type Progress } from "./progress.js";
import { contradicts, restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.js";
import type { SolveOptions } from "./solve-options.js";
import { methodOf, type StrategyName } from "./strategies.js";
import { allCores, planOnThreads } from "./threads.js";
import { readCounters } from "./workspace.js";

export type { SolveOptions };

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

/** The strategy that was asked for does not find every code within the guess limit. */
class GuessLimitError extends Failure {
  override readonly name = "GuessLimitError";
}

/** The search found no strategy with a total under `below`. */
class NotBelowError extends Failure {
  override readonly name = "NotBelowError";
}

/** The signal stopped the work, which had come as far as `progress`. */
export class AbortError extends Error {
  override readonly name = "AbortError";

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

function failureOf(rules: Rules, { strategy = "optimal", first, below }: SolveOptions): Failure {
  const within = `within ${counted(rules.maxGuesses ?? 0, "guess", "guesses")}`;
  const none = `No strategy${first === undefined ? "" : " with that first guess"}`;
  if (below !== undefined) {
    const subject = strategy === "optimal" ? none : "No strategy of this beam";
    return new NotBelowError(
      `${subject} has a total below ${below}${rules.maxGuesses ? ` ${within}` : ""}.`,
    );
  }
  return new GuessLimitError(
    strategy === "optimal"
      ? `${none} finds every code ${within}: the guess limit cannot be kept.`
      : `The strategy ${strategy} does not find every code ${within}: it cannot keep the guess limit.`,
  );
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
    throw failureOf(rules, options);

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
    if (error instanceof GuessLimitError) return undefined;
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
