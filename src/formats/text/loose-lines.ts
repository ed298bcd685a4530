// A bad row, a guess or an answer that is in no row is an error, unless the text shows why it is no
// part of the game. These are all the reasons.
import type { Problem } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { readAnswer } from "./answer-text.js";
import type { Line, LineOf } from "./lines.js";
import { startsLikeCode } from "./row-text.js";
import { tokensOf } from "./tokens.js";
import { PHRASES } from "./vocabulary.js";

/** A board is shorter than this. */
const MOST_BOARD_LINES = 200;

/** The text around a loose line. */
interface Setting {
  readonly rules: Rules;
  /** The nearest come first. */
  readonly above: readonly Line[];
  readonly below: readonly Line[];
  readonly isAboveGame: boolean;
  /** Whether a program prints a board, beside which its dialogue is only talk. */
  readonly hasBoard: boolean;
  /** Each numbered row, as its number and its guess. */
  readonly numbered: ReadonlySet<string>;
}

function guessOf(line?: Line): string | undefined {
  const written = line?.kind === "row" ? line.row : line && "failure" in line && line.failure;
  return written ? written.guess?.toString() : undefined;
}

const isBoardRow = (line?: Line): boolean => line?.kind === "row" && !line.row.isSaid;

/** A board shows again what was said, or what an earlier board showed. */
function hasBoard(lines: readonly Line[]): boolean {
  const said = new Set<string | undefined>();
  let boards = 0;
  return lines.some((line) => {
    if (line.kind === "row" && !line.row.isSaid)
      return said.has(guessOf(line)) || (line.row.number === 1 && ++boards > 1);
    if (line.kind === "row" || line.kind === "guess") said.add(guessOf(line));
    return line.kind === "header" && line.header.isMaster;
  });
}

function isRefused({ below: [next] }: Setting): boolean {
  return next !== undefined && next.kind !== "row" && PHRASES.refusal.test(next.text);
}

/** The bad rows that stand together with a loose line on one side, and the line that ends them. */
function runOf(lines: readonly Line[]): [LineOf<"bad-row">[], Line | undefined] {
  const end = lines.findIndex((line) => line.kind !== "bad-row" || line.failure.isSaid);
  const run = lines.slice(0, end < 0 ? undefined : end).filter((line) => line.kind === "bad-row");
  return [run, lines[end]];
}

function faultOfRow(line: LineOf<"bad-row">, setting: Setting): Problem | undefined {
  const { guess, number, isSaid, problem } = line.failure;
  const [[above, top], [below, bottom]] = [runOf(setting.above), runOf(setting.below)];
  const isMenu = [...above.reverse(), line, ...below].every(
    ({ hasCounts, failure }, at) =>
      !hasCounts &&
      !startsLikeCode(setting.rules, failure.tokens) &&
      (failure.number ?? Infinity) <= at + 1,
  );
  const isDialogue = setting.hasBoard && (isSaid || number === undefined);
  const isAboveBoard = (isMenu || isDialogue) && bottom?.kind === "row" && bottom.row.number === 1;
  const isInBoard = !isSaid && (isBoardRow(top) || (isBoardRow(bottom) && !isAboveBoard));
  const isExcused =
    (isMenu && !isSaid) ||
    isRefused(setting) ||
    setting.numbered.has(`${number} ${guess}`) ||
    (isDialogue && (!line.hasCounts || setting.below.some(isBoardRow))) ||
    (setting.isAboveGame && PHRASES.example.test(line.text));
  if (isExcused && !isInBoard) return undefined;
  const isSurelyRow =
    number !== undefined ||
    problem.line ||
    problem.code === "empty-cell" ||
    (line.hasCounts && startsLikeCode(setting.rules, line.failure.tokens));
  return isSurelyRow
    ? { line: line.line, ...problem }
    : {
        code: "unreadable-line",
        cause: problem,
        isAboveRows: setting.isAboveGame,
        line: line.line,
      };
}

