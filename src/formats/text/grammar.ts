// The sure half of the reader. Every word that could matter is used here, or else it is a doubt.
// docs/input.md has the grammar.

import type { Row } from "../../rules/answer.js";
import { isWin, makeKeys } from "../../rules/answer.js";
import { BLANK } from "../../rules/colors.js";
import { MOST_ROWS } from "../../rules/limits.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { attempt, demand, ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Form } from "./answer-text.js";
import { interpret, numberOf, readAnswer } from "./answer-text.js";
import type { TextLine } from "./cells.js";
import { guessAt } from "./codes.js";
import type { Header } from "./header.js";
import { headerOf, inColumns, isPartialFirst, namesIn, namesPartialFirst } from "./header.js";
import type { WrittenReply, WrittenTurn } from "./row-text.js";
import {
  numberInLead,
  readTurn,
  replyIn,
  rowNumberAt,
  saysWon,
  whyNoRow,
  winOf,
} from "./row-text.js";
import { rangeIn } from "./rules-line.js";
import { isAside, matterIn, ruleWordIn } from "./talk.js";
import type { Token } from "./tokens.js";
import { endsLabel, textOf } from "./tokens.js";
import { labelsOf } from "./vocabulary.js";

export interface GameText {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** The forms of its answers, for a dialogue that goes on from it. */
  readonly forms?: Set<Form>;
}

interface Turn extends WrittenTurn {
  readonly line: number;
  /** The line above it, if that has words that could matter. They must be a part of its prompt. */
  readonly above?: TextLine;
}

const ANOTHER_GAME =
  /\bPLAY AGAIN\b|\bGAME OVER\b|\b(?:NEW|NEXT|SECOND|ANOTHER) (?:GAME|CODE)\b|\bREMATCH\b/;

const LEFT = /\b(?:LEFT|REMAINING|LIVES)\b/;
/** A title has such words, and a header has none. */
const SMALL_WORD = /\b(?:THE|A|MY|OUR|S|OF|ON|IN|AT|WITH|VS|AGAINST|AND|GAME|MASTERMIND)\b/;

function doubt(problem: Problem, line: number): never {
  throw new ProblemError({ line, ...problem });
}

/** The answer on a line of its own, perhaps after a label such as “Bob:”. There, one number other than 0 could count anything. */
export function answerLine(rules: Rules, tokens: readonly Token[]): WrittenReply | undefined {
  const at = tokens.findIndex((token, index) => index > 0 && endsLabel(token));
  const labelled =
    at > 0 && isAside(rules, tokens.slice(0, at)) ? replyIn(rules, tokens.slice(at)) : undefined;
  return (
    replyIn(rules, tokens) ??
    (/^(?!0$)\d+$/.test(textOf(labelled?.tokens ?? [])) ? undefined : labelled)
  );
}

/** Whether it is the top line of a board that this program drew. */
export function startsOwnBoard(line?: TextLine): boolean {
  return line?.tokens[0]?.text === "MASTER";
}

/** Whether the line below ends in two numbers, and this one does not. */
export function isAboveNumbers(line: TextLine, next?: TextLine): boolean {
  const endsInNumbers = (tokens: readonly Token[] = []): boolean => /\d \d+$/.test(textOf(tokens));
  return endsInNumbers(next?.tokens) && !endsInNumbers(line.tokens);
}

/** The doubt about a line that the grammar cannot use. `last` is the turn above it. */
function whyUnused(rules: Rules, tokens: readonly Token[], last?: Turn): Problem {
  const ofRow = whyNoRow(rules, tokens);
  if (ofRow) return ofRow;
  const answer = readAnswer(rules, tokens, true);
  const isVague = !answer.ok && "kind" in answer.problem && answer.problem.kind === "vague";
  const isCounted =
    labelsOf(textOf(tokens)) && tokens.some(({ text }) => numberOf(text) !== undefined);
  const word = matterIn(rules, tokens);
  if (!answer.ok && (isVague || !word || (last && !last.reply))) return answer.problem;
  return answer.ok || (isCounted && last)
    ? { code: "lone-answer" }
    : { code: "unused-word", word: word ?? "" };
}

