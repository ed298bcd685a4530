// A match between two people, in words.
import type { MatchState } from "../activities/match.js";
import type { Totals } from "../coach/grades.js";
import { breakerOf, scoreOf } from "../game/match.js";
import { isAtStake } from "../game/session.js";
import { figure } from "./review.js";
import { counted } from "./text.js";

export const SCORING =
  "The codemaker gets a point for each guess, and one more if the code is not broken.";

export function scoreInWords({ round, games: rounds }: MatchState): string {
  const { names, rounds: count } = round;
  const [one = 0, other = 0] = names.map((name) => scoreOf(rounds, name));
  const score = `${names[0]} has ${counted(one, "point")}, and ${names[1]} has ${other}.`;
  if (rounds.filter((game) => !isAtStake(game)).length < count) return score;
  return `${score} ${one === other ? "It is a draw." : `${names[one > other ? 0 : 1]} wins!`}`;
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
