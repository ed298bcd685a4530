import { stripVTControlCharacters } from "node:util";
import type { Archive } from "../../formats/save.js";
import { MOST_ARCHIVE_BYTES, parseArchive } from "../../formats/save.js";
import type { Form } from "../../formats/text/answer-text.js";
import { parseGameText } from "../../formats/text/game-text.js";
import { rulesThatRead } from "../../formats/text/other-rules.js";
import { rulesOfGameText } from "../../formats/text/rules-line.js";
import type { SavedGame } from "../../game/saved-game.js";
import { byUpdate } from "../../game/saved-game.js";
import { standingOf } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { MOST_TEXT_BYTES } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { describe } from "../../words/problems.js";
import { counted, printable } from "../../words/text.js";
import { fromFile, nameOf, TERMINAL, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { changedRules, flagsOf, rulesOf } from "../flags.js";
import { commandFor, warn } from "./output.js";
import { readText } from "./read.js";
import { savedGames } from "./saves.js";

const MOST_NOTES = 5;

export interface GameFile {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** The forms of its answers. */
  readonly forms?: Set<Form>;
}

/** The flags with which a refused text could be read, as a further sentence. */
export function adviceOn(rules: Rules, text: string): string {
  const ways = rulesThatRead(rules, text).map(({ options }) => options);
  if (ways.length === 0) return "";
  const isGuessed = ways.some(({ colors, symbols }) => colors || symbols) && !ways[0]?.rules;
  const caution = isGuessed ? " Give all the colours of the game, also those in no row." : "";
  return ` It can be read with ${ways.map(flagsOf).join(", or with ")}.${caution}`;
}

function readGameFile(file: string): Promise<string> {
  return readText(file, (start) =>
    /^\W{0,9}\{/.test(start.toString("latin1", 0, 10))
      ? ["a file of games", MOST_ARCHIVE_BYTES]
      : ["a game text", MOST_TEXT_BYTES],
  );
}

function gamesIn(file: string, text: string): SavedGame[] {
  const { games, damaged } = fromFile(file, parseArchive(text));
  if (damaged > 0)
    warn(`${nameOf(file)}: skipped ${counted(damaged, "game")} that cannot be read.`);
  return games.sort(byUpdate);
}

export async function readArchive(file: string): Promise<Archive> {
  return fromFile(file, parseArchive(await readGameFile(file)));
}

/** The games that were exported to a file, or with no file the saved ones. The latest is last. */
export async function loadGames(file?: string): Promise<SavedGame[]> {
  return file === undefined ? savedGames() : gamesIn(file, await readGameFile(file));
}

/** The game whose id starts with `id`. */
export function gameNamed(games: readonly SavedGame[], id: string): SavedGame {
  const named = games.filter((game) => id && game.id.startsWith(id));
  const found = named.find((game) => game.id === id) ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  const count = named.length > 0 ? "more than one game has" : "no game has";
  throw new UsageError(`${count} the id ${printable(id)}. ${commandFor("history")} lists them.`);
}

/** The game of that id, or with none the latest that has a row. */
export function pickGame(games: readonly SavedGame[], id?: string): GameFile | undefined {
  const saved =
    id === undefined
      ? (games.findLast(({ done }) => done > 0) ?? games.at(-1))
      : gameNamed(games, id);
  if (!saved) return undefined;
  const { game, waiting } = standingOf(saved);
  return { rules: saved.rules, rows: [...game.rows, ...waiting] };
}

/** Reads saved games, which have their own rules, or a game text, whose rules the flags may change. */
export async function readGame(
  file: string,
  flags: RulesFlags & { readonly game?: string },
): Promise<GameFile> {
  // A board that was recorded from a terminal has its colours as escape codes.
  const text = stripVTControlCharacters(await readGameFile(file));
  if (/^\s*\{\s*"/.test(text)) {
    const games = gamesIn(file, text);
    const { rules, rows } = pickGame(games, flags.game) ?? { rules: rulesOf(flags), rows: [] };
    if (games.length > 1 && flags.game === undefined) {
      warn(
        `${nameOf(file)} has ${games.length} games, and this is the latest. ${commandFor("history FILE")} lists them.`,
      );
    }
    return { rules: changedRules(rules, { maxGuesses: flags.maxGuesses }), rows };
  }
  if (flags.game !== undefined)
    throw new UsageError("--game is for saved and exported games, not for a game text.");

  const stated = fromFile(file, rulesOfGameText(text));
  const rules = stated ? changedRules(stated, flags) : rulesOf(flags);
  const game = parseGameText(rules, text);
  const { rows, forms, notes, talk } = fromFile(file, game, game.ok ? "" : adviceOn(rules, text));
  for (const note of notes.slice(0, MOST_NOTES))
    warn(`${nameOf(file)}: ${describe(note, TERMINAL)}`);
  const further = notes.length - MOST_NOTES;
  if (further > 0) warn(`${nameOf(file)}: ${counted(further, "more line")} like these.`);
  if (talk.length > 0)
    warn(`${nameOf(file)}: ${describe({ code: "talk-skipped", lines: talk }, TERMINAL)}`);
  return { rules, rows, forms };
}
