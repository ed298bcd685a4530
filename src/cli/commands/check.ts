import { randomInt } from "node:crypto";
import { mkdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Program } from "../../referee/check/check.js";
import { checkAll } from "../../referee/check/check.js";
import type { Task } from "../../referee/check/findings.js";
import { MAX_SEED, MOVE_LIMIT, requireSize } from "../../rules/limits.js";
import { counted } from "../../words/text.js";
import { classAsCsv, classAsJson, drawClass, pupilPage } from "../draw/class.js";
import { withStatus } from "../draw/progress.js";
import { causeOf, nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { emit, say, sayJson, warn } from "../system/output.js";
import { requireWritable, writeText } from "../system/write.js";

export interface CheckFlags
  extends RulesFlags,
    Pick<Task, "run" | "build" | "role" | "start" | "games"> {
  readonly timeout: number;
  readonly seed?: number;
  readonly report?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

function onDisk<T>(path: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw new UsageError(`cannot open ${nameOf(path)}: ${causeOf(error)}.`);
  }
}

/** A pattern such as class/* takes in files too. Folders of one name are named by their paths. */
function programsIn(paths: readonly string[]): Program[] {
  const folders = [...new Set(paths.length > 0 ? paths : ["."])].filter((path) => {
    const isFolder = onDisk(path, () => statSync(path)).isDirectory();
    if (!isFolder) warn(`skipped ${nameOf(path)}, which is no folder.`);
    return isFolder;
  });
  if (folders.length === 0) throw new UsageError("check takes a folder for each program.");
  const names = folders.map((folder) => basename(resolve(folder)));
  return folders.map((folder, at) => ({
    folder,
    name: names.filter((name) => name === names[at]).length > 1 ? folder : (names[at] ?? ""),
  }));
}

/** A file for each name, also where the file system ignores letter case. */
function pagesIn(folder: string, programs: readonly Program[]): Map<string, string> {
  onDisk(folder, () => mkdirSync(folder, { recursive: true }));
  const taken = new Set<string>();
  const pages = programs.map(({ name }): [string, string] => {
    let stem = name.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, "_").slice(0, 60);
    while (taken.has(stem.toLowerCase())) stem += "_";
    taken.add(stem.toLowerCase());
    return [name, join(folder, `${stem}.html`)];
  });
  for (const [, file] of pages) requireWritable(file);
  return new Map(pages);
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const { run, build, role, start, games, timeout, seed = randomInt(MAX_SEED + 1) } = flags;
  if (!run.trim()) throw new UsageError("--run needs a command.");
  const task = {
    rules: rulesOf(flags),
    run,
    build,
    role,
    start,
    games,
    timeoutMs: 1000 * timeout,
    seed,
  };
  requireSize(task.rules, "check", MOVE_LIMIT);
  const programs = programsIn(paths);
  const pages = flags.report === undefined ? undefined : pagesIn(flags.report, programs);
  const reports = await withStatus((show) =>
    checkAll(task, programs, (done, played) =>
      show?.(`${done} of ${counted(programs.length, "program")} done, ${counted(played, "game")}`),
    ),
  );
  if (flags.json) sayJson(classAsJson(task, reports));
  else if (flags.csv) emit(classAsCsv(task, reports));
  else say(...drawClass(task, reports));
  for (const report of reports) {
    const file = pages?.get(report.name);
    if (file) writeText(file, pupilPage(task, report));
  }
}
