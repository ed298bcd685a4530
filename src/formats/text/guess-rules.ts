// A bold guess at the rules of a text, from the shape that most of its answered codes have.

import { areNamed, COMMON_SETS, letterOf, withoutBlank } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { LETTERS, MOST_PEGS, parseRules } from "../../rules/rules.js";
import { MOST_ITEMS, numberOf, readAnswer } from "./answer-text.js";
import type { TextLine } from "./cells.js";
import { guessAt, runAt } from "./codes.js";
import { guessCounts } from "./guess-answer.js";
import { replyIn } from "./row-text.js";
import { rangeIn } from "./rules-line.js";
import { TURN_WORDS } from "./talk.js";
import type { Token } from "./tokens.js";
import { textOf } from "./tokens.js";
import { meaningOf } from "./vocabulary.js";

const DIGITS = "0123456789";

/** The symbols of the code that may start at this token, under any rules, and where it ends. */
function shapeAt(
  usual: Rules,
  { tokens }: TextLine,
  at: number,
): [code: string, end: number] | undefined {
  const valid = guessAt(usual, tokens, at);
  if (valid && replyIn(usual, tokens.slice(valid.end))) return [String(valid.guess), valid.end];
  const { end, text } = runAt(tokens, at);
  const pegs = text.split(" ").map((peg) => letterOf(peg) ?? peg);
  // Two counts may follow digits with the same gap.
  const length =
    pegs.length - (end === tokens.length && pegs.length > 4 && /\d$/.test(text) ? 2 : 0);
  if (length > 2 && pegs.every((peg) => peg.length === 1))
    return [pegs.slice(0, length).join(""), at + length];
  const { text: word = "", written } = tokens[at] ?? {};
  const isLetters =
    /^[A-Z_]+$/.test(word) &&
    (written === word || (written === word.toLowerCase() && /^(?:[A-H]+|[ROYGBPKW]+)$/.test(word)));
  const isKnown =
    meaningOf([word]) !== undefined ||
    numberOf(word) !== undefined ||
    TURN_WORDS.has(word) ||
    readAnswer(usual, tokens.slice(at, at + 1)).ok;
  return word.length > 2 && (/^\d+$/.test(word) || (isLetters && !isKnown))
    ? [word, at + 1]
    : undefined;
}

/** Of the codes that have an answer beside them, those of the most frequent length and kind. A tie goes to the usual. */
function likeliestCodes(usual: Rules, lines: readonly TextLine[]): string[] {
  const shapes = new Map<string, Set<string>>([
    [`${usual.pegs} ${/\d/.test(usual.symbols)}`, new Set()],
  ]);
  const wide = { ...usual, pegs: MOST_PEGS };
  const isAnswer = (tokens: readonly Token[] = []): boolean => {
    const { exact, partial } = guessCounts(wide, tokens.slice(0, MOST_ITEMS)) ?? {};
    return (
      exact !== undefined ||
      partial !== undefined ||
      readAnswer(wide, tokens, true).ok ||
      /^[-+XO*?. ]+$/.test(textOf(tokens))
    );
  };
  for (const [index, line] of lines.entries()) {
    for (let at = 0; at < line.tokens.length; at++) {
      const [code, end] = shapeAt(usual, line, at) ?? [];
      if (!code || !end) continue;
      const [before, after] = [line.tokens.slice(0, at), line.tokens.slice(end)];
      at = end - 1;
      if (
        !isAnswer(after) &&
        (after.length > 1 || !(isAnswer(lines[index + 1]?.tokens) || isAnswer(before)))
      )
        continue;
      const name = `${code.length} ${/\d/.test(code)}`;
      shapes.set(name, (shapes.get(name) ?? new Set<string>()).add(code));
    }
  }
  return [...[...shapes.values()].reduce((most, codes) => (codes.size > most.size ? codes : most))];
}

/** The widest of the usual sets that has them all. */
function symbolsFor(used: string): string | undefined {
  const usual = [
    DIGITS,
    ...[6, 8, 10].map((count) => LETTERS.slice(0, count)),
    ...Object.values(COMMON_SETS),
  ];
  return (
    usual.find((symbols) => [...used].every((symbol) => symbols.includes(symbol))) ??
    (areNamed(used) ? used : undefined)
  );
}

/** The usual rules if they fit, and else the widest that do. Symbols that the text gives as a range win. */
export function guessRules(usual: Rules, lines: readonly TextLine[]): Rules {
  const codes = likeliestCodes(usual, lines);
  const all = [...new Set(codes.join(""))].join("");
  const used = withoutBlank(all);
  const range = lines
    .map(({ tokens }) => rangeIn(tokens))
    .find((symbols) => symbols && [...used].every((symbol) => symbols.includes(symbol)));
  const isValid = (code: string): boolean => PegArray.parse(usual, "guess", code).ok;
  if (codes.every(isValid) && (range ?? usual.symbols) === usual.symbols) return usual;
  const symbols = range ?? symbolsFor(used);
  if (!symbols) return usual;
  const rules = parseRules({
    pegs: codes[0]?.length,
    symbols,
    blanks: all !== used,
    maxGuesses: null,
  });
  return rules.ok ? rules.value : usual;
}
