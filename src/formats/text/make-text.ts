// A game as the text that game-text.ts reads. It stands apart, as the page writes and never reads one.

import type { Row } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import { variantsOf, writtenValue } from "../../rules/variants.js";

export function makeGameText(rules: Rules, rows: readonly Row[]): string {
  const { pegs, symbols, repeats, maxGuesses } = rules;
  const variants = variantsOf(rules).map((variant) => ` ${variant.word}=${writtenValue(variant)}`);
  const lines = rows.map(
    ({ guess, answer }, at) => `${at + 1}. ${guess} ${makeKeys(rules, answer)}\n`,
  );
  return `# rules: pegs=${pegs} symbols=${symbols} repeats=${repeats} max-guesses=${maxGuesses ?? "none"}${variants.join("")}\n${lines.join("")}`;
}
