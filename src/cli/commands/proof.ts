// One proof as many jobs, which share nothing but a folder.
import { resolve } from "node:path";
import { allCores } from "#threads";
import { makeStrategyFile } from "../../formats/strategy-file.js";
import { replay } from "../../referee/replay.js";
import { MOST_TOTAL } from "../../rules/limits.js";
import { ProblemError } from "../../rules/problem.js";
import type { StrategyFormat } from "../../rules/strategy.js";
import { isConfirmed } from "../../solver/tree/proof-claims.js";
import { runJob } from "../../solver/tree/proof-job.js";
import { nextRound } from "../../solver/tree/proof-round.js";
import { ProofState } from "../../solver/tree/proof-state.js";
import { shortened } from "../../solver/tree/shorten.js";
import { nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { commandLine } from "../system/command-line.js";
import { say, sayJson } from "../system/output.js";
import { nameOfJobFile, ProofFolder } from "../system/proof-folder.js";
import { isStream, requireWritable, writeText } from "../system/write.js";

export interface ProofFlags extends RulesFlags {
  readonly jobs?: number;
  readonly jobSeconds: number;
  readonly job?: string;
  readonly start?: string;
  readonly out?: string;
  readonly format?: StrategyFormat;
  readonly json?: boolean;
}

/** About what one core does. Work is counted, not timed, so that a job can be repeated exactly. */
const WORK_PER_SECOND = 15_000_000;

/** A job that has a result is run again as a check, and its file stays as it is. */
async function work(folder: ProofFolder, name: string): Promise<void> {
  const job = await folder.loadJob(name);
  // A job holds the thread for minutes, and has nothing to wind up.
  process.removeAllListeners("SIGINT");
  if (!job.findings) return folder.record(name, () => runJob(job));
  if (!isConfirmed(job)) throw new ProblemError({ code: "conflicting-results" });
  console.error(`${nameOf(folder.fileOf(name))} is confirmed.`);
}

function checkOut(folder: ProofFolder, out: string): void {
  requireWritable(out);
  if (isStream(out)) throw new UsageError("--out needs a file here, as stdout has the jobs.");
  if (folder.owns(out)) throw new UsageError("--out names one of the proof's own files.");
}

export async function proof(dir: string, flags: ProofFlags): Promise<void> {
  const { out, format = "json", jobs = allCores() } = flags;
  if (/[\r\n]/.test(resolve(dir)))
    throw new UsageError("A job is one line, so the folder's name cannot hold a line break.");
  const folder = await ProofFolder.open(dir, flags, flags.job === undefined);
  if (flags.job !== undefined) return work(folder, nameOfJobFile(flags.job));
  if (out !== undefined) checkOut(folder, out);

  const { rules } = folder;
  const known = await folder.loadJobs();
  const state = new ProofState(rules, [...known.values()], await folder.start(flags.start));
  const { lower, upper, tree } = state.root;
  const tally = tree && replay(rules, tree);
  if (tally && (!tally.ok || tally.value.total !== upper))
    throw new ProblemError({ code: "conflicting-results" });
  if (tree && out !== undefined)
    writeText(out, makeStrategyFile(format, rules, shortened(rules, tree)));

  const workBudget = Math.ceil(flags.jobSeconds * WORK_PER_SECOND);
  const round = nextRound(state, jobs).map((tasks) => ({ rules, tasks, workBudget }));
  const [proven, total] = [lower === upper && tree !== undefined, tree ? upper : null];
  const lowerBound = lower < MOST_TOTAL ? lower : null;
  if (flags.json) sayJson({ proven, total, lowerBound, jobsLeft: round.length, rules });
  else {
    const start = [process.execPath, process.argv[1] ?? "", "proof", resolve(dir), "--job"];
    say(...(await folder.ask(round, known)).map((name) => commandLine([...start, name])));
  }

  if (lowerBound === null) {
    const limit = rules.maxGuesses;
    throw new ProblemError({
      code: "guess-limit",
      strategy: "optimal",
      hasFirst: false,
      isConsistent: false,
      limit,
    });
  }
  if (flags.json) return;
  const best = tree ? `the best found is ${upper}` : "no whole strategy is found yet";
  console.error(
    proven
      ? `Proven: the least total is ${upper}.`
      : `The total is at least ${lower}, and ${best}.`,
  );
}
