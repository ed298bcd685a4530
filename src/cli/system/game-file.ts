import { stripVTControlCharacters } from "node:util";
import { parseSave } from "../../formats/save.js";
import type { Form } from "../../formats/text/answer-text.js";
import { MOST_TEXT_BYTES, parseGameText, rulesOfGameText } from "../../formats/text/game-text.js";
import { rulesThatRead } from "../../formats/text/other-rules.js";
import { gameOf } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import { describe } from "../../words/problems.js";
import { counted } from "../../words/text.js";
import { fromFile, nameOf, TERMINAL } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { changedRules, flagsOf, rulesOf } from "../flags.js";
import { warn } from "./output.js";
import { readText } from "./read.js";

const MOST_NOTES = 5;

export interface GameFile {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** The forms of its answers. */
  readonly forms?: Set<Form>;
}

/** The flags with which a refused text could be read, as a further sentence. */
export function adviceOn(rules: Rules, text: string): string {
  const ways = rulesThatRead(rules, text);
  if (ways.length === 0) return "";
  const isGuessed = ways.some(({ colors, symbols }) => colors || symbols) && !ways[0]?.rules;
  const caution = isGuessed ? " Give all the colours of the game, also those in no row." : "";
  return ` It can be read with ${ways.map(flagsOf).join(", or with ")}.${caution}`;
}

/** Reads a saved game, which has its own rules, or a game text, whose rules the flags may change. */
export async function readGame(file: string, flags: RulesFlags): Promise<GameFile> {
  // A board that was recorded from a terminal has its colours as escape codes.
  const text = stripVTControlCharacters(await readText(file, "a game text", MOST_TEXT_BYTES));
  if (/^\s*\{\s*"/.test(text)) {
    const { rules, rows } = gameOf(fromFile(file, parseSave(text)));
    const { maxGuesses } = flags;
    return { rules: changedRules(rules, { maxGuesses }), rows };
  }

  const own = fromFile(file, rulesOfGameText(text));
  const rules = own ? changedRules(own, flags) : rulesOf(flags);
  const game = parseGameText(rules, text);
  const { rows, forms, notes } = fromFile(file, game, game.ok ? "" : adviceOn(rules, text));
  for (const note of notes.slice(0, MOST_NOTES))
    warn(`${nameOf(file)}: ${describe(note, TERMINAL)}`);
  const further = notes.length - MOST_NOTES;
  if (further > 0) warn(`${nameOf(file)}: ${counted(further, "more line")} like these.`);
  return { rules, rows, forms };
}