/** Joins the lines into turns. Each method whose name starts with “take” says whether it has used the line. */
class TurnReader {
  readonly turns: Turn[] = [];
  header: Header | undefined;
  /** The code above this program's own board. */
  master: Turn | undefined;
  /** The line above a guess, which may be a part of its prompt, as “Guess 2” is. */
  private above: TextLine | undefined;
  /** The guess limit that follows from each line that counts the guesses left. */
  readonly limits: { limit: number; word: string; line: number }[] = [];
  private unplayed = 0;
  /** Whether a line has spoken of another game since the first turn. */
  private hasEnded = false;

  constructor(private readonly rules: Rules) {}

  private get last(): Turn | undefined {
    return this.turns.at(-1);
  }

  private takeHeader(line: TextLine): boolean {
    const isBoard = startsOwnBoard(line);
    const code = isBoard ? guessAt(this.rules, line.tokens, 1) : undefined;
    const names = textOf(line.tokens.slice(code?.end ?? 1)).replaceAll("* ", "");
    this.header = headerOf(
      this.rules,
      isBoard ? { ...line, cells: [], text: `Guess ${names}` } : line,
    );
    if (this.header && code) this.master = { lead: [], guess: code.guess, line: line.line };
    return this.header !== undefined;
  }

  /** A board may show the hidden code, and a table the rows that are yet to be played. */
  private takeUnplayed(tokens: readonly Token[]): boolean {
    if (!this.last && /^\?(?: \?)+$/.test(textOf(tokens))) return true;
    const [, number] = /^(\d+)(?: [.·_*?\p{Pd}]+)*(?: 0 0)?$/u.exec(textOf(tokens)) ?? [];
    const isNext =
      this.header !== undefined && Number(number) === this.turns.length + this.unplayed + 1;
    this.unplayed += Number(isNext);
    return isNext;
  }

  /** Counts with labels, and keys by name, may take a line each. */
  private takeReply(reply: WrittenReply): boolean {
    const { last } = this;
    const known = last?.reply;
    const tokens = [...(known?.tokens ?? []), ...reply.tokens];
    const isPart =
      known?.answer.form === reply.answer.form && /counts|colors/.test(reply.answer.form);
    const whole = isPart ? replyIn(this.rules, tokens) : !known && reply;
    if (!last || !whole || whole.tokens.length < tokens.length) return false;
    this.turns[this.turns.length - 1] = { ...last, reply: whole };
    return true;
  }

  /** A line such as “9 guesses left”. That its number counts down is checked at the end. */
  private takeCountdown(tokens: readonly Token[], line: number): boolean {
    const others = tokens.filter(({ text }) => !/^\d+$/.test(text) && !LEFT.test(text));
    const [left, further] = textOf(tokens).match(/\d+/g) ?? [];
    const isCountdown =
      left && !further && LEFT.test(textOf(tokens)) && isAside(this.rules, others);
    if (!isCountdown || (this.last && !this.last.reply)) return false;
    this.limits.push({ limit: Number(left) + this.turns.length, word: left, line });
    return true;
  }

  /** A line about the win may repeat the number of turns and the winning guess. */
  private takeWin(tokens: readonly Token[]): boolean {
    const { last, rules, turns } = this;
    const others = tokens.filter(({ text }, at) => {
      const [before, after] = [tokens[at - 1]?.text ?? "", tokens[at + 1]?.text ?? ""];
      if (/^(?:WAS|IS)$/.test(before)) return text !== String(last?.guess);
      return (
        numberOf(text) !== turns.length ||
        !/^IN | (?:GUESS|TRIES|TURN|ATTEMPT|MOVE)/.test(`${before} ${after}`)
      );
    });
    if (!last?.reply) return saysWon(rules, others) && this.takeReply(winOf(rules));
    const isShort = others.length < tokens.length && !matterIn(rules, others);
    return isWin(rules, last.reply.answer) && (saysWon(rules, others) || isShort);
  }

