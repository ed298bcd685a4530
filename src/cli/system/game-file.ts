import { stripVTControlCharacters } from "node:util";
import { MOST_TEXT_BYTES, parseGameText, rulesOfGameText } from "../../formats/game-text.js";
import { parseSave } from "../../formats/save.js";
import { gameOf } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import { PRESET_NAMES, presetRules } from "../../rules/rules.js";
import { fromFile } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { changedRules, rulesOf } from "../flags.js";
import { readText } from "./read.js";

/** Reads a saved game, which has its own rules, or a game text, whose rules the flags may change. */
export async function readGame(
  file: string,
  flags: RulesFlags,
  forms?: Set<string>,
): Promise<{ rules: Rules; rows: readonly Row[] }> {
  // A board that was recorded from a terminal has its colours as escape codes.
  const text = stripVTControlCharacters(await readText(file, "a game text", MOST_TEXT_BYTES));
  if (/^\s*\{\s*"/.test(text)) {
    const { rules, rows } = gameOf(fromFile(file, parseSave(text)));
    const { maxGuesses } = flags;
    return { rules: changedRules(rules, { maxGuesses }), rows };
  }

  const own = fromFile(file, rulesOfGameText(text));
  const rules = own ? changedRules(own, flags) : rulesOf(flags);
  const rows = parseGameText(rules, text, forms);
  const suited =
    !rows.ok && !own && PRESET_NAMES.find((name) => parseGameText(presetRules(name), text).ok);
  const advice = suited ? ` It can be read with --rules ${suited}.` : "";
  return { rules, rows: fromFile(file, rows, advice) };
}
