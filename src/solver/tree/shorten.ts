// Of several strategies with one total, the one with the least worst case suits the most guess limits.
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode } from "../../rules/strategy.js";
import { answerKey, worstOf } from "../../rules/strategy.js";
import { allCodes, codeOfText } from "../codes/code.js";
import { splitBy, toAnswer } from "../codes/parts.js";
import { PositionSolver, TINY } from "./proof-job.js";

/** Undefined if some tiny position cannot keep the limit at its least total. */
function within(rules: Rules, tree: StrategyNode, limit: number): StrategyNode | undefined {
  const free = new PositionSolver(rules, 0);
  const held = new PositionSolver({ ...rules, maxGuesses: limit }, 0);

  function fit(node: StrategyNode, codes: Float64Array, played: number): StrategyNode | undefined {
    if (played + worstOf(node) <= limit) return node;
    if (codes.length <= TINY) {
      const least = free.pose(codes, played).total();
      return held.pose(codes, played, least + 1).total() === least ? held.tree() : undefined;
    }
    const next: Record<string, StrategyNode> = {};
    for (const [keys, part] of splitBy(rules, codes, codeOfText(rules, node.guess))) {
      const key = answerKey(toAnswer(keys));
      const fitted = fit(node.next![key]!, part, played + 1);
      if (!fitted) return undefined;
      next[key] = fitted;
    }
    return { guess: node.guess, next };
  }

  return fit(tree, allCodes(rules, "secret"), 0);
}

/** The tree with a lower worst case and no higher total, as far as other ends of its games give that. */
export function shortened(rules: Rules, tree: StrategyNode): StrategyNode {
  const shorter = within(rules, tree, worstOf(tree) - 1);
  return shorter ? shortened(rules, shorter) : tree;
}
