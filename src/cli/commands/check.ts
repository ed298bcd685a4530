import { randomInt } from "node:crypto";
import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import type { Assignment } from "../../referee/check/assignment.js";
import { BUILT_IN, parseAssignment, pointsByKindFor } from "../../referee/check/assignment.js";
import { checkAll } from "../../referee/check/check.js";
import type { ProgramRole } from "../../referee/check/findings.js";
import { hasTerminals } from "../../referee/check/run.js";
import type { Submission } from "../../referee/check/submission.js";
import { classAt, submissionAt } from "../../referee/check/submission.js";
import { MAX_SEED, MOVE_LIMIT, requireSize } from "../../rules/limits.js";
import { ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import { fieldsOf, variantsOf } from "../../rules/variants.js";
import { ARGUMENTS } from "../../words/problems.js";
import { counted, printable } from "../../words/text.js";
import type { ClassReport } from "../draw/class.js";
import { classAsCsv, classAsJson, drawClass, gradescopeJson } from "../draw/class.js";
import { pupilPage, teacherPage } from "../draw/pages.js";
import { withStatus } from "../draw/progress.js";
import { causeOf, fromFile, messageOf, nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { flagsOf, rulesOf } from "../flags.js";
import { commandLine } from "../system/command-line.js";
import { sandboxOrConsent } from "../system/consent.js";
import { windUpOnInterrupt } from "../system/interrupt.js";
import { emit, say, sayJson, warn } from "../system/output.js";
import { readText } from "../system/read.js";
import { replaceFile, requireReplaceable } from "../system/replace.js";
import { GRADESCOPE_KIND, PAGE_KIND } from "../system/report-files.js";

export interface CheckFlags
  extends RulesFlags,
    Pick<Assignment, "run" | "build" | "start" | "games" | "timeout" | "seed" | "jobs"> {
  readonly class?: string;
  readonly assignment?: string;
  readonly role?: readonly ProgramRole[];
  readonly sandbox?: boolean;
  readonly report?: string;
  readonly gradescope?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** The teacher's page. */
const INDEX = "index";
/** Up to this many codes, the optimal total is quick enough to compute for the report. */
const MOST_SOLVED = 1296;

function onDisk<T>(path: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw new UsageError(
      `cannot open ${nameOf(path)}: ${error instanceof ProblemError ? messageOf(error) : `${causeOf(error)}.`}`,
    );
  }
}

/** Expands a glob pattern, as the shells of Windows do not. */
function expanded(path: string): string[] {
  const pattern = path.replaceAll("\\", "/");
  const found =
    existsSync(path) || !isDynamicPattern(pattern)
      ? []
      : globSync(pattern, { onlyFiles: false, expandDirectories: false });
  return found.length > 0 ? found.sort() : [path];
}

/**
 * Skips files that are not submissions, which a pattern such as class/* also matches. Submissions
 * that share a name are named by their paths.
 */
function submissionsAt(paths: readonly string[]): Submission[] {
  const wanted = paths.filter((path) => {
    const isWork =
      onDisk(path, () => statSync(path)).isDirectory() ||
      /\.(?:zip|jar|java|py|c|cpp|cc|cxx|[cm]?js|rb)$/i.test(path);
    if (!isWork) warn(`skipped ${nameOf(path)}, which is no folder, zip or source file.`);
    return isWork;
  });
  const all = wanted.map((path) => onDisk(path, () => submissionAt(path)));
  return all.map((one, at) =>
    all.some((other) => other !== one && other.name === one.name)
      ? { ...one, name: wanted[at] ?? "" }
      : one,
  );
}

async function readAssignment(name: string | undefined): Promise<Assignment> {
  if (name === undefined) return {};
  if (Object.hasOwn(BUILT_IN, name.toLowerCase())) return BUILT_IN[name.toLowerCase()] ?? {};
  const text = await readText(name, () => ["an assignment", 2 ** 20]);
  return fromFile(name, parseAssignment(text), "", ARGUMENTS);
}

/**
 * Picks a distinct file name for each pupil's page, even on a file system that ignores letter case.
 */
async function pagesIn(
  folder: string,
  submissions: readonly Submission[],
): Promise<Map<string, string>> {
  onDisk(folder, () => mkdirSync(folder, { recursive: true }));
  const taken = new Set([INDEX]);
  const pages = submissions.map(({ name }): [string, string] => {
    let stem = name.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, "_").slice(0, 60);
    while (taken.has(stem.toLowerCase()) || /^(?:con|prn|aux|nul|(?:com|lpt)\d)$/i.test(stem))
      stem += "_";
    taken.add(stem.toLowerCase());
    return [name, `${stem}.html`];
  });
  for (const file of [`${INDEX}.html`, ...new Map(pages).values()])
    await requireReplaceable(join(folder, file), PAGE_KIND);
  return new Map(pages);
}

/** The command with which a pupil checks their own work. */
function commandAgain(flags: CheckFlags): string {
  const {
    assignment,
    rules,
    pegs,
    colors,
    symbols,
    repeats,
    maxGuesses,
    role = [],
    build,
    run,
    start = [],
  } = flags;
  const given = {
    assignment: assignment && basename(assignment),
    rules,
    pegs,
    colors,
    symbols,
    repeats,
    "max-guesses": maxGuesses,
    build,
    run,
  };
  const words = Object.entries(given).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return commandLine([
    "mastermind",
    "check",
    ...words,
    ...(flags.blanks ? ["--blanks"] : []),
    ...variantsOf(flags).flatMap((variant) => flagsOf(fieldsOf([variant])).split(" ")),
    ...role.flatMap((name) => ["--role", name]),
    ...start.flatMap((line) => ["--start", line]),
  ]);
}

async function optimumOf(
  rules: Rules,
  roles: readonly ProgramRole[],
  games = Infinity,
): Promise<number | null> {
  if (
    !roles.includes("breaker") ||
    countCodes(rules, "guess") > MOST_SOLVED ||
    games < countCodes(rules, "secret")
  )
    return null;
  const { solve } = await import("../../solver/tree/solve.js");
  return solve(rules, { threads: 1 }).then(
    ({ total }) => total,
    () => null,
  );
}

async function writeReports(
  report: ClassReport,
  flags: CheckFlags,
  pages?: ReadonlyMap<string, string>,
): Promise<void> {
  const { checking, reports } = report;
  if (flags.json) sayJson(classAsJson(report));
  else if (flags.csv) emit(classAsCsv(report));
  else say(...drawClass(report));
  if (flags.gradescope !== undefined && reports[0])
    await replaceFile(
      flags.gradescope,
      GRADESCOPE_KIND,
      `${JSON.stringify(gradescopeJson(checking, reports[0]))}\n`,
    );
  if (flags.report === undefined || !pages) return;
  for (const pupil of reports)
    await replaceFile(
      join(flags.report, pages.get(pupil.name) ?? ""),
      PAGE_KIND,
      pupilPage(checking, pupil, commandAgain(flags)),
    );
  await replaceFile(join(flags.report, `${INDEX}.html`), PAGE_KIND, teacherPage(report, pages));
}

export async function check(words: readonly string[], flags: CheckFlags): Promise<void> {
  try {
    await checkAndReport(words, flags);
  } finally {
    // On Windows, a terminal that has closed can keep this process from ending.
    if (process.platform === "win32") setTimeout(() => process.exit(), 1000).unref();
  }
}

async function checkAndReport(words: readonly string[], flags: CheckFlags): Promise<void> {
  for (const name of ["run", "build"] as const)
    if (flags[name]?.trim() === "") throw new UsageError(`--${name} needs a command.`);
  const assignment = await readAssignment(flags.assignment);
  // A flag that names the colours replaces those of the file, in whichever way it names them.
  const replaced =
    (flags.rules ?? flags.colors ?? flags.symbols) === undefined
      ? {}
      : { colors: undefined, symbols: undefined };
  const settings = { ...assignment, ...replaced, ...flags };
  const rules = rulesOf(settings);
  requireSize(rules, "check", MOVE_LIMIT);
  const roles = [...new Set(flags.role ?? assignment.roles ?? ["maker" as const])];
  const pointsByKind = fromFile(flags.assignment ?? "", pointsByKindFor(assignment, roles, rules));

  const paths = [
    ...new Set(words.length > 0 || flags.class !== undefined ? words.flatMap(expanded) : ["."]),
  ];
  const whole = flags.class;
  const submissions = [
    ...(whole === undefined ? [] : onDisk(whole, () => classAt(whole))),
    ...submissionsAt(paths),
  ];
  if (submissions.length === 0)
    throw new UsageError("check takes a folder, a zip or a source file for each program.");
  if (flags.gradescope !== undefined && submissions.length > 1)
    throw new UsageError("--gradescope is for one submission.");
  const pupils = Object.fromEntries(
    Object.entries(assignment.pupils ?? {}).map(([name, starting]) => [name.normalize(), starting]),
  );
  for (const name of whole !== undefined || submissions.length > 1 ? Object.keys(pupils) : [])
    if (!submissions.some((submission) => submission.name === name))
      warn(`no submission has the name ${printable(name)}, which the assignment names.`);
  if (!(await hasTerminals()))
    throw new UsageError("check needs the package node-pty, which does not work on this computer.");
  const isSandboxed = await sandboxOrConsent(flags);
  const pages = flags.report === undefined ? undefined : await pagesIn(flags.report, submissions);
  if (flags.gradescope !== undefined) await requireReplaceable(flags.gradescope, GRADESCOPE_KIND);

  // By default there is one job more than cores, as each job idles between polls of its program.
  const {
    run,
    build,
    start,
    games,
    timeout = 10,
    seed = randomInt(MAX_SEED + 1),
    jobs = availableParallelism() + 1,
  } = settings;
  const hidden = [...paths, ...(whole === undefined ? [] : [whole])].map((path) =>
    realpathSync(path),
  );
  const optimum = await optimumOf(rules, roles, games);
  const signal = windUpOnInterrupt();
  const checking = {
    rules,
    roles,
    pointsByKind,
    pupils,
    run,
    build,
    start,
    games,
    optimum,
    timeout,
    seed,
    jobs,
    isSandboxed,
    hidden,
    signal,
  };
  const reports = await withStatus((show) =>
    checkAll(checking, submissions, (done, played) =>
      show?.(
        `${done} of ${counted(submissions.length, "program")} done, ${counted(played, "game")}`,
      ),
    ),
  );
  await writeReports({ checking, reports }, flags, pages);
  if (signal.aborted)
    warn(`stopped with ${reports.length} of ${counted(submissions.length, "program")} done.`);
  process.exitCode = signal.aborted
    ? 130
    : Number(reports.some(({ verdict }) => verdict !== "pass"));
}
