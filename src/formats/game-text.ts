// A game as text, one row a line. No line that may be a row is ever skipped in silence.
import type { Row } from "../rules/answer.js";
import { isWin } from "../rules/answer.js";
import { MOST_ROWS } from "../rules/limits.js";
import type { Parsed, Problem } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import type { Rules, RulesOptions } from "../rules/rules.js";
import { parseRules } from "../rules/rules.js";
import { interpret } from "./answer-text.js";
import type { Order } from "./header.js";
import { isPlainHeader, orderOf } from "./header.js";
import type { WrittenRow } from "./row-text.js";
import { fieldsOf, makeRow, readRow, resemblesRow } from "./row-text.js";
import { makeRulesLine, parseRulesLine, rulesIn } from "./rules-line.js";

export const MOST_TEXT_BYTES = 2 ** 20;
/** A longer line is no header, and of more lines above a row only the nearest can be one. */
const MOST_HEADER_LENGTH = 500;
const MOST_HEADINGS = 10;
/** What a spreadsheet writes for a broken cell also starts with #, but stands for lost data. */
const COMMENT = /[#＃](?!N\/A|[A-Z/0]{3,6}[!?])/;
const NEWLINE = /\r\n|\r|\n/;

export function makeGameText(rules: Rules, rows: readonly Row[]): string {
  return [makeRulesLine(rules), ...rows.map((row, at) => makeRow(rules, row, at)), ""].join("\n");
}

/** The rules that the text names, if it does. Unless it says so, they have no guess limit. */
export function rulesOfGameText(text: string): Parsed<Rules | undefined> {
  let known: RulesOptions | undefined;
  let line = 0;
  for (const [index, own] of text.split(NEWLINE).entries()) {
    const written = rulesIn(own);
    if (written === undefined) continue;
    line = index + 1;
    const options = parseRulesLine(written);
    if (!options.ok) return refuse(options.problem, { line });
    const merged = { ...known, ...options.value };
    if (JSON.stringify(merged) !== JSON.stringify({ ...merged, ...known })) {
      return refuse({ code: "two-rules", line });
    }
    known = merged;
  }
  if (!known) return accept(undefined);
  const rules = parseRules({ maxGuesses: null, ...known });
  return rules.ok ? rules : refuse({ code: "bad-rules", cause: rules.problem, line });
}

/** A line that is no row, and may be a header. */
interface Heading {
  readonly line: number;
  readonly text: string;
  readonly isComment: boolean;
}

interface Header {
  readonly line: number;
  readonly order: Order;
}

/** The first pass. What an answer means may depend on later rows, so it is kept as written. */
class GameReader {
  readonly rows: (WrittenRow & { readonly line: number; readonly header?: Header })[] = [];
  readonly forms = new Set<string>();
  hasTitle = false;
  private isTable = false;
  private unplayed = 0;
  private headings: Heading[] = [];
  private header: Header | undefined;

  constructor(private readonly rules: Rules) {}

  /** Returns why the line cannot be taken, if it cannot. */
  read(text: string, line: number): Problem | undefined {
    const content = text.split(COMMENT, 1)[0] ?? "";
    const fields = fieldsOf(content);
    const isBlank = fields.every((field) => /^[\p{Pd}_+*~`]+$/u.test(field));
    if (isBlank) return this.addHeading({ line, text, isComment: !/^\W*#\s*[,;\t|]/.test(text) });
    if (rulesIn(content) !== undefined) return undefined;
    if (/^MASTER .* EXACT PARTIAL$/.test(fields.join(" "))) {
      if (this.isTable || this.rows.length > 0) return { code: "second-board" };
      this.isTable = true;
      return undefined;
    }
    const row = readRow(this.rules, fields);
    const isUnplayed = fields.join(" ") === `${this.rows.length + this.unplayed + 1} 0 0`;
    if (isUnplayed && (this.isTable || !row.ok)) {
      this.unplayed++;
      return undefined;
    }
    if (row.ok) return this.addRow(row.value, content, line);
    const isAboveRows = this.rows.length === 0;
    const isRowLike = resemblesRow(this.rules, fields, /[,;\t]\s*$/.test(text.slice(-100)));
    if (!isAboveRows || (isRowLike && !isPlainHeader(text))) {
      return { code: "unreadable-line", cause: row.problem, isAboveRows };
    }
    this.hasTitle ||= !this.isTable;
    return this.addHeading({ line, text, isComment: false });
  }

  private addHeading(heading: Heading): undefined {
    const { text } = heading;
    if (text.length > MOST_HEADER_LENGTH || !/[^\s\p{P}|+=─-╿]/u.test(text)) return;
    if (rulesIn(text) === undefined) this.headings.push(heading);
  }

  private addRow(row: WrittenRow, text: string, line: number): Problem | undefined {
    const last = this.rows.at(-1);
    if (this.rows.length === MOST_ROWS) return { code: "too-many-rows", limit: MOST_ROWS };
    if (last?.number !== undefined && row.number !== undefined && row.number <= last.number) {
      return { code: "row-order", number: row.number, last: last.number };
    }
    for (const heading of this.headings.splice(0).slice(-MOST_HEADINGS)) {
      const order = orderOf(heading.text, heading.isComment, text);
      if (order) this.header = { line: heading.line, order };
      if (order && /\bA\W+B\W*$|\bB\W+A\W*$/i.test(heading.text)) this.forms.add("AB");
    }
    this.forms.add(row.reading.form);
    this.rows.push({ ...row, line, header: this.header });
    return undefined;
  }
}

/** The forms of the text's answers are added to `forms`, for a dialogue that goes on from it. */
export function parseGameText(rules: Rules, text: string, forms?: Set<string>): Parsed<Row[]> {
  const reader = new GameReader(rules);
  for (const [index, line] of text.split(NEWLINE).entries()) {
    const problem = line && reader.read(line, index + 1);
    if (problem) return refuse(problem, { line: index + 1 });
  }
  if (reader.hasTitle && reader.rows.length === 0) return refuse({ code: "no-rows" });
  const rows: Row[] = [];
  for (const { guess, reading, line, header } of reader.rows) {
    if (header?.order === "unclear" && reading.form === "12") {
      return refuse({ code: "unclear-header", line: header.line });
    }
    const last = rows.at(-1);
    if (last && isWin(rules, last.answer)) return refuse({ code: "row-after-win", line });
    const isPartialFirst = header?.order === "swapped";
    const answer = interpret(rules, reading, { isPartialFirst, forms: reader.forms });
    if (!answer.ok) return refuse(answer.problem, { line });
    rows.push({ guess, answer: answer.value });
  }
  for (const form of reader.forms) forms?.add(form);
  return accept(rows);
}
