// From a link that a friend has sent back to its game.
import type { Invitation } from "../formats/link.js";
import { codemakerOf, secretName } from "../game/codemaker.js";
import { sentBack } from "../game/match.js";
import type { SavedGame } from "../game/saved-game.js";
import { seal } from "../game/seal.js";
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
