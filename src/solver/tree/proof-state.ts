// What the findings of a proof's jobs show together. It is worked out afresh at each call, from the
// findings alone, so a job that is missing or was run twice can only leave a bound where it was.
import type { Row } from "../../rules/answer.js";
import { MOST_TOTAL } from "../../rules/limits.js";
import { ProblemError } from "../../rules/problem.js";
import type { ProofGoal, ProofJob } from "../../rules/proof.js";
import { rowText } from "../../rules/proof.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode } from "../../rules/strategy.js";
import { answerKey, nodeAfter } from "../../rules/strategy.js";
import type { Code } from "../codes/code.js";
import { allCodes, codeOfText, codeText, toPegArray } from "../codes/code.js";
import { splitBy, toAnswer } from "../codes/parts.js";
import type { ProofClaim } from "./proof-claims.js";
import { claimsOf, totalOfTree } from "./proof-claims.js";
import { PositionSolver, TINY } from "./proof-job.js";

/** A total that stands for "cannot be had". */
const NONE = MOST_TOTAL;

/** Names a position, or with `guess` one of its guesses. */
const keyOf = (rows: readonly Row[], guess = ""): string => [...rows.map(rowText), guess].join();

export interface Bounded {
  /** No total is lower. `upper` is that of `tree`, if there is one. */
  lower: number;
  upper: number;
  tree?: StrategyNode;
}

/** A position costs what its cheapest guess does. */
export interface ProofPosition extends Bounded {
  readonly rows: readonly Row[];
  readonly codes: Float64Array;
  /** Whether jobs have gone into its guesses, or one has found it too large. */
  readonly isSplit: boolean;
}

/** A guess costs its position's codes, and what all its parts do. */
export interface ProofGuess extends Bounded {
  readonly guess: Code;
  readonly isSplit: boolean;
}

function tighten(bounded: Bounded, { lower = 0, upper = NONE, tree }: Partial<Bounded>): void {
  bounded.lower = Math.max(bounded.lower, Math.min(NONE, lower));
  if (tree && upper < bounded.upper) Object.assign(bounded, { upper, tree });
  if (bounded.lower > bounded.upper) throw new ProblemError({ code: "conflicting-results" });
}

export class ProofState {
  readonly rules: Rules;
  readonly root: ProofPosition;
  private readonly solver: PositionSolver;
  private readonly claims = new Map<string, ProofClaim[]>();
  /** The positions and guesses under which a job has been. They say where to look, and prove nothing. */
  private readonly entered = new Set<string>();
  private readonly positions = new Map<string, ProofPosition>();
  private readonly guesses = new Map<ProofPosition, ProofGuess[]>();

  /** `start` is a valid strategy to improve on. */
  constructor(
    readonly goal: ProofGoal,
    jobs: readonly ProofJob[],
    private readonly start?: StrategyNode,
  ) {
    this.rules = goal.rules;
    this.solver = PositionSolver.of(goal, 0);
    for (const claim of jobs.flatMap(claimsOf)) {
      const key = keyOf(claim.rows);
      if (!this.claims.get(key)?.push(claim)) this.claims.set(key, [claim]);
    }
    for (const job of jobs) this.enter(job);
    this.root = this.positionAt([], allCodes(this.rules, "secret"));
  }

  /** Its candidates, the most promising first. Every other guess costs as much as an earlier one, or `upper`. */
  guessesOf(position: ProofPosition): ProofGuess[] {
    const known = this.guesses.get(position);
    if (known) return known;
    const { rows, codes } = position;
    const ranges = this.claimsAt(rows).flatMap(({ guesses, below: lower }) =>
      guesses ? { lower, from: this.codeOf(guesses[0]), to: this.codeOf(guesses[1]) } : [],
    );
    const guesses = this.solver
      .pose(codes, rows.length, position.upper)
      .openings()
      .map((guess) => {
        const isSplit = this.entered.has(keyOf(rows, codeText(this.rules, guess)));
        const candidate: ProofGuess = { guess, isSplit, lower: 0, upper: NONE };
        for (const { from, to, lower } of ranges)
          if (from <= guess && guess <= to) tighten(candidate, { lower });
        if (isSplit) tighten(candidate, this.sumOf(position, guess));
        return candidate;
      });
    this.guesses.set(position, guesses);
    return guesses;
  }

  partsOf({ rows, codes }: ProofPosition, guess: Code): ProofPosition[] {
    return splitBy(this.rules, codes, guess).map(([keys, part]) =>
      this.positionAt(
        [...rows, { guess: toPegArray(this.rules, guess), answer: toAnswer(keys) }],
        part,
      ),
    );
  }

  private sumOf(position: ProofPosition, guess: Code): Bounded {
    const parts = this.partsOf(position, guess);
    const sum = (bound: "lower" | "upper"): number =>
      parts.reduce(
        (total, part) => total + part[bound],
        this.goal.strategy ? 0 : position.codes.length,
      );
    const next = Object.fromEntries(
      parts.map(({ rows, tree }) => [answerKey(rows.at(-1)!.answer), tree!]),
    );
    const tree = { guess: codeText(this.rules, guess), next };
    return { lower: sum("lower"), upper: sum("upper"), tree };
  }

  private positionAt(rows: readonly Row[], codes: Float64Array): ProofPosition {
    const known = this.positions.get(keyOf(rows));
    if (known) return known;
    const isSplit = this.entered.has(keyOf(rows));
    const position: ProofPosition = { rows, codes, isSplit, lower: 0, upper: NONE };
    this.positions.set(keyOf(rows), position);
    if (codes.length <= TINY) {
      const total = this.solver.pose(codes, rows.length).total();
      tighten(position, {
        lower: total,
        upper: total,
        tree: total < NONE ? this.solver.tree() : undefined,
      });
      return position;
    }
    tighten(position, { lower: this.solver.pose(codes, rows.length).floor() });
    const node = this.start && nodeAfter(this.start, rows);
    const claims = this.claimsAt(rows);
    for (const tree of [node, ...claims.map((claim) => claim.tree)]) {
      if (tree) tighten(position, { upper: totalOfTree(this.goal, rows, tree, codes), tree });
    }
    for (const { guesses, below } of claims) if (!guesses) tighten(position, { lower: below });
    if (isSplit && position.lower < position.upper) {
      const guesses = this.guessesOf(position);
      for (const { upper, tree } of guesses) tighten(position, { upper, tree });
      tighten(position, { lower: Math.min(position.upper, ...guesses.map(({ lower }) => lower)) });
    }
    return position;
  }

  private claimsAt(rows: readonly Row[]): ProofClaim[] {
    return this.claims.get(keyOf(rows)) ?? [];
  }

  private enter({ tasks, findings = [] }: ProofJob): void {
    for (const { task, stuck } of findings) {
      const { rows, guesses } = tasks[task]!;
      if (guesses || stuck !== undefined) this.entered.add(keyOf(rows)).add(keyOf(rows, stuck));
      for (const [at, { guess }] of rows.entries()) {
        const before = rows.slice(0, at);
        this.entered.add(keyOf(before)).add(keyOf(before, String(guess)));
      }
    }
  }

  private codeOf(text: string): Code {
    return codeOfText(this.rules, text);
  }
}
