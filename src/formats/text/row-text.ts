// row  = [label ":"] [lead] [number] code answer
// code = one word | one token for each peg: a symbol, a colour's name or an emoji

import type { Row } from "../../rules/answer.js";
import { shownCounts } from "../../rules/answer.js";
import { letterOf } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed, Refusal } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Form, Reading } from "./answer-text.js";
import { interpretTyped, readAnswer } from "./answer-text.js";
import type { Token } from "./tokens.js";
import { areAlike, endsLabel, HOLE, hasBar, startsField, textOf, tokensOf } from "./tokens.js";
import { LEAD_WORDS, TURN_WORDS } from "./vocabulary.js";

/** What stands before a code. */
export interface Lead {
  readonly number: number | undefined;
  /** Whether words such as `Guess 2:` or `Ann:` lead to the code, as in a dialogue and not on a board. */
  readonly isSaid: boolean;
}

export interface WrittenRow extends Lead {
  readonly guess: PegArray;
  readonly reading: Reading;
}

/** A line that is no row, with as much of one as it has. */
export interface Failure extends Refusal, Lead {
  readonly guess?: PegArray;
  /** From where its code would start. */
  readonly tokens: readonly Token[];
}

export type RowOrFailure = { readonly ok: true; readonly value: WrittenRow } | Failure;

const MOST_STARTS = 12;
const NUMBER = /^(?:GUESS|ROW|TURN)?(\d{1,4})(?:ST|ND|RD|TH)?$/;
/** Bullets, the side of a frame, the marks of a row's number, and a cell where there is none. */
const DECORATION = /^[\p{Pd}*+•!#.?∅]/u;

/** Rows are numbered, or lettered as in `A.` and `b)`. */
function numberAt(tokens: readonly Token[], at: number): number | undefined {
  const [{ text = "" } = {}, next] = tokens.slice(at, at + 2);
  const isLetter = at === 0 && /^[A-Z]$/.test(text) && (next?.text === "." || next?.gap === ")");
  const digits = NUMBER.exec(text)?.[1];
  if (digits && next?.gap === ":" && /^[0-5]\d$/.test(next.text)) return undefined; // A time of day.
  if (digits) return Number(digits);
  return isLetter ? text.charCodeAt(0) - 64 : undefined;
}

/** The places at which the code may start: after lead words and a number, or after a label of any words. */
function startsOf(tokens: readonly Token[]): (Lead & { at: number })[] {
  const starts: (Lead & { at: number })[] = [];
  let [isLead, isSaid, isTurn] = [true, false, false];
  let number: number | undefined;
  for (const [at, token] of tokens.entries()) {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const isInCode = before?.text.length === 1 && [before.gap, after?.gap].includes(token.gap);
    const isField = isTurn ? startsField(token) : endsLabel(token) && !hasBar(tokens.slice(0, at));
    if (!isLead && (before?.text === "?" || (isField && !isInCode)))
      [isLead, isSaid] = [true, true];
    if (isLead) starts.push({ at, number, isSaid });
    const stated = isLead ? numberAt(tokens, at) : undefined;
    const isLimit = isTurn && (token.gap === "/" || before?.text === "OF");
    if (TURN_WORDS.has(token.text)) [isSaid, isTurn] = [true, true];
    else if (stated !== undefined && (number === undefined || isLimit)) number ??= stated;
    else if (!LEAD_WORDS.has(token.text) && !DECORATION.test(token.text)) {
      // The numbers of other labels, such as dates, are no row's.
      if (!isTurn) number = undefined;
      isLead = false;
    }
  }
  return starts.slice(0, MOST_STARTS);
}

function isPeg({ text }: Token): boolean {
  return /^[\p{L}\p{N}_∅]$/u.test(text) || letterOf(text) !== undefined;
}

/**
 * How many tokens the code has. Black and white can be pegs or keys, and digits pegs or counts. So
 * where the gaps show that an answer starts elsewhere, the code has too few or too many pegs.
 */
function lengthOfCode(rules: Rules, tokens: readonly Token[]): number {
  const [first, second, third] = tokens;
  if (!first || !isPeg(first) || (second && !isPeg(second))) return 1;
  const inner = second?.gap;
  // In "1: 2 3 4", the first digit is set off from the others.
  if (rules.pegs > 2 && /[:=|│>)\t]/.test(inner ?? "") && third?.gap !== inner) return 1;
  const end = tokens.findIndex(
    (token, at) => !isPeg(token) || (at > 1 && token.gap !== "" && !areAlike(token.gap, inner)),
  );
  const run = end < 0 ? tokens.length : end;
  if (run === rules.pegs || rules.pegs === 1) return rules.pegs;
  if (run < rules.pegs && !tokens.slice(0, rules.pegs).every(isPeg)) return run;
  const gap = tokens[run]?.gap;
  const rest = gap && !areAlike(gap, inner) ? readAnswer(rules, tokens.slice(run)) : undefined;
  // In "A, B, C, D, 2 black" and "1 2 3 4 1,0", the gap is inside the answer.
  const isInside =
    run > rules.pegs &&
    /^\d+ (?:0|\p{L}{3,}.*)$/u.test(textOf(tokens.slice(run - 1))) &&
    !/[:|│]/.test(gap ?? "");
  if (rest?.ok && !isInside) return run;
  // The cut may not fall inside a cluster of emoji.
  const next = tokens[rules.pegs];
  return inner !== "" && next?.gap === "" && letterOf(next.text) ? rules.pegs - 1 : rules.pegs;
}

