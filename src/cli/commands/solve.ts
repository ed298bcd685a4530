import { makeStrategyFile } from "../../formats/strategy-file.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyFormat, StrategyName } from "../../rules/strategy.js";
import type { Progress, SolveOptions } from "../../solver/tree/options.js";
import { methodOf } from "../../solver/tree/options.js";
import type { Solution } from "../../solver/tree/solve.js";
import { AbortError, openingsOf, solve as solveRules } from "../../solver/tree/solve.js";
import { summarize } from "../../words/game.js";
import { drawTally } from "../draw/chart.js";
import { withProgress } from "../draw/progress.js";
import { isFailure, messageOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import type { Checkpoint } from "../system/checkpoint-file.js";
import { windUpOnInterrupt } from "../system/interrupt.js";
import { say, sayJson, wrapped } from "../system/output.js";
import { isSameFile, isStream, requireWritable, writeText } from "../system/write.js";

export interface SolveFlags extends RulesFlags, Omit<SolveOptions, "onProgress" | "signal"> {
  readonly strategy: StrategyName;
  readonly checkpoint?: string;
  readonly openings?: boolean;
  readonly out?: string;
  readonly format?: StrategyFormat;
  readonly json?: boolean;
}

function standing({ strategy, proven }: Solution, { first }: SolveFlags): string {
  if (proven) return `proven by a complete search${first ? ", for this first guess" : ""}`;
  return strategy === "beam" ? "the best found, not proven optimal" : "a heuristic";
}

function report(solution: Solution, flags: SolveFlags): void {
  const { rules, strategy, proven, first, secrets, total, average, worst, histogram, nodes } =
    solution;
  if (flags.json) {
    sayJson({ rules, strategy, proven, first, secrets, total, average, worst, histogram, nodes });
    return;
  }
  say(`Rules    ${summarize(rules)}`, `Strategy ${strategy} (${standing(solution, flags)})`);
  say(`First    ${first}`, ...drawTally(solution));
}

function reportStop(
  rules: Rules,
  flags: SolveFlags,
  { lower, upper }: Partial<Progress>,
  checkpoint?: Checkpoint,
): void {
  const { strategy, first, json } = flags;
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
      `Proven: no strategy${first ? " with this first guess" : ""} has a total below ${lower}.`,
    upper && `The best total found is ${upper}.`,
    checkpoint?.isCurrent && "The same command goes on from the checkpoint.",
    checkpoint?.isCurrent === false && "The checkpoint lacks the latest work.",
  ];
  console.error(wrapped(sentences.filter(Boolean).join(" ")));
}

async function keeperOf(rules: Rules, flags: SolveFlags): Promise<Checkpoint | undefined> {
  const { checkpoint, out } = flags;
  if (checkpoint === undefined) return undefined;
  const method = methodOf(rules, flags.strategy, flags);
  if (method.kind !== "search")
    throw new UsageError("--checkpoint is for --strategy optimal or beam.");
  requireWritable(checkpoint);
  if (isStream(checkpoint)) throw new UsageError("--checkpoint needs a file, not a stream.");
  if (out !== undefined && isSameFile(out, checkpoint)) {
    throw new UsageError("--checkpoint and --out name the same file.");
  }
  const { openCheckpoint } = await import("../system/checkpoint-file.js");
  return openCheckpoint(checkpoint, { rules, beam: method.beam ?? null });
}

/** Returns nothing if it was interrupted. */
async function compute(
  rules: Rules,
  flags: SolveFlags,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  const keeper = await keeperOf(rules, flags);
  try {
    return await withProgress((onProgress) =>
      solveRules(rules, { ...flags, onProgress, signal }, keeper),
    );
  } catch (error) {
    if (signal.aborted)
      return void reportStop(
        rules,
        flags,
        error instanceof AbortError ? error.progress : {},
        keeper,
      );
    const { strategy, first, json } = flags;
    if (json && isFailure(error)) sayJson({ rules, strategy, first, problem: messageOf(error) });
    throw error;
  }
}

export async function solve(flags: SolveFlags): Promise<void> {
  const { out, format, json } = flags;
  const rules = rulesOf(flags);
  if (flags.openings) return json ? sayJson(openingsOf(rules)) : say(...openingsOf(rules));
  if (format && out === undefined)
    throw new UsageError("--format needs --out FILE, or --out - for stdout.");
  if (out === "-" && json) throw new UsageError("--json and --out - both want stdout.");
  if (out !== undefined) requireWritable(out);

  const solution = await compute(rules, flags, windUpOnInterrupt());
  if (!solution) return;
  try {
    if (out !== undefined) writeText(out, makeStrategyFile(format ?? "json", rules, solution.tree));
  } finally {
    // The figures may have taken hours, so a full disk does not take them too.
    if (out !== "-") report(solution, flags);
  }
}
