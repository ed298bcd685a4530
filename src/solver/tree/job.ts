import { requireSize, TREE_LIMIT } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import { accept, demand } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import type { Code } from "../codes/code.js";
import { allCodes, toCode } from "../codes/code.js";
import type { Method } from "../engine/engine.js";
import { Engine } from "../engine/engine.js";
import type { Workspace } from "../engine/workspace.js";
import { createWorkspace } from "../engine/workspace.js";
import type { SolveOptions } from "./options.js";
import { checkOptions, methodOf } from "./options.js";

/** A whole strategy to be made. It can be posted to a worker. */
export interface Job {
  readonly rules: Rules;
  readonly method: Method;
  readonly first: Code | undefined;
  readonly below: number | undefined;
  readonly workspace: Workspace;
}

/**
 * A search's positions grow steeply with the guesses and the pegs. A cache that is too large for
 * them is slow too, as each of its pages must be faulted in.
 */
function cacheBytesFor(rules: Rules, isSearch: boolean): number {
  const guesses = countCodes(rules, "guess");
  return isSearch ? (guesses ** 3 / 8192) * 2 ** (rules.pegs - 4) : 32 * guesses;
}

export function createJob(
  rules: Rules,
  options: SolveOptions,
  workers: number,
  cacheBytes?: number,
): Job {
  demand(checkOptions(options) ?? accept(options));
  requireSize(rules, "solve", TREE_LIMIT);
  const method = methodOf(rules, options.strategy ?? "optimal", options);
  const first =
    options.first === undefined
      ? undefined
      : toCode(demand(PegArray.parse(rules, "guess", options.first), { of: "first" }));
  const isSearch = method.kind === "search";
  const workspace = createWorkspace({
    guesses: countCodes(rules, "guess"),
    isSearch,
    cacheBytes: cacheBytes ?? cacheBytesFor(rules, isSearch),
    regions: 1 + workers,
  });
  return { rules, method, first, below: options.below, workspace };
}

/** Region 0 is the main thread's, and each worker has one of the others. */
export function engineFor(job: Job, region: number, allowance?: number): Engine {
  const { rules, method, below, workspace } = job;
  const guesses = allCodes(rules, "guess");
  const codes = rules.repeats === "guesses" ? allCodes(rules, "secret") : guesses;
  const hasCompany = region > 0 && workspace.regions > 2;
  const engine = new Engine(rules, workspace, region, hasCompany).load(guesses);
  return engine.pose({ method, codes, guessesLeft: rules.maxGuesses, below }, allowance);
}
