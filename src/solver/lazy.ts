import type { Answer } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";
import { answerKey } from "../rules/strategy.js";
import { allCodes, toPegArray } from "./code.js";
import { createJob, engineFor } from "./job.js";
import { narrow } from "./parts.js";
import type { StrategyName } from "./strategies.js";

export interface LazyNode {
  readonly guess: string;
  after(answer: Answer): LazyNode;
}

/** The very tree that `solve` makes of a heuristic, with each node made when it is first reached. */
export function lazyStrategy(rules: Rules, strategy: StrategyName): LazyNode {
  const job = createJob(rules, { strategy }, 0);
  const engine = engineFor(job, 0);
  function nodeOf(codes: Float64Array): LazyNode {
    const guess = toPegArray(rules, engine.pose({ ...job, codes, left: null }).guess()!);
    const next: Record<string, LazyNode> = {};
    return {
      guess: String(guess),
      after: (answer) =>
        (next[answerKey(answer)] ??= nodeOf(narrow(rules, codes, { guess, answer }))),
    };
  }
  return nodeOf(allCodes(rules, "secret"));
}
