// The first stage of reading a game text: its lines, each with its cells.
import Papa from "papaparse";
import { HOLE } from "./tokens.js";

export interface TextLine {
  /** Its number, from 1. A quoted cell may go on for further lines. */
  readonly line: number;
  readonly text: string;
  /** There is just one where the line has no delimiter. */
  readonly cells: readonly string[];
  readonly delimiter: string;
}

export const NEWLINE: RegExp = /\r\n|\r|\n/;
const DELIMITERS = ["\t", "|", ";", ","];

/** Where quotes do not pair up as in a table, they are only punctuation. */
function split(texts: readonly string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(texts.join("\n"), { delimiter, newline: "\n" });
  return errors.length === 0 ? data : texts.map((text) => text.split(delimiter));
}

export function textLinesOf(text: string): TextLine[] {
  const texts = text.replace(/^\uFEFF/, "").split(NEWLINE);
  const uses = DELIMITERS.map((delimiter) => texts.filter((one) => one.includes(delimiter)).length);
  const delimiter = DELIMITERS[uses.indexOf(Math.max(...uses))] ?? ",";
  let next = 0;
  return split(texts, delimiter).map((cells) => {
    const first = next;
    next += cells.join("").split("\n").length;
    return { line: first + 1, text: texts.slice(first, next).join(" "), cells, delimiter };
  });
}

/** For each number of cells, the columns in which some line with that many has anything. */
export function usedColumns(lines: readonly TextLine[]): Map<number, number[]> {
  const used = new Map<number, boolean[]>();
  for (const { cells } of lines) {
    const known = used.get(cells.length);
    used.set(
      cells.length,
      cells.map((cell, at) => known?.[at] === true || cell.trim() !== ""),
    );
  }
  return new Map(
    [...used].map(([count, flags]) => [count, flags.flatMap((is, at) => (is ? at : []))]),
  );
}

/** Those cells as one line, in which an empty one keeps its place. */
export function joinCells({ cells, delimiter }: TextLine, columns: readonly number[]): string {
  return columns.map((at) => cells[at]?.trim() || HOLE).join(delimiter);
}
