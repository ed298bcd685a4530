// Runs one job of a proof, on one thread. The same job always brings the same findings.
import type { ProofFinding, ProofGoal, ProofJob } from "../../rules/proof.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode } from "../../rules/strategy.js";
import type { Code } from "../codes/code.js";
import { allCodes, codeOfText, codeText } from "../codes/code.js";
import { fittingCodes } from "../codes/fitting.js";
import type { Method } from "../engine/engine.js";
import { Engine, isSearch, unlessOutOfWork } from "../engine/engine.js";
import { treeOfPlan } from "../engine/plan.js";
import { createWorkspace, readCounters } from "../engine/workspace.js";
import { cacheBytesFor } from "./job.js";

/** A position this small is searched on the spot, which is quicker than to start a job. */
export const TINY = 40;

/** One engine, for questions about many positions of some rules. */
export class PositionSolver {
  private readonly engine: Engine;

  constructor(
    private readonly rules: Rules,
    cacheBytes: number,
    private readonly method: Method = { kind: "search" },
  ) {
    const needs = { isSearch: isSearch(method), cacheBytes, regions: 1 };
    this.engine = new Engine(rules, createWorkspace(rules, needs)).load(allCodes(rules, "guess"));
  }

  static of({ rules, strategy }: ProofGoal, cacheBytes: number): PositionSolver {
    return new PositionSolver(rules, cacheBytes, { kind: strategy ?? "search" });
  }

  /** `played` is the number of rows that led to the codes. */
  pose(codes: Float64Array, played: number, below?: number): Engine {
    const { maxGuesses } = this.rules;
    const guessesLeft = maxGuesses === null ? null : maxGuesses - played;
    return this.engine.pose({ method: this.method, codes, guessesLeft, below });
  }

  get nodes(): number {
    return readCounters(this.engine.workspace).nodes;
  }

  /** The tree of the question that is posed, which has been answered. */
  tree(first?: Code): StrategyNode {
    return treeOfPlan(this.rules, this.engine.limit(undefined, Infinity).plan(first));
  }
}

/** It starts nothing once the work budget is used up, and gives up a search that takes all of it. */
export function runJob(job: ProofJob): ProofJob & { readonly findings: ProofFinding[] } {
  const { rules, tasks, workBudget } = job;
  const sets = tasks.map(({ rows }) => fittingCodes(rules, rows));
  const largest = Math.max(0, ...sets.map(({ length }) => length));
  const solver = PositionSolver.of(job, cacheBytesFor(rules, largest, true));
  let spent = 0;

  function search(engine: Engine, below: number, first?: Code): number | undefined {
    const total = unlessOutOfWork(() => engine.limit(below, workBudget).total(first));
    spent += workBudget - engine.workLeft;
    return total;
  }

  function findForPosition(engine: Engine, below: number): Omit<ProofFinding, "task"> {
    const total = search(engine, below);
    if (total === undefined) return { lower: 0, stuck: "" };
    return total < below ? { lower: total, tree: solver.tree() } : { lower: below };
  }

  function findForGuesses(
    engine: Engine,
    below: number,
    range: readonly string[],
  ): Omit<ProofFinding, "task"> {
    const [from = 0, to = 0] = range.map((guess) => codeOfText(rules, guess));
    const guesses = engine.openings().filter((guess) => guess >= from && guess <= to);
    let found: Omit<ProofFinding, "task"> = { lower: below };
    for (const guess of guesses.sort((one, other) => one - other)) {
      if (spent > workBudget) return found;
      const total = search(engine, found.lower, guess);
      if (total === undefined) return { ...found, stuck: codeText(rules, guess) };
      if (total < found.lower) found = { lower: total, tree: solver.tree(guess) };
      found = { ...found, through: codeText(rules, guess) };
    }
    return { ...found, through: range[1] };
  }

  const findings = tasks.flatMap(({ rows, guesses, below }, task) => {
    if (spent > workBudget || sets[task]!.length === 0) return [];
    const engine = solver.pose(sets[task]!, rows.length, below);
    return {
      task,
      ...(guesses ? findForGuesses(engine, below, guesses) : findForPosition(engine, below)),
    };
  });
  return { ...job, findings, nodes: solver.nodes, work: Math.round(spent) };
}
