// One line of the grammar, which docs/input.md has in full.
//
// turn  = lead code [reply]
// lead  = [any words ":"] {a word such as "guess" | number | bullet}
// reply = answer [punctuation aside]

import type { Row } from "../../rules/answer.js";
import { shownCounts } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { accept, mapped, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Form, WrittenAnswer } from "./answer-text.js";
import { interpretTyped, MOST_ITEMS, readAnswer } from "./answer-text.js";
import { codesIn, guessAt, runAt } from "./codes.js";
import { isAside, TURN_WORDS } from "./talk.js";
import type { Token } from "./tokens.js";
import { endsLabel, textOf, tokensOf } from "./tokens.js";
import { wordSet } from "./vocabulary.js";

export interface WrittenReply {
  readonly answer: WrittenAnswer;
  /** Those of the answer, without the aside. */
  readonly tokens: readonly Token[];
}

export interface WrittenTurn {
  /** What stands before the code. The grammar holds it against the leads of the other turns. */
  readonly lead: readonly Token[];
  readonly guess: PegArray;
  readonly reply?: WrittenReply;
}

/** No prompt has more tokens. */
const MOST_LEAD = 40;
const LEAD_WORDS = wordSet("ENTER TYPE INPUT I MY YOUR YOU THE NUMBER OF IS WAS CODE");
const ORDINALS = [...wordSet("FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH")];
const BULLET = /^[\p{Pd}*+•!#.?]/u;

/** A number in a lead, also as in `2nd`, `second`, `Guess2` or, at its start, `b)`. */
export function numberInLead(lead: readonly Token[], at: number): number | undefined {
  const text = lead[at]?.text ?? "";
  const isLetter =
    at === 0 && /^[A-Z]$/.test(text) && (!lead[1] || lead[1].text === "." || lead[1].gap === ")");
  const digits = /^(?:GUESS|ROW|TURN)?(\d{1,4})(?:ST|ND|RD|TH)?$/.exec(text)?.[1];
  if (digits) return Number(digits);
  return isLetter ? text.charCodeAt(0) - 64 : ORDINALS.indexOf(text) + 1 || undefined;
}

/** The index of the number in a lead that counts the rows: it comes first, in a cell of its own, or after a word such as “guess”. */
export function rowNumberAt(lead: readonly Token[]): number {
  return lead.findIndex((_, at) => {
    const before = lead.slice(0, at).findLast(({ text }) => !BULLET.test(text));
    return (
      numberInLead(lead, at) !== undefined &&
      (!before || TURN_WORDS.has(before.text) || lead[at]?.gap === "|")
    );
  });
}

function isLead(tokens: readonly Token[], end: number): boolean {
  const endsPrompt = (token: Token, at: number): boolean =>
    endsLabel(token) || /[|│\t]/.test(token.gap) || tokens[at - 1]?.text === "?";
  const start = Math.max(0, tokens.slice(0, end + 1).findLastIndex(endsPrompt));
  const lead = tokens.slice(0, end);
  return lead.every(
    ({ text }, at) =>
      at < start ||
      TURN_WORDS.has(text) ||
      LEAD_WORDS.has(text) ||
      BULLET.test(text) ||
      numberInLead(tokens, at) !== undefined,
  );
}

/** The longest answer with which the tokens start, if only an aside follows it. */
export function replyIn(rules: Rules, all: readonly Token[]): WrittenReply | undefined {
  for (let end = Math.min(all.length, MOST_ITEMS); end > 0; end--) {
    const [tokens, next] = [all.slice(0, end), all[end]];
    const isSetOff =
      !next ||
      /[^ ]/.test(next.gap) ||
      /^[.!] | [!*\p{ExtPict}]$/u.test(`${all[end - 1]?.text} ${next.text}`);
    const answer = isSetOff ? readAnswer(rules, tokens, true) : undefined;
    if (answer?.ok && isAside(rules, all.slice(end))) return { answer: answer.value, tokens };
  }
  return undefined;
}

/** What follows a code. A full stop straight after it ends a sentence, and is no key. */
export function restAfter(tokens: readonly Token[], end: number): Token[] {
  const [next, further] = tokens.slice(end, end + 2);
  return tokens.slice(end + Number(next?.text === "." && !next.gap && further?.text !== "."));
}

const WIN =
  /\bYOU (?:VE |HAVE )?(?:WIN|WON|GOT IT|CRACKED|SOLVED|GUESSED (?:IT|CORRECTLY))\b|\bCONGRAT|^CORRECT(?: [.!])*$/;

/** Whether the tokens only say that the guess was the code. */
export function saysWon(rules: Rules, tokens: readonly Token[]): boolean {
  const others = tokens.filter(({ text }) => !/^CORRECT(?:LY)?$/.test(text));
  return WIN.test(textOf(tokens)) && isAside(rules, others);
}

export function winOf({ pegs }: Rules): WrittenReply {
  return { answer: { exact: pegs, partial: 0, form: "none" }, tokens: [] };
}

/** The line as a row, or else as a guess alone. There is none if it can be read as two different rows. */
export function readTurn(rules: Rules, tokens: readonly Token[]): WrittenTurn | undefined {
  const turns = tokens.slice(0, MOST_LEAD).flatMap((_, at): WrittenTurn | [] => {
    const code = guessAt(rules, tokens, at);
    if (!code || !isLead(tokens, at)) return [];
    const rest = restAfter(tokens, code.end);
    const reply = replyIn(rules, rest) ?? (saysWon(rules, rest) ? winOf(rules) : undefined);
    const isAlone = rest.every(({ text }) => /^[?!]$/.test(text));
    return reply || isAlone ? { lead: tokens.slice(0, at), guess: code.guess, reply } : [];
  });
  const [row, other] = turns.filter(({ reply }) => reply);
  if (other?.lead.at(-1)?.text === ".") return other;
  // In “1 2 3 4 1 0” and “1 2 3 4 1 black”, the first digit is a peg and not the row's number.
  const isPlain = !other || ["none", "colors"].includes(other.reply?.answer.form ?? "");
  return isPlain ? (row ?? turns.at(-1)) : undefined;
}

/** What is wrong with a line that has a code or nearly one, and is no row. */
export function whyNoRow(rules: Rules, tokens: readonly Token[]): Problem | undefined {
  const [code] = codesIn(rules, tokens);
  if (!code) return undefined;
  const guess = PegArray.parse(rules, "guess", code.text);
  if (!guess.ok) return guess.problem;
  const rest = restAfter(tokens, code.end);
  // Among other words, one such as “face” need not be meant as a code.
  const isWord =
    /^\p{Ll}+$/u.test(tokens[code.start]?.written ?? "") && code.end - code.start === 1;
  if (!isLead(tokens, code.start))
    return isWord ? undefined : { code: "text-before-code", guess: String(guess.value) };
  if (rest.length === 0) return { code: "no-answer", guess: String(guess.value) };
  const answer = readAnswer(rules, rest, true);
  if (answer.ok) return { code: "number-or-peg" };
  const isOfWords = answer.problem.code === "unreadable-answer" && answer.problem.kind === "other";
  const goesOn =
    isOfWords &&
    rest
      .slice(0, MOST_ITEMS)
      .some(({ gap }, at) => gap && at > 1 && readAnswer(rules, rest.slice(0, at)).ok);
  return goesOn ? { code: "text-after-answer" } : answer.problem;
}

/** What is wrong with a code of other rules, where a line starts with one and then has an answer. */
function strangeCode(rules: Rules, tokens: readonly Token[]): Problem | undefined {
  const first = tokens[0]?.text ?? "";
  const isWord = first.length === rules.pegs || /^\d{3,}$/.test(first);
  const end = Math.max(Math.min(runAt(tokens, 0).end, rules.pegs), Number(isWord));
  const code = PegArray.parse(rules, "guess", textOf(tokens.slice(0, end)));
  return !code.ok && (end > 2 || isWord) && replyIn(rules, tokens.slice(end))
    ? code.problem
    : undefined;
}

/**
 * A typed answer, a code, or a whole row. A line such as bbww that is both an answer and a code is the
 * answer. But "red red white white" is as likely to be either, and is refused. The form of its answer is
 * added to `forms`, those of the dialogue.
 */
export function parseRowPart(rules: Rules, typed: string, forms: Set<Form>): Parsed<Partial<Row>> {
  const tokens = tokensOf(typed);
  const [alone, turn] = [readAnswer(rules, tokens, true), readTurn(rules, tokens)];
  const guess = turn && !turn.reply ? turn.guess : undefined;
  if (alone.ok && guess && alone.value.form === "colors")
    return refuse({ code: "pegs-or-keys", ...shownCounts(alone.value), guess: String(guess) });
  if (alone.ok) return mapped(interpretTyped(rules, alone.value, forms), (answer) => ({ answer }));
  if (alone.problem.code !== "unreadable-answer" && !turn?.reply) return alone;
  if (guess) return accept({ guess });
  if (
    turn?.reply &&
    isAside(
      rules,
      turn.lead.filter((_, at) => at !== rowNumberAt(turn.lead)),
    )
  )
    return mapped(interpretTyped(rules, turn.reply.answer, forms), (answer) => ({
      guess: turn.guess,
      answer,
    }));
  const isWords = alone.problem.code === "unreadable-answer" && alone.problem.kind === "other";
  const cause: Problem = isWords ? { code: "no-rows", cause: alone.problem } : alone.problem;
  return refuse(whyNoRow(rules, tokens) ?? strangeCode(rules, tokens) ?? cause);
}
