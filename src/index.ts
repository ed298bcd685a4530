// The library. docs/library.md describes it; whatever is exported here is kept in every release.
// The solver and the coach are loaded when they are first used, so a bundle can do without them.

import * as v from "valibot";
import type { Diagnosis } from "./coach/misjudged.js";
import type { Outline } from "./coach/outline.js";
import type { Review } from "./coach/review.js";
import { OPEN_ROW, readPlainRow, readRules, shaped, variantEntries } from "./formats/json.js";
import type { StrategyFile } from "./formats/strategy-file.js";
import { fileOf, parseStrategyFile, readTree } from "./formats/strategy-file.js";
import { MasterMind } from "./game/mastermind.js";
import type { Verdict } from "./referee/replay.js";
import { verdictOn } from "./referee/replay.js";
import type { Counts, PlainRow, Row } from "./rules/answer.js";
import { isWin, scoreUnder, shownCounts } from "./rules/answer.js";
import { MAX_SEED, MOST_ROWS } from "./rules/limits.js";
import { PegArray } from "./rules/pegs.js";
import type { Problem } from "./rules/problem.js";
import { accept, attempt, demand, ProblemError } from "./rules/problem.js";
import { drawSecret as drawPegs, seededRandom, trueRandom } from "./rules/random.js";
import type { Role, Rules, RulesOptions } from "./rules/rules.js";
import { checkRange, haveSameCodes, parseRules } from "./rules/rules.js";
import type { StrategyNode } from "./rules/strategy.js";
import type { TreeOptions } from "./solver/tree/options.js";
import type { Solution } from "./solver/tree/solve.js";
import { reasonOf } from "./words/coach.js";
import { ARGUMENTS, describe } from "./words/problems.js";

export type {
  PlainRow as Row,
  Review,
  Rules,
  RulesOptions,
  Score as Answer,
  Solution,
  StrategyNode,
  Verdict,
};

/** It has `keys` where they go by position. */
type Score = Counts & { readonly keys?: string };

export type SolveOptions = Omit<TreeOptions, "rows"> & { readonly rows?: readonly PlainRow[] };

const ERROR_NAMES: Partial<Record<Problem["code"], string>> = {
  "guess-limit": "GuessLimitError",
  "not-below": "NotBelowError",
};

function rethrow(error: unknown): never {
  if (!(error instanceof ProblemError)) throw error;
  const { code } = error.problem;
  const name = ERROR_NAMES[code] ?? "UsageError";
  throw Object.assign(new Error(describe(error.problem, ARGUMENTS)), { name, code });
}

/** Gives the problems of `work` their words, whether it throws them or rejects with them. */
function worded<T>(work: () => T): T {
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(rethrow) as T) : result;
  } catch (error) {
    rethrow(error);
  }
}

/** Each entry is optional, and no other is allowed. */
function readOptions<T>(entries: v.ObjectEntries, options: T): T {
  shaped(v.partial(v.strictObject(entries)), options, "options");
  return options;
}

function readCode(rules: Rules, role: Role, text: string): PegArray {
  return demand(PegArray.parse(rules, role, shaped(v.string(), text, role)), { of: role });
}

function readGame(given: Rules, plain: readonly PlainRow[]): [Rules, Row[]] {
  const rules = readRules(given);
  return [rules, readRows(rules, plain)];
}

function readRows(rules: Rules, plain: readonly PlainRow[]): Row[] {
  if (plain?.length > MOST_ROWS)
    throw new ProblemError({ code: "too-many-rows", limit: MOST_ROWS, of: "rows" });
  const rows = shaped(v.array(OPEN_ROW), plain, "rows").map((row, at) =>
    demand(
      attempt(() => readPlainRow(rules, row, at)),
      { of: "rows" },
    ),
  );
  const win = rows.slice(0, -1).findIndex((row) => isWin(rules, row.answer));
  if (win >= 0) throw new ProblemError({ code: "row-after-win", of: "rows", row: win + 2 });
  return rows;
}

/** A preset, `classic` if none is named, with the fields that `options` changes. */
export function createRules(options: RulesOptions = {}): Rules {
  const [number, text] = [v.number(), v.string()];
  const colors = v.union([number, v.string()]);
  const entries = {
    rules: text,
    pegs: number,
    colors,
    symbols: text,
    blanks: v.boolean(),
    repeats: text,
    ...variantEntries(),
  };
  return worded(() =>
    demand(parseRules(readOptions({ ...entries, maxGuesses: v.nullable(number) }, options))),
  );
}

