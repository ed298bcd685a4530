// The file in which the page exports its games. docs/web.md describes the format.
import * as v from "valibot";
import type { SavedGame } from "../game/session.js";
import type { Parsed } from "../rules/problem.js";
import { attempt, demand } from "../rules/problem.js";
import { readVersioned, shaped } from "./json.js";
import { readRecord, readSave, recordOf } from "./save.js";

export const MOST_ARCHIVE_BYTES = 20 * 2 ** 20;

export interface StoredGame extends SavedGame {
  readonly id: string;
}

export interface Archive {
  readonly games: StoredGame[];
  /** How many games could not be read. One damaged game costs no other. */
  readonly damaged: number;
}

const ID = v.object({ id: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/)) });

/** One game a line. */
export function makeArchive(games: readonly StoredGame[]): string {
  const lines = games.map((game) => JSON.stringify({ id: game.id, ...recordOf(game) }));
  return `{"version":1,"games":[\n${lines.join(",\n")}\n]}\n`;
}

/** A game that the terminal saved is read as an archive of one. */
export function parseArchive(text: string): Parsed<Archive> {
  return attempt(() => {
    const value = readVersioned(text, "saved game");
    if (!v.is(v.object({ games: v.array(v.unknown()) }), value)) {
      const saved = readSave(value);
      return { games: [{ ...saved, id: Date.parse(saved.started).toString(36) }], damaged: 0 };
    }
    const read = value.games.map((own) =>
      attempt(() => ({ ...readRecord(own), ...shaped(ID, own) })),
    );
    const games = read.flatMap((game) => (game.ok ? game.value : []));
    if (games.length === 0 && read[0]) demand(read[0]);
    return { games, damaged: read.length - games.length };
  });
}
