// Builds and tests the programs of a class, each in a copy of its own.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pMap from "p-map";
import { onExit } from "signal-exit";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import { ARGUMENTS, describe } from "../../words/problems.js";
import type { Match } from "../match.js";
import { Child } from "../process.js";
import type { Launch } from "../sandbox/launch.js";
import { launchOf } from "../sandbox/launch.js";
import type { Placing } from "../standings.js";
import { rank } from "../standings.js";
import type { StartSettings } from "./assignment.js";
import { checkBreaker } from "./breaker.js";
import type { Examination, ProgramRole } from "./findings.js";
import type { Commands } from "./languages.js";
import { programsIn } from "./languages.js";
import { checkMaker } from "./maker.js";
import type { Marks, PointsByKind } from "./marks.js";
import { marksFor } from "./marks.js";
import { Runner } from "./run.js";
import type { Submission } from "./submission.js";
import { unpack } from "./submission.js";

const LEAST_BUILD_MS = 120_000;
const MOST_MESSAGES = 20_000;
/** The exit status of a shell that does not find a command. */
const NOT_FOUND = 127;

/** One run of `check`. */
export interface Checking extends StartSettings {
  readonly rules: Rules;
  readonly roles: readonly ProgramRole[];
  readonly pointsByKind: PointsByKind;
  readonly pupils?: Readonly<Record<string, StartSettings>>;
  readonly games?: number;
  /** The least total for a codebreaker over the same secrets, where that is proven. */
  readonly optimum: number | null;
  readonly timeout: number;
  readonly seed: number;
  readonly jobs: number;
  readonly isSandboxed: boolean;
  /** The paths of the submissions, which the sandbox hides from the programs. */
  readonly hidden: readonly string[];
  readonly signal?: AbortSignal;
}

type Figures = Pick<
  Placing,
  "rank" | "total" | "average" | "margin" | "worst" | "forfeits" | "histogram"
>;

export interface Report extends Marks, Partial<Figures> {
  readonly name: string;
  /** How it was built and started. */
  readonly command?: string;
}

type Result = Report & { readonly match?: Match };

async function build(
  launch: Launch,
  ms: number,
  signal?: AbortSignal,
): Promise<{ status: number | null; messages: string }> {
  let messages = "";
  const child = Child.onPipes(launch, (...streams) => {
    for (const stream of streams)
      stream.setEncoding("utf8").on("data", (text: string) => {
        if (messages.length < MOST_MESSAGES) messages += text;
      });
  });
  child.endInput();
  for (let waited = 0; waited < ms && !child.isClosed && !signal?.aborted; waited += 100)
    await child.waitFor(100, () => child.isClosed || undefined);
  child.stop();
  signal?.throwIfAborted();
  return { status: child.ending?.kind === "exit" ? child.ending.status : null, messages };
}

const lacking = (messages: string): string =>
  `This computer lacks something that it needs: ${messages.trim().split("\n").at(-1)?.slice(0, 200)}`;
/** What a shell or an interpreter says of a tool or a library that is not installed. */
const MISSING =
  /^\S*sh: .*not found$|is not recognized as an internal|ModuleNotFoundError: .*|Cannot find (?:module|package) '[^./].*|cannot load such file -- [^./].*|^pyenv: .*not found/m;
/** What a shell or an interpreter says if the command names a program that the submission lacks. */
const NO_PROGRAM =
  /can't open file|No such file or directory -- |requireStack: \[\]|Could not find or load main class|Unable to access jarfile|^\S*sh: .*cannot open/m;

