// One proof as many jobs, which share nothing but a folder.
import { resolve } from "node:path";
import { allCores } from "#threads";
import { makeStrategyFile, requireFormat } from "../../formats/strategy-file.js";
import { replay } from "../../referee/replay.js";
import { MOST_TOTAL } from "../../rules/limits.js";
import { ProblemError } from "../../rules/problem.js";
import type { PROOF_STRATEGIES, StrategyFormat } from "../../rules/strategy.js";
import { withFewestWorst } from "../../solver/tree/fewest-worst.js";
import { isConfirmed } from "../../solver/tree/proof-claims.js";
import { runJob } from "../../solver/tree/proof-job.js";
import { nextRound } from "../../solver/tree/proof-round.js";
import { ProofState } from "../../solver/tree/proof-state.js";
import { summarize } from "../../words/game.js";
import { counted } from "../../words/text.js";
import { nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { commandLine } from "../system/command-line.js";
import { emit, sayJson, warn } from "../system/output.js";
import { nameOfJob, ProofFolder } from "../system/proof-folder.js";
import { replaceFile, requireReplaceable } from "../system/replace.js";
import { strategyKind } from "../system/strategy-file.js";
import { isStream, requireWritable } from "../system/write.js";

export interface ProofFlags extends RulesFlags {
  readonly strategy?: (typeof PROOF_STRATEGIES)[number];
  readonly fewestWorst?: boolean;
  readonly jobs?: number;
  readonly jobSeconds: number;
  readonly job?: string;
  readonly start?: string;
  readonly out?: string;
  readonly format?: StrategyFormat;
  readonly json?: boolean;
}

/** About what one core does. Work is counted, not timed, so that a job can be repeated exactly. */
const WORK_PER_SECOND = 10_000_000;

/** A job that has a result is run again as a check, and its file stays as it is. */
async function work(folder: ProofFolder, name: string): Promise<void> {
  const job = await folder.loadJob(name);
  // A job blocks the thread for minutes and has nothing to save, so Ctrl-C should kill it at once.
  process.removeAllListeners("SIGINT");
  if (!job.findings) return folder.record(name, () => runJob(job));
  if (!isConfirmed(job)) throw new ProblemError({ code: "conflicting-results" });
  console.error(`${nameOf(folder.fileOf(name))} is confirmed, for ${summarize(job.rules)}.`);
}

async function checkOut(folder: ProofFolder, out: string): Promise<void> {
  requireWritable(out);
  if (isStream(out)) throw new UsageError("--out needs a file here, as stdout has the jobs.");
  if (folder.owns(out)) throw new UsageError("--out names one of the proof's own files.");
  await requireReplaceable(out, strategyKind(folder.goal.rules));
}

interface Standing {
  readonly proven: boolean;
  readonly total: number | null;
  readonly lowerBound: number | null;
  readonly feasible: boolean | null;
}

function sentenceOf({ proven, total, lowerBound, feasible }: Standing): string {
  if (proven) return `Proven: the least total is ${total}.`;
  if (lowerBound === null)
    return feasible
      ? "A strategy keeps the guess limit."
      : "It is still open whether the guess limit can be kept.";
  const best = total === null ? "no whole strategy is found yet" : `the best found is ${total}`;
  return `The total is at least ${lowerBound}, and ${best}.`;
}

export async function proof(dir: string, flags: ProofFlags): Promise<void> {
  const { out, format = "json", jobs = allCores() } = flags;
  if (/[\r\n]/.test(resolve(dir)))
    throw new UsageError("A job is one line, so the folder's name cannot hold a line break.");
  if (out === undefined && (flags.format || flags.fewestWorst))
    throw new UsageError(`${flags.format ? "--format" : "--fewest-worst"} needs --out FILE.`);
  const folder = await ProofFolder.open(dir, flags, flags.job === undefined);
  if (flags.job !== undefined) return work(folder, nameOfJob(flags.job));
  if (out !== undefined) await checkOut(folder, out);

  const { goal } = folder;
  const { rules, strategy = "optimal" } = goal;
  requireFormat(format, rules);
  const known = await folder.loadJobs();
  const state = new ProofState(goal, [...known.values()], await folder.start(flags.start));
  const { lower, upper, tree } = state.root;
  const tally = tree && replay(rules, tree);
  if (tally && (!tally.ok || (strategy === "optimal" && tally.value.total !== upper)))
    throw new ProblemError({ code: "conflicting-results" });
  if (tree && out !== undefined) {
    const best = strategy === "optimal" ? withFewestWorst(rules, tree, flags.fewestWorst) : tree;
    await replaceFile(out, strategyKind(rules), makeStrategyFile(format, rules, best));
  } else if (out !== undefined) warn(`no strategy is known, so ${nameOf(out)} is not written.`);

  const workBudget = Math.ceil(flags.jobSeconds * WORK_PER_SECOND);
  const round = nextRound(state, jobs).map((tasks) => ({ ...goal, tasks, workBudget }));
  const isRefuted = lower >= MOST_TOTAL;
  const standing: Standing = {
    proven: strategy === "optimal" && lower === upper && tree !== undefined,
    total: tally ? tally.value.total : null,
    lowerBound: isRefuted || strategy === "feasible" ? null : lower,
    feasible: tree || isRefuted ? !isRefuted : null,
  };
  const jobsOnTrust = [...known.values()].filter(({ findings }) => findings).length;
  if (flags.json) sayJson({ ...standing, jobsLeft: round.length, jobsOnTrust, strategy, rules });
  else {
    const start = [process.execPath, process.argv[1] ?? "", "proof", resolve(dir), "--job"];
    emit(
      (await folder.ask(round, known)).map((name) => `${commandLine([...start, name])}\n`).join(""),
    );
    console.error(`Rules: ${summarize(rules)}.`);
    if (jobsOnTrust > 0 && (standing.proven || isRefuted))
      console.error(
        `The result takes the findings of ${counted(jobsOnTrust, "job")} on trust. --job ID proves one job's again.`,
      );
  }

  const sought = { strategy, hasFirst: false, isConsistent: false, limit: rules.maxGuesses };
  if (isRefuted) throw new ProblemError({ code: "guess-limit", ...sought });
  if (!flags.json) console.error(sentenceOf(standing));
}
