// The lines of a game text, each with its cells, its comment and its tokens.

import Papa from "papaparse";
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Token } from "./tokens.js";
import { tokensOf } from "./tokens.js";

export interface TextLine {
  /** Its number, from 1. A quoted cell may go on for further lines. */
  readonly line: number;
  readonly source: string;
  /** There is just one where the line has no delimiter. */
  readonly cells: readonly string[];
  /** The source before and after the # that starts a comment. */
  readonly text: string;
  readonly comment: string;
  readonly tokens: readonly Token[];
}

/** Frames and comments count for neither. They bound the work, and a long transcript is far below them. */
const MOST_LINES = 10_000;
const MOST_WORDS = 30_000;
const MOST_WITH_FRAMES = 100_000;

const DELIMITERS = ["\t", "|", ";", ","];
/** A # also marks a row's number, names the column of those, and starts a spreadsheet's broken cell. */
const COMMENT = /(?<!\S)[#＃](?!\d|\s{0,9}[|,;\t]|N\/A|[A-Z/0]{3,6}[!?])/;
const FRAME = /^[\s\p{Pd}+*~`=|:,;"'\u2500-\u259f]*$|^```|^sep=.$/u;
const DATE_OR_TIME =
  /(?<![\w/.:-])(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/(?:\d\d){1,2}|\d\d?\.\d\d?\.\d{4}|\d\d?(?:st|nd|rd|th)? (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[a-z]*(?:ry|ber)|ch|il|e|y|ust)?(?: \d{4})?|[012]?\d(?::[0-5]\d){1,2}(?:\s?[AP]M)?)(?![\w/])/gi;

/** A date and a time of day say nothing about a game. */
export function tokensIn(text: string): Token[] {
  return FRAME.test(text) ? [] : tokensOf(text.replace(DATE_OR_TIME, ""));
}

/** As much of a line as a proposal shows. */
export function excerptOf({ source }: TextLine): string {
  return source.trim().slice(0, 200);
}

/** Where quotes do not pair up as in a table, they are only punctuation. */
function split(texts: readonly string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(texts.join("\n"), { delimiter, newline: "\n" });
  return errors.length === 0 ? data : texts.map((text) => text.split(delimiter));
}

/** Empty lines and frames are left out. */
export function textLinesOf(whole: string): Parsed<TextLine[]> {
  const refusal = { code: "too-much-text", lines: MOST_LINES, words: MOST_WORDS } as const;
  const texts = whole.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  if (texts.length > MOST_WITH_FRAMES) return refuse(refusal, { line: MOST_WITH_FRAMES });
  const uses = DELIMITERS.map((delimiter) => texts.filter((one) => one.includes(delimiter)).length);
  const lines: TextLine[] = [];
  let [next, filled, words] = [0, 0, 0];
  for (const cells of split(texts, DELIMITERS[uses.indexOf(Math.max(...uses))] ?? ",")) {
    const line = next + 1;
    next += cells.join("").split("\n").length;
    const used = cells.filter((cell) => cell.trim());
    const source = used.length > 1 ? texts.slice(line - 1, next).join(" ") : used.join("");
    const [text = ""] = source.split(COMMENT, 1);
    const [comment, tokens] = [source.slice(text.length + 1), tokensIn(text)];
    filled += Math.sign(tokens.length);
    words += tokens.length;
    if (filled > MOST_LINES || words > MOST_WORDS) return refuse(refusal, { line });
    if (tokens.length > 0 || comment) lines.push({ line, source, cells, text, comment, tokens });
  }
  return accept(lines);
}
