import { MOVE_LIMIT, TREE_LIMIT } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import { isConsistentOnly } from "../../rules/variants.js";
import type { Code } from "../codes/code.js";
import { allCodes, toCode } from "../codes/code.js";
import { sampleOfList } from "../codes/sample.js";
import type { SearchQuestion } from "../engine/engine.js";
import { Engine, unlessOutOfWork } from "../engine/engine.js";
import type { MetricName } from "../engine/metrics.js";
import { tallyOfPlan, winsOfPlan } from "../engine/plan.js";
import { cacheOf, createWorkspace } from "../engine/workspace.js";
import type { Picking } from "../large/pick.js";
import { pickGuess } from "../large/pick.js";

/** The work that one question may take: about half a second. With more pegs, a unit takes longer. */
function workBudgetFor({ pegs }: Rules): number {
  return 10_000_000 * Math.min(1, (4 / pegs) ** 2);
}

/** Codes times guesses. Beyond the first no search is begun; beyond the second a sample is weighed. */
const SEARCHED_PAIRS = 10_000_000;
const WEIGHED_PAIRS = 2_000_000_000;

/** A total of Infinity has no guess: there is no such strategy. */
export interface Best {
  readonly guess: Code | undefined;
  readonly total: number;
}

export type Analysis = Pick<Analyst, keyof Analyst>;

/**
 * Answers questions about single positions, each with a bounded effort. A position is the codes that
 * fit, ascending. No answer depends on what was asked before.
 */
export class Analyst {
  private readonly guesses: number;
  private whole: Engine | undefined;

  constructor(readonly rules: Rules) {
    this.guesses = countCodes(rules, "guess");
  }

  /** The least total under `below` within the guesses left, if a complete search ends. */
  best(codes: Float64Array, guessesLeft: number | null = null, below?: number): Best | undefined {
    if (codes.length <= Math.min(2, guessesLeft ?? 2))
      return { guess: codes[0], total: 2 * codes.length - 1 };
    return this.search({ codes, guessesLeft, below }, (engine) => {
      const total = engine.total();
      return { total, guess: Number.isFinite(total) ? engine.guess() : undefined };
    });
  }

  /** The least total with `guess` played first, if a complete search ends. */
  totalAfter(codes: Float64Array, guess: Code, guessesLeft: number | null): number | undefined {
    return this.search({ codes, guessesLeft }, (engine) => engine.total(guess));
  }

  /** The guess that a metric likes best: of all guesses if that is affordable, else of a sample. */
  lightest(codes: Float64Array, metric: MetricName, isThorough = false): Code {
    if (codes.length <= 2) return codes[0]!;
    const method = { kind: "greedy", metric } as const;
    if (
      this.guesses <= TREE_LIMIT &&
      (isThorough || codes.length * this.guesses <= WEIGHED_PAIRS)
    ) {
      return this.posed({ method, codes, guessesLeft: null }).guess()!;
    }
    return this.pick(codes, { metric }).guess;
  }

  /** The guess that the search for large games picks. It has a total if that is proven least. */
  pick(codes: Float64Array, picking: Picking): { guess: Code; total: number | undefined } {
    const { guess, optimum } = pickGuess(this.rules, sampleOfList(this.rules, codes), {
      ...picking,
      isConsistent: isConsistentOnly(this.rules),
    });
    return { guess: toCode(PegArray.of(this.rules, [...guess])), total: optimum };
  }

  /** The total of the heuristic's whole tree for the codes. Only for rules that can be searched. */
  playOut(codes: Float64Array): number {
    const method = { kind: "greedy", metric: "promise" } as const;
    return tallyOfPlan(this.posed({ method, codes, guessesLeft: null }).plan()).total;
  }

  /** How many of the codes most-parts finds within the guesses left. Only for rules that can be searched. */
  winsOfMostParts(codes: Float64Array, guessesLeft: number): number {
    const method = { kind: "greedy", metric: "most-parts" } as const;
    return winsOfPlan(this.posed({ method, codes, guessesLeft }).plan(), guessesLeft);
  }

  private search<T>(
    question: Omit<SearchQuestion, "method">,
    ask: (engine: Engine) => T,
  ): T | undefined {
    if (this.guesses > MOVE_LIMIT) return undefined;
    // Even with no work budget, counting can show that a limit cannot be kept.
    const workBudget =
      question.codes.length * this.guesses <= SEARCHED_PAIRS ? workBudgetFor(this.rules) : 0;
    const engine = this.posed({ method: { kind: "search" }, ...question }, workBudget);
    return unlessOutOfWork(() => ask(engine));
  }

  /** With a warm cache, whether a search ends in its work budget would depend on earlier questions. */
  private posed(question: SearchQuestion, workBudget?: number): Engine {
    const { rules, guesses } = this;
    const needs = { isSearch: guesses <= MOVE_LIMIT, cacheBytes: 0, regions: 1 };
    this.whole ??= new Engine(rules, createWorkspace(rules, needs)).load(allCodes(rules, "guess"));
    cacheOf(this.whole.workspace).fill(0);
    return this.whole.pose({ ...question, consistent: isConsistentOnly(rules) }, workBudget);
  }
}