/** Whether the guess is shown again: alone, with its answer, or at the end of the next board. */
function isEcho(guess: string | undefined, { below }: Setting): boolean {
  const at = below.findIndex(({ kind }) => kind === "row" || kind === "guess");
  const end = below.findIndex((line, index) => index > at && !isBoardRow(line));
  return (
    at >= 0 && [below[at], below.at(end < 0 ? -1 : end - 1)].some((line) => guessOf(line) === guess)
  );
}

function faultOfGuess(line: LineOf<"guess">, setting: Setting): Problem | undefined {
  const {
    above: [last],
    below: [next],
  } = setting;
  const { number, isSaid, problem } = line.failure;
  const guess = guessOf(line);
  const fault = { ...problem, line: line.line };
  if (/^\W*(?:the )?(?:code|answer)\b/i.test(line.text) && next?.kind !== "talk") return undefined;
  if (!isSaid && (isBoardRow(last) || (number !== undefined && isBoardRow(next)))) return fault;
  const isExample = PHRASES.example.test(line.text) && !PHRASES.instruction.test(line.text);
  const isBeside = setting.hasBoard && (isSaid || !isBoardRow(next));
  if (isEcho(guess, setting) || isExample || isRefused(setting) || isBeside) return undefined;
  // A dialogue may end before its last answer.
  const isEnd = !next || PHRASES.loss.test(next.text) || PHRASES.again.test(next.text);
  if (
    (isEnd && last?.kind !== "row" && !setting.isAboveGame) ||
    (isEnd && last?.kind === "row" && last.line + 1 < line.line)
  )
    return { code: "guess-left-out", guess: String(guess), line: line.line };
  const answer =
    next &&
    next.kind !== "guess" &&
    next.kind !== "row" &&
    readAnswer(setting.rules, tokensOf(next.text));
  return answer && !answer.ok
    ? { code: "unread-reply", guess: String(guess), cause: answer.problem, line: next.line }
    : fault;
}

function faultOfAnswer(line: LineOf<"answer">, setting: Setting): Problem | undefined {
  const {
    above: [last],
    below: [next],
  } = setting;
  const answer = readAnswer(setting.rules, line.tokens);
  // Where keys cannot be read, they are being explained. So they are above the game, in plain words.
  if (!answer.ok) return undefined;
  const isTitle = setting.isAboveGame && !/[\d:]/.test(line.text) && answer.value.form !== "keys";
  const typed = last?.kind === "talk" && !setting.hasBoard ? last.failure : undefined;
  const isTyped =
    typed?.isSaid &&
    typed.tokens.length > 0 &&
    (!isTitle || PHRASES.progress.test(last?.text ?? ""));
  if (isTyped) return { ...typed.problem, line: last?.line };
  const isReply = /\?\W*$/.test(last?.text ?? "") && last?.kind === "talk" && !last.failure?.isSaid;
  const isBeside = setting.hasBoard && !isBoardRow(last) && !isBoardRow(next);
  return isTitle || isReply || isBeside ? undefined : { code: "lone-answer", line: line.line };
}

/** The notes on loose lines, and last the first error, if there is one. */
export function faultsIn(rules: Rules, all: readonly Line[]): Problem[] {
  const lines = all.filter(({ kind }) => kind !== "empty" && kind !== "comment");
  const rows = lines.filter((line) => line.kind === "row");
  const numbered = new Set(
    rows.flatMap(({ row }) => (row.number ? `${row.number} ${row.guess}` : [])),
  );
  const whole = { rules, numbered, hasBoard: hasBoard(lines) };
  const faults: Problem[] = [];
  for (const [at, line] of lines.entries()) {
    if (line.kind !== "bad-row" && line.kind !== "guess" && line.kind !== "answer") continue;
    const setting = {
      ...whole,
      above: lines.slice(Math.max(0, at - MOST_BOARD_LINES), at).reverse(),
      below: lines.slice(at + 1, at + MOST_BOARD_LINES),
      isAboveGame: line.line < (rows[0]?.line ?? Infinity),
    };
    const fault =
      line.kind === "bad-row"
        ? faultOfRow(line, setting)
        : line.kind === "guess"
          ? faultOfGuess(line, setting)
          : faultOfAnswer(line, setting);
    if (fault) faults.push(fault);
    if (fault && fault.code !== "guess-left-out") break;
  }
  return faults;
}
