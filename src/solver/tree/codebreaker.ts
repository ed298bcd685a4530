// Strategies by name, for playing game by game.

import type { Row } from "../../rules/answer.js";
import { guessesLeftAfter, lacksPartials } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode } from "../../rules/strategy.js";
import { nodeAfter } from "../../rules/strategy.js";
import { allCodes, codeOfText, toPegArray } from "../codes/code.js";
import { fittingCodes } from "../codes/fitting.js";
import type { Method } from "../engine/engine.js";
import { isSearch } from "../engine/engine.js";
import { chooserFor } from "../move/chooser.js";
import type { MoveOptions } from "../move/move.js";
import { chooseMove } from "../move/move.js";
import type { TreeOptions } from "./options.js";
import { methodOf } from "./options.js";
import { solveDroppingLimit } from "./solve.js";

/** Maps the rows of an unfinished game to the next guess. Throws if no code fits them. */
export type Codebreaker = (rows: readonly Row[]) => PegArray;

/** The most positions whose guesses are kept. */
const MOST_KEPT = 200_000;

/** Games begin alike, so each position is worked out once. */
function memoised(codebreaker: Codebreaker): Codebreaker {
  const kept = new Map<string, PegArray>();
  return (rows) => {
    const key = rows.map(({ guess, answer }) => `${guess}${Object.values(answer)}`).join(" ");
    const guess = kept.get(key) ?? codebreaker(rows);
    if (kept.size < MOST_KEPT) kept.set(key, guess);
    return guess;
  };
}

/** The guess of a tree after these rows, unless they have left it, or it is the last and cannot win. */
function treeGuess(rules: Rules, tree: StrategyNode, rows: readonly Row[]): PegArray | undefined {
  const node = lacksPartials(rows) ? undefined : nodeAfter(tree, rows);
  if (!node) return undefined;
  const guess = codeOfText(rules, node.guess);
  const isLast = guessesLeftAfter(rules, rows) === 1;
  return isLast && !fittingCodes(rules, rows).includes(guess)
    ? undefined
    : toPegArray(rules, guess);
}

function heuristicOf(method: Method | undefined): MoveOptions["by"] {
  if (method?.kind === "greedy") return method.metric;
  return method?.kind === "simple" ? "first" : undefined;
}

/**
 * The codebreaker that `options.strategy` names, or else the strongest. A search computes its whole
 * tree first, and does so without the guess limit if it cannot keep it.
 */
export async function codebreakerFor(
  rules: Rules,
  { isThorough, ...options }: TreeOptions & Pick<MoveOptions, "isThorough"> = {},
): Promise<Codebreaker> {
  const { strategy } = options;
  const named = strategy && methodOf(rules, strategy);
  const chooser = await chooserFor(rules);
  const isStored =
    strategy === "optimal" && chooser.storedMove(allCodes(rules, "secret"))?.basis === "proof";
  const method = isStored ? undefined : named;
  const solution =
    method && isSearch(method) ? await solveDroppingLimit(rules, options) : undefined;
  return memoised(
    (rows) =>
      (solution && treeGuess(rules, solution.tree, rows)) ??
      chooseMove(chooser, rows, { by: heuristicOf(method), isThorough }).guess,
  );
}
