// A game, or one guess, held against perfect play, in plain words.

import type { MatchState } from "../activities/match.js";
import type { Conflict } from "../coach/conflicts.js";
import type { Rating, Totals } from "../coach/grades.js";
import { GOOD_LOSS, isGood, riskOf, totalsOf } from "../coach/grades.js";
import type { Review, ReviewedRow, Trial } from "../coach/review.js";
import { breakerOf } from "../game/match.js";
import type { Answer } from "../rules/answer.js";
import { isByPosition } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";
import { keysInOrder } from "./game.js";
import type { Face } from "./problems.js";
import { counted, grouped, guesses, listed, percent } from "./text.js";

/** Guesses, with `~` before an estimate. */
export function figure(value: number, proven: boolean, signed = false): string {
  const digits = Math.abs(value).toFixed(2);
  const sign = digits === "0.00" ? "" : value < 0 ? "-" : signed ? "+" : "";
  return `${proven ? "" : "~"}${sign}${digits}`;
}

export function isWasted({ before, after, possible }: ReviewedRow): boolean {
  return before === after && !possible;
}

function choiceOf(rating: ReviewedRow | Trial): string {
  const { loss, proven } = rating;
  if (riskOf(rating) > 0) return rating.stakes?.chance === 0 ? "hopeless" : "risky";
  if (loss === 0) return proven ? "perfect" : "best known";
  if (loss < GOOD_LOSS) return "nearly best";
  if (loss < 3 * GOOD_LOSS) return "fair";
  return loss < 0.4 ? "weak" : "costly";
}

/** "fair, lucky" */
export function verdictOf(row: ReviewedRow): string {
  const choice = isWasted(row) ? "told nothing new" : choiceOf(row);
  return Math.abs(row.luck) < 0.25 ? choice : `${choice}, ${row.luck > 0 ? "lucky" : "unlucky"}`;
}

export const LEGEND: string =
  "Loss is how many more guesses you need on average because of your choice. Luck is how many the answer saved you, against an average answer.";
export const ESTIMATES = "~ marks an estimate: the position is too large for a complete search.";

/**
 * Sums up the loss and the luck of a game and, if the code was not found, how many codes still fit.
 */
export function summaryOf({ maxGuesses }: Rules, review: Review): string {
  const { loss, luck, proven } = totalsOf(review);
  const [first] = review.rows;
  const spent = `The choices cost ${figure(loss, proven)} guesses, and ${luck < 0 ? "bad luck cost" : "luck saved"} ${figure(Math.abs(luck), proven)} guesses.`;
  if (first && review.solved) {
    return `The game took ${guesses(review.rows.length)}, where perfect play averages ${figure(first.bestExpected, first.proven)}. ${spent}`;
  }
  const standing =
    review.rows.length === maxGuesses
      ? `When your guesses ran out, ${review.remaining === 1 ? "only one code" : `${grouped(review.remaining)} codes still`} fitted the answers.`
      : `${counted(review.remaining, "code still fits", "codes still fit")}, and ${review.next} would be the next guess.`;
  return first ? `${standing} ${spent}` : standing;
}

/** For a guess that an earlier row had ruled out. */
export function impossibilityOf(row: ReviewedRow): string | undefined {
  const { guess, conflicts } = row;
  if (conflicts.length === 0) return undefined;
  const rows =
    conflicts.length > 3
      ? `row ${conflicts[0]} and ${conflicts.length - 1} other rows`
      : `row${conflicts.length > 1 ? "s" : ""} ${listed(conflicts.map(String))}`;
  const praise = isGood(row)
    ? " It was a good guess all the same: it could not win, but told much."
    : "";
  return `${guess} could not be the code: ${rows} had ruled it out.${praise}`;
}

/** For a guess where the guess limit was in the way. */
export function stakesOf({ guess, best, stakes }: ReviewedRow): string | undefined {
  if (!stakes) return undefined;
  const { guessesLeft, chance, bestChance } = stakes;
  const rival = bestChance > chance ? `, and with ${best} it was ${percent(bestChance)}` : "";
  return `You had ${guesses(guessesLeft)} left. With ${guess} your chance to win was ${percent(chance)}${rival}.`;
}

/** What is said of a row beside its figures, which may be nothing. */
export function noteOf(row: ReviewedRow): string {
  return [impossibilityOf(row), stakesOf(row)].filter(Boolean).join(" ");
}

