// An exported file: a player's games, puzzles and practice. docs/formats.md describes the format.

import * as v from "valibot";
import type { SavedGame } from "../game/saved-game.js";
import type { Parsed } from "../rules/problem.js";
import { attempt, demand } from "../rules/problem.js";
import { readVersioned, shaped } from "./json.js";
import { makeLink, parseLink } from "./link.js";
import type { Learning } from "./progress.js";
import { ifSound, PUZZLE_PROGRESS } from "./progress.js";
import { ID, readSave, saveOf } from "./save.js";

export const MOST_ARCHIVE_BYTES: number = 200 * 2 ** 20;
const ARCHIVE_VERSION = 2;

/** A link becomes the name of a file, so it is taken only in the form that the program writes. */
export function puzzleLinkIn(text: string): string | undefined {
  const link = parseLink(text);
  if (!link.ok || !link.value.level) return undefined;
  return makeLink(link.value.rules, link.value.origin, link.value.level);
}

function plainLearning({ puzzles, lastPuzzle, learnt }: Learning): object {
  return {
    puzzles: Array.from(puzzles, ([link, progress]) => ({ link, ...progress })),
    lastPuzzle,
    learnt,
  };
}

const LINK = v.pipe(v.string(), v.transform(puzzleLinkIn), v.string());
const PUZZLE = v.object({ link: LINK, ...PUZZLE_PROGRESS.entries });
const POSITION = v.pipe(v.string(), v.regex(/^.+$/));
const LEARNING = v.object({
  puzzles: v.optional(v.array(ifSound(PUZZLE)), []),
  lastPuzzle: v.optional(ifSound(LINK)),
  learnt: v.optional(v.array(ifSound(POSITION)), []),
});

/** From an exported file, with the number of puzzles and positions that cannot be read. */
function readLearning(value: unknown): Learning & { readonly damaged: number } {
  const { puzzles, lastPuzzle, learnt } = shaped(LEARNING, value);
  const sound = puzzles.filter((puzzle) => puzzle !== undefined);
  return {
    puzzles: new Map(sound.map(({ link, ...progress }) => [link, progress])),
    lastPuzzle,
    learnt: learnt.filter((position) => position !== undefined),
    damaged: [...puzzles, ...learnt].filter((item) => item === undefined).length,
  };
}

export interface Archive {
  readonly games: SavedGame[];
  /** How many games could not be read. One damaged game costs no other. */
  readonly damaged: number;
  readonly learning: ReturnType<typeof readLearning>;
  /** Whether the file is one saved game, and no export. */
  readonly isSingle?: boolean;
}

/** One game a line. */
export function makeArchive(games: readonly SavedGame[], learning?: Learning): string {
  const lines = games.map((game) => JSON.stringify({ id: game.id, ...saveOf(game) }));
  const head = JSON.stringify({
    version: ARCHIVE_VERSION,
    ...(learning && plainLearning(learning)),
  });
  return `${head.slice(0, -1)},"games":[\n${lines.join(",\n")}\n]}\n`;
}

/** A single saved game is read as an archive of one. */
export function parseArchive(text: string): Parsed<Archive> {
  return attempt(() => {
    const value = readVersioned(text, "saved game", ARCHIVE_VERSION);
    if (!v.is(v.object({ games: v.array(v.unknown()) }), value)) {
      const game = readSave(value, "");
      return {
        games: [{ ...game, id: Date.parse(game.started).toString(36) }],
        damaged: 0,
        learning: readLearning({}),
        isSingle: true,
      };
    }
    const read = value.games.map((game) => attempt(() => readSave(game, shaped(ID, game).id)));
    const games = read.flatMap((game) => (game.ok ? game.value : []));
    if (games.length === 0 && read[0]) demand(read[0]);
    return { games, damaged: read.length - games.length, learning: readLearning(value) };
  });
}
