// Games between two people. Each round of a match, and each game sent by link, is an ordinary game
// of "play".
import { scoreUnder } from "../rules/answer.js";
import type { PegArray } from "../rules/pegs.js";
import type { Parsed } from "../rules/problem.js";
import { accept } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { usualLimit } from "../rules/rules.js";
import type { Codemaker } from "./codemaker.js";
import type { MatchRound, SavedGame } from "./saved-game.js";
import { newId, newSavedGame } from "./saved-game.js";
import type { Action } from "./session.js";
import { gameOf, isAtStake, startSession, step, steps } from "./session.js";

export const MOST_ROUNDS = 20;
const LONGEST_NAME = 20;

/** Two names that can be told apart, whatever was typed. */
export function newMatch(typed: readonly (string | undefined)[], rounds: number): MatchRound {
  const [one = "", other = ""] = [0, 1].map((at) => {
    const name = typed[at]?.replace(/[\p{Cc}\p{Bidi_C}\s]+/gu, " ").trim() ?? "";
    return [...name].slice(0, LONGEST_NAME).join("") || `Player ${at + 1}`;
  });
  return { id: newId(), names: [one, other === one ? `${other} 2` : other], rounds, round: 1 };
}

export const makerOf = ({ names, round }: MatchRound): string => names[round % 2 === 1 ? 0 : 1];
export const breakerOf = ({ names, round }: MatchRound): string => names[round % 2 === 1 ? 1 : 0];

export function nextRound(match: MatchRound): MatchRound | undefined {
  return match.round < match.rounds ? { ...match, round: match.round + 1 } : undefined;
}

/** One game for each round that was begun, in their order. */
export function roundsIn(games: readonly SavedGame[], { id }: MatchRound): SavedGame[] {
  const rounds: SavedGame[] = [];
  for (const game of games) {
    const at = (game.match?.round ?? 0) - 1;
    const known = rounds[at];
    if (game.match?.id === id && (!known || (isAtStake(known) && !isAtStake(game))))
      rounds[at] = game;
  }
  return rounds.filter(Boolean);
}

/**
 * The codemaker's points: one for each guess, and one more if the code is not broken. Giving up
 * counts as using all the guesses.
 */
export function pointsOf(game: SavedGame): number {
  const { rules, rows, outcome } = gameOf(game);
  if (outcome === "playing") return 0;
  return outcome === "found"
    ? rows.length
    : Math.max(rows.length, rules.maxGuesses ?? usualLimit(rules)) + 1;
}

export function scoreOf(rounds: readonly SavedGame[], name: string): number {
  return rounds.reduce(
    (sum, game) => sum + (game.match && makerOf(game.match) === name ? pointsOf(game) : 0),
    0,
  );
}

/** The finished game that a friend has sent back. `name` is the same for the same game, so that it is stored once. */
export function sentBack(
  rules: Rules,
  codemaker: Codemaker,
  { guesses, helped }: { guesses: readonly PegArray[]; helped: boolean },
  name: string,
): Parsed<SavedGame> {
  const { secret } = codemaker;
  const adds = guesses.map(
    (guess): Action => ({
      kind: "add",
      row: { guess, answer: scoreUnder(rules, secret ?? guess, guess) },
    }),
  );
  const blank = newSavedGame(startSession("play", rules, codemaker), "table");
  const played = steps(
    { ...blank, id: `friend-${name}`, ms: undefined, helped, isSentBack: true },
    adds,
  );
  if (!played.ok) return played;
  return isAtStake(played.value) ? step(played.value, { kind: "give-up" }) : accept(played.value);
}