function keysInWords(answer: Answer, { keys, setting }: Face): string {
  if (isByPosition(answer)) return setting ? answer.keys : keysInOrder(answer.keys, keys[0]);
  const { exact, partial } = answer;
  if (partial === null) return `${exact} ${keys[0]}`;
  return exact + partial === 0 ? "no keys" : `${exact} ${keys[0]} and ${partial} ${keys[1]}`;
}

/** Whether a code can be the secret, and why not. */
export function whyOf(code: string, conflicts: readonly Conflict[], face: Face): string {
  const [first, ...others] = conflicts;
  if (!first) return `${code} fits every row so far, so it could be the code.`;
  const { row, would, given } = first;
  const further = others.slice(0, 5).map((other) => String(other.row));
  const more =
    further.length > 0
      ? ` So ${further.length > 1 ? "do rows" : "does row"} ${listed(further)}.`
      : "";
  return `Row ${row} rules out ${code}.${more} If ${code} were the code, row ${row} would have had ${keysInWords(would, face)}, but it has ${keysInWords(given, face)}.`;
}

/** What a guess that is not played would do. It does not give the best guess away. */
export function trialOf(trial: Trial): string {
  const { guess, count, groups, possible, loss, expected, proven, stakes } = trial;
  const largest = Math.max(...groups.map(({ size }) => size));
  const split =
    groups.length === 1 && !possible
      ? "Its answer is certain, so it would tell you nothing."
      : `${counted(count, "code fits", "codes fit")} now. ${groups.length > 1 ? `It can get ${groups.length} different answers, and the worst leaves ${counted(largest, "code")}.` : "It would win."}`;
  const none = proven ? "and no guess does better" : "and no better guess was found";
  const outlook = stakes
    ? `your chance to win in time is ${percent(stakes.chance)}, ${riskOf(trial) > 0 ? `where the best guess gives ${percent(stakes.bestChance)}` : none}`
    : `you need ${figure(expected, proven)} guesses on average, ${loss > 0 ? `which is ${figure(loss, proven)} guesses more than with the best guess` : none}`;
  return `${guess} is ${choiceOf(trial)}, and ${possible ? "could" : "cannot"} be the code. ${split} With it ${outlook}.`;
}

/** Reminds the player of the guess that they played in the position being practised. */
export function reminderOf(played: Rating): string {
  const cost = riskOf(played) > 0 ? "risked the game" : `cost ${figure(played.loss, true)} guesses`;
  return `You played ${played.guess} here, which ${cost}.`;
}

/** Compares a trial guess with the one that was played in that position. */
export function comparisonOf(trial: Trial, played: Rating): string {
  const [safety, gain] = [riskOf(played) - riskOf(trial), played.loss - trial.loss];
  if (trial.guess === played.guess) return "That is the guess that you played.";
  if (safety !== 0)
    return `That is ${safety > 0 ? "more" : "less"} likely to win than your ${played.guess}.`;
  if (Math.abs(gain) < 0.005) return `That is no better and no worse than your ${played.guess}.`;
  return `That is ${figure(Math.abs(gain), trial.proven)} guesses ${gain > 0 ? "better" : "worse"} than your ${played.guess}.`;
}

/** Whether a code can be the secret, with the rows that rule it out. */
export function conflictRemark(
  code: string,
  conflicts: readonly Conflict[],
  face: Face,
): { text: string; rows: number[] } {
  return {
    text: whyOf(code, conflicts, face),
    rows: conflicts.map(({ row }) => row),
  };
}

/** Each player's skill apart from luck. `totals` are those of the rounds' reviews. */
export function skillInWords(
  { round, games: rounds }: MatchState,
  totals: readonly Totals[],
): string[] {
  return round.names.map((name) => {
    const mine = totals.filter(
      (_, at) => rounds[at]?.match && breakerOf(rounds[at].match) === name,
    );
    const sumOf = (key: "loss" | "luck"): number =>
      mine.reduce((sum, total) => sum + total[key], 0);
    const [luck, proven] = [sumOf("luck"), mine.every((total) => total.proven)];
    return `${name} lost ${figure(sumOf("loss"), proven)} guesses against perfect play, and ${luck < 0 ? "bad luck cost" : "luck saved"} ${figure(Math.abs(luck), proven)}.`;
  });
}
