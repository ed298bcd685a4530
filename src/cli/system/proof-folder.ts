// A proof's folder on disk. docs/formats.md describes its files.
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  jobName,
  makeJobFile,
  makeProofGoal,
  parseJobFile,
  parseProofGoal,
} from "../../formats/proof-file.js";
import { MOST_STRATEGY_BYTES, makeStrategyFile } from "../../formats/strategy-file.js";
import { replay } from "../../referee/replay.js";
import { requireSearch } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import type { Problem } from "../../rules/problem.js";
import { demand } from "../../rules/problem.js";
import type { ProofGoal, ProofJob } from "../../rules/proof.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode } from "../../rules/strategy.js";
import { summarize } from "../../words/game.js";
import { describe } from "../../words/problems.js";
import { printable } from "../../words/text.js";
import { causeOf, fromFile, messageOf, nameOf, TERMINAL, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { reconcile, rulesOf } from "../flags.js";
import { warn } from "./output.js";
import { readText } from "./read.js";
import { plainKind, replaceFile, requireReplaceable } from "./replace.js";
import { loadStrategy, strategyKind } from "./strategy-file.js";
import { writeText } from "./write.js";

const [GOAL_FILE, START_FILE, ROUND_FILE] = ["proof.json", "start.txt", "asked.txt"] as const;
const JOB_FILE = /^job-([0-9a-f]{12})\.json$/;
const ROUND_KIND = plainKind("a list of jobs", 2 ** 20, (text) => /^[0-9a-f\s]*$/.test(text));
/** A job's file with such a problem is not damaged. It says something that this program cannot follow. */
const NOT_UNDERSTOOD: readonly Problem["code"][] = [
  "unknown-field",
  "unknown-version",
  "key-twice",
];
/** How often in a row the same jobs may be asked for before that is reported as an error. */
const MOST_CALLS = 3;
const KILLED = "It was started, and was killed or is still running.";
const NOT_STARTED = "It was never started, or cannot write to the folder.";

const read = (file: string): Promise<string> =>
  readText(file, () => ["a proof's file", MOST_STRATEGY_BYTES]);
const readIfThere = async (file: string): Promise<string> => (existsSync(file) ? read(file) : "");

/** Normalizes a tree's guesses, which a file may write in any form that a player may type. */
function tidied(rules: Rules, { guess, next }: StrategyNode): StrategyNode {
  const branches = next && Object.entries(next).map(([key, node]) => [key, tidied(rules, node)]);
  return {
    guess: String(demand(PegArray.parse(rules, "guess", guess))),
    next: branches && Object.fromEntries(branches),
  };
}

async function loadStart(
  file: string,
  rules: Rules,
): Promise<{ tree: StrategyNode; total: number }> {
  const tree = fromFile(file, (await loadStrategy(file, {})).treeFor(rules, []));
  const { total } = fromFile(file, replay(rules, tree));
  return { tree: tidied(rules, tree), total };
}

export class ProofFolder {
  private constructor(
    readonly dir: string,
    readonly goal: ProofGoal,
  ) {}

  /** The first call records the rules and the strategy. Later ones may repeat them. */
  static async open(
    dir: string,
    flags: RulesFlags & { readonly strategy?: string },
    mayCreate: boolean,
  ): Promise<ProofFolder> {
    const file = join(dir, GOAL_FILE);
    if (existsSync(file) || !mayCreate) {
      const goal = fromFile(file, parseProofGoal(await read(file)));
      const { rules, strategy = "optimal" } = goal;
      requireSearch(rules, "proof");
      if (
        reconcile(nameOf(file), rules, flags).maxGuesses === rules.maxGuesses &&
        (flags.strategy ?? strategy) === strategy
      )
        return new ProofFolder(dir, goal);
      throw new UsageError(
        `${nameOf(file)} is for ${summarize(rules)}, with --strategy ${strategy}, and the flags say otherwise.`,
      );
    }
    const goal = {
      rules: rulesOf(flags),
      strategy: flags.strategy === "feasible" ? "feasible" : undefined,
    } as const;
    requireSearch(goal.rules, "proof");
    try {
      mkdirSync(dir, { recursive: true });
    } catch (error) {
      throw new UsageError(`cannot make the folder ${nameOf(dir)}: ${causeOf(error)}.`);
    }
    writeText(file, makeProofGoal(goal));
    return new ProofFolder(dir, goal);
  }

  /** Whether the name is one that the proof needs for itself. */
  owns(file: string): boolean {
    const name = basename(file);
    const isTaken = [GOAL_FILE, START_FILE, ROUND_FILE].some((taken) => taken === name);
    return (
      resolve(dirname(file)) === resolve(this.dir) &&
      (isTaken || /^job-.*\.(?:json|log)$/.test(name))
    );
  }

  /** The strategy to improve on. The folder keeps the best that it was ever given. */
  async start(offered?: string): Promise<StrategyNode | undefined> {
    const copy = join(this.dir, START_FILE);
    if (offered === undefined)
      return existsSync(copy) ? (await loadStart(copy, this.goal.rules)).tree : undefined;
    const { tree, total } = await loadStart(offered, this.goal.rules);
    const kept = await loadStart(copy, this.goal.rules).catch(() => undefined);
    if (kept && kept.total <= total) {
      if (kept.total < total)
        warn(`the earlier start of ${kept.total} stays, as ${nameOf(offered)} needs ${total}.`);
      return kept.tree;
    }
    await replaceFile(
      copy,
      strategyKind(this.goal.rules),
      makeStrategyFile("braces", this.goal.rules, tree),
    );
    return tree;
  }

  fileOf(name: string, ending: "json" | "log" = "json"): string {
    return join(this.dir, `job-${name}.${ending}`);
  }

  async loadJob(name: string): Promise<ProofJob> {
    const file = this.fileOf(name);
    return fromFile(file, parseJobFile(await read(file), this.goal));
  }

  /** Loads the jobs by name. A job whose file is damaged counts as not run. */
  async loadJobs(): Promise<Map<string, ProofJob>> {
    const jobs = new Map<string, ProofJob>();
    for (const entry of readdirSync(this.dir).sort()) {
      const [file, name] = [join(this.dir, entry), JOB_FILE.exec(entry)?.[1]];
      if (name === undefined) {
        if (/^job-.*\.json$/.test(entry)) warn(`skipped ${nameOf(file)}, which is no job's name.`);
        continue;
      }
      const job = parseJobFile(await read(file).catch(() => ""), this.goal);
      if (job.ok || NOT_UNDERSTOOD.includes(job.problem.code)) jobs.set(name, fromFile(file, job));
      else warn(`skipped ${nameOf(file)}: ${describe(job.problem, TERMINAL)}`);
    }
    return jobs;
  }

  /** Stores what `run` finds. Until then, the job's log says why there is no result. */
  record(name: string, run: () => ProofJob): void {
    const log = this.fileOf(name, "log");
    writeText(log, `${KILLED}\n`);
    try {
      writeText(this.fileOf(name), makeJobFile(run()));
    } catch (error) {
      writeText(log, `It failed: ${messageOf(error)}\n`);
      throw error;
    }
    rmSync(log, { force: true });
  }

  /**
   * Writes the jobs of a round, and returns their names. Throws if the same jobs keep being asked
   * for with no progress.
   */
  async ask(round: readonly ProofJob[], known: ReadonlyMap<string, ProofJob>): Promise<string[]> {
    const names = round.map((job) => {
      const name = jobName(job);
      const kept = known.get(name);
      if (!kept || jobName(kept) !== name) writeText(this.fileOf(name), makeJobFile(job));
      return name;
    });
    const file = join(this.dir, ROUND_FILE);
    const line = names.join(" ");
    const earlier = (await requireReplaceable(file, ROUND_KIND)) ?? "";
    const calls = earlier.split(/\r?\n/).filter((asked) => asked === line).length;
    const [first] = names;
    if (first && calls < MOST_CALLS) {
      writeText(file, `${line}\n`.repeat(calls + 1));
      return names;
    }
    rmSync(file, { force: true });
    if (!first) return names;
    const log = (await readIfThere(this.fileOf(first, "log"))).trim();
    const cause = known.get(first)?.findings
      ? "Its result settles nothing. Check it with --job, or raise --job-seconds."
      : printable(log.slice(0, 500)) || NOT_STARTED;
    throw new UsageError(
      `the same jobs were asked for ${MOST_CALLS} times, with no progress. Job ${first}: ${cause} The next call asks for them again.`,
    );
  }
}

/** A job may be named by its file. */
export function nameOfJob(given: string): string {
  const name = JOB_FILE.exec(basename(given))?.[1] ?? JOB_FILE.exec(`job-${given}.json`)?.[1];
  if (name) return name;
  throw new UsageError(
    `--job takes an id of 12 characters, or a file job-ID.json, and not ${printable(given)}.`,
  );
}