function readFrom(rules: Rules, tokens: readonly Token[], { number, isSaid }: Lead): RowOrFailure {
  const length = lengthOfCode(rules, tokens);
  const pegs = textOf(tokens.slice(0, length));
  const code = pegs.includes(HOLE)
    ? refuse({ code: "empty-cell" })
    : PegArray.parse(rules, "guess", pegs);
  if (!code.ok) return { ...code, number, isSaid, tokens };
  const guess = code.value;
  // A full stop straight after the code ends a sentence, and is no key.
  const [next, further] = tokens.slice(length);
  const rest = tokens.slice(
    length + Number(next?.text === "." && !next.gap && further?.text !== "."),
  );
  const answer = rest.every(({ text }) => text === HOLE)
    ? refuse({ code: "no-answer", guess: String(guess) })
    : readAnswer(rules, rest, true);
  if (answer.ok) return { ok: true, value: { guess, reading: answer.value, number, isSaid } };
  const goesOn =
    answer.problem.code === "unreadable-answer" &&
    answer.problem.kind !== "vague" &&
    [1, 2, 4].some((count) => rest[count]?.gap && readAnswer(rules, rest.slice(0, count)).ok);
  const { problem } = goesOn ? refuse({ code: "text-after-answer" }) : answer;
  return { ok: false, problem, guess, number, isSaid, tokens };
}

/** Whether the tokens start with a code that has one slip at most, in one word or peg by peg. */
export function startsLikeCode({ pegs, symbols }: Rules, tokens: readonly Token[]): boolean {
  const word = [...(tokens[0]?.text ?? "")];
  const spaced = tokens.map(({ text }) => letterOf(text) ?? text);
  const isKnown = (symbol: string): boolean => symbol.length === 1 && symbols.includes(symbol);
  // A list of all the colours is no code.
  if (symbols.length > pegs && spaced.join("").startsWith(symbols)) return false;
  const least = Math.max(Math.min(2, pegs), pegs - 1);
  const isWord = word.filter(isKnown).length >= Math.max(least, word.length - 1);
  return isWord || spaced.slice(0, pegs).filter(isKnown).length >= least;
}

/** Whether the tokens end in an answer: in a field of its own, or after about as much as a code. */
export function hasCounts(rules: Rules, tokens: readonly Token[]): boolean {
  return tokens.some(({ gap }, at) => {
    const isField = /[|│>→⇒➡\t]| {2}/.test(gap);
    const isAfterCode = gap !== "" && (at === 1 || Math.abs(at - rules.pegs) < 2 || gap === ":");
    if (at === 0 || !(isField || isAfterCode)) return false;
    const rest = tokens.slice(at);
    const answer = readAnswer(rules, rest, true);
    // "Black and white" and "Week 0" are titles.
    const isTitle = /^\d+$|^\.$|^[A-Z ]*(?:BLACK|WHITE|RED|NO)[ .!]*$/.test(textOf(rest));
    return answer.ok && answer.value.form !== "dashes" && (isField || !isTitle);
  });
}

