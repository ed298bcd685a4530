// A bold guess at the rows of a chat, a transcript, prose or a puzzle: each code takes the counts that
// follow it, and a later board replaces an earlier one. Nothing here is trusted until a person agrees.

import { countFitting } from "../../game/session.js";
import type { Counts } from "../../rules/answer.js";
import { shownCounts } from "../../rules/answer.js";
import { letterOf } from "../../rules/colors.js";
import { isListed, MOST_ROWS } from "../../rules/limits.js";
import type { Problem } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { ProposedRow } from "../proposal.js";
import { checkProposedRow } from "../proposal.js";
import type { Form, WrittenAnswer } from "./answer-text.js";
import { interpret, readAnswer } from "./answer-text.js";
import type { TextLine } from "./cells.js";
import { excerptOf } from "./cells.js";
import type { CodeText } from "./codes.js";
import { codesIn, guessAt } from "./codes.js";
import { answerLine, isAboveNumbers } from "./grammar.js";
import type { GuessedCounts } from "./guess-answer.js";
import { guessCounts } from "./guess-answer.js";
import type { Header } from "./header.js";
import { headerOf, inColumns, isPartialFirst, namesPartialFirst } from "./header.js";
import { numberInLead, readTurn, replyIn, restAfter, rowNumberAt, winOf } from "./row-text.js";
import type { Token } from "./tokens.js";
import { textOf } from "./tokens.js";
import { labelsOf, PADDING, speaksOfPegs } from "./vocabulary.js";

interface Part {
  readonly line: TextLine;
  readonly tokens: readonly Token[];
}

/** A code, with all that follows it up to the next one. */
interface Mention {
  readonly code: CodeText;
  readonly lead: readonly Token[];
  readonly number: number | undefined;
  readonly above: TextLine | undefined;
  /** The first holds the rest of the code's own line. */
  readonly parts: [Part, ...Part[]];
}

/** An answer comes within this many lines of its guess. */
const MOST_REPLY_LINES = 4;
const CORRECTION = /\b(?:SORRY|WAIT|MEANT|ACTUALLY|OOPS|MY BAD)\b/;
const NO_GUESS = /\b(?:EXAMPLE|E \. G|SUCH AS|SECRET|(?:CODE|NUMBER|ANSWER) WAS)\b/;
const WIN =
  /CONGRAT|\bWINNER|\bYOU (?:VE |HAVE )?(?:WIN|WON|FOUND|GUESSED (?:IT|CORR))|\bGOT IT\b|CRACKED|SOLVED|^(?:\w+ )?CORRECT\b|THAT ?S IT|WAS THE CODE/;
const WHITE_IS_EXACT =
  /\bWHITES? (?:(?!BLACK|RED|WRONG|NOT|ANOTHER)\w+ ){0,8}(?:RIGHT|CORRECT) (?:PLACE|POSITION|SPOT)/;

function isOnBoard(lead: readonly Token[]): boolean {
  return rowNumberAt(lead) >= 0 && /^\W*\w{1,4}\W*$/.test(textOf(lead));
}

/** A numbered line that ends in two counts is a row, also where no code can be read between them. */
function missingCodeIn(rules: Rules, tokens: readonly Token[]): CodeText[] {
  const start = tokens[1]?.text === "." ? 2 : 1;
  if (!/^\d+$/.test(tokens[0]?.text ?? "") || (start === 1 && !tokens[1]?.gap.trim())) return [];
  const isAnswer = (rest: readonly Token[]): boolean =>
    /\d ./.test(textOf(rest)) && readAnswer(rules, rest).ok;
  const end = tokens.slice(0, 10).findIndex((_, at) => at > start && isAnswer(tokens.slice(at)));
  return end < 0 ? [] : [{ start, end, text: "" }];
}

