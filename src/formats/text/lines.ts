// The second stage of reading a game text: each line gets one class.
import { letterOf } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { LETTERS } from "../../rules/rules.js";
import { numberOf, readAnswer } from "./answer-text.js";
import type { TextLine } from "./cells.js";
import { joinCells, NEWLINE, textLinesOf, usedColumns } from "./cells.js";
import type { Header } from "./header.js";
import { headerOf, namesOf } from "./header.js";
import type { Failure, WrittenRow } from "./row-text.js";
import { hasCounts, readRow, startsLikeCode } from "./row-text.js";
import { rulesLinesOf } from "./rules-line.js";
import type { Token } from "./tokens.js";
import { endsLabel, HOLE, hasBar, textOf, tokensOf } from "./tokens.js";
import { labelsOf, PHRASES, speaksOfPegs, TURN_WORDS } from "./vocabulary.js";

type Class =
  | { readonly kind: "row"; readonly row: WrittenRow }
  /** It looks like a row, by its number or its code, and cannot be read. */
  | { readonly kind: "bad-row"; readonly failure: Failure; readonly hasCounts: boolean }
  | { readonly kind: "guess"; readonly failure: Failure }
  /** An answer or a part of one, which may not be readable. */
  | { readonly kind: "answer"; readonly tokens: readonly Token[] }
  | { readonly kind: "header"; readonly header: Header }
  | { readonly kind: "talk"; readonly failure?: Failure }
  | { readonly kind: "rules" | "comment" | "empty" };

export type Line = TextLine & Class;
export type LineOf<Kind> = Extract<Line, { kind: Kind }>;

/** Frames and comments count for neither. They bound the work, and a long transcript is far below them. */
const MOST_LINES = 10_000;
const MOST_WORDS = 30_000;
const MOST_WITH_FRAMES = 100_000;