async function examine(
  checking: Checking,
  name: string,
  folder: string,
  ways: readonly Commands[],
  onGame: () => void,
): Promise<Result> {
  const { rules, roles, pointsByKind, games, seed, isSandboxed, hidden, signal } = checking;
  const { start, timeout } = { ...checking, ...checking.pupils?.[name] };
  const launch = (command: string): Launch =>
    launchOf(command, { folder, isSandboxed, isWritable: true, hidden });
  const examinations = new Map<ProgramRole, Examination>();
  const resultOf = (way?: Commands, cause?: string): Result => ({
    name,
    ...marksFor(pointsByKind, cause ? new Map() : examinations, cause),
    command: [way?.build, way?.run].filter(Boolean).join(" && "),
    match: examinations.get("breaker")?.match,
  });
  let failure: string | undefined;
  for (const way of ways) {
    const built = way.build
      ? await build(launch(way.build), Math.max(LEAST_BUILD_MS, 1000 * timeout), signal)
      : undefined;
    if (built?.status === NOT_FOUND) return resultOf(way, lacking(built.messages));
    failure ??= built?.messages;
    if (built && built.status !== 0) continue;
    const runner = new Runner(launch(way.run), 1000 * timeout, signal);
    for (const role of roles) {
      const task = {
        rules,
        role,
        runner,
        start,
        games,
        seed,
        testsInput: "input" in pointsByKind,
        onGame,
      };
      const examination = await (role === "maker" ? checkMaker : checkBreaker)(task);
      const failedRun = (examination.games === 0 && examination.findings[0]?.transcript) || "";
      const missing = MISSING.exec(failedRun);
      if (missing) return resultOf(way, lacking(missing[0]));
      if (NO_PROGRAM.test(failedRun))
        return resultOf(way, `It has nothing that “${way.run}” starts.`);
      examinations.set(role, examination);
    }
    return resultOf(way);
  }
  examinations.set("maker", {
    games: 0,
    findings: [{ kind: "build", what: "build", transcript: failure ?? "" }],
  });
  return resultOf(ways[0]);
}

/** Of several programs, the first that plays the game counts, or else the likeliest. */
async function checkOne(
  checking: Checking,
  submission: Submission,
  folder: string,
  onGame: () => void,
): Promise<Result> {
  const { name } = submission;
  const notRun = (cause: string): Result => ({
    name,
    ...marksFor(checking.pointsByKind, new Map(), cause),
  });
  const { run, build } = { ...checking, ...checking.pupils?.[name] };
  const paths = unpack(submission, folder, [build, run].join(" "));
  if (!Array.isArray(paths)) return notRun(describe(paths, ARGUMENTS));
  const found = run ? [[{ run, build }]] : programsIn(folder, paths);
  if (typeof found === "string") return notRun(found);
  let first: Result | undefined;
  for (const ways of found) {
    const result = await examine(
      checking,
      name,
      folder,
      build ? ways.slice(0, 1).map((way) => ({ ...way, build })) : ways,
      onGame,
    );
    if (result.games > 0) return result;
    first ??= result;
  }
  return first ?? notRun("No program was found.");
}

/** Codebreakers come best first. */
function ranked(checking: Checking, results: readonly Result[]): Report[] {
  const { rules, seed, optimum, games = Infinity } = checking;
  const run = {
    rules,
    seed,
    sample: games < countCodes(rules, "secret") ? games : null,
    optimum,
  };
  const matches = results.map(({ match = { found: [], played: 0 } }, at) => ({
    ...match,
    name: `${at}`,
    ms: 0,
  }));
  return rank(run, matches).players.flatMap(
    ({ name, rank, total, average, margin, worst, forfeits, histogram }) => {
      const { match, ...report } = results[Number(name)] as Result;
      return match
        ? { ...report, rank, total, average, margin, worst, forfeits, histogram }
        : report;
    },
  );
}

/** If it is stopped, it returns the reports of those that were done. */
export async function checkAll(
  checking: Checking,
  submissions: readonly Submission[],
  onProgress?: (done: number, games: number) => void,
): Promise<Report[]> {
  const top = mkdtempSync(join(realpathSync(tmpdir()), "mastermind-check-"));
  const remove = (folder: string): void => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A program may have made a folder undeletable. It is left for the system's clean-up of
      // temporary files.
    }
  };
  const unwatch = onExit(() => remove(top));
  let [done, games] = [0, 0];
  async function check(submission: Submission): Promise<Result[]> {
    if (checking.signal?.aborted) return [];
    const folder = mkdtempSync(join(top, "work-"));
    try {
      return [await checkOne(checking, submission, folder, () => onProgress?.(done, ++games))];
    } catch (error) {
      if (checking.signal?.aborted) return [];
      return [
        {
          name: submission.name,
          ...marksFor(
            checking.pointsByKind,
            new Map(),
            `It could not be tested: ${(error as Error).message}`,
          ),
        },
      ];
    } finally {
      remove(folder);
      onProgress?.(++done, games);
    }
  }
  const results = (await pMap(submissions, check, { concurrency: checking.jobs })).flat();
  remove(top);
  unwatch();
  return checking.roles.includes("breaker") ? ranked(checking, results) : results;
}
