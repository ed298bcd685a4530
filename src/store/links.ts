// From a link to its game, and from a finished game to the link that goes back.
import type { Invitation } from "../formats/link.js";
import { makeLink } from "../formats/link.js";
import { codemakerOf, secretName } from "../game/codemaker.js";
import { sentBack } from "../game/match.js";
import type { SavedGame } from "../game/saved-game.js";
import { seal } from "../game/seal.js";
import { isAtStake, rowsOf } from "../game/session.js";
import type { Parsed } from "../rules/problem.js";
import { accept } from "../rules/problem.js";
import { loadGame, putGame } from "./games.js";
import type { Shelf } from "./shelf.js";

/** The game that a friend has sent back, which is then stored. Nothing if the link holds no result. */
export function storeResult(
  shelf: Shelf,
  { rules, origin, result }: Invitation,
): Parsed<SavedGame> | undefined {
  if (!result) return undefined;
  const name = `${secretName(origin)}-${seal(result.guesses, 0).slice(4, 64)}`;
  const game = sentBack(rules, codemakerOf(rules, origin), result, name);
  return game.ok ? accept(loadGame(shelf, game.value.id) ?? putGame(shelf, game.value)) : game;
}

/** Only a finished game of a code that came by a link has one. */
export function resultLinkOf(game: SavedGame): string | undefined {
  const { rules, codemaker, helped, isSentBack } = game;
  if (codemaker.kind !== "friend" || isSentBack || isAtStake(game)) return undefined;
  return makeLink(rules, codemaker, undefined, {
    guesses: rowsOf(game).map(({ guess }) => guess),
    helped,
  });
}
