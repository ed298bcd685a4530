import { verdictOn } from "../../referee/replay.js";
import { summarize } from "../../words/game.js";
import { drawTally } from "../draw/chart.js";
import { TERMINAL } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { readGame } from "../system/game-file.js";
import { say, sayJson, wrapped } from "../system/output.js";
import { loadStrategy } from "../system/strategy-file.js";

export interface VerifyFlags extends RulesFlags {
  readonly from?: string;
  readonly json?: boolean;
}

export async function verify(file: string, flags: VerifyFlags): Promise<void> {
  const strategy = await loadStrategy(file, flags);
  const stated = strategy.rules && {
    ...strategy.rules,
    maxGuesses: strategy.rules.maxGuesses ?? ("none" as const),
  };
  const start =
    flags.from === undefined
      ? undefined
      : await readGame(flags.from, { maxGuesses: stated?.maxGuesses, ...flags }, stated);
  const rules = start?.rules ?? strategy.rules ?? rulesOf(flags);
  const verdict = verdictOn(rules, strategy, TERMINAL, start?.rows);
  if (!verdict.valid) process.exitCode = 1;

  if (flags.json) sayJson({ ...verdict, rules });
  else if (verdict.valid) {
    say("Valid: every secret is found. That is no proof that the strategy is optimal.");
    say(`Rules    ${summarize(rules)}`, ...drawTally(verdict));
  } else {
    say(wrapped(`Not valid. ${verdict.problem}`), `Rules    ${summarize(rules)}`);
    if (!strategy.rules) say("Only a json file holds its rules: flags such as --rules give them.");
  }
}
