// Chooses the next jobs of a proof. Nothing here can make a proof wrong: it only decides what is asked.
import { MOST_TOTAL } from "../../rules/limits.js";
import type { ProofTask } from "../../rules/proof.js";
import { countCodes } from "../../rules/rules.js";
import type { Code } from "../codes/code.js";
import { codeOfText, codeText } from "../codes/code.js";
import { tallyOfPlan } from "../engine/plan.js";
import { PositionSolver } from "./proof-job.js";
import type { ProofGuess, ProofPosition, ProofState } from "./proof-state.js";

/** Codes times guesses. A larger position is split without first being tried whole. */
const MOST_PAIRS = 100_000_000;
/** A position of fewer codes is not split merely to make more jobs. */
const LEAST_SPLIT = 100;
/** Perfect play needs about this share of what the heuristic needs. */
const BEST_TO_HEURISTIC = 0.99;

interface Weighed extends ProofTask {
  /** How long it may take, beside other tasks. */
  readonly weight: number;
}

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const weightOf = ({ codes }: ProofPosition): number => codes.length ** 2;

class Round {
  private heuristic: PositionSolver | undefined;

  constructor(private readonly state: ProofState) {}

  /** Tasks that settle the position, or show that it costs `below` or more, in about `jobs` jobs. */
  forPosition(position: ProofPosition, below: number, jobs: number): Weighed[] {
    const { rows, codes } = position;
    const goal = Math.min(below, position.upper);
    if (position.lower >= goal) return [];
    const isLarge = codes.length * countCodes(this.state.rules, "guess") > MOST_PAIRS;
    if (!position.isSplit && !isLarge && (jobs < 2 || codes.length < LEAST_SPLIT)) {
      return [{ rows, below: goal, weight: weightOf(position) }];
    }
    const all = this.state.guessesOf(position);
    const open = all.filter(({ lower }) => lower < goal);
    // The exact total of the likeliest guess lets the others be refuted, not solved.
    const likeliest = position.tree
      ? codeOfText(this.state.rules, position.tree.guess)
      : all[0]?.guess;
    const first = open.find(({ guess }) => guess === likeliest);
    if (first) return this.forGuess(position, first, goal, jobs);
    const isFew = 2 * open.length <= jobs;
    const single = open.filter(({ isSplit }) => isSplit || isFew);
    const share = jobs / (single.length + Number(single.length < open.length));
    const tasks = [
      ...single.flatMap((guess) => this.forGuess(position, guess, goal, share)),
      ...this.forRanges(
        position,
        new Set(open.filter((candidate) => !single.includes(candidate))),
        goal,
        share,
      ),
    ];
    // With no guess open, the planner's own bounds have done it, and a job puts that on record.
    return tasks.length > 0 ? tasks : [{ rows, below: goal, weight: weightOf(position) }];
  }

  /** Runs of guesses in symbol order, each ended by a guess that is not wanted or by its length. */
  private forRanges(
    position: ProofPosition,
    wanted: Set<ProofGuess>,
    below: number,
    jobs: number,
  ): Weighed[] {
    const runs: Code[][] = [[]];
    for (const candidate of this.state.guessesOf(position).toSorted((a, b) => a.guess - b.guess)) {
      if (!wanted.has(candidate) || runs.at(-1)!.length >= wanted.size / jobs) runs.push([]);
      if (wanted.has(candidate)) runs.at(-1)!.push(candidate.guess);
    }
    const text = (guess: Code): string => codeText(this.state.rules, guess);
    return runs.flatMap((run) => {
      if (run.length === 0) return [];
      const weight = (weightOf(position) * run.length) / wanted.size;
      return { rows: position.rows, guesses: [text(run[0]!), text(run.at(-1)!)], below, weight };
    });
  }

  private forGuess(
    position: ProofPosition,
    { guess }: ProofGuess,
    below: number,
    jobs: number,
  ): Weighed[] {
    const parts = this.state.partsOf(position, guess);
    const missing = below - position.codes.length - sum(parts.map(({ lower }) => lower));
    const open = parts.filter(({ lower, upper }) => missing > 0 && lower < upper);
    // One part that fails is enough, and the largest is the likeliest to.
    const largest = parts.toSorted((one, other) => weightOf(other) - weightOf(one))[0]!;
    if (this.state.goal.strategy && open.includes(largest))
      return this.forPosition(largest, below, jobs);
    const rises = this.share(open, missing);
    const whole = sum(open.map(weightOf));
    const tasks = open.flatMap((part, at) =>
      this.forPosition(
        part,
        Math.min(MOST_TOTAL, part.lower + rises[at]!),
        (jobs * weightOf(part)) / whole,
      ),
    );
    if (tasks.length > 0) return tasks;
    // Its parts are decided already, and a job puts that on record.
    const text = codeText(this.state.rules, guess);
    return [{ rows: position.rows, guesses: [text, text], below, weight: 1 }];
  }

  private estimate({ codes, rows, tree, upper }: ProofPosition): number {
    if (tree) return upper;
    this.heuristic ??= new PositionSolver(this.state.rules, 0, {
      kind: "greedy",
      metric: "promise",
    });
    return BEST_TO_HEURISTIC * tallyOfPlan(this.heuristic.pose(codes, rows.length).plan()).total;
  }

  /**
   * How far to raise each part, so that together they make up what is missing. A bound gets steeply
   * dearer near a part's true cost, so what can be spared goes mostly to the large parts. If a part
   * turns out cheaper than its share, it is settled, and the next round shares again.
   */
  private share(parts: readonly ProofPosition[], missing: number): number[] {
    if (missing > MOST_TOTAL / 2) return parts.map(() => MOST_TOTAL);
    const gaps = parts.map((part) => Math.max(1, this.estimate(part) - part.lower));
    const spare = sum(gaps) - missing;
    if (spare <= 0) return parts.map(() => missing);
    const shares = parts.map(({ codes }) => codes.length ** 1.5);
    const rises = gaps.map((gap, at) => Math.max(0, gap - (spare * shares[at]!) / sum(shares)));
    return rises.map((rise) => Math.ceil((rise * missing) / sum(rises)));
  }
}

/** The tasks that are open, as at most `jobs` lists of about equal weight. None once the proof is whole. */
export function nextRound(state: ProofState, jobs: number): ProofTask[][] {
  const tasks = new Round(state).forPosition(state.root, MOST_TOTAL, jobs);
  const lists = Array.from({ length: Math.min(jobs, tasks.length) }, () => ({
    weight: 0,
    tasks: [] as ProofTask[],
  }));
  for (const { weight, ...task } of tasks.sort((one, other) => other.weight - one.weight)) {
    const lightest = lists.reduce((least, list) => (list.weight < least.weight ? list : least));
    lightest.weight += weight;
    // The small tasks go first, so that one that gets stuck holds up no other.
    lightest.tasks.unshift(task);
  }
  return lists.map((list) => list.tasks);
}
