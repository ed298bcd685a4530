// row  = [prompt] [lead] [number] code answer
// code = one word | one token for each peg: a symbol, a colour's name or an emoji
import type { Row } from "../../rules/answer.js";
import { areNamed, letterOf } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed, Refusal } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Form, Reading } from "./answer-text.js";
import { interpretTyped, readAnswer } from "./answer-text.js";
import type { Token } from "./tokens.js";
import { startsField, textOf, tokensOf, wordSet } from "./tokens.js";

/** What stands before a code. */
interface Lead {
  readonly number: number | undefined;
  /** Whether words such as `Guess 2:` lead to the code, as in a dialogue and not on a board. */
  readonly isSaid: boolean;
}

export interface WrittenGuess extends Lead {
  readonly guess: PegArray;
}

export interface WrittenRow extends WrittenGuess {
  readonly reading: Reading;
}

/** A line that is no row, with as much of one as it has. */
export interface Failure extends Refusal, Lead {
  readonly guess?: PegArray;
  /** From where its code would start. */
  readonly tokens: readonly Token[];
}

const TURN_WORDS = wordSet("GUESS GUESSED ROW TURN ROUND ATTEMPT TRY TRIED MOVE ENTER TYPE INPUT");
const LEAD_WORDS = wordSet("MY YOUR YOU THE NO NR NUMBER OF IS WAS COMPUTER PLAYER");
/** A line that gives an example, advice or the secret. */
const NO_PROMPT =
  /^(?:EXAMPLE|FOR|IF|E|SUPPOSE|BEST)\b|^(?!GUESS).*\b(?:SECRET|SOLUTION|(?:CODE|ANSWER) WAS)\b/;
const MOST_STARTS = 10;
const NUMBER = /^(?:GUESS|ROW|TURN)?(\d{1,4})(?:ST|ND|RD|TH)?$/;
/** Bullets, the side of a frame, and the marks of a row's number. */
const DECORATION = /^[\p{Pd}*+•!#.?]/u;

/** The places at which the code may start. A prompt is any words with one such as "guess" in them. */
function startsOf(tokens: readonly Token[]): (Lead & { at: number })[] {
  const starts: (Lead & { at: number })[] = [];
  const mayPrompt = !NO_PROMPT.test(textOf(tokens));
  let [isLead, isSaid] = [true, false];
  let number: number | undefined;
  for (const [at, token] of tokens.entries()) {
    const [before, after] = [tokens[at - 1]?.text ?? "", tokens[at + 1]?.text ?? ""];
    const isInCode =
      before.length === 1 && [tokens[at - 1]?.gap, tokens[at + 1]?.gap].includes(token.gap);
    isLead ||= isSaid && mayPrompt && (before === "?" || (startsField(token) && !isInCode));
    if (isLead) starts.push({ at, number, isSaid });
    const digits = isLead && NUMBER.exec(token.text)?.[1];
    if (TURN_WORDS.has(token.text)) isSaid = true;
    else if (digits && number === undefined) number = Number(digits);
    else if (digits && (token.gap === "/" || before === "OF")) continue;
    else if (!LEAD_WORDS.has(token.text) && !DECORATION.test(token.text)) {
      if (token.text === "I" && TURN_WORDS.has(after)) continue;
      [isLead, number] = [false, undefined];
    }
  }
  return starts;
}

function isPeg({ text }: Token): boolean {
  return /^[\p{L}\p{N}_]$/u.test(text) || letterOf(text) !== undefined;
}

/**
 * How many tokens the code has. Black and white can be pegs or keys, and digits pegs or counts. So
 * where the line itself shows that its answer starts elsewhere, the code has too few or too many pegs.
 */
function lengthOfCode(rules: Rules, tokens: readonly Token[]): number {
  const [first, second] = tokens;
  if (!first || !isPeg(first) || (second && !isPeg(second))) return 1;
  const inner = second?.gap;
  // In "1: 2 3 4", the first digit is set off from the others.
  if (rules.pegs > 2 && /[:=|>)\t]/.test(inner ?? "") && tokens[2]?.gap !== inner) return 1;
  const end = tokens.findIndex(
    (token, at) =>
      !isPeg(token) || (at > 1 && token.gap !== inner && (inner === "" || startsField(token))),
  );
  const run = end < 0 ? tokens.length : end;
  if (run === rules.pegs || rules.pegs === 1) return rules.pegs;
  if (run < rules.pegs && !tokens.slice(0, rules.pegs).every(isPeg)) return run;
  const isMarked = ![inner, "", undefined].includes(tokens[run]?.gap);
  const rest = isMarked ? readAnswer(rules, tokens.slice(run)) : undefined;
  if (rest?.ok && (run < rules.pegs || rest.value.form !== "none")) return run;
  // The cut may not fall inside a cluster of emoji.
  const next = tokens[rules.pegs];
  return inner !== "" && next?.gap === "" && letterOf(next.text) ? rules.pegs - 1 : rules.pegs;
}

