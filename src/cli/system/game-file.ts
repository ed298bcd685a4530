import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { StoredGame } from "../../formats/archive.js";
import { MOST_ARCHIVE_BYTES, parseArchive } from "../../formats/archive.js";
import type { Form } from "../../formats/text/answer-text.js";
import { parseGameText } from "../../formats/text/game-text.js";
import { rulesThatRead } from "../../formats/text/other-rules.js";
import { rulesOfGameText } from "../../formats/text/rules-line.js";
import { standingOf } from "../../game/session.js";
import { byUpdate } from "../../game/stats.js";
import type { Row } from "../../rules/answer.js";
import { MOST_TEXT_BYTES } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { describe } from "../../words/problems.js";
import { counted, printable } from "../../words/text.js";
import { fromFile, nameOf, TERMINAL, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { changedRules, flagsOf, rulesOf } from "../flags.js";
import { warn } from "./output.js";
import { readText } from "./read.js";
import { loadSaves } from "./saves.js";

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

function gamesIn(file: string, text: string): StoredGame[] {
  const { games, damaged } = fromFile(file, parseArchive(text));
  if (damaged > 0)
    warn(`${nameOf(file)}: skipped ${counted(damaged, "game")} that cannot be read.`);
  return games.sort(byUpdate);
}

/** The games that the page exported to a file, or with no file the saved ones. The latest is last. */
export async function loadGames(file?: string): Promise<StoredGame[]> {
  if (file !== undefined) return gamesIn(file, await readGameFile(file));
  return (await loadSaves()).map((save) => ({ ...save.saved, id: basename(save.file, ".json") }));
}

/** The game whose id starts with `id`, or with none the latest that has a row. */
export function pickGame(games: readonly StoredGame[], id?: string): GameFile | undefined {
  const named = games.filter((game) => id && game.id.startsWith(id));
  const found = named.find((game) => game.id === id) ?? (named.length === 1 ? named[0] : undefined);
  if (id !== undefined && !found) {
    const count = named.length > 0 ? "more than one game has" : "no game has";
    throw new UsageError(`${count} the id ${printable(id)}. mastermind history lists them.`);
  }
  const own = found ?? games.findLast(({ done }) => done > 0) ?? games.at(-1);
  if (!own) return undefined;
  const { game, waiting } = standingOf(own);
  return { rules: own.rules, rows: [...game.rows, ...waiting] };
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
        `${nameOf(file)} has ${games.length} games, and this is the latest. mastermind history FILE lists them.`,
      );
    }
    return { rules: changedRules(rules, { maxGuesses: flags.maxGuesses }), rows };
  }
  if (flags.game !== undefined)
    throw new UsageError("--game is for saved and exported games, not for a game text.");

  const own = fromFile(file, rulesOfGameText(text));
  const rules = own ? changedRules(own, flags) : rulesOf(flags);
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
