// A game as text: a list of rows, a table, or a transcript. No line that may be a row is skipped in
// silence: it is an error, or gets a note.
import type { Row } from "../../rules/answer.js";
import { isWin } from "../../rules/answer.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";
import { parseRules } from "../../rules/rules.js";
import type { Form } from "./answer-text.js";
import { interpret, readAnswer } from "./answer-text.js";
import type { Game, GameRow } from "./boards.js";
import { gameOfLines } from "./boards.js";
import type { Order } from "./header.js";
import { isPlainHeader, orderOf } from "./header.js";
import { labelsOf } from "./labels.js";
import type { Line, OtherLine } from "./line.js";
import { isMaster, linesOf, NEWLINE } from "./lines.js";
import { isRowShaped, resemblesRow } from "./row-text.js";
import { parseRulesLine, rulesIn } from "./rules-line.js";
import { textOf } from "./tokens.js";
import { WIN } from "./turns.js";

export const MOST_TEXT_BYTES = 2 ** 20;
/** A longer line is no header, and of more lines above a row only the nearest can be one. */
const MOST_HEADER_LENGTH = 500;
const MOST_HEADINGS = 10;
const SHORTEST_RULES = "rule:".length;

/** What only a program says. */
const DIALOGUE =
  /\bwelcome to\b|\benter (?:the|your|a|guess)\b|\bYour key pegs ->|^Row \d+ ->\s*$/im;
const SECRET = /^(?:THE )?(?:MASTER|SECRET|SOLUTION|HIDDEN|ANSWER|CODE)\b/;

export interface GameText {
  readonly rows: Row[];
  /** The forms of its answers, for a dialogue that goes on from it. */
  readonly forms: Set<Form>;
  /** What was read in a way that the writer may not expect. */
  readonly notes: Problem[];
}

