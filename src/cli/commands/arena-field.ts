// Turns the words and flags of a call into the rules and the players. Nothing is played or solved yet.
import { existsSync } from "node:fs";
import type { StrategyFile } from "../../formats/strategy-file.js";
import { BotPlayer } from "../../referee/bot-player.js";
import type { Player } from "../../referee/referee.js";
import { treePlayer } from "../../referee/referee.js";
import { launchOf } from "../../referee/sandbox/launch.js";
import { checkSize, TREE_LIMIT } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes, haveSameCodes } from "../../rules/rules.js";
import type { StrategyName } from "../../rules/strategy.js";
import { STRATEGY_NAMES } from "../../rules/strategy.js";
import { normalize } from "../../rules/text.js";
import { chooserFor } from "../../solver/move/chooser.js";
import { isSlowSearch, methodOf } from "../../solver/tree/options.js";
import { summarize } from "../../words/game.js";
import { grouped, printable } from "../../words/text.js";
import { fromFile, nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { sandboxOrConsent } from "../system/consent.js";
import { loadStrategy } from "../system/strategy-file.js";

export interface EntrantFlags extends RulesFlags {
  readonly bot?: readonly string[];
  readonly timeout: number;
  readonly sandbox?: boolean;
  readonly sample?: number;
}

/** `strongest` is the codebreaker of `crack` and `bot`. */
const BUILT_IN = [...STRATEGY_NAMES, "strongest"] as const;
export type BuiltIn = (typeof BUILT_IN)[number];

/** A built-in strategy, which has yet to be computed, or a player that is ready. */
export type Entrant =
  | { readonly name: BuiltIn; readonly player?: undefined }
  | { readonly name: string; readonly player: Player };

export interface Field {
  readonly rules: Rules;
  readonly entrants: readonly Entrant[];
  /** The built-in strategies that were left out as too slow. */
  readonly skipped: readonly StrategyName[];
}

/**
 * An entrant as the command line names it. A file can become a player only once the rules are
 * known.
 */
type Named =
  | { readonly name: BuiltIn; readonly file?: undefined }
  | { readonly name: string; readonly file: StrategyFile };

async function readWord(word: string, flags: RulesFlags): Promise<Named> {
  const name = BUILT_IN.find((known) => normalize(known) === normalize(word));
  if (name) return { name };
  try {
    return { name: word === "-" ? "stdin" : word, file: await loadStrategy(word, flags) };
  } catch (error) {
    if (!(error instanceof UsageError) || /^-$|\.(json|txt|dot|braces|knuth)$/i.test(word))
      throw error;
    const cause = existsSync(word)
      ? error.message
      : `${nameOf(word)} is neither a file nor one of ${BUILT_IN.join(", ")}.`;
    throw new UsageError(`${cause} To enter a program, use --bot "COMMAND".`);
  }
}

/**
 * The rules stated in the JSON strategy files, if any. The loosest guess limit is used, so that no
 * file restricts the others.
 */
function commonRules(named: readonly Named[], flags: RulesFlags): Rules {
  const files = named.flatMap(({ name, file }) =>
    file?.rules ? [{ name, rules: file.rules }] : [],
  );
  const [first] = files;
  if (!first) return rulesOf(flags);
  const other = files.find(({ rules }) => !haveSameCodes(rules, first.rules));
  if (other) {
    const [one, two] = [first, other].map(
      (f) => `${printable(f.name)} is for ${summarize(f.rules)}`,
    );
    throw new UsageError(`${one}, but ${two}.`);
  }
  const loosest = Math.max(...files.map(({ rules }) => rules.maxGuesses ?? Infinity));
  const ownLimit = Number.isFinite(loosest) ? loosest : null;
  return { ...first.rules, maxGuesses: flags.rules ? rulesOf(flags).maxGuesses : ownLimit };
}

export async function readField(words: readonly string[], flags: EntrantFlags): Promise<Field> {
  const commands = (flags.bot ?? []).map((command) => command.trim());
  if (commands.includes("")) throw new UsageError("--bot needs a command.");
  const named: Named[] = [];
  for (const word of words) named.push(await readWord(word, flags));
  const rules = commonRules(named, flags);
  if (flags.sample === undefined && countCodes(rules, "guess") > TREE_LIMIT) {
    throw new UsageError(
      `arena plays every secret of up to ${grouped(TREE_LIMIT)} codes. For these rules, give --sample N.`,
    );
  }
  const entrants = named.map(({ name, file }): Entrant => {
    if (!file) return { name };
    if (file.rows) throw new UsageError(`${nameOf(name)} starts in the middle of a game.`);
    return { name, player: treePlayer(fromFile(name, file.treeFor(rules, []))) };
  });
  // A search that is past its limit is refused now, and not after the players before it.
  for (const entrant of entrants)
    if (!entrant.player && entrant.name !== "strongest") methodOf(rules, entrant.name);

  const isSandboxed = commands.length > 0 && (await sandboxOrConsent(flags));
  for (const name of commands) {
    const launch = launchOf(name, { isSandboxed, folder: process.cwd(), isWritable: false });
    entrants.push({ name, player: new BotPlayer(rules, launch, flags.timeout) });
  }
  if (entrants.length > 0) return { rules, entrants, skipped: [] };
  if (checkSize(rules, "arena", TREE_LIMIT))
    return { rules, entrants: [{ name: "strongest" }], skipped: [] };
  const isStored = (await chooserFor(rules)).book?.optimum !== undefined;
  const skipped = STRATEGY_NAMES.filter(
    (name) => isSlowSearch(rules, name) && !(name === "optimal" && isStored),
  );
  const names = STRATEGY_NAMES.filter((name) => !skipped.includes(name));
  return { rules, entrants: names.map((name) => ({ name })), skipped };
}
