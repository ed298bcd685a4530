import { makeStrategyFile, requireFormat } from "../../formats/strategy-file.js";
import type { Row } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyFormat, StrategyName } from "../../rules/strategy.js";
import { isSearch } from "../../solver/engine/engine.js";
import type { Progress, TreeOptions } from "../../solver/tree/options.js";
import { inUsualGame, methodOf } from "../../solver/tree/options.js";
import type { Solution } from "../../solver/tree/solve.js";
import { AbortError, openingsOf, solve as solveRules } from "../../solver/tree/solve.js";
import { summarize } from "../../words/game.js";
import { counted } from "../../words/text.js";
import { drawTally } from "../draw/chart.js";
import { withProgress } from "../draw/progress.js";
import { isFailure, messageOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { BestFile } from "../system/best-file.js";
import type { Checkpoint } from "../system/checkpoint-file.js";
import { readGame } from "../system/game-file.js";
import { windUpOnInterrupt } from "../system/interrupt.js";
import { say, sayJson, wrapped } from "../system/output.js";
import { replaceFile, requireReplaceable } from "../system/replace.js";
import { strategyKind } from "../system/strategy-file.js";
import { isSameFile, isStream, requireWritable } from "../system/write.js";

export interface SolveFlags
  extends Omit<RulesFlags, "maxGuesses">,
    Pick<
      TreeOptions,
      "first" | "width" | "exact" | "below" | "threads" | "consistent" | "fewestWorst"
    > {
  readonly maxGuesses?: RulesFlags["maxGuesses"] | "least";
  readonly from?: string;
  readonly best?: string;
  readonly strategy: StrategyName;
  readonly checkpoint?: string;
  readonly openings?: boolean;
  readonly out?: string;
  readonly format?: StrategyFormat;
  readonly json?: boolean;
}

function standing({ strategy, proven }: Solution, { first, consistent }: SolveFlags): string {
  const scope = `${consistent ? ", among consistent ones" : ""}${first ? ", for this first guess" : ""}`;
  if (proven) return `proven by a complete search${scope}`;
  if (strategy === "feasible") return "keeps the guess limit, at any total";
  return strategy === "beam" ? "the best found, not proven optimal" : "a heuristic";
}

function report(solution: Solution, rows: readonly Row[], flags: SolveFlags): void {
  const { rules, strategy, proven, first, secrets, total, average, worst, histogram, nodes } =
    solution;
  if (flags.json) {
    sayJson({ rules, strategy, proven, first, secrets, total, average, worst, histogram, nodes });
    return;
  }
  say(`Rules    ${summarize(rules)}`, `Strategy ${strategy} (${standing(solution, flags)})`);
  if (rows.length > 0)
    say(`After    ${counted(rows.length, "row")}, which only the guess limit counts`);
  say(`First    ${first}`, ...drawTally(solution));
}

function reportStop(
  rules: Rules,
  flags: SolveFlags,
  progress: Partial<Progress>,
  checkpoint?: Checkpoint,
): void {
  const { strategy, first, json, consistent, maxGuesses } = flags;
  // While the least limit is sought, a bound is only about the one being tried.
  const lower = maxGuesses === "least" ? undefined : progress.lower;
  const { upper } = progress;
  process.exitCode = 130;
  if (json)
    sayJson({
      rules,
      strategy,
      proven: false,
      stopped: true,
      lowerBound: lower ?? null,
      bestTotal: upper ?? null,
    });
  const sentences = [
    "Stopped.",
    lower &&
      `Proven: no ${consistent ? "consistent " : ""}strategy${first ? " with this first guess" : ""} has a total below ${lower}.`,
    upper && `The best total found is ${upper}.`,
    checkpoint?.isCurrent && "The same command goes on from the checkpoint.",
    checkpoint?.isCurrent === false && "The checkpoint lacks the latest work.",
  ];
  console.error(wrapped(sentences.filter(Boolean).join(" ")));
}

/** Fails before the search if a file cannot be written, or if two flags name the same file. */
function checkFiles({ from, out, best, checkpoint, format, json }: SolveFlags): void {
  if (format && (out ?? best) === undefined) {
    throw new UsageError("--format needs --out FILE, or --out - for stdout.");
  }
  if (out === "-" && json) throw new UsageError("--json and --out - both want stdout.");
  const taken = from === undefined || from === "-" ? [] : [["from", from]];
  for (const [flag, file] of Object.entries({ checkpoint, best, out })) {
    if (file === undefined) continue;
    requireWritable(file);
    if (flag !== "out" && isStream(file))
      throw new UsageError(`--${flag} needs a file, not a stream.`);
    const [same] =
      taken.find(([other, path = ""]) => other !== "best" && isSameFile(file, path)) ?? [];
    if (same) throw new UsageError(`--${same} and --${flag} name the same file.`);
    taken.push([flag, file]);
  }
}

async function checkpointOf(rules: Rules, flags: SolveFlags): Promise<Checkpoint | undefined> {
  if (flags.checkpoint === undefined) return undefined;
  const method = methodOf(rules, flags.strategy, flags);
  if (!isSearch(method))
    throw new UsageError("--checkpoint is for --strategy optimal, beam or feasible.");
  const { openCheckpoint } = await import("../system/checkpoint-file.js");
  const consistent = flags.consistent || undefined;
  return openCheckpoint(flags.checkpoint, {
    rules,
    beam: ("beam" in method && method.beam) || null,
    consistent,
  });
}

/** Returns nothing if it was interrupted. */
async function compute(
  rules: Rules,
  rows: readonly Row[],
  flags: SolveFlags,
): Promise<Solution | undefined> {
  const signal = windUpOnInterrupt();
  const keeper = await checkpointOf(rules, flags);
  const isLeast = flags.maxGuesses === "least";
  const best =
    flags.best === undefined
      ? undefined
      : await BestFile.open(flags.best, flags.format ?? "json", { rules, rows, isLeast });
  const onBest: TreeOptions["onBest"] = best && (({ total, tree }) => best.offer(total, tree));
  const maxGuesses = isLeast ? "least" : undefined;
  try {
    const solution = await withProgress((onProgress) =>
      solveRules(rules, { ...flags, rows, maxGuesses, onBest, onProgress, signal }, keeper),
    );
    onBest?.(solution);
    return solution;
  } catch (error) {
    if (error instanceof AbortError) return void reportStop(rules, flags, error.progress, keeper);
    const { strategy, first, json } = flags;
    if (json && isFailure(error)) sayJson({ rules, strategy, first, problem: messageOf(error) });
    throw error;
  } finally {
    await best?.close();
  }
}

export async function solve(given: SolveFlags): Promise<void> {
  const { from, out, best, format = "json", json } = given;
  const named = {
    ...given,
    maxGuesses: given.maxGuesses === "least" ? "none" : given.maxGuesses,
  } as const;
  const { rules: stated, rows } =
    from === undefined ? { rules: rulesOf(named), rows: [] } : await readGame(from, named);
  if (from !== undefined) await (await import("../system/saves.js")).warnOfHelp(stated, rows);
  const [rules, flags] = inUsualGame(stated, given);
  if (flags.openings) {
    const openings = openingsOf(rules, { rows, consistent: flags.consistent });
    return json ? sayJson(openings) : say(...openings);
  }
  checkFiles(flags);
  requireFormat(format, rules);
  const kind = strategyKind(rules);
  if (out !== undefined) await requireReplaceable(out, kind);
  const solution = await compute(rules, rows, flags);
  if (!solution) return;
  try {
    // If --out names the file of --best, that already holds this strategy or a better one.
    if (out !== undefined && !(best !== undefined && isSameFile(out, best)))
      await replaceFile(out, kind, makeStrategyFile(format, solution.rules, solution.tree, rows));
  } finally {
    // The figures may have taken hours, so they are reported even if the file cannot be written.
    if (out !== "-") report(solution, rows, flags);
  }
}
