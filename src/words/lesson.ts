// The one lesson of a game, drawn from the row that cost most. Each sentence is said only where the
// row's figures show it.
import {
  costliestRowOf,
  isGood,
  isWinning,
  riskOf,
  totalsOf,
  worstRowOf,
} from "../coach/grades.js";
import type { Review, ReviewedRow } from "../coach/review.js";
import { figure, isWasted, stakesOf } from "./review.js";
import { grouped } from "./text.js";

const mean = (left: number): string => (left < 10 ? left.toFixed(1) : grouped(Math.round(left)));

function tellsLess({ expectedLeft, bestExpectedLeft }: ReviewedRow): boolean {
  return bestExpectedLeft < expectedLeft && mean(bestExpectedLeft) !== mean(expectedLeft);
}

/** Why the best guess needs fewer guesses. */
function advantageOf(row: ReviewedRow): string {
  const { guess, best, before, possible, bestPossible } = row;
  if (tellsLess(row)) {
    return `Of the ${grouped(before)} codes that fitted, the answer to ${guess} would leave ${mean(row.expectedLeft)} on average, and that to ${best} only ${mean(row.bestExpectedLeft)}.`;
  }
  return bestPossible && !possible
    ? `${best} could have won at once.`
    : `${best} would have left codes that are easier to tell apart.`;
}

function adviceOn(row: ReviewedRow, index: number): string {
  const { best, before, possible, bestPossible } = row;
  const guess = `${row.guess} in row ${index + 1}`;
  const [ruledOutBy] = row.conflicts;
  if (isGood(row))
    return `You played almost perfectly. Beside ${guess}, ${best} was a shade better.`;
  if (isWinning(row))
    return `${guess} won, but it was a gamble at 1 in ${grouped(before)}. ${stakesOf(row) ?? advantageOf(row)}`;
  if (before === 1)
    return `Check each guess against every earlier row: when you played ${guess}, only ${best} still fitted.`;
  if (riskOf(row) > 0) return `Mind the guess limit: ${guess} risked the game. ${stakesOf(row)}`;
  if (isWasted(row))
    return `Ask only what you do not know: the answer to ${guess} was certain, and ${best} would have told you something.`;
  if (index === 0) return `Open with a guess like ${best}, not ${row.guess}. ${advantageOf(row)}`;
  if (ruledOutBy && bestPossible)
    return `Check a guess against the rows before you play it: your ${guess} was already ruled out by row ${ruledOutBy}, and it told too little to make up for that. ${advantageOf(row)}`;
  if (!tellsLess(row))
    return `Look one guess ahead: ${guess} was not the quickest way. ${advantageOf(row)}`;
  return `Look for a guess whose answer tells more${possible ? ", not just for one that fits" : ""}: ${guess} told too little. ${advantageOf(row)}`;
}

export function lessonOf(review: Review): string {
  if (review.rows.length === 0) return "There is no guess to judge yet.";
  const index = costliestRowOf(review);
  const row = review.rows[index ?? -1];
  if (index === undefined || !row) {
    return totalsOf(review).proven
      ? "Every guess was perfect, so there is nothing to do better."
      : "No guess was worse than the best that could be found.";
  }
  const sentences = [
    adviceOn(row, index),
    !row.bestPossible &&
      `${row.possible ? "" : `Like ${row.guess}, `}${row.best} could not be the code, but its answer is worth the turn.`,
    !row.proven && "This rests on an estimate.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Invites the player to retry the worst row, if there is one, without naming the best guess. */
export function challengeOf(review: Review): string | undefined {
  const index = worstRowOf(review);
  const row = review.rows[index ?? -1];
  if (index === undefined || !row) return undefined;
  const cost =
    riskOf(row) > 0 ? "risked the game" : `cost you ${figure(row.loss, row.proven)} guesses`;
  return `${row.guess} in row ${index + 1} ${cost}. Can you find a better guess?`;
}
