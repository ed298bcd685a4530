// Which words could matter to a game. A text is sure only if the grammar uses every one of them.

import { letterOf } from "../../rules/colors.js";
import type { Rules } from "../../rules/rules.js";
import { VARIANTS } from "../../rules/variants.js";
import { numberOf } from "./answer-text.js";
import { codesIn } from "./codes.js";
import { rangeIn } from "./rules-line.js";
import type { Token } from "./tokens.js";
import { CUT, textOf } from "./tokens.js";
import { KEYS, labelsOf, PADDING, phrasesOf, wordSet } from "./vocabulary.js";

/** Names and sayings whose words do not mean what they would alone. */
const IDIOMS =
  /\bBULLS (?:AND|&) COWS\b|\b(?:NICE|GOOD|THIS|THAT) ONE\b|\bWELL (?:DONE|PLAYED)\b|\bGOOD LUCK\b/g;
const RULE_WORD =
  /^(?:REPE[AT]|DUPLICAT|DOUBLES$|UNIQUE$|DISTINCT$|DIFFERENT$|ONCE$|TWICE$|LEADING$)/;
/** Words that name the symbols, judge a guess, or say that a row is not what it seems. */
const GAME_WORDS =
  wordSet(`COLOURS COLORS LETTERS DIGITS NUMBERS SYMBOLS CORRECT CORRECTLY INCORRECT INCORRECTLY
  UNDO IGNORE MISCOUNTED MEANT SORRY TYPO REVERSED SWAPPED EXAMPLE`);
export const TURN_WORDS = wordSet(
  "GUESS GUESSED ROW TURN ROUND ATTEMPT TRY TRIED MOVE HINT CLUE NO NR",
);
/** These say nothing on a line of their own, as in “that was close”. Beside a row they might change it. */
const EVERYDAY =
  wordSet(`NO NOT T NEVER IF OR MAYBE RIGHT WRONG GOOD HIT HITS MATCH MATCHES MISS MISSES
  CLOSE NEAR ALMOST PERFECT EXACTLY LEFT REMAINING LIVES POINTS`);

export function ruleWordIn(text: string): string | undefined {
  const named = VARIANTS.find(({ name }) => text.includes(name.toUpperCase()));
  return named?.name ?? text.split(" ").find((word) => RULE_WORD.test(word));
}

function matters(phrase: string): boolean {
  if (EVERYDAY.has(phrase) || /^[.。·]$/.test(phrase)) return false;
  const isKey = /^[BWRK]+$/.test(phrase) || Object.values(KEYS).some((kind) => kind.has(phrase));
  const isNumber = /\p{N}/u.test(phrase) || numberOf(phrase) !== undefined;
  const isOfAnswer = GAME_WORDS.has(phrase) || labelsOf(phrase) !== "";
  return isKey || isNumber || isOfAnswer || letterOf(phrase) !== undefined || phrase === CUT.text;
}

const wordsOf = (tokens: readonly Token[]): string => textOf(tokens).replace(IDIOMS, "");

/** A lone peg, or what may be a code of other symbols: as long as one, and in capitals or with only marks after it. */
function strangerIn({ pegs, symbols }: Rules, tokens: readonly Token[]): string | undefined {
  const isMarked = tokens[1]?.gap && /^\S+(?: [.+*?\p{Pd}]+)+$/u.test(textOf(tokens));
  const isStranger = ({ text, written }: Token): boolean => {
    if (!/^\p{L}+$/u.test(text) || TURN_WORDS.has(text) || PADDING.has(text) || text === "CODE")
      return false;
    const isPeg = text.length === 1 && symbols.includes(written) && !"AI".includes(text);
    return (
      isPeg ||
      (text.length === pegs && pegs > 2 && (Boolean(isMarked) || /^\p{Lu}+$/u.test(written)))
    );
  };
  return tokens.find(isStranger)?.text;
}

/** The first word or phrase that could matter: a code, a number, a key, an answer's word or a rule's. */
export function matterIn(rules: Rules, tokens: readonly Token[]): string | undefined {
  const words = wordsOf(tokens);
  const [code] = codesIn(rules, tokens);
  const rule = ruleWordIn(words) ?? rangeIn(tokens);
  return code?.text ?? phrasesOf(words).find(matters) ?? strangerIn(rules, tokens) ?? rule;
}

/** Whether the tokens may stand on the line of a guess or an answer, and change nothing. */
export function isAside(rules: Rules, tokens: readonly Token[]): boolean {
  return (
    !matterIn(rules, tokens) &&
    !wordsOf(tokens)
      .split(" ")
      .some((word) => EVERYDAY.has(word))
  );
}
