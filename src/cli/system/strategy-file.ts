import type { StrategyFile } from "../../formats/strategy-file.js";
import { MOST_STRATEGY_BYTES, parseStrategyFile } from "../../formats/strategy-file.js";
import { withoutBlank } from "../../rules/colors.js";
import type { Rules } from "../../rules/rules.js";
import { haveSameCodes } from "../../rules/rules.js";
import { summarize } from "../../words/game.js";
import { fromFile, nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { readText } from "./read.js";

/** A file's own rules hold. Flags may repeat them, and --max-guesses may change their limit. */
export function reconcile(file: string, stated: Rules, flags: RulesFlags): Rules {
  const symbols = flags.colors === undefined ? stated.symbols : undefined;
  const asked = rulesOf(
    flags.rules ? flags : { ...stated, maxGuesses: undefined, symbols, ...flags },
  );
  const hasOwnSymbols =
    flags.colors === (flags.blanks ? withoutBlank(stated.symbols) : stated.symbols).length;
  if (!haveSameCodes(stated, hasOwnSymbols ? { ...asked, symbols: stated.symbols } : asked)) {
    throw new UsageError(
      `${nameOf(file)} is for ${summarize(stated)}, and the flags say otherwise.`,
    );
  }
  return flags.maxGuesses === undefined ? stated : { ...stated, maxGuesses: asked.maxGuesses };
}

export async function loadStrategy(file: string, flags: RulesFlags): Promise<StrategyFile> {
  const text = await readText(file, () => ["a strategy file", MOST_STRATEGY_BYTES]);
  const strategy = fromFile(file, parseStrategyFile(text));
  return { ...strategy, rules: strategy.rules && reconcile(file, strategy.rules, flags) };
}
