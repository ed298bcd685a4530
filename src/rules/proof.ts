// What the jobs of a proof are asked, and what they find. docs/search.md tells how that makes a proof.
import type { Row } from "./answer.js";
import type { Rules } from "./rules.js";
import type { StrategyNode } from "./strategy.js";
import { answerKey } from "./strategy.js";

/** The canonical text of a row, such as "AABC 1,0". */
export function rowText({ guess, answer }: Row): string {
  return `${guess} ${answerKey(answer)}`;
}

/** A question about the position after some rows. */
export interface ProofTask {
  readonly rows: readonly Row[];
  /** The first and the last guess in symbol order that it is about. If absent, it is about all. */
  readonly guesses?: readonly [string, string];
  /** Only a total under this is of interest. */
  readonly below: number;
}

export interface ProofFinding {
  /** The index of its task. */
  readonly task: number;
  /** For a task about some guesses: the last that it got through, if any. */
  readonly through?: string;
  /**
   * A lower bound on the total: of the position, or of each of the task's guesses up to `through`
   * that is not symmetric to an earlier one.
   */
  readonly lower: number;
  /** A strategy whose total is `lower`. */
  readonly tree?: StrategyNode;
  /** What took more than a job's work, and must be split: a guess, or "" for the whole position. */
  readonly stuck?: string;
}

/** What a proof is about. */
export interface ProofGoal {
  readonly rules: Rules;
  /** Only the guess limit counts, so every strategy that keeps it has a total of 0. */
  readonly strategy?: "feasible";
}

export interface ProofJob extends ProofGoal {
  readonly tasks: readonly ProofTask[];
  /** The work that it may take, in the kernel's units. */
  readonly workBudget: number;
  /** Absent until it has run. Tasks that it had no work left for have no finding. */
  readonly findings?: readonly ProofFinding[];
  /** What the run took: the positions at which guesses were tried, and the kernel's units. */
  readonly nodes?: number;
  readonly work?: number;
}
