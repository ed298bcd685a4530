// `solve --fewest-worst` for a tree that is too large to be searched again: only its ends are replaced.
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode } from "../../rules/strategy.js";
import { answerKey, worstOf } from "../../rules/strategy.js";
import { allCodes, codeOfText } from "../codes/code.js";
import { splitBy, toAnswer } from "../codes/parts.js";
import { cacheBytesFor } from "./job.js";
import { PositionSolver, TINY } from "./proof-job.js";

/** Of 5 pegs and 8 colours, all positions up to this size take seconds together. */
const CHEAP = 200;

/**
 * Plays each position anew that reaches the worst case and has up to TINY codes, or CHEAP codes if
 * `isThorough`: for its least total, and among such plays for the lowest and rarest worst case.
 */
export function withFewestWorst(
  rules: Rules,
  tree: StrategyNode,
  isThorough = false,
): StrategyNode {
  const most = isThorough ? CHEAP : TINY;
  const held = { ...rules, maxGuesses: worstOf(tree) };
  const method = { kind: "search", isFewestWorst: true } as const;
  const solver = new PositionSolver(held, cacheBytesFor(rules, most, true), method);

  function replayed(node: StrategyNode, codes: Float64Array, played: number): StrategyNode {
    if (played + worstOf(node) < held.maxGuesses) return node;
    if (codes.length <= most) {
      solver.pose(codes, played);
      return solver.tree();
    }
    const parts = splitBy(rules, codes, codeOfText(rules, node.guess));
    const branches = parts
      .sort(([one], [other]) => one - other)
      .map(([keys, part]) => {
        const key = answerKey(toAnswer(keys));
        return [key, replayed(node.next![key]!, part, played + 1)];
      });
    return { guess: node.guess, next: Object.fromEntries(branches) };
  }

  const best = replayed(tree, allCodes(rules, "secret"), 0);
  return worstOf(best) < held.maxGuesses ? withFewestWorst(rules, best, isThorough) : best;
}