function mentionsIn(rules: Rules, lines: readonly TextLine[]): [Mention[], Header | undefined] {
  const mentions: Mention[] = [];
  let header: Header | undefined;
  for (const [index, line] of lines.entries()) {
    const [tokens] = (header && inColumns(header, line)) ?? [line.tokens];
    const turn = readTurn(rules, tokens);
    const named = (!turn || isAboveNumbers(line, lines[index + 1])) && headerOf(rules, line);
    if (named && mentions.length === 0) header = named;
    const open = mentions.at(-1);
    // Keys such as bbww may be a code too. Below another guess they are its answer.
    const isReply =
      open?.parts.every((part) => part.tokens.length === 0) &&
      String(turn?.guess ?? "") !== String(open.code.guess) &&
      answerLine(rules, tokens);
    const own = turn && guessAt(rules, tokens, turn.lead.length);
    const pegs = tokens.map(({ text }) => letterOf(text) ?? text).join("");
    const isPalette = rules.symbols.length > rules.pegs + 1 && pegs.endsWith(rules.symbols);
    const found = own ? [own] : codesIn(rules, tokens);
    const codes =
      named || isReply || isPalette ? [] : found.length > 0 ? found : missingCodeIn(rules, tokens);
    if (codes.length === 0 && !named && open && open.parts.length <= MOST_REPLY_LINES)
      open.parts.push({ line, tokens });
    for (const [at, code] of codes.entries()) {
      const lead = tokens.slice(codes[at - 1]?.end, code.start);
      const rest = restAfter(tokens.slice(0, codes[at + 1]?.start), code.end);
      const number = at === 0 ? numberInLead(lead, rowNumberAt(lead)) : undefined;
      mentions.push({
        code,
        lead,
        number,
        parts: [{ line, tokens: rest }],
        above: lines[index - 1],
      });
    }
    const closing = open && codes[0] && tokens.slice(0, codes[0].start);
    if (closing && WIN.test(textOf(closing))) open.parts.push({ line, tokens: closing });
  }
  return [mentions, header];
}

interface GuessedRow extends Omit<ProposedRow, "answer"> {
  readonly number: number | undefined;
  readonly answer: WrittenAnswer | Problem;
  /** Whether a count had no label that is known, so that it may be a total, or the other count. */
  readonly isLoose: boolean;
  /** Whether it starts with its number. */
  readonly isOnBoard: boolean;
  /** Whether the grammar has read its answer, or it is a win. */
  readonly isPlain: boolean;
  readonly lines: readonly number[];
}

interface GuessedReply {
  readonly answer: WrittenAnswer;
  readonly isLoose?: boolean;
  readonly isPlain?: boolean;
  readonly lines: readonly TextLine[];
}

/** An answer by the grammar, after any label or as the last word. */
function plainAnswerIn(rules: Rules, tokens: readonly Token[]): WrittenAnswer | undefined {
  const word = tokens.findLast(({ text }) => /^(?:\d[A-Z])+$|^[BW]{2,}$/.test(text));
  return (answerLine(rules, tokens) ?? (word && replyIn(rules, [word])))?.answer;
}

/** The first plain answer in the parts, or else the counts of parts that follow each other. A correction starts anew. */
function replyTo(rules: Rules, parts: readonly Part[]): GuessedReply | undefined {
  const isCorrection = ({ tokens }: Part): boolean =>
    CORRECTION.test(textOf(tokens)) && labelsOf(textOf(tokens)) !== "";
  const used: TextLine[] = [];
  let counts: GuessedCounts = {};
  for (const { line, tokens } of parts.slice(Math.max(0, parts.findLastIndex(isCorrection)))) {
    const [plain, said] = [plainAnswerIn(rules, tokens), guessCounts(rules, tokens)];
    const { exact = said?.exact, partial = said?.partial, other = said?.other } = counts;
    const isHalf =
      plain?.form === "counts" && (said?.exact === undefined) !== (said?.partial === undefined);
    if (used.length === 0 && plain && !isHalf)
      return { answer: plain, lines: [line], isPlain: true };
    const isNews = exact !== counts.exact || partial !== counts.partial || other !== counts.other;
    const isOfKeys =
      used.length > 0 ||
      (exact ?? partial) !== undefined ||
      speaksOfPegs(tokens.map(({ text }) => text));
    if (isNews && isOfKeys) {
      counts = { exact, partial, other };
      used.push(line);
      if (exact !== undefined && (partial ?? other) !== undefined) break;
    } else if (used.length > 0) break;
    else if (WIN.test(textOf(tokens)))
      return { answer: winOf(rules).answer, lines: [line], isPlain: true };
  }
  const { exact, partial, other } = counts;
  if ((exact ?? partial) === undefined) return undefined;
  const answer = {
    exact: exact ?? other ?? 0,
    partial: partial ?? other ?? 0,
    form: "counts",
  } as const;
  return {
    answer,
    isLoose: other !== undefined && (exact === undefined || partial === undefined),
    lines: used,
  };
}