/** The rules that the text names, if it does. They have a guess limit if it names one, or a preset with one. */
export function rulesOfGameText(text: string): Parsed<Rules | undefined> {
  let known: RulesOptions | undefined;
  let line = 0;
  const seen = new Set<string>();
  const isDialogue = DIALOGUE.test(text);
  for (const [index, own] of text.split(NEWLINE).entries()) {
    if (own.length < SHORTEST_RULES || seen.has(own)) continue;
    seen.add(own);
    const written = rulesIn(own);
    if (written === undefined) continue;
    const options = parseRulesLine(written);
    // A program's introduction may explain the game under the heading "Rules:".
    if (!options.ok && isDialogue && !/[#=]/.test(own)) continue;
    line = index + 1;
    if (!options.ok) return refuse(options.problem, { line });
    const merged = { ...known, ...options.value };
    if (JSON.stringify(merged) !== JSON.stringify({ ...merged, ...known })) {
      return refuse({ code: "two-rules", line });
    }
    known = merged;
  }
  if (!known) return accept(undefined);
  const rules = parseRules(known.rules ? known : { maxGuesses: null, ...known });
  return rules.ok ? rules : refuse({ code: "bad-rules", cause: rules.problem, line });
}

/** A list has a title and perhaps a closing line. All else in it must be a row. */
function isHarmlessInList(rules: Rules, own: OtherLine, isAboveRows: boolean): boolean {
  const { text, tokens, failure } = own;
  const words = textOf(tokens);
  if (!isAboveRows) return (SECRET.test(words) || WIN.test(words)) && !isRowShaped(rules, failure);
  if (failure.problem.code === "number-or-peg") return false;
  const isCodeAlone =
    failure.problem.code === "no-answer" && tokens.length === failure.tokens.length;
  if (isCodeAlone) return !/[,;\t]\s*$/.test(text.slice(-100));
  return !resemblesRow(rules, failure, tokens) || isPlainHeader(text);
}

/** In a transcript most lines are talk. Of the others, those that hold a whole row are errors. */
function judgeInTranscript(rules: Rules, game: Game, own: OtherLine): "talk" | "note" | "error" {
  const { guess, number, isSaid, problem } = own.failure;
  const hasBoard = game.settled > 0;
  if (own.line < game.settled) return "talk";
  if (problem.code === "no-answer") return hasBoard && (isSaid || !number) ? "talk" : "note";
  if (!isRowShaped(rules, own.failure) || isPlainHeader(own.text)) return "talk";
  const row = game.rows.find(({ turn }) => turn === number)?.row;
  if (guess && String(row?.guess) === String(guess)) return "talk";
  return hasBoard && isSaid ? "note" : "error";
}

/** Returns the notes on the lines that are no rows, or refuses the first that may have been one. */
function checkOthers(
  rules: Rules,
  lines: readonly Line[],
  game: Game,
  isTranscript: boolean,
): Parsed<Problem[]> {
  const notes: Problem[] = [];
  const firstRow = lines.find(({ kind }) => kind === "row")?.line ?? Number.POSITIVE_INFINITY;
  for (const own of lines) {
    if (own.kind !== "other") continue;
    const { line, failure } = own;
    const isAboveRows = line < firstRow;
    if (isTranscript && game.settled === 0) {
      const answer = readAnswer(rules, own.tokens);
      if (own.badAnswer) return refuse(own.badAnswer);
      if (answer.ok && !/^NO$/.test(textOf(own.tokens)))
        return refuse({ code: "lone-answer", line });
    }
    const verdict = isTranscript
      ? judgeInTranscript(rules, game, own)
      : !isHarmlessInList(rules, own, isAboveRows) && "error";
    const cause = failure.problem;
    if (verdict === "error") return refuse({ code: "unreadable-line", cause, isAboveRows, line });
    if (verdict === "note")
      notes.push({ code: "line-left-out", guess: failure.guess?.toString(), line });
  }
  return accept(notes);
}

/**
 * In a transcript, a header is no sentence, and stands directly above its board. A sentence that names
 * partial before exact is heeded too, wherever it stands.
 */
function headingsOf({ above }: GameRow, isTranscript: boolean): Line[] {
  const lines = above
    .slice(-10 * MOST_HEADINGS)
    .filter(({ text }) => text.length <= MOST_HEADER_LENGTH && /[^\s\p{P}|+=─-╿]/u.test(text));
  const nearest = lines
    .slice(isTranscript ? -2 : -MOST_HEADINGS)
    .filter(({ text }) => rulesIn(text) === undefined);
  if (!isTranscript) return nearest;
  const isTalk = ({ kind, text }: Line): boolean =>
    kind === "echo" || (/[.!?:>]\W*$|[:>]\s*\w+\s*$/.test(text) && !isPlainHeader(text));
  const swapping = lines.findLast(
    (own) => own.kind === "other" && labelsOf(textOf(own.tokens)) === "PE",
  );
  return [...(swapping ? [swapping] : []), ...nearest.slice(nearest.findLastIndex(isTalk) + 1)];
}

function interpretRows(
  rules: Rules,
  game: Game,
  isTranscript: boolean,
): Parsed<Omit<GameText, "notes">> {
  const forms = new Set<Form>();
  let header: { line: number; order: Order } | undefined;
  const headers = game.rows.map((own) => {
    for (const { kind, text, line } of headingsOf(own, isTranscript)) {
      const order = orderOf(text, kind === "comment" && !/^\W*#\s*[,;\t|]/.test(text), own.text);
      if (order) header = { line, order };
      if (order && /\bA\W+B\W*$|\bB\W+A\W*$/i.test(text)) forms.add("AB");
    }
    forms.add(own.row.reading.form);
    return header;
  });
  const rows: Row[] = [];
  for (const [at, { row, line }] of game.rows.entries()) {
    const order = headers[at]?.order;
    if (order === "unclear" && row.reading.form === "numbers") {
      return refuse({ code: "unclear-header", line: headers[at]?.line });
    }
    const last = rows.at(-1);
    if (last && isWin(rules, last.answer)) return refuse({ code: "row-after-win", line });
    const answer = interpret(rules, row.reading, { isPartialFirst: order === "swapped", forms });
    if (!answer.ok) return refuse(answer.problem, { line });
    rows.push({ guess: row.guess, answer: answer.value });
  }
  return accept({ rows, forms });
}

/** A row with no number that stands twice may have been played twice, or only printed twice. */
function repeatsIn({ rows }: Game): Problem[] {
  const lines = new Map<string, number>();
  return rows.flatMap(({ row: { guess, reading, number, isSaid }, line }) => {
    const text = `${guess} ${reading.exact} ${reading.partial}`;
    const first = lines.get(text);
    lines.set(text, first ?? line);
    return first && number === undefined && !isSaid ? { code: "row-repeated", first, line } : [];
  });
}

/** Where there are guesses, it is their answers that cannot be read. */
function whyNoRows(rules: Rules, lines: readonly Line[]): Problem {
  const others = lines.filter((own) => own.kind === "other");
  const reply = others.find(
    (_, at) => others[at - 1]?.failure.guess && others[at - 1]?.failure.isSaid,
  );
  const answer = reply && readAnswer(rules, reply.tokens);
  return answer?.ok === false ? { ...answer.problem, line: reply?.line } : { code: "no-rows" };
}

export function parseGameText(rules: Rules, text: string): Parsed<GameText> {
  // Where no line is without it, a # before a digit marks a row's number and not a comment.
  const isNumberSign = !/^[ \t]*[^#\s].*\d/m.test(text) && /^#1\b/m.test(text);
  const lines = linesOf(rules, isNumberSign ? text.replace(/^#(?=\d)/gm, "") : text);
  if (!lines.ok) return lines;
  const game = gameOfLines(rules, lines.value);
  if (!game.ok) return game;
  const isTranscript =
    game.value.isReprinted ||
    lines.value.some((own) =>
      own.kind === "row"
        ? own.isJoined
        : own.kind === "echo" ||
          isMaster(own) ||
          (own.kind === "other" && (own.badAnswer || DIALOGUE.test(own.text))),
    );
  const notes = checkOthers(rules, lines.value, game.value, isTranscript);
  if (!notes.ok) return notes;
  const hasTitle = lines.value.some(({ kind }) => kind === "other") && !lines.value.some(isMaster);
  if (hasTitle && game.value.rows.length === 0) return refuse(whyNoRows(rules, lines.value));
  const read = interpretRows(rules, game.value, isTranscript);
  if (!read.ok) return read;
  const all = [...game.value.notes, ...notes.value, ...repeatsIn(game.value)];
  return accept({
    ...read.value,
    notes: all.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)),
  });
}
