// The answer that a program gives in known words or keys, found among its other sentences.

import type { WrittenAnswer } from "../../formats/text/answer-text.js";
import { MOST_ITEMS, numberOf, readAnswer } from "../../formats/text/answer-text.js";
import type { Token } from "../../formats/text/tokens.js";
import { endsLabel, textOf, tokensOf } from "../../formats/text/tokens.js";
import { labelsOf, speaksOfPegs } from "../../formats/text/vocabulary.js";
import type { Rules } from "../../rules/rules.js";
import { PHRASES } from "./phrases.js";

/** An answer comes within this many lines of its guess. */
const MOST_REPLY_LINES = 8;

function sentencesOf(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    const [word, stop] = [tokens[at - 2]?.text ?? "", tokens[at - 1]];
    const isAfterStop =
      /^[.!]$/.test(stop?.text ?? "") &&
      !stop?.gap &&
      word !== "." &&
      /\p{L}{3}/u.test(`${word} ${token.text}`);
    const isAside = token.gap === "(" && PHRASES.progress.test(textOf(tokens.slice(at)));
    if (at === 0 || isAfterStop || isAside) sentences.push([]);
    sentences.at(-1)?.push(token);
  }
  return sentences;
}

/** The answer after a label of any words. There, one number could count anything. */
function afterLabel(rules: Rules, tokens: readonly Token[]): readonly Token[] | undefined {
  const at = tokens.findIndex((token, at) => {
    if (at === 0 || !endsLabel(token)) return false;
    const [label, rest] = [tokens.slice(0, at), tokens.slice(at)];
    const isNumber = PHRASES.progress.test(textOf(label)) ? /^\d+$/ : /^\d\d+$/;
    if (isNumber.test(textOf(rest)) || speaksOfPegs(label.map(({ text }) => text))) return false;
    return readAnswer(rules, rest).ok;
  });
  return at < 0 ? undefined : tokens.slice(at);
}

/** What a line says of keys, readable or not. */
function keysIn(rules: Rules, line: string): readonly Token[] {
  const tokens = tokensOf(line).slice(0, 2 * MOST_ITEMS);
  if (!/[^\s\p{Pd}+*~=|\u2500-\u259f]/u.test(line)) return [];
  if (readAnswer(rules, tokens).ok) return tokens;
  return (
    afterLabel(rules, tokens) ??
    sentencesOf(tokens).flatMap((sentence) => {
      const words = sentence.map(({ text }) => text);
      const hasCount = words.some((word) => numberOf(word) !== undefined) && speaksOfPegs(words);
      const isOfKeys = hasCount && !PHRASES.instruction.test(words.join(" "));
      return isOfKeys || readAnswer(rules, sentence).ok
        ? sentence
        : (afterLabel(rules, sentence) ?? []);
    })
  );
}

/** The answer that follows the guess on the same line, as on a board. The guess stands there as one word. */
export function answerBeside(rules: Rules, guess: string, line: string): WrittenAnswer | undefined {
  const tokens = tokensOf(line);
  const at = tokens.findLastIndex(({ text }, index) => text === guess && index < tokens.length - 1);
  const answer = at < 0 ? undefined : readAnswer(rules, tokens.slice(at + 1), true);
  return answer?.ok && textOf(tokens.slice(at)) !== `${guess} .` ? answer.value : undefined;
}

/** All that the first lines about keys say must make one answer, so that no count of it is lost. */
export function answerBelow(rules: Rules, all: readonly string[]): WrittenAnswer | undefined {
  const lines = all.slice(0, MOST_REPLY_LINES);
  const parts = lines.map((line) => keysIn(rules, line));
  const start = parts.findIndex(({ length }) => length > 0);
  const end = [...parts, []].findIndex(({ length }, at) => at > start && length === 0);
  const tokens = parts.slice(start, end).flat();
  // Beside one count, a further number may be the other count, in words that are not known.
  const mayBeCount = (line = ""): boolean =>
    /\b\d\b/.test(line) && !PHRASES.progress.test(line) && !PHRASES.instruction.test(line);
  const isHalf =
    labelsOf(textOf(tokens)).length === 1 && [lines[start - 1], lines[end]].some(mayBeCount);
  const answer = readAnswer(rules, tokens);
  return start >= 0 && answer.ok && !isHalf ? answer.value : undefined;
}
