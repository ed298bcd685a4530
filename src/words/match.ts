// A match between two people, in words.
import type { MatchState } from "../activities/match.js";
import { scoreOf } from "../game/match.js";
import { isAtStake } from "../game/session.js";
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
