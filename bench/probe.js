// Estimates the work that a proof still needs, from random probes of its search.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { sum } from "./process.js";
import { source } from "./source.js";

const [{ unlessOutOfWork }, { cacheBytesFor }, { PositionSolver }] = await Promise.all(
  ["solver/engine/engine", "solver/tree/job", "solver/tree/proof-job"].map(source),
);

/** A question that takes more work is split, and a sample of its pieces stands for it. */
const WORK_BUDGET = 3e7;
/** A position of more codes is split without being tried. */
const MOST_CODES = 3000;
const BEAM = { kind: "search", beam: { width: 3, exact: 60 } };
/** Perfect play needs about this share of what that beam needs. */
const BEST_TO_BEAM = 0.998;

export class Prober {
  #generator = mersenne(1);
  #estimates = new Map();

  constructor(state) {
    this.state = state;
    this.beam = new PositionSolver(state.rules, 2 ** 26, BEAM);
  }

  /** The work to settle the position, or to show that it costs `below` or more. */
  workOn(position, below = position.upper) {
    if (position.lower >= Math.min(below, position.upper)) return 0;
    const attempt = this.#attemptsAt(position, below);
    const whole = attempt();
    if (whole !== undefined) return whole;
    // The likeliest guesses take the most work. One is drawn from the first 1, the next 4, the next 16, and so on.
    const open = this.state.guessesOf(position).filter(({ lower }) => lower < below);
    let work = 0;
    for (let size = 1; open.length > 0; size *= 4) {
      const stratum = open.splice(0, size);
      const { guess } = stratum[uniformInt(this.#generator, 0, stratum.length - 1)];
      work += stratum.length * (attempt(guess) ?? this.#workOnGuess(position, guess, below));
    }
    return work;
  }

  /** An attempt is at the position or at one guess. It gives its work, or nothing if that runs out. */
  #attemptsAt({ codes, rows }, below) {
    if (codes.length > MOST_CODES) return () => undefined;
    const { rules } = this.state;
    const solver = new PositionSolver(rules, cacheBytesFor(rules, codes.length, true));
    const engine = solver.pose(codes, rows.length);
    return (first) =>
      unlessOutOfWork(() => {
        engine.limit(below, WORK_BUDGET).total(first);
        return WORK_BUDGET - engine.workLeft;
      });
  }

  /** What the guess has to spare is shared as the planner shares it. One part is drawn, most likely a large one. */
  #workOnGuess(position, guess, below) {
    const parts = this.state.partsOf(position, guess);
    const totals = parts.map((part) => this.#estimate(part));
    const spare = Math.max(0, position.codes.length + sum(totals) - below);
    const sharesBy = (power) => {
      const weights = parts.map(
        ({ codes, lower, upper }) => (lower < upper) * codes.length ** power,
      );
      return weights.map((weight) => weight / sum(weights));
    };
    const drawn = uniformFloat64(this.#generator);
    const odds = sharesBy(4);
    const at = odds.findIndex((_, last) => sum(odds.slice(0, last + 1)) > drawn);
    if (at < 0) return 0; // Every part is settled.
    return this.workOn(parts[at], Math.ceil(totals[at] - spare * sharesBy(1.5)[at])) / odds[at];
  }

  #estimate(position) {
    const { codes, rows, lower, upper, tree } = position;
    if (tree) return upper;
    if (!this.#estimates.has(position))
      this.#estimates.set(position, BEST_TO_BEAM * this.beam.pose(codes, rows.length).total());
    return Math.max(lower, this.#estimates.get(position));
  }
}