function readFrom(rules: Rules, tokens: readonly Token[], lead: Lead): RowOrFailure {
  const { number, isSaid } = lead;
  const length = lengthOfCode(rules, tokens);
  const code = PegArray.parse(rules, "guess", textOf(tokens.slice(0, length)));
  if (!code.ok) return { ...code, number, isSaid, tokens };
  const guess = code.value;
  // A full stop straight after the code ends a sentence, and is no key.
  const [next, further] = tokens.slice(length);
  const rest = tokens.slice(
    length + Number(next?.text === "." && !next.gap && further?.text !== "."),
  );
  const answer =
    rest.length === 0
      ? refuse({ code: "no-answer", guess: String(guess) })
      : readAnswer(rules, rest, true);
  if (answer.ok) return { ok: true, value: { guess, reading: answer.value, number, isSaid } };
  const goesOn =
    answer.problem.code === "unreadable-answer" &&
    [1, 2, 4].some((count) => rest[count]?.gap && readAnswer(rules, rest.slice(0, count)).ok);
  const { problem } = goesOn ? refuse({ code: "text-after-answer" }) : answer;
  return { ok: false, problem, guess, number, isSaid, tokens };
}

export type RowOrFailure = { readonly ok: true; readonly value: WrittenRow } | Failure;

export function readRow(rules: Rules, line: readonly Token[]): RowOrFailure {
  // A frame of stars or plus signs is on both sides.
  const side = line.length > 2 && /^[*+!]$/.test(line[0]?.text ?? "") && line[0]?.text;
  const tokens = line.at(-1)?.text === side ? line.slice(0, -1) : line;
  const starts = startsOf(tokens).slice(0, MOST_STARTS);
  const tries = starts.map((start) => readFrom(rules, tokens.slice(start.at), start));
  const [one, other] = tries.flatMap((row, at) => (row.ok ? { row, at: starts[at]?.at ?? 0 } : []));
  if (one && other) {
    // In 1 2 3 4 1 0, the first digit is a peg, or it is the row's number and the answer is 0.
    const [before, first, second] = tokens.slice(other.at - 1);
    const isMarked = before?.text === "." || (rules.pegs > 2 && first?.gap !== second?.gap);
    if (isMarked) return other.row;
    if (["none", "colors"].includes(other.row.value.reading.form)) return one.row;
    const problem = { code: "number-or-peg", text: tokens[one.at]?.text ?? "" } as const;
    return { ...refuse(problem), ...one.row.value, tokens };
  }
  if (one) return one.row;
  const isAllDigits = /^\d+ \d\b/.test(textOf(tokens)) && tokens[1]?.gap === tokens[2]?.gap;
  // No reading works, so name the fault of the likeliest.
  const failures = tries.filter((row): row is Failure => !row.ok);
  return (
    failures.findLast(({ problem }) => problem.code === "no-answer") ??
    failures.find(({ guess }) => guess) ??
    failures.findLast(({ number = 0 }) => number < 100 && !isAllDigits) ??
    readFrom(rules, tokens, { number: undefined, isSaid: false })
  );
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
    const { exact, partial } = reading.value;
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

/** Whether the tokens from `at` on are an answer, and start a word of their own. */
function isAnswerAt(rules: Rules, tokens: readonly Token[], at: number): boolean {
  const answer = tokens[at]?.gap ? readAnswer(rules, tokens.slice(at), true) : undefined;
  if (!answer?.ok) return false;
  // "Black and white" and "Week 0" are titles.
  const text = textOf(tokens.slice(at));
  const isStrange =
    [...(tokens[0]?.text ?? "")].filter((own) => !rules.symbols.includes(own)).length > 1;
  return (
    answer.value.form !== "dashes" && !(isStrange && /^0$|^\D*(?:BLACK|WHITE|RED)$/.test(text))
  );
}

/** Whether a line that is no row has the shape of one: something like a code, and then an answer. */
export function isRowShaped(rules: Rules, { guess, tokens }: Failure): boolean {
  const [first, second] = tokens;
  if (!first) return false;
  // A list of codes is no row.
  if (guess) return !(second && rules.pegs > 1 && PegArray.parse(rules, "guess", second.text).ok);
  const pegs = tokens.slice(0, rules.pegs).filter(isPeg).length;
  if (letterOf(first.text) && pegs > 2) return areNamed(rules.symbols) || first.text.length < 3;
  const ends = pegs > 2 ? [rules.pegs - 1, rules.pegs, rules.pegs + 1] : [];
  if (Math.abs(first.text.length - rules.pegs) < 2 && tokens.length > 1) ends.push(1);
  return ends.some((at) => isAnswerAt(rules, tokens, at));
}

/** The wider test, for a title: whether anything in it suggests a row. */
export function resemblesRow(rules: Rules, failure: Failure, line: readonly Token[]): boolean {
  const [first] = failure.tokens;
  const hasCounts =
    first?.text.length === rules.pegs && /^\d \d$/.test(textOf(failure.tokens.slice(1, 3)));
  const endsInAnswer = line.some(
    ({ text }, at) =>
      at >= line.length - rules.pegs - 2 &&
      /^\P{L}|^[BW]+$/u.test(text) &&
      isAnswerAt(rules, line, at),
  );
  return hasCounts || endsInAnswer || isRowShaped(rules, failure);
}