  private addTurn(turn: WrittenTurn, { line }: TextLine): void {
    const { last, above, turns } = this;
    this.above = undefined;
    if (this.hasEnded) doubt({ code: "second-game" }, line);
    if (!last || last.reply) {
      turns.push({ ...turn, line, above });
      if (turns.length > MOST_ROWS) doubt({ code: "too-many-rows", limit: MOST_ROWS }, line);
      return;
    }
    // A program may show the guess again, with its answer.
    const others = turn.lead.filter(
      (_, at) => at !== rowNumberAt(turn.lead) || numberInLead(turn.lead, at) !== turns.length,
    );
    if (String(last.guess) !== String(turn.guess) || !isAside(this.rules, others))
      doubt({ code: "no-answer", guess: String(last.guess) }, last.line);
    turns[turns.length - 1] = { ...last, reply: turn.reply };
  }

  read(line: TextLine, next?: TextLine): void {
    const { rules, last, header } = this;
    const [tokens, notes] = (header && inColumns(header, line)) ?? [line.tokens, []];
    const note = matterIn(rules, notes);
    if (note) doubt({ code: "unused-word", word: note }, line.line);
    const [reply, turn] = [answerLine(rules, tokens), readTurn(rules, tokens)];
    const mayBeHeader =
      !last &&
      !header &&
      (!turn || (isAboveNumbers(line, next) && turn.reply?.answer.form === "colors"));
    const isTaken =
      !this.above &&
      ((!String(turn?.guess).includes(BLANK) && this.takeUnplayed(tokens)) ||
        (reply &&
          !(turn && (last?.reply || String(turn.guess) === String(last?.guess))) &&
          this.takeReply(reply)) ||
        (mayBeHeader && this.takeHeader(line)) ||
        (!turn && (this.takeWin(tokens) || this.takeCountdown(tokens, line.line))));
    if (isTaken) return;
    this.hasEnded ||= last !== undefined && ANOTHER_GAME.test(textOf(tokens));
    if (turn && this.unplayed === 0) this.addTurn(turn, line);
    else if (this.above) doubt(whyUnused(rules, this.above.tokens, last), this.above.line);
    // Marks alone may be keys that are not known.
    else if (
      tokens.length === 0 ||
      (!matterIn(rules, tokens) && /[^\P{L}XO]/u.test(textOf(tokens)))
    )
      return;
    else if (next && !reply && /\p{L}/u.test(line.text) && (!last || last.reply)) this.above = line;
    else doubt(whyUnused(rules, tokens, last), line.line);
  }
}

/**
 * Every turn has the same lead, but for its numbers. The row's own counts up from 0 or 1. Another stays as it
 * is, or counts the guesses that are left. Words that could matter are a prompt only if they come twice.
 */
function checkLeads(rules: Rules, turns: readonly Turn[]): void {
  const leads = turns.map(({ above, lead }) =>
    [...(above?.tokens ?? []), ...lead].filter(({ text }) => text !== "."),
  );
  const [first = []] = leads;
  const words = textOf(first);
  const isCountdown = LEFT.test(words);
  const own =
    isCountdown && numberInLead(first, rowNumberAt(first)) !== 1 ? -1 : rowNumberAt(first);
  const isPrompt =
    turns.length > 1 &&
    !ruleWordIn(words) &&
    !labelsOf(words).startsWith("P") &&
    (rangeIn(first) ?? rules.symbols) === rules.symbols;
  const isPlain = isAside(
    rules,
    first.filter((_, at) => at !== own),
  );
  for (const [row, { above, line }] of turns.entries()) {
    const lead = leads[row] ?? [];
    const isSame = ({ text }: Token, at: number): boolean =>
      at === own ||
      text === first[at]?.text ||
      (isCountdown && Number(text) + row === Number(first[at]?.text));
    const isAlike = lead.length === first.length && lead.every(isSame) && (isPlain || isPrompt);
    const odd = above ?? (row === 1 && turns[0]?.above);
    if (!isAlike && odd) doubt(whyUnused(rules, odd.tokens, above && turns[row - 1]), odd.line);
    if (!isAlike) doubt({ code: "odd-lead" }, line);
    const number = row + Math.min(1, numberInLead(first, own) ?? 1);
    if (own >= 0 && numberInLead(lead, own) !== number) doubt({ code: "row-order", number }, line);
  }
}

/** A real board is numbered from the bottom up. */
function inOrder(turns: readonly Turn[]): readonly Turn[] {
  const isUpsideDown = turns.every(
    ({ lead }, at) =>
      lead.length < 3 &&
      !/\p{L}/u.test(textOf(lead)) &&
      numberInLead(lead, 0) === turns.length - at,
  );
  return isUpsideDown ? turns.toReversed() : turns;
}