/** Keys may stand before their guess, if none stand below it. */
function replyBefore(
  rules: Rules,
  { lead, parts: [own, below] }: Mention,
): GuessedReply | undefined {
  if (own.tokens.length > 0 || answerLine(rules, below?.tokens ?? [])) return undefined;
  const reply = replyTo(rules, [{ ...own, tokens: lead }]);
  return reply?.isLoose || reply?.answer.form === "numbers" || WIN.test(textOf(lead))
    ? undefined
    : reply;
}

/** What looks like the answer of a row and cannot be read: marks, a few words with a digit, a clue, or the rest of a numbered line. */
function unreadReply({ code, lead, parts: [own, below] }: Mention): Part | undefined {
  const part = own.tokens.length === 0 && below ? below : own;
  const words = textOf(part.tokens.filter(({ text }) => !PADDING.has(text) || text === "?"));
  const isMarks = /^[^\p{L}\p{N}]+$|^[XO. ]+$|\p{ExtPict} \p{ExtPict}/u.test(words);
  const isBrief = part.tokens.length < 5 && /(?<!\d)\d(?!\d)/.test(words);
  const isClue = lead.length === 0 && speaksOfPegs(own.tokens.map(({ text }) => text));
  if (code.guess && (isMarks || isBrief || isClue)) return part;
  return isOnBoard(lead) ? own : undefined;
}

/** Where every code stands alone below an answer, and the last has none after it, each takes the line above. */
function withCluesAbove(rules: Rules, mentions: readonly Mention[]): readonly Mention[] {
  const isBelowClue = ({ above, parts: [own] }: Mention): boolean =>
    own.tokens.length === 0 && above !== undefined && answerLine(rules, above.tokens) !== undefined;
  if (!mentions.every(isBelowClue) || replyTo(rules, mentions.at(-1)?.parts ?? [])) return mentions;
  return mentions.map(({ above, parts: [own], ...rest }) => ({
    ...rest,
    above,
    parts: above ? [own, { line: above, tokens: above.tokens }] : [own],
  }));
}

/** Nothing for a code that was only mentioned, as an example or the secret is. */
function rowOf(rules: Rules, mention: Mention): GuessedRow | undefined {
  const { code, lead, parts } = mention;
  const reply = replyBefore(rules, mention) ?? replyTo(rules, parts);
  const unread = reply ? undefined : unreadReply(mention);
  if ((!reply && !unread) || NO_GUESS.test(textOf(lead.slice(-6)))) return undefined;
  const guess = String(code.guess ?? code.text);
  const read = unread?.tokens.length ? readAnswer(rules, unread.tokens, true) : undefined;
  const lines = [
    ...new Set([parts[0].line, ...(reply?.lines ?? []), ...(unread ? [unread.line] : [])]),
  ];
  return {
    line: parts[0].line.line,
    lines: lines.map(({ line }) => line),
    source: lines.map(excerptOf).join(" / "),
    number: mention.number,
    guess,
    answer:
      reply?.answer ??
      (read?.ok === false
        ? { ...read.problem, line: unread?.line.line }
        : { code: "no-answer", guess }),
    isLoose: reply?.isLoose ?? false,
    isOnBoard: isOnBoard(lead),
    isPlain: reply?.isPlain ?? false,
  };
}

