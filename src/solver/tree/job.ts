import { guessesLeftAfter, isWin } from "../../rules/answer.js";
import { requireTree } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import { accept, demand, ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import type { Code } from "../codes/code.js";
import { allCodes, toCode } from "../codes/code.js";
import { fittingCodes } from "../codes/fitting.js";
import type { SearchQuestion } from "../engine/engine.js";
import { Engine, isSearch } from "../engine/engine.js";
import type { Workspace } from "../engine/workspace.js";
import { createWorkspace } from "../engine/workspace.js";
import type { TreeOptions } from "./options.js";
import { checkOptions, methodOf } from "./options.js";

/** A whole strategy to be made. It can be posted to a worker. */
export interface Job extends SearchQuestion {
  readonly rules: Rules;
  readonly first: Code | undefined;
  readonly workspace: Workspace;
}

/**
 * A search's positions grow steeply with the guesses and the pegs. A cache that is too large for
 * them is slow too, as each of its pages must be faulted in.
 */
export function cacheBytesFor(rules: Rules, codes: number, isSearch: boolean): number {
  const guesses = countCodes(rules, "guess");
  return isSearch ? ((guesses * codes) ** 1.5 / 32768) * 2 ** (rules.pegs - 4) : 32 * guesses;
}

export function createJob(
  rules: Rules,
  options: TreeOptions,
  workers: number,
  cacheBytes?: number,
): Job {
  demand(checkOptions(options) ?? accept(options));
  const method = methodOf(rules, options.strategy ?? "optimal", options);
  requireTree(rules, "solve");
  const first =
    options.first === undefined
      ? undefined
      : toCode(demand(PegArray.parse(rules, "guess", options.first), { of: "first" }));
  const { rows = [], below, consistent } = options;
  if (rows.some((row) => isWin(rules, row.answer)))
    throw new ProblemError({ code: "game-over", of: "rows" });
  const codes = fittingCodes(rules, rows);
  if (codes.length === 0) throw new ProblemError({ code: "no-code-fits", of: "rows" });
  if (consistent && first !== undefined && !codes.includes(first)) {
    throw new ProblemError({ code: "inconsistent-first", of: "first" });
  }
  const workspace = createWorkspace(rules, {
    isSearch: isSearch(method),
    cacheBytes: cacheBytes ?? cacheBytesFor(rules, codes.length, isSearch(method)),
    regions: 1 + workers,
  });
  return {
    rules,
    method,
    codes,
    guessesLeft: guessesLeftAfter(rules, rows),
    first,
    below,
    consistent,
    workspace,
  };
}

/** Region 0 is the main thread's, and each worker has one of the others. */
export function engineFor(job: Job, region: number, workBudget?: number): Engine {
  const { rules, workspace, codes } = job;
  const guesses = codes.length === countCodes(rules, "guess") ? codes : allCodes(rules, "guess");
  const hasCompany = region > 0 && workspace.regions > 2;
  return new Engine(rules, workspace, region, hasCompany).load(guesses).pose(job, workBudget);
}