/** Of the ways to read a line that is no row, the one whose fault says most. */
function likeliest(rules: Rules, failures: readonly Failure[]): Failure | undefined {
  const rankOf = ({ guess, problem, tokens, number = 0 }: Failure, at: number): number => {
    // Keys such as bbww, after a code with a slip, are no guess.
    const isKeys =
      /^[^\d]/.test(textOf(tokens)) &&
      readAnswer(rules, tokens).ok &&
      failures
        .slice(0, at)
        .some(
          (earlier) =>
            !earlier.isSaid &&
            startsLikeCode(rules, earlier.tokens) &&
            earlier.tokens.length > tokens.length + 1,
        );
    if (guess) return isKeys ? 0 : problem.code === "no-answer" ? 5 : 4;
    if (number >= 100) return 0;
    return startsLikeCode(rules, tokens) ? 3 : hasCounts(rules, tokens) ? 2 : 1;
  };
  const ranks = failures.map(rankOf);
  return failures[ranks.lastIndexOf(Math.max(...ranks))];
}

export function readRow(rules: Rules, line: readonly Token[]): RowOrFailure {
  // A frame of stars or plus signs is on both sides.
  const side = line.length > 2 && /^[*+!]$/.test(line[0]?.text ?? "") && line[0]?.text;
  const tokens = line.at(-1)?.text === side ? line.slice(0, -1) : line;
  // An empty cell before single pegs is one of them.
  const starts = startsOf(tokens).filter(
    ({ at }) => tokens[at - 1]?.text !== HOLE || !tokens.slice(at, at + 1).every(isPeg),
  );
  const tries = starts.map((start) => readFrom(rules, tokens.slice(start.at), start));
  const [one, other] = tries.flatMap((row, at) => (row.ok ? { row, at: starts[at]?.at ?? 0 } : []));
  if (one && other) {
    // In 1 2 3 4 1 0, the first digit is a peg, or it is the row's number and the answer is 0.
    const [before, first, second] = tokens.slice(other.at - 1);
    const isMarked = before?.text === "." || (rules.pegs > 2 && !areAlike(first?.gap, second?.gap));
    if (isMarked) return other.row;
    if (["none", "colors"].includes(other.row.value.reading.form)) return one.row;
    const problem = { code: "number-or-peg", text: tokens[one.at]?.text ?? "" } as const;
    return { ...refuse(problem), ...one.row.value, tokens };
  }
  if (one) return one.row;
  const failures = tries.filter((row): row is Failure => !row.ok);
  // Where all digits are spaced alike, the first is a peg.
  const isAllDigits = /^\d+ \d\b/.test(textOf(tokens)) && areAlike(tokens[1]?.gap, tokens[2]?.gap);
  const ways = failures.filter(
    ({ guess, number }) => guess || !isAllDigits || number === undefined,
  );
  return likeliest(rules, ways) ?? readFrom(rules, tokens, { number: undefined, isSaid: false });
}

/** One row of a dialogue. Its form is added to `forms`, those of the dialogue's answers. */
export function parseRow(rules: Rules, typed: string, forms: Set<Form>): Parsed<Row> {
  const row = readRow(rules, tokensOf(typed));
  if (!row.ok) return row;
  const answer = interpretTyped(rules, row.value.reading, forms);
  return answer.ok ? accept({ guess: row.value.guess, answer: answer.value }) : answer;
}

/**
 * A typed answer, a code, or a whole row. A line such as bbww that is both an answer and a code is the
 * answer. But "red red white white" is as likely to be either, and is refused.
 */
export function parseRowPart(rules: Rules, typed: string, forms: Set<Form>): Parsed<Partial<Row>> {
  const tokens = tokensOf(typed);
  const [reading, row] = [readAnswer(rules, tokens, true), readRow(rules, tokens)];
  const guess = !row.ok && row.problem.code === "no-answer" ? row.guess : undefined;
  if (reading.ok && guess && reading.value.form === "colors") {
    const { exact, partial } = shownCounts(reading.value);
    return refuse({ code: "pegs-or-keys", exact, partial, guess: String(guess) });
  }
  if (reading.ok) {
    const answer = interpretTyped(rules, reading.value, forms);
    return answer.ok ? accept({ answer: answer.value }) : answer;
  }
  // The line is judged as an answer if it has that form, or is too short to hold a code.
  const { problem } = reading;
  const isOfAnswer = problem.code !== "unreadable-answer" || problem.kind === "vague";
  const isShort = tokens.map(({ text }) => text).join("").length < rules.pegs;
  if (guess && !isOfAnswer) return accept({ guess });
  return !row.ok && (isOfAnswer || isShort) ? reading : parseRow(rules, typed, forms);
}
