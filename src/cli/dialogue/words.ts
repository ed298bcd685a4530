// The words that can be typed in place of a move or a choice.
import { letterOf } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import type { Refusal } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { normalize } from "../../rules/text.js";
import { counted, printable } from "../../words/text.js";
import { reasonFor } from "./prompt.js";

/** These work at every prompt. */
export const COMMON_WORDS = ["help", "new", "quit"] as const;

const ALIASES: Readonly<Record<string, string>> = { exit: "quit", "?": "help" };

/** The word with which the line starts, perhaps after a slash, and the rest of the line. */
export function wordIn<Word extends string>(
  line: string,
  words: readonly Word[],
): [Word, string] | undefined {
  const [first = "", ...rest] = normalize(line).replace(/^\//, "").split(/\s+/);
  const text = `${[ALIASES[first.toLowerCase()] ?? first, ...rest].join(" ").toUpperCase()} `;
  const word = words.find((name) => text.startsWith(`${name.toUpperCase()} `));
  return word && [word, text.slice(word.length).trim()];
}

/** " Did you mean hint?", if one of the words is a slip or two away. */
export function didYouMean(typed: string, words: readonly string[]): string {
  const {
    closest,
    distance,
  }: typeof import("fastest-levenshtein") = require("fastest-levenshtein");
  const text = typed.trim().toLowerCase().slice(0, 30);
  const swapped = words.find((word) => [...word].sort().join() === [...text].sort().join());
  const word = swapped ?? closest(text, [...words]);
  return swapped || distance(text, word) <= (text.length > 4 ? 2 : 1)
    ? ` Did you mean ${word}?`
    : "";
}

/**
 * Explains why a line is not a move. If at least half the letters of its first word are not
 * symbols, it is treated as a mistyped word.
 */
export function whyNoMove(
  rules: Rules,
  line: string,
  refusal: Refusal | string,
  words: readonly string[],
): Refusal | string {
  const [first = ""] = normalize(line).replace(/^\//, "").split(/\s+/);
  const unknownSymbols = [...first].filter((letter) => !rules.symbols.includes(letter));
  if (!/^\p{L}{2,}$/u.test(first) || letterOf(first) || 2 * unknownSymbols.length < first.length)
    return refusal;
  const isOfCode =
    typeof refusal !== "string" &&
    ["unknown-symbol", "wrong-length"].includes(refusal.problem.code);
  const cause = isOfCode
    ? `“${printable(first.slice(0, 30).toLowerCase())}” is no word here, and a code is ${counted(rules.pegs, "peg")} from ${rules.symbols}.`
    : reasonFor(refusal);
  const help = PegArray.parse(rules, "guess", "help").ok ? "/help" : "help";
  return `${cause}${didYouMean(first, words)} Type ${help} for the words.`;
}
