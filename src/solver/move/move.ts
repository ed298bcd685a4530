// The one function that chooses a move, for any rules and rows.

import type { Row } from "../../rules/answer.js";
import { guessesLeftAfter, score } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import { demand, ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { isConsistentOnly } from "../../rules/variants.js";
import { toPegArray } from "../codes/code.js";
import type { Remaining } from "../codes/remaining.js";
import { isExactOnlyAfter, remainingAfter } from "../codes/remaining.js";
import type { MetricName } from "../engine/metrics.js";
import { pickGuess } from "../large/pick.js";
import type { Sample } from "../large/sampler.js";
import { BRIEF, Sampler } from "../large/sampler.js";
import type { Advice } from "./chance.js";
import { adviceFor } from "./chance.js";
import type { Chooser } from "./chooser.js";

export interface ChosenMove extends Omit<Advice, "guess"> {
  readonly guess: PegArray;
  readonly remaining: Remaining;
}

/** With none of these, the move is the strongest that can be had at once. */
export interface MoveOptions {
  /** A heuristic, which looks no further than one guess; or the first code that fits. */
  readonly by?: MetricName | "first";
  /** Whether a heuristic weighs every guess, however long that takes. */
  readonly isThorough?: boolean;
  /** Where no guess is sure to win in time, whether to go by the chance that it does. */
  readonly isForPlayer?: boolean;
  /** Where the codes are sampled, whether the guess must be one of them. */
  readonly isConsistent?: boolean;
}

/** For when no code was found that fits all rows. Its answer makes the next search easier. */
function nearestGuess(rules: Rules, rows: readonly Row[]): PegArray {
  const missOf = (code: PegArray): number =>
    rows.reduce((sum, { guess, answer }) => {
      const { exact } = score(code, guess);
      return sum + (exact === rules.pegs ? 1000 : Math.abs(exact - answer.exact));
    }, 0);
  for (let later = rows; ; ) {
    later = later.slice(Math.ceil(later.length / 4));
    const { codes } = new Sampler(rules, later, BRIEF).sample();
    const near = codes.slice(0, 500).map((colors) => PegArray.of(rules, [...colors]));
    const misses = near.map(missOf);
    const nearest = near[misses.indexOf(Math.min(...misses))];
    if (nearest) return nearest;
  }
}

function fromSample(
  rules: Rules,
  rows: readonly Row[],
  sample: Sample,
  { by, isConsistent }: MoveOptions,
): Omit<ChosenMove, "remaining"> {
  if (sample.count === 0) return { guess: nearestGuess(rules, rows), basis: "estimate" };
  const [guessesLeft, isExactOnly] = [guessesLeftAfter(rules, rows), isExactOnlyAfter(rows)];
  const { guess, optimum: total } = pickGuess(rules, sample, {
    metric: by === "first" ? undefined : by,
    guessesLeft,
    isExactOnly,
    // A puzzle asks for a code that fits.
    isConsistent: isConsistent || isConsistentOnly(rules) || isExactOnly || guessesLeft === 1,
  });
  const basis = total === undefined ? "estimate" : "proof";
  return { guess: PegArray.of(rules, [...guess]), basis, total };
}

function fromList(
  chooser: Chooser,
  codes: Float64Array,
  guessesLeft: number | null,
  { by, isThorough, isForPlayer }: MoveOptions,
): Advice {
  if (by && by !== "first") {
    const guess = chooser.analyst.lightest(codes, by, isThorough);
    if (guessesLeft !== 1 || codes.includes(guess)) return { guess, basis: "estimate" };
  }
  return isForPlayer ? adviceFor(chooser, codes, guessesLeft) : chooser.choose(codes, guessesLeft);
}

/** The same rows always bring the same move. Throws if a complete search shows that no code fits. */
export function chooseMove(
  chooser: Chooser,
  rows: readonly Row[],
  options: MoveOptions = {},
): ChosenMove {
  const { rules } = chooser;
  const remaining = remainingAfter(rules, rows, true);
  const { codes, count, certainty } = remaining;
  if (count === 0 && certainty === "exact") throw new ProblemError({ code: "no-code-fits" });
  const [first] = options.by === "first" ? remaining.first(1) : [];
  if (first)
    return { guess: demand(PegArray.parse(rules, "guess", first)), basis: "estimate", remaining };
  if (!(codes instanceof Float64Array))
    return { ...fromSample(rules, rows, codes, options), remaining };
  const advice = fromList(chooser, codes, guessesLeftAfter(rules, rows), options);
  return { ...advice, guess: toPegArray(rules, advice.guess), remaining };
}
