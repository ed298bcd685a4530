import { stripVTControlCharacters } from "node:util";
import { MOST_TEXT_BYTES, parseGameText, rulesOfGameText } from "../game/game-text.js";
import { parseSave } from "../game/save.js";
import type { Row } from "../rules/answer.js";
import { demand, UsageError } from "../rules/parsed.js";
import { PRESET_NAMES, type Rules } from "../rules/rules.js";
import { nameOf, readText } from "./files.js";
import { changedRules, type RulesFlags, rulesOf } from "./flags.js";

/** Reads a saved game, which has its own rules, or a game text, whose rules the flags may change. */
export async function readGame(
  file: string,
  flags: RulesFlags,
  forms?: Set<string>,
): Promise<{ rules: Rules; rows: readonly Row[] }> {
  // A board that was recorded from a terminal has its colours as escape codes.
  const text = stripVTControlCharacters(await readText(file, "a game text", MOST_TEXT_BYTES));
  if (/^\s*\{\s*"/.test(text)) return demand(parseSave(text), nameOf(file)).game;

  const own = demand(rulesOfGameText(text), nameOf(file));
  const rules = own ? changedRules(own, flags) : rulesOf(flags);
  const rows = parseGameText(rules, text, forms);
  if (rows.ok) return { rules, rows: rows.value };
  const suited =
    !own && PRESET_NAMES.find((name) => parseGameText(rulesOf({ rules: name }), text).ok);
  const advice = suited ? ` It can be read with --rules ${suited}.` : "";
  throw new UsageError(`${nameOf(file)}: ${rows.cause}${advice}`);
}