/** Two bare numbers are exact and partial, unless something above them might say otherwise. */
function checkOrder(lines: readonly TextLine[], turns: readonly Turn[], header?: Header): void {
  const [first, ...others] = turns.map(({ reply }) => reply?.answer.form);
  if (first !== "numbers" && !others.includes("numbers")) return;
  const at = lines.findIndex(({ line }) => line === turns[0]?.line);
  const [top, row] = [lines[at - 1], lines[at]];
  const widthOf = (line?: TextLine): number => (line ? namesIn(line).filter(Boolean).length : 0);
  const comment = lines.find((line) => namesPartialFirst(line.comment));
  // A header in unknown words has a cell or a word for each field of the row below it.
  const isWords =
    top?.line === (row?.line ?? 0) - 1 &&
    top.tokens.length > 2 &&
    top.tokens.length <= (row?.tokens.length ?? 0) &&
    !SMALL_WORD.test(textOf(top.tokens));
  const isTitled = !header && (isWords || (widthOf(top) > 2 && widthOf(top) - widthOf(row) > -2));
  const isNames =
    (first === "keys" || first === "colors") && others.every((form) => form === "numbers");
  const unclear = comment ?? (isTitled ? top : isNames && row);
  if (unclear) doubt({ code: "unclear-header" }, unclear.line);
}

const isPacked = (reply?: WrittenReply): boolean => /^\d\d$/.test(textOf(reply?.tokens ?? []));

function rowsOf(rules: Rules, turns: readonly Turn[], header?: Header): GameText {
  const forms = new Set<Form>(turns.flatMap(({ reply }) => reply?.answer.form ?? []));
  if (header?.isAB) forms.add("AB");
  const seen = new Map<string, number>();
  let isWon = false;
  const rows = turns.map(({ guess, reply, line, lead, above }): Row => {
    if (!reply) doubt({ code: "no-answer", guess: String(guess) }, line);
    if (isWon) doubt({ code: "row-after-win" }, line);
    const answer = demand(
      interpret(rules, reply.answer, { isPartialFirst: isPartialFirst(header), forms }),
      { line },
    );
    // Two digits with no gap could be anything, such as the month of a date.
    if (isPacked(reply) && !turns.every((turn) => isPacked(turn.reply)))
      doubt({ code: "unreadable-answer", kind: "number", text: "" }, line);
    // A bare row that stands twice may have been played twice, or only printed twice.
    const text = `${guess} ${makeKeys(rules, answer)}`;
    const first = seen.get(text);
    if (first && lead.length === 0 && !above) doubt({ code: "row-repeated", first }, line);
    seen.set(text, line);
    isWon = isWin(rules, answer);
    return { guess, answer };
  });
  return { rules, rows, forms };
}

/** The game, or the first doubt. `stated` are the numbers of the lines that have given the rules. */
export function readSurely(
  rules: Rules,
  all: readonly TextLine[],
  stated: ReadonlySet<number>,
): Parsed<GameText> {
  return attempt(() => {
    const reader = new TurnReader(rules);
    const lines = all.filter(({ tokens }) => tokens.length > 0);
    for (const [at, line] of lines.entries()) {
      const isRules =
        stated.has(line.line) && (reader.turns.length === 0 || line.text.includes("="));
      if (!isRules)
        reader.read(
          line,
          lines.slice(at + 1, at + 2).find((next) => !stated.has(next.line)),
        );
    }
    const { header, master, limits } = reader;
    const odd = limits.find(({ limit }) => limits.length < 2 || limit !== limits[0]?.limit);
    if (odd) doubt({ code: "unused-word", word: odd.word }, odd.line);
    const turns = inOrder(reader.turns);
    checkLeads(rules, turns);
    checkOrder(
      all.filter(({ line }) => !stated.has(line)),
      reader.turns,
      header,
    );
    const game = rowsOf(rules, turns, header);
    const won = game.rows.find(({ answer }) => isWin(rules, answer));
    if (master && String(master.guess) !== String(won?.guess))
      doubt({ code: "unused-word", word: String(master.guess) }, master.line);
    return game;
  });
}
