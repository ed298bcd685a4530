// Reads the flat plan that kernel/search/plan.ts writes: four integers a node, each before those below it.
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode, Tally } from "../../rules/strategy.js";
import { answerKey, tallyOf } from "../../rules/strategy.js";
import { allCodes, codeText } from "../codes/code.js";
import { toAnswer } from "../codes/parts.js";

const [GUESS, DEPTH, KEYS, CAN_WIN, NODE] = [0, 1, 2, 3, 4];

export function tallyOfPlan(plan: Int32Array): Tally {
  const found: number[] = [];
  for (let at = 0; at < plan.length; at += NODE) {
    const depth = plan[at + DEPTH]!;
    found[depth] = (found[depth] ?? 0) + plan[at + CAN_WIN]!;
  }
  return tallyOf(found);
}

/** How many codes it finds within that many guesses, if each last guess is one that can win. */
export function winsOfPlan(plan: Int32Array, guesses: number): number {
  let wins = 0;
  for (let at = 0; at < plan.length; at += NODE) {
    const after = guesses - 1 - plan[at + DEPTH]!;
    if (after >= 0) wins += after === 0 ? 1 : plan[at + CAN_WIN]!;
  }
  return wins;
}

export function firstOfPlan(rules: Rules, plan: Int32Array): string {
  return codeText(rules, allCodes(rules, "guess")[plan[GUESS]!]!);
}

/** Each node's branches are in the order of their answers: by exact, then by partial. */
export function treeOfPlan(rules: Rules, plan: Int32Array): StrategyNode {
  const guesses = allCodes(rules, "guess");
  let at = 0;
  function readNode(depth: number): StrategyNode {
    const guess = codeText(rules, guesses[plan[at + GUESS]!]!);
    const branches: [number, StrategyNode][] = [];
    at += NODE;
    while (plan[at + DEPTH] === depth + 1) branches.push([plan[at + KEYS]!, readNode(depth + 1)]);
    if (branches.length === 0) return { guess };
    const next: Record<string, StrategyNode> = {};
    for (const [keys, node] of branches.sort(([one], [other]) => one - other)) {
      next[answerKey(toAnswer(keys))] = node;
    }
    return { guess, next };
  }
  return readNode(0);
}
