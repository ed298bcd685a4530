// Where a line has a code: one word, or a token for each peg with the same gap between them.
import { letterOf, nearestColor } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { MOST_PEGS } from "../../rules/rules.js";
import type { Token } from "./tokens.js";
import { areAlike, textOf } from "./tokens.js";

/** Tokens that are a code, or look like one. */
export interface CodeText {
  /** The index of its first token, and that after its last. */
  readonly start: number;
  readonly end: number;
  /** With a space between its tokens. */
  readonly text: string;
  /** Only if the rules allow it. */
  readonly guess?: PegArray;
}

const isDigit = (token?: Token): boolean => /^\d/.test(token?.text ?? "");

function isPeg({ text }: Token): boolean {
  return /^[\p{L}\p{N}_]$/u.test(text) || letterOf(text) !== undefined;
}

/** The pegs from `start` on that have the same gap between them: digits or others, unless they `mayMix`. A colour's name may be misspelt. */
export function runAt(tokens: readonly Token[], start: number, mayMix = false): CodeText {
  const inner = tokens[start + 1]?.gap;
  const some = tokens.slice(start, start + MOST_PEGS + 3);
  const hasNames = some.slice(0, 2).some(({ text }) => text.length > 2 && letterOf(text));
  const length = some.findIndex(
    (token, at) =>
      !(isPeg(token) || (hasNames && nearestColor(token.text))) ||
      (at > 1 && !areAlike(token.gap, inner)) ||
      (!mayMix && isDigit(token) !== isDigit(some[0])),
  );
  const run = length < 0 ? some : some.slice(0, length);
  return { start, end: start + run.length, text: textOf(run) };
}

/**
 * Black and white can be pegs or keys, and digits pegs or counts. So a code that is written peg by peg
 * does not count where the gaps show that it ends elsewhere, as in “1 2 3 4 5: 1”.
 */
function isSetOff(tokens: readonly Token[], start: number, end: number): boolean {
  const [inner, next, further] = [tokens[start + 1]?.gap ?? "", tokens[end], tokens[end + 1]];
  if (!next || !isPeg(next) || end - start < 2) return true;
  if (!areAlike(next.gap, inner)) return next.gap !== "";
  const isWider = further && further.gap !== "" && !areAlike(further.gap, inner);
  return !isWider || (inner !== "" && /^\d$/.test(next.text) && !/[:|│>]/.test(further.gap));
}

/** The guess that starts at this token, if one does. */
export function guessAt(
  rules: Rules,
  tokens: readonly Token[],
  start: number,
): Required<CodeText> | undefined {
  const isWord = tokens[start]?.text.length === rules.pegs && !letterOf(tokens[start].text);
  const end = start + (isWord ? 1 : rules.pegs);
  if (!isWord && (runAt(tokens, start, true).end < end || !isSetOff(tokens, start, end)))
    return undefined;
  const text = textOf(tokens.slice(start, end));
  const guess = PegArray.parse(rules, "guess", text);
  return guess.ok ? { start, end, text, guess: guess.value } : undefined;
}

/** A guess with one slip at most. Among other words, one of letters is taken for a slip only in capitals, or in small letters at the start. */
function slipAt(rules: Rules, tokens: readonly Token[], start: number): CodeText | undefined {
  const { text, written, gap } = tokens[start] as Token;
  const run = runAt(tokens, start);
  const isRun = run.end - start > 1;
  const pegs = isRun ? run.text.split(" ").map((peg) => letterOf(peg) ?? peg) : [...text];
  const known = pegs.filter((peg) => peg.length === 1 && rules.symbols.includes(peg)).length;
  const isLeading =
    (start === 0 || /[:>|\t]/.test(gap)) &&
    !/:/.test(tokens[start + 1]?.gap ?? "") &&
    written === text.toLowerCase();
  const isWritten = isRun || (text !== "CODE" && (written === text || isLeading));
  if (!isWritten || known < Math.max(3, rules.pegs - 1, pegs.length - 1)) return undefined;
  return isRun ? run : { start, end: start + 1, text };
}

/** All that is a guess or nearly one, from left to right. */
export function codesIn(rules: Rules, tokens: readonly Token[]): CodeText[] {
  const codes: CodeText[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const code =
      guessAt(rules, tokens, at) ??
      (guessAt(rules, tokens, at + 1) ? undefined : slipAt(rules, tokens, at));
    if (!code) continue;
    codes.push(code);
    at = code.end - 1;
  }
  return codes;
}
