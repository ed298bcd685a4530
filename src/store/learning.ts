// Puzzles and practice: how far the player has come.

import type { Learning, PuzzleProgress } from "../formats/progress.js";
import type { SavedGame } from "../game/saved-game.js";
import { isMine } from "../game/saved-game.js";
import { isAtStake } from "../game/session.js";
import { listGames } from "./games.js";
import { LAST_PUZZLE, LEARNT, PUZZLES } from "./records.js";
import type { Key, Shelf } from "./shelf.js";

/** A puzzle is stored under its link without the link's version. Version 0.3 kept that in the key. */
function keysOf(link: string): [Key<PuzzleProgress>, ...Key<PuzzleProgress>[]] {
  const name = link.replace(/&v=\d+$/, "");
  return [PUZZLES.of(name), PUZZLES.of(`${name}&v=3`), PUZZLES.of(`${name}&v=2`)];
}

/** Nothing if the puzzle was never begun. */
export function loadPuzzle(shelf: Shelf, link: string): PuzzleProgress | undefined {
  return keysOf(link)
    .map((key) => shelf.get(key))
    .find(Boolean);
}

/**
 * Stores progress in a puzzle, and makes it the last one opened. An earlier ending is kept, and so
 * is a higher count of nudges from another window.
 */
export function changePuzzle(shelf: Shelf, link: string, change: Partial<PuzzleProgress>): void {
  shelf.withLock(() => {
    const before = loadPuzzle(shelf, link);
    const nudges = Math.max(before?.nudges ?? 0, change.nudges ?? 0);
    shelf.put(keysOf(link)[0], { ...before, ...change, nudges, end: before?.end ?? change.end });
    shelf.put(LAST_PUZZLE, link);
  });
}

/**
 * The games in which the player chose the guesses, except unfinished ones against the program. The
 * latest is last.
 */
export function gamesToPractise(shelf: Shelf): SavedGame[] {
  return listGames(shelf).games.filter(
    (game) => game.mode !== "crack" && isMine(game) && !isAtStake(game),
  );
}

export function addLearnt(shelf: Shelf, position: string): void {
  shelf.withLock(() => storeLearning(shelf, { puzzles: new Map(), learnt: [position] }));
}

/** Call it inside `withLock`. Returns whether the puzzles and positions were stored durably. */
export function storeLearning(shelf: Shelf, { puzzles, lastPuzzle, learnt }: Learning): boolean {
  const stored = Array.from(puzzles, ([link, progress]) => shelf.put(keysOf(link)[0], progress));
  if (lastPuzzle) shelf.put(LAST_PUZZLE, lastPuzzle);
  if (learnt.length > 0)
    stored.push(shelf.put(LEARNT, [...new Set([...(shelf.get(LEARNT) ?? []), ...learnt])]));
  return stored.every(Boolean);
}
