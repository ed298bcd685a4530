// The code that one person sets for another: for a round of a match, or for a link.

import type { MatchAction, MatchState } from "../../activities/match.js";
import { currentGame, matchAt, stepMatch } from "../../activities/match.js";
import type { MatchRound } from "../../game/saved-game.js";
import { newStamp } from "../../game/saved-game.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { listGames } from "../../store/games.js";
import type { CodeRequest } from "../../store/records.js";
import { CODE_REQUEST } from "../../store/records.js";
import type { Table } from "./table.js";
import { putOnTable } from "./table.js";

/** The request is stored for this tab, so that the page still asks for the code after a reload. */
export function requestCode({ tab }: Table, request: CodeRequest): void {
  tab.put(CODE_REQUEST, request);
}

export function requestedCode({ tab, session }: Table): CodeRequest {
  return tab.get(CODE_REQUEST) ?? { rules: session.value.rules };
}

/** The match of the game on the table, if that is a round of one. */
export function matchOn({ session, shelf }: Table): MatchState | undefined {
  const game = session.value;
  return game.match && matchAt(game.match, game, [game, ...listGames(shelf).games]);
}

/** Puts the game of the round on the table, or else asks for its code. Returns whether it has asked. */
export function advanceMatch(table: Table, match: MatchState, action: MatchAction): boolean {
  const next = stepMatch(match, action);
  const game = currentGame(next);
  if (game) putOnTable(table, game);
  else requestCode(table, { rules: next.rules, match: next.round });
  return !game;
}

export function beginRound(table: Table, rules: Rules, round: MatchRound, secret: PegArray): void {
  const match = matchAt(round, { rules, board: "table" }, listGames(table.shelf).games);
  advanceMatch(table, match, { kind: "hide", secret, stamp: newStamp() });
}
