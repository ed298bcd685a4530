// What a job's findings claim. The cover of a proof takes its bounds from `claimsOf` alone, and a rerun
// proves that same list. So nothing can count in the one and be passed over by the other.
import type { Row } from "../../rules/answer.js";
import { guessesLeftAfter } from "../../rules/answer.js";
import type { ProofGoal, ProofJob, ProofTask } from "../../rules/proof.js";
import type { StrategyNode } from "../../rules/strategy.js";
import { answerKey } from "../../rules/strategy.js";
import { codeOfText } from "../codes/code.js";
import { fittingCodes } from "../codes/fitting.js";
import { splitBy, toAnswer } from "../codes/parts.js";
import { runJob } from "./proof-job.js";

/** That the task has no total under its `below`, and that `tree` attains that total. */
export interface ProofClaim extends ProofTask {
  readonly tree?: StrategyNode;
}

export function claimsOf({ tasks, findings = [] }: ProofJob): ProofClaim[] {
  return findings.flatMap(({ task, through, lower: below, tree }): ProofClaim | [] => {
    const { rows, guesses } = tasks[task]!;
    if (!guesses) return { rows, below, tree };
    return through ? { rows, guesses: [guesses[0], through], below, tree } : [];
  });
}

/** For the codes that fit the rows. It is Infinity if the tree misses one, or passes the guess limit. */
export function totalOfTree(
  { rules, strategy }: ProofGoal,
  rows: readonly Row[],
  tree: StrategyNode,
  codes: Float64Array = fittingCodes(rules, rows),
): number {
  function totalAt(node: StrategyNode | undefined, set: Float64Array, guessesLeft: number): number {
    if (!node || guessesLeft < 1) return Number.POSITIVE_INFINITY;
    return splitBy(rules, set, codeOfText(rules, node.guess)).reduce(
      (total, [keys, part]) =>
        total + totalAt(node.next?.[answerKey(toAnswer(keys))], part, guessesLeft - 1),
      strategy ? 0 : set.length,
    );
  }
  return totalAt(tree, codes, guessesLeftAfter(rules, rows) ?? Number.POSITIVE_INFINITY);
}

/** More work than any search takes. */
const ENDLESS = 1e15;

/** No work budget holds, since another version may get less far with the same work. */
export function isConfirmed(job: ProofJob): boolean {
  const tasks = claimsOf(job);
  if (tasks.some(({ rows, below, tree }) => tree && totalOfTree(job, rows, tree) !== below))
    return false;
  const { findings } = runJob({ ...job, tasks, workBudget: ENDLESS });
  return (
    findings.length === tasks.length &&
    findings.every(({ task, lower, stuck }) => lower === tasks[task]!.below && stuck === undefined)
  );
}
