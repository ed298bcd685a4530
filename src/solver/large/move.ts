// The move where codes are searched for, not listed: under large rules, or after an answer that has
// no partial count.
import type { Row } from "../../rules/answer.js";
import { guessesLeftAfter, score } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import { ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { surveyAfter } from "../codes/fitting.js";
import type { Picking } from "./pick.js";
import { pickGuess } from "./pick.js";
import type { Survey } from "./survey.js";
import { BRIEF, Search } from "./survey.js";

export interface SearchedMove {
  readonly guess: PegArray;
  /** The least total of further guesses, where it is proven that the guess attains it. */
  readonly optimum?: number;
  readonly survey: Survey;
  readonly isExactOnly: boolean;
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
    const { codes } = new Search(rules, later, BRIEF).survey();
    const near = codes.slice(0, 500).map((colors) => PegArray.of(rules, [...colors]));
    const misses = near.map(missOf);
    const nearest = near[misses.indexOf(Math.min(...misses))];
    if (nearest) return nearest;
  }
}

/** Throws if a complete search shows that no code fits. */
export function searchedMove(
  rules: Rules,
  rows: readonly Row[],
  { metric, isConsistent }: Pick<Picking, "metric" | "isConsistent"> = {},
): SearchedMove {
  const survey = surveyAfter(rules, rows);
  // A puzzle that has told no partial count will tell none, and asks for a code that fits.
  const isExactOnly = rows.at(-1)?.answer.isPartialUnknown ?? false;
  if (survey.count === 0) {
    if (survey.certainty === "exact") throw new ProblemError({ code: "no-code-fits" });
    return { guess: nearestGuess(rules, rows), survey, isExactOnly };
  }
  const guessesLeft = guessesLeftAfter(rules, rows);
  const { guess, optimum } = pickGuess(rules, survey, {
    metric,
    guessesLeft,
    isExactOnly,
    isConsistent: isConsistent || isExactOnly || guessesLeft === 1,
  });
  return { guess: PegArray.of(rules, [...guess]), optimum, survey, isExactOnly };
}
