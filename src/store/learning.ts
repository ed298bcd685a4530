// Puzzles and practice: how far the player has come.
import * as v from "valibot";
import { COUNT } from "../formats/json.js";
import type { SavedGame } from "../game/saved-game.js";
import { isMine } from "../game/saved-game.js";
import { isAtStake } from "../game/session.js";
import { listGames } from "./games.js";
import type { Shelf } from "./shelf.js";
import { readJson, readOrNone } from "./shelf.js";

const PROGRESS = v.fallback(
  v.looseObject({
    /** How many of its steps were shown. */
    nudges: v.fallback(COUNT, 0),
    end: v.fallback(v.optional(v.picklist(["solved", "shown"])), undefined),
  }),
  { nudges: 0 },
);

/** A face may keep more in it, such as the pegs and notes that are entered. */
export type PuzzleProgress = v.InferOutput<typeof PROGRESS>;

/** A puzzle is named by its link, without the link's version. */
function keyOf(link: string): string {
  return `puzzle:${link.replace(/&v=\d+$/, "")}`;
}

/** Version 0.3 kept the link's version in the key. */
function storedKeyOf(shelf: Shelf, link: string): string | undefined {
  const keys = ["", "&v=3", "&v=2"].map((version) => keyOf(link) + version);
  return keys.find((key) => readOrNone(shelf, key) !== undefined);
}

export function isPuzzleBegun(shelf: Shelf, link: string): boolean {
  return storedKeyOf(shelf, link) !== undefined;
}

export function loadPuzzle(shelf: Shelf, link: string): PuzzleProgress {
  return v.parse(PROGRESS, readJson(shelf, storedKeyOf(shelf, link) ?? keyOf(link)));
}

export function changePuzzle(
  shelf: Shelf,
  link: string,
  change: Partial<PuzzleProgress>,
): PuzzleProgress {
  return shelf.alone(() => {
    const before = loadPuzzle(shelf, link);
    const progress = { ...before, ...change, end: before.end ?? change.end };
    shelf.write(keyOf(link), JSON.stringify(progress));
    shelf.write("puzzle", link);
    return progress;
  });
}

/** The link of the puzzle that was worked on last. */
export function lastPuzzle(shelf: Shelf): string | undefined {
  return readOrNone(shelf, "puzzle")?.trim();
}

/** The games in which the player chose the guesses, and which are no longer at stake. The latest last. */
export function gamesToPractise(shelf: Shelf): SavedGame[] {
  return listGames(shelf).games.filter(
    (game) => game.mode !== "crack" && isMine(game) && !isAtStake(game),
  );
}

/** The positions that were played well, and need not be posed again. */
export function loadLearnt(shelf: Shelf): string[] {
  return readOrNone(shelf, "learnt")?.split(/\r?\n/).filter(Boolean) ?? [];
}

export function addLearnt(shelf: Shelf, position: string): void {
  shelf.alone(() =>
    shelf.write("learnt", `${[...new Set([...loadLearnt(shelf), position])].join("\n")}\n`),
  );
}
