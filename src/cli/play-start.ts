// The game that `play` begins with: a new one, or a saved one.
import { randomInt } from "node:crypto";
import { MasterMind } from "../game/mastermind.js";
import type { Codemaker, SavedGame } from "../game/save.js";
import { dailySecret, drawSecret, localDay } from "../game/secret.js";
import { requireMovable } from "../rules/limits.js";
import { demand, UsageError } from "../rules/parsed.js";
import { PegArray } from "../rules/peg-array.js";
import { seededRandom } from "../rules/random.js";
import { haveSameCodes, type Rules } from "../rules/rules.js";
import { boardOf, namesRules, type RulesFlags, rulesOf } from "./flags.js";
import type { Save } from "./saves.js";

export interface PlayFlags extends RulesFlags {
  readonly secret?: string;
  readonly seed?: number;
  readonly daily?: boolean;
  readonly evil?: boolean;
  readonly resume?: boolean;
}

function chooseCodemaker(rules: Rules, flags: PlayFlags, now: Date): Codemaker {
  const { secret, seed } = flags;
  if (flags.evil) {
    requireMovable(rules, "--evil");
    return { kind: "evil" };
  }
  if (flags.daily)
    return { kind: "daily", day: localDay(now), secret: dailySecret(rules, localDay(now)) };
  if (secret !== undefined) {
    return { kind: "given", secret: demand(PegArray.parse(rules, "secret", secret), "--secret") };
  }
  return {
    kind: "random",
    seed,
    secret: drawSecret(rules, seed === undefined ? randomInt : seededRandom(seed)),
  };
}

export function newGame(flags: PlayFlags, now: Date): SavedGame {
  const rules = rulesOf(flags);
  return {
    game: MasterMind.start(rules),
    board: boardOf(flags),
    codemaker: chooseCodemaker(rules, flags, now),
    helped: false,
    started: now.toISOString(),
    updated: now.toISOString(),
  };
}

/** The latest unfinished game; of the rules and the codemaker that the flags name, if they do. */
export async function unfinishedGame(flags: PlayFlags): Promise<Save> {
  const { loadSaves, warnOfSkipping } = await import("./saves.js");
  const { someCodeFits } = await import("../solver/fitting.js");
  const asked = namesRules(flags) ? rulesOf(flags) : undefined;
  for (const save of (await loadSaves()).reverse()) {
    const { rules, rows, outcome } = save.saved.game;
    if (outcome !== "playing" || (asked && !haveSameCodes(asked, rules))) continue;
    const { kind } = save.saved.codemaker;
    if ((flags.daily && kind !== "daily") || (flags.evil && kind !== "evil")) continue;
    if (kind !== "evil" || someCodeFits(rules, rows)) return save;
    warnOfSkipping(save.file, "no code fits its answers.");
  }
  throw new UsageError(
    `there is no unfinished game${asked || flags.daily || flags.evil ? " of this kind" : ""} to resume.`,
  );
}
