// The referee for strategy trees. It knows the rules and the plain scorer, and nothing of the solver.
import { isWin, score } from "../rules/answer.js";
import { requireSize, TREE_LIMIT } from "../rules/limits.js";
import { PegArray } from "../rules/pegs.js";
import type { Parsed, Problem } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { countCodes } from "../rules/rules.js";
import type { StrategyNode, Tally } from "../rules/strategy.js";
import { answerKey, tallyOf } from "../rules/strategy.js";
import type { Face } from "../words/problems.js";
import { describe } from "../words/problems.js";

/** Plays every secret through the tree. Every guess must be legal, even one that no secret reaches. */
export function replay(rules: Rules, tree: StrategyNode): Parsed<Tally> {
  requireSize(rules, "verify", TREE_LIMIT);
  const found: number[] = [];
  const keys: string[] = [];

  /** The first problem at or below a node that these secrets reach. */
  function problemAt(node: StrategyNode, secrets: readonly PegArray[]): Problem | undefined {
    const guess = PegArray.parse(rules, "guess", node.guess);
    if (!guess.ok) return { code: "illegal-guess", guess: node.guess, keys, cause: guess.problem };
    const parts = new Map<string, PegArray[]>();
    for (const secret of secrets) {
      const answer = score(secret, guess.value);
      const key = answerKey(answer);
      if (isWin(rules, answer)) found[keys.length] = (found[keys.length] ?? 0) + 1;
      else if (keys.length + 1 === rules.maxGuesses) {
        return { code: "not-in-time", secret: String(secret), limit: keys.length + 1 };
      } else if (!node.next?.[key]) {
        return { code: "no-entry", secret: String(secret), guess: String(guess.value), keys, key };
      } else if (!parts.get(key)?.push(secret)) parts.set(key, [secret]);
    }
    for (const [key, child] of Object.entries(node.next ?? {})) {
      keys.push(key);
      const problem = problemAt(child, parts.get(key) ?? []);
      if (problem) return problem;
      keys.pop();
    }
    return undefined;
  }

  const length = countCodes(rules, "secret");
  const secrets = Array.from({ length }, (_, index) => PegArray.at(rules, "secret", index));
  const problem = problemAt(tree, secrets);
  return problem ? refuse(problem) : accept(tallyOf(found));
}

export type Verdict =
  ({ readonly valid: true } & Tally) | { readonly valid: false; readonly problem: string };

export function verdictOn(rules: Rules, tree: StrategyNode, face: Face): Verdict {
  const tally = replay(rules, tree);
  return tally.ok
    ? { valid: true, ...tally.value }
    : { valid: false, problem: describe(tally.problem, face) };
}
