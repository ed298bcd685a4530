// The stored games. Each has a key of its own, so neither damage nor another writer reaches the rest.
import { makePlainRow } from "../formats/json.js";
import { makeSave, parseSave } from "../formats/save.js";
import type { Codemaker } from "../game/codemaker.js";
import { secretName } from "../game/codemaker.js";
import { roundsIn } from "../game/match.js";
import type { SavedGame } from "../game/saved-game.js";
import { byUpdate, courseOf, newId, withTime } from "../game/saved-game.js";
import { isAtStake, rowsOf } from "../game/session.js";
import type { Row } from "../rules/answer.js";
import { ProblemError } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { areSameRules, haveSameCodes } from "../rules/rules.js";
import type { Shelf } from "./shelf.js";

type Place = "game" | "removed";

export interface Damage {
  readonly key: string;
  readonly error: unknown;
}

/** A damaged game is left as it is. */
export function readGame(
  shelf: Shelf,
  id: string,
  place: Place = "game",
): SavedGame | Damage | undefined {
  const key = `${place}:${id}`;
  try {
    const text = shelf.read(key);
    const game = text === undefined ? undefined : parseSave(text, id);
    return game?.ok === false ? { key, error: new ProblemError(game.problem) } : game?.value;
  } catch (error) {
    return { key, error };
  }
}

export function loadGame(shelf: Shelf, id: string): SavedGame | undefined {
  const game = readGame(shelf, id);
  return game && "id" in game ? game : undefined;
}

/** The latest last. */
export function listGames(
  shelf: Shelf,
  place: Place = "game",
): { games: SavedGame[]; damaged: Damage[] } {
  const read = shelf.list(place).flatMap((id) => readGame(shelf, id, place) ?? []);
  const games = read.filter((game) => "id" in game).filter(({ edits }) => edits.length > 0);
  return { games: games.sort(byUpdate), damaged: read.filter((game) => "error" in game) };
}

/** Returns whether the game will last. */
export function storeGame(shelf: Shelf, game: SavedGame): boolean {
  return shelf.write(`game:${game.id}`, makeSave(game));
}

export function putGame(shelf: Shelf, game: SavedGame): SavedGame {
  storeGame(shelf, game);
  return game;
}

export function copyOf(game: SavedGame): SavedGame {
  return { ...game, id: newId(), isCopy: true };
}

const stateOf = (game: SavedGame): string =>
  `${courseOf(game)}${game.done} ${game.rules.maxGuesses}`;

/**
 * Stores what has become of a game, once it has a row. If somebody else has moved in it since `before`,
 * this way goes on as a copy. Help that either has had counts for both.
 */
export function saveGame(
  shelf: Shelf,
  before: SavedGame,
  after: SavedGame,
  now: Date = new Date(),
): SavedGame {
  if (after.edits.length === 0) return after;
  return shelf.alone(() => {
    const stored = loadGame(shelf, after.id);
    const game = { ...after, helped: after.helped || stored?.helped === true };
    const isOvertaken = stored !== undefined && stateOf(stored) !== stateOf(before);
    if (stored && stateOf(after) === stateOf(before)) {
      putGame(
        shelf,
        isOvertaken ? { ...stored, helped: game.helped } : { ...game, revision: stored.revision },
      );
      return game;
    }
    const moved = { ...game, revision: before.revision + 1, updated: now.toISOString() };
    return putGame(shelf, isOvertaken ? copyOf(moved) : moved);
  });
}

/**
 * The game as it is stored now. Where writers cannot be kept out, two may store the same revision.
 * The one that finds its move overwritten goes on in a copy.
 */
export function followGame(shelf: Shelf, game: SavedGame): SavedGame {
  const stored = loadGame(shelf, game.id) ?? game;
  const isLost = stored.revision <= game.revision && !courseOf(stored).startsWith(courseOf(game));
  return isLost ? putGame(shelf, copyOf(game)) : stored;
}

/** A change that is no move. The game keeps its date, which orders the streaks. */
export function amendGame(
  shelf: Shelf,
  id: string,
  change: Pick<Partial<SavedGame>, "helped" | "loss">,
): void {
  shelf.alone(() => {
    const stored = loadGame(shelf, id);
    if (stored) putGame(shelf, { ...stored, ...change });
  });
}

/** For the time since the last move, when a game is left. */
export function addTime(shelf: Shelf, id: string, ms: number): void {
  shelf.alone(() => {
    const stored = loadGame(shelf, id);
    if (stored?.ms !== undefined) putGame(shelf, withTime(stored, ms));
  });
}

/** The rounds of a game's match that have been begun, with that game among them. */
export function roundsOf(shelf: Shelf, game: SavedGame): SavedGame[] {
  return game.match ? roundsIn([game, ...listGames(shelf).games], game.match) : [];
}

/** The game in which a day's, a seed's or a friend's code was met, so that it counts once. */
export function gameOfCode(
  games: readonly SavedGame[],
  rules: Rules,
  codemaker: Codemaker,
): SavedGame | undefined {
  const name = secretName(codemaker);
  const isSame = (game: SavedGame): boolean =>
    !game.isCopy &&
    !game.isSentBack &&
    secretName(game.codemaker) === name &&
    areSameRules(game.rules, rules);
  return name === undefined ? undefined : games.findLast(isSame);
}

/** Coaching on the rows of an unfinished game is help in it, wherever they came from. Returns whether it was. */
export function noteHelp(shelf: Shelf, rules: Rules, rows: readonly Row[]): boolean {
  const textOf = (some: readonly Row[]): string => JSON.stringify(some.map(makePlainRow));
  const helped = listGames(shelf).games.filter(
    (game) =>
      !game.helped &&
      haveSameCodes(game.rules, rules) &&
      textOf(rowsOf(game)) === textOf(rows) &&
      isAtStake(game),
  );
  for (const { id } of helped) amendGame(shelf, id, { helped: true });
  return helped.length > 0;
}

function moveGame(shelf: Shelf, id: string, from: Place, to: Place): boolean {
  return shelf.alone(() => {
    const text = shelf.read(`${from}:${id}`);
    // A window that still showed a removed game may have stored it again.
    const isTaken = shelf.read(`${to}:${id}`) !== undefined;
    const isMoved = text !== undefined && shelf.write(`${to}:${isTaken ? newId() : id}`, text);
    if (isMoved) shelf.remove(`${from}:${id}`);
    return isMoved;
  });
}

/** It stays among the removed games until it is restored, or deleted for good. */
export function removeGame(shelf: Shelf, id: string): boolean {
  return moveGame(shelf, id, "game", "removed");
}

export function restoreGame(shelf: Shelf, id: string): boolean {
  return moveGame(shelf, id, "removed", "game");
}

export function deleteGame(shelf: Shelf, id: string): void {
  for (const place of ["removed", "entry"]) shelf.remove(`${place}:${id}`);
}