/** A row's number, or the first row once more, goes back to that place in the game. A win ends it. */
function lastBoard({ pegs }: Rules, mentioned: readonly GuessedRow[]): GuessedRow[] {
  const [first, second] = mentioned;
  const isUpsideDown = (first?.number ?? 0) > 1 && second?.number === (first?.number ?? 0) - 1;
  const textOfRow = (row?: GuessedRow): string => JSON.stringify([row?.guess, row?.answer]);
  const start = mentioned.some(({ number }) => number === 0) ? 0 : 1;
  const rows: GuessedRow[] = [];
  for (const row of isUpsideDown ? mentioned.toReversed() : mentioned) {
    const last = rows.at(-1);
    const isEcho =
      last?.guess === row.guess &&
      ("code" in last.answer || (!row.number && textOfRow(last) === textOfRow(row)));
    if (row.number !== undefined) rows.splice(Math.max(0, row.number - start));
    else if (textOfRow(row) === textOfRow(rows[0])) rows.splice(0);
    else if (isEcho) rows.pop();
    const end = rows.at(-1)?.answer;
    if (rows.length < MOST_ROWS && !(end && "exact" in end && end.exact === pegs)) rows.push(row);
  }
  return rows;
}

/** How a count with no known label may be meant. */
type Meaning = (counts: Counts) => Counts;
const asPartial: Meaning = (counts) => counts;
const asTotal: Meaning = ({ exact, partial }) => ({ exact, partial: Math.abs(partial - exact) });
const swapped: Meaning = ({ exact, partial }) => ({ exact: partial, partial: exact });

/** The rows, and the numbers of the lines that they were made of. */
export function guessRows(rules: Rules, lines: readonly TextLine[]): [ProposedRow[], Set<number>] {
  const [mentions, header] = mentionsIn(rules, lines);
  const all = withCluesAbove(rules, mentions).flatMap((mention) => rowOf(rules, mention) ?? []);
  // Beside a board, only a plain answer makes another row.
  const hasBoard = all.some((row) => row.isOnBoard && row.isPlain);
  const mentioned = all.filter((row) => !hasBoard || row.isOnBoard || row.isPlain);
  const rows = lastBoard(rules, mentioned);
  const intro = lines.filter(({ line }) => line < (mentions[0]?.parts[0].line.line ?? 0));
  const isSwapped = intro.some(({ tokens }) => WHITE_IS_EXACT.test(textOf(tokens)));
  const notation = {
    forms: new Set<Form>([
      "keys",
      ...rows.flatMap(({ answer }) => ("form" in answer ? answer.form : [])),
    ]),
    isPartialFirst: header
      ? isPartialFirst(header)
      : intro.some(({ source }) => namesPartialFirst(source)),
  };
  const readingBy = (meaning: Meaning): ProposedRow[] =>
    rows.map(({ line, source, guess, answer: written, isLoose }): ProposedRow => {
      if ("code" in written) return { line, source, guess, answer: written };
      const isFlipped = isSwapped && written.form !== "numbers" && written.form !== "none";
      const change = isFlipped ? swapped : isLoose && meaning;
      const answer = interpret(
        rules,
        change ? { ...written, ...change(shownCounts(written)) } : written,
        notation,
      );
      return { line, source, guess, answer: answer.ok ? answer.value : answer.problem };
    });
  const fits = (some: readonly ProposedRow[]): boolean => {
    const checked = some.map((row) => checkProposedRow(rules, row));
    const valid = checked.flatMap((row) => (row.ok ? row.value : []));
    return valid.length === some.length && countFitting(rules, valid) === valid.length;
  };
  const isOpen = rows.some(({ isLoose }) => isLoose) && isListed(rules);
  const fitting = isOpen ? [asPartial, asTotal, swapped].map(readingBy).find(fits) : undefined;
  const kept = new Set(rows.map(({ guess }) => guess));
  const used = new Set(mentioned.flatMap((row) => (kept.has(row.guess) ? row.lines : [])));
  return [fitting ?? readingBy(asPartial), used];
}