/** A # also starts what a spreadsheet writes for a broken cell. */
const COMMENT = /[#＃](?!N\/A|[A-Z/0]{3,6}[!?])/;
const FRAME = /^[\s\p{Pd}+*~`=|:,;"'∅\u2500-\u259f]*$|^```|^sep=.$/u;
/** A row that is yet to be played: 3 0 0, or 3 . . . . */
const UNPLAYED = /^(?:\d{1,3}(?: [.·_*?∅\p{Pd}]+)*(?: 0 0)?|[_*?∅])(?: [.·_*?∅\p{Pd}]+)*$/u;
const DATE = /^\s*(?:19|20)\d\d-[01]\d(?:-\d\d)?\s*$/;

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

/** What the line says of keys, readable or not. Talk may stand in further sentences. */
function answerIn(rules: Rules, tokens: readonly Token[]): readonly Token[] {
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

/** A number is a row's if it is set off from what follows. One word after a prompt is a command. */
function isNumbered({ number, isSaid, tokens }: Failure, line: readonly Token[]): boolean {
  const isSetOff = tokens[0]?.gap !== " " || line.at(-tokens.length - 1)?.text === ".";
  return number !== undefined && isSetOff && tokens.length > Number(isSaid);
}

/** `isAwaited` says that a guess waits for its answer. So bbww is keys then, and else a code. */
function classOf(rules: Rules, tokens: readonly Token[], isAwaited: boolean): Class {
  const mayBeAnswer =
    !hasBar(tokens) || ![0, 1].some((at) => startsLikeCode(rules, tokens.slice(at)));
  const isAnswer = mayBeAnswer && readAnswer(rules, tokens).ok;
  if (isAwaited && isAnswer) return { kind: "answer", tokens };
  const failure = readRow(rules, tokens);
  if (failure.ok) return { kind: "row", row: failure.value };
  const answer = mayBeAnswer ? answerIn(rules, tokens) : [];
  const isOnBoard = failure.number !== undefined && !failure.isSaid;
  const isReply = isAnswer || (!isOnBoard && readAnswer(rules, answer).ok);
  const isTurn = tokens.some(({ text }) => TURN_WORDS.has(text));
  if (failure.problem.code === "no-answer")
    return isAwaited && isReply && !isTurn
      ? { kind: "answer", tokens: answer }
      : { kind: "guess", failure };
  const isCode = failure.guess !== undefined || startsLikeCode(rules, failure.tokens);
  if (isAnswer || (isReply && (isAwaited || !(isCode || (isTurn && failure.number)))))
    return { kind: "answer", tokens: answer };
  // A list of codes is no row.
  if (tokens.length > 1 && tokens.every(({ text }) => PegArray.parse(rules, "guess", text).ok))
    return { kind: "talk" };
  if (UNPLAYED.test(textOf(tokens))) return { kind: "empty" };
  const isCounted = hasCounts(rules, failure.tokens) || hasCounts(rules, tokens);
  const rest = textOf(failure.tokens.slice(1));
  const hasCode = failure.guess || (isCode && (/\d/.test(rest) || labelsOf(rest)));
  if (isCounted || hasCode || isNumbered(failure, tokens))
    return { kind: "bad-row", failure, hasCounts: isCounted };
  return answer.length > 0 ? { kind: "answer", tokens: answer } : { kind: "talk", failure };
}

/** Each colour once, above rows in letters. Or 1 2 3 4 Black White, or A B C D B W, above numbers. */
function isLegend(rules: Rules, { text }: Line, next: LineOf<"row">): boolean {
  const tokens = tokensOf(text);
  const colors = tokens.map((token) => letterOf(token.text)).sort();
  if (colors.join("") === [...rules.symbols].sort().join(""))
    return next.text
      .toUpperCase()
      .replace(/[\s,-]/g, "")
      .includes(String(next.row.guess));
  const places = tokens.slice(-rules.pegs - 2, -2);
  const isCounted = places.every((place, at) => [`${at + 1}`, LETTERS[at]].includes(place.text));
  const isNamed = /^\p{L}+ \p{L}+$/u.test(textOf(tokens.slice(-2)));
  return (
    places.length === rules.pegs && isCounted && isNamed && next.row.reading.form === "numbers"
  );
}

/** Some headers are known only by the row below them: those in other languages, and legends. */
function withHeaders(rules: Rules, lines: readonly Line[]): Line[] {
  const first = lines.findIndex(({ kind }) => kind === "row");
  return lines.map((line, at): Line => {
    const below = lines[at + (lines[at + 1]?.kind === "empty" ? 2 : 1)];
    if (below?.kind !== "row" || below.row.isSaid || line.kind === "header") return line;
    const isKey = at <= first && isLegend(rules, line, below);
    if (!isKey && !["talk", "comment", "answer"].includes(line.kind)) return line;
    const words = below.cells.length > 1 ? 0 : below.text.trim().split(/ +/).length;
    const header = headerOf(line, line.kind === "comment", Math.max(namesOf(below).length, words));
    return header || isKey
      ? { ...line, kind: "header", header: header ?? { order: undefined } }
      : line;
  });
}

/** Reads the lines of one text in their order, as the class of each depends on those above it. */
class Classifier {
  private readonly used: Map<number, number[]>;
  private readonly rulesLines: ReadonlyMap<number, unknown>;
  /** Where no line is without it, a # before a digit marks a row's number and not a comment. */
  private readonly isNumberSign: boolean;
  /** Whether 2019-01 is a date, as no other line has that form without being one. */
  private readonly hasDates: boolean;
  private header: Header | undefined;
  private isAwaited = false;
  lines = 0;
  words = 0;

  constructor(
    private readonly rules: Rules,
    text: string,
    written: readonly TextLine[],
  ) {
    this.used = usedColumns(written);
    this.rulesLines = rulesLinesOf(text);
    this.isNumberSign = !/^[ \t]*[^#\s].*\d/m.test(text) && /^#1\b/m.test(text);
    this.hasDates = written.every(
      (line) => !/^\d{4}-\d\d$/.test(line.text.trim()) || DATE.test(line.text),
    );
  }

  next(written: TextLine): Line {
    const line: Line = { ...written, ...this.classOfLine(written) };
    if (line.kind === "header") this.header = line.header;
    if (["guess", "row", "bad-row", "answer"].includes(line.kind))
      this.isAwaited = line.kind === "guess";
    return line;
  }

  /** What follows a # is a comment, unless the line needs it to be a row. */
  private classOfText(text: string): Class {
    const [content = ""] = text.split(COMMENT, 1);
    // A bar that closes no frame leads to a cell.
    const tokens = tokensOf(
      /^\s*[|│]/.test(content) ? content : content.replace(/[|│]\s*$/, `|${HOLE}`),
    );
    this.words += tokens.length;
    // With few pegs, the 3 0 0 of an unplayed row could be a code.
    if (this.header?.isMaster && /^\d+ 0 0$/.test(textOf(tokens))) return { kind: "empty" };
    const found = classOf(this.rules, tokens, this.isAwaited);
    const isCut = content !== text && (found.kind === "talk" || found.kind === "empty");
    return isCut ? classOf(this.rules, tokensOf(text), this.isAwaited) : found;
  }

  /** Under a header, the line is read by its columns. */
  private classOfColumns(line: TextLine): Class | undefined {
    const columns = this.header?.columns;
    if (!columns?.flat().every((at) => at < line.cells.length)) return undefined;
    const used = this.used.get(line.cells.length) ?? [];
    const fields = columns.map((field) =>
      joinCells(
        line,
        field.filter((at) => used.includes(at)),
      ),
    );
    const found = this.classOfText(fields.join(" │ "));
    return ["row", "bad-row", "guess"].includes(found.kind) ? found : undefined;
  }

  private classOfLine(line: TextLine): Class {
    if (FRAME.test(line.text)) return { kind: "empty" };
    const filled = line.cells.filter((cell) => cell.trim());
    const text =
      filled.length > 1 ? joinCells(line, this.used.get(line.cells.length) ?? []) : filled.join("");
    const [start = ""] = (filled.length > 1 ? line.text : text).split(COMMENT, 1);
    const isComment =
      FRAME.test(start) && !start.endsWith('"') && !(this.isNumberSign && /^#\d/.test(text));
    // A note in the first column may start with a #.
    const inColumns =
      isComment && this.header?.columns?.flat().includes(0) ? undefined : this.classOfColumns(line);
    if (inColumns?.kind === "row") return inColumns;
    const header = (!isComment || line.line < 100) && headerOf(line, isComment);
    if (isComment) return header ? { kind: "header", header } : { kind: "comment" };
    this.lines++;
    const found = this.classOfText(text);
    const isTalk =
      (this.hasDates && DATE.test(text)) || (found.kind === "guess" && PHRASES.secret.test(text));
    if (isTalk) return { kind: "talk" };
    if (found.kind === "row" || found.kind === "guess") return inColumns ?? found;
    if (this.rulesLines.has(line.line)) return { kind: "rules" };
    const isReply =
      found.kind === "answer" && readAnswer(this.rules, found.tokens).ok && !/guess/i.test(text);
    return header && !isReply ? { kind: "header", header } : (inColumns ?? found);
  }
}

export function linesOf(rules: Rules, text: string): Parsed<Line[]> {
  const refusal = { code: "too-much-text", lines: MOST_LINES, words: MOST_WORDS } as const;
  if (text.split(NEWLINE).length > MOST_WITH_FRAMES)
    return refuse(refusal, { line: MOST_WITH_FRAMES });
  const written = textLinesOf(text);
  // Words are counted as they are read, which is slow. A text with far too many is refused before that.
  let words = 0;
  const over = written.find((line) => {
    words += line.text.split(COMMENT, 1)[0]?.match(/[\p{L}\p{N}]+|\p{ExtPict}/gu)?.length ?? 0;
    return words > 2 * MOST_WORDS;
  });
  if (over) return refuse(refusal, { line: over.line });
  const classifier = new Classifier(rules, text, written);
  const lines: Line[] = [];
  for (const textLine of written) {
    const line = classifier.next(textLine);
    if (classifier.lines > MOST_LINES || classifier.words > MOST_WORDS)
      return refuse(refusal, { line: line.line });
    // A frame parts no rows, but an empty line does.
    const isGap = !line.text.trim() && lines.at(-1)?.kind !== "empty";
    if (line.kind !== "empty" || isGap) lines.push(line);
  }
  return accept(withHeaders(rules, lines));
}
