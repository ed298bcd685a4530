// The course of a match between two people, for both faces. Each round is an ordinary game of "play".
import type { Board } from "../game/mastermind.js";
import { nextRound, roundsIn } from "../game/match.js";
import type { MatchRound, SavedGame, Stamp } from "../game/saved-game.js";
import { isAtStake, startSession } from "../game/session.js";
import type { PegArray } from "../rules/pegs.js";
import type { Rules } from "../rules/rules.js";

export interface MatchState {
  readonly rules: Rules;
  readonly board: Board;
  /** The round that the players are at. */
  readonly round: MatchRound;
  /** One for each round that has its code, in their order. */
  readonly games: readonly SavedGame[];
}

export type MatchAction =
  | { readonly kind: "hide"; readonly secret: PegArray; readonly stamp: Stamp }
  | { readonly kind: "played"; readonly game: SavedGame }
  | { readonly kind: "next" };

/** `known` may hold any games. Those of other matches are passed over. */
export function matchAt(
  round: MatchRound,
  { rules, board }: Pick<MatchState, "rules" | "board">,
  known: readonly SavedGame[] = [],
): MatchState {
  return { rules, board, round, games: roundsIn(known, round) };
}

/** The game of the current round. There is none while its code has yet to be set. */
export function currentGame({ games, round }: MatchState): SavedGame | undefined {
  return games.find(({ match }) => match?.round === round.round);
}

/** An action that is not due changes nothing, so no round gets a second code and none is skipped. */
export function stepMatch(state: MatchState, action: MatchAction): MatchState {
  const { rules, board, round, games } = state;
  const game = currentGame(state);
  switch (action.kind) {
    case "hide": {
      if (game) return state;
      const session = startSession("play", rules, { kind: "friend", secret: action.secret });
      return matchAt(round, state, [
        { ...session, ...action.stamp, board, match: round },
        ...games,
      ]);
    }
    case "played":
      return matchAt(round, state, [action.game, ...games.filter((other) => other !== game)]);
    case "next":
      return game && !isAtStake(game) ? { ...state, round: nextRound(round) ?? round } : state;
  }
}
