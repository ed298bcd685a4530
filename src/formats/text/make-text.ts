// A game as the text that game-text.ts reads. It stands apart, as the page writes and never reads one.
import type { Row } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import { variantsOf } from "../../rules/rules.js";

const FIELDS = { keys: "keys=position", leadingZero: "leading-zero=no", hard: "hard=yes" };

export function makeGameText(rules: Rules, rows: readonly Row[]): string {
  const { pegs, symbols, repeats, maxGuesses } = rules;
  const variants = variantsOf(rules).map((name) => ` ${FIELDS[name]}`);
  const lines = rows.map(
    ({ guess, answer }, at) => `${at + 1}. ${guess} ${makeKeys(rules, answer)}\n`,
  );
  return `# rules: pegs=${pegs} symbols=${symbols} repeats=${repeats} max-guesses=${maxGuesses ?? "none"}${variants.join("")}\n${lines.join("")}`;
}
