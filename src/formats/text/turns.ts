// Joins a guess and the answer that a program gives on the lines after it.
import type { Parsed } from "../../rules/problem.js";
import { accept } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Reading } from "./answer-text.js";
import { numberOf, readAnswer } from "./answer-text.js";
import { speaksOfPegs } from "./labels.js";
import type { Line, OtherLine } from "./line.js";
import type { Token } from "./tokens.js";
import { textOf } from "./tokens.js";

export const WIN: RegExp =
  /\bCONGRAT|\bNICE WORK|\bYOU (?:VE |HAVE )?(?:(?:WIN|WON)\b(?! \d)|(?:GOT|FOUND|CRACKED|BROKE|GUESSED) (?:IT\b(?! WRONG)|(?:THE|MY) (?:\w+ )?(?:CODE|NUMBER)\b))|^(?:CORRECT|SOLVED) !/;
const INSTRUCTION = /\b(?:ENTER|TYPE|CHOOSE|PICK|MUST|INVALID)\b/;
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
    const isAside =
      token.gap === "(" && /^\d+ \w+ (?:LEFT|REMAINING)$/.test(textOf(tokens.slice(at)));
    if (at === 0 || isAfterStop || isAside) sentences.push([]);
    sentences.at(-1)?.push(token);
  }
  return sentences;
}

/** Whether it is an answer or a part of one, even if it cannot be read. */
function isOfAnswer(rules: Rules, sentence: readonly Token[]): boolean {
  const words = sentence.map(({ text }) => text);
  const hasCount =
    words.some((word) => numberOf(word) !== undefined) &&
    (speaksOfPegs(words) || words.includes("ELSE"));
  return (hasCount && !INSTRUCTION.test(words.join(" "))) || readAnswer(rules, sentence).ok;
}

interface Reply {
  readonly answer: Parsed<Reading>;
  readonly lines: readonly OtherLine[];
}

/** All that the lines say of keys must make one answer, so that no count of it is lost. */
function replyIn(rules: Rules, lines: readonly Line[]): Reply | undefined {
  const taken: OtherLine[] = [];
  const tokens: Token[] = [];
  for (const own of lines) {
    if (own.kind === "empty") continue;
    if (own.kind !== "other" || own.failure.guess) break;
    if (taken.length === 0 && WIN.test(textOf(own.tokens))) {
      return { answer: accept({ exact: rules.pegs, partial: 0, form: "keys" }), lines: [own] };
    }
    const parts = sentencesOf(own.tokens).filter((sentence) => isOfAnswer(rules, sentence));
    if (taken.length > 0 && (parts.length === 0 || WIN.test(textOf(own.tokens)))) break;
    if (parts.length > 0) taken.push(own);
    tokens.push(...parts.flat());
  }
  return taken.length > 0 ? { answer: readAnswer(rules, tokens), lines: taken } : undefined;
}

/** A guess that is typed and then shown again, with its answer or without, is an echo. */
function isEcho({ failure }: OtherLine, lines: readonly Line[]): boolean {
  const next = lines.find(
    (own) => own.kind === "row" || (own.kind === "other" && own.failure.guess),
  );
  const { guess, number } =
    next?.kind === "row"
      ? next.row
      : next?.kind === "other"
        ? next.failure
        : { guess: "", number: 0 };
  return (
    String(guess) === String(failure.guess) &&
    (failure.number ?? number) === (number ?? failure.number)
  );
}

export function joinTurns(rules: Rules, lines: readonly Line[]): Line[] {
  const taken = new Set<Line>();
  return lines.flatMap((own, at): Line | Line[] => {
    if (taken.has(own)) return [];
    if (own.kind !== "other" || own.failure.problem.code !== "no-answer") return own;
    const { line, text, failure } = own;
    const { guess, number } = failure;
    const reply = replyIn(rules, lines.slice(at + 1, at + 1 + MOST_REPLY_LINES));
    if (guess && reply?.answer.ok) {
      for (const part of reply.lines) taken.add(part);
      const row = { guess, number, isSaid: true, reading: reply.answer.value };
      return { kind: "row", line, text, row, isJoined: true };
    }
    if (isEcho(own, lines.slice(at + 1, at + 200))) return { kind: "echo", line, text };
    if (!reply || reply.answer.ok) return own;
    return { ...own, badAnswer: { ...reply.answer.problem, line: reply.lines[0]?.line } };
  });
}
