import type { StrategyFile } from "../../formats/strategy-file.js";
import {
  isOwnStrategyFile,
  MOST_STRATEGY_BYTES,
  parseStrategyFile,
} from "../../formats/strategy-file.js";
import type { Rules } from "../../rules/rules.js";
import { fromFile, nameOf } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { reconcile } from "../flags.js";
import { readText } from "./read.js";
import type { FileKind } from "./replace.js";
import { plainKind } from "./replace.js";

const NAME = "a strategy file";

export function strategyKind(rules: Rules): FileKind<string> {
  return plainKind(NAME, MOST_STRATEGY_BYTES, (text) => isOwnStrategyFile(text, rules));
}

export async function loadStrategy(file: string, flags: RulesFlags): Promise<StrategyFile> {
  const text = await readText(file, () => [NAME, MOST_STRATEGY_BYTES]);
  const strategy = fromFile(file, parseStrategyFile(text));
  return { ...strategy, rules: strategy.rules && reconcile(nameOf(file), strategy.rules, flags) };
}