export function score(rules: Rules, secret: string, guess: string): Score {
  return worded(() => {
    const valid = readRules(rules);
    const answer = scoreUnder(
      valid,
      readCode(valid, "secret", secret),
      readCode(valid, "guess", guess),
    );
    return { ...answer, ...shownCounts(answer) };
  });
}

/** The code that `play --seed` hides, or with no seed a random one. */
export function drawSecret(rules: Rules, options: { readonly seed?: number } = {}): string {
  return worded(() => {
    const { seed } = readOptions({ seed: v.number() }, options);
    demand(checkRange("seed", seed ?? 0, 0, MAX_SEED) ?? accept(seed));
    return String(drawPegs(readRules(rules), seed === undefined ? trueRandom : seededRandom(seed)));
  });
}

/** How many codes fit the rows, and the first 100 of them in symbol order. A count that is not exact has a `certainty`. */
export function codesLeft(
  rules: Rules,
  rows: readonly PlainRow[],
): Promise<{ count: number; codes: readonly string[]; certainty?: "estimate" | "least" }> {
  return worded(async () => {
    const game = readGame(rules, rows);
    const { count, codes, certainty } = (await import("./coach/hint.js")).codesLeft(...game);
    return certainty === "exact" ? { count, codes } : { count, codes, certainty };
  });
}

/** The best guess for the guesses that are left. `proven` if a complete search showed that. */
export function hint(
  rules: Rules,
  rows: readonly PlainRow[],
): Promise<{ guess: string; proven: boolean; reason: string }> {
  return worded(async () => {
    const game = readGame(rules, rows);
    const isOver =
      new MasterMind(...game).outcome !== "playing" ||
      rows.length > (rules.maxGuesses ?? rows.length);
    if (isOver) throw new ProblemError({ code: "game-over", of: "rows" });
    const found = await (await import("./coach/hint.js")).hintFor(...game);
    return { guess: found.guess, proven: found.basis === "proof", reason: reasonOf(found) };
  });
}

/** What `mastermind review --json` prints. If no code fits, that is the rows that may be wrong. */
export function review(
  rules: Rules,
  rows: readonly PlainRow[],
): Promise<((Review | Outline) & { rules: Rules }) | { contradiction: Diagnosis }> {
  return worded(async () => {
    const game = readGame(rules, rows);
    return (await import("./coach/review.js")).reviewOrDiagnose(...game);
  });
}

/** Computes a whole strategy. Rejects with a "GuessLimitError" if it cannot keep the guess limit. */
export function solve(rules: Rules, options: SolveOptions = {}): Promise<Solution> {
  const [number, text] = [v.number(), v.string()];
  const entries = {
    strategy: text,
    first: text,
    rows: v.unknown(),
    consistent: v.boolean(),
    fewestWorst: v.boolean(),
    maxGuesses: v.literal("least"),
    onBest: v.function(),
    width: number,
    exact: number,
    below: number,
    threads: number,
    onProgress: v.function(),
    signal: v.object({ aborted: v.boolean() }),
  };
  return worded(async () => {
    const valid = readRules(rules);
    const rows = readRows(valid, readOptions(entries, options).rows ?? []);
    const { inUsualGame } = await import("./solver/tree/options.js");
    return (await import("./solver/tree/solve.js")).solve(
      ...inUsualGame(valid, { ...options, rows }),
    );
  });
}

/** Plays every secret that fits `rows` through a tree, or through the text of a strategy file. */
export function verify(
  rules: Rules,
  strategy: StrategyNode | string,
  options: { readonly rows?: readonly PlainRow[] } = {},
): Verdict {
  return worded(() => {
    const valid = readRules(rules);
    const { rows } = readOptions({ rows: v.unknown() }, options);
    if (!v.is(v.union([v.string(), v.object({ guess: v.unknown() })]), strategy)) {
      throw new ProblemError({
        code: "bad-field",
        field: "strategy",
        expected: "string or { guess, next }",
      });
    }
    const read = (): StrategyFile =>
      typeof strategy === "string"
        ? demand(parseStrategyFile(strategy))
        : fileOf(readTree(strategy));
    const file = demand(attempt(read), { of: "strategy" });
    if (file.rules && !haveSameCodes(file.rules, valid)) {
      throw new ProblemError({ code: "other-rules", rules: file.rules, of: "strategy" });
    }
    return verdictOn(valid, file, ARGUMENTS, rows && readRows(valid, rows));
  });
}
