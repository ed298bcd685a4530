// Pegs in their colours, and the two boards.

import type { Board, View } from "../../game/mastermind.js";
import { isByPosition, makeKeys } from "../../rules/answer.js";
import { areNamed } from "../../rules/colors.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { hasKeysByPosition } from "../../rules/variants.js";
import { hasPresetSymbols, namesOf, paintOf } from "../../words/game.js";
import type { Size } from "../system/output.js";
import { isTerminal, painted, say, styled } from "../system/output.js";
import { framed, widest } from "./layout.js";

/** The terminal's codes for a peg's colour and for its symbol. The first ten need only 16 colours. */
const PRESET_PAINTS: Record<string, string> = {
  ...{ R: "41;97", G: "42;30", B: "44;97", Y: "103;30", M: "105;30" },
  ...{ C: "106;30", W: "107;30", O: "43;30", K: "100;97", P: "45;97" },
  ...{ I: "48;5;218;30", N: "48;5;94;97", E: "48;5;247;30" },
  ...{ 1: "48;5;154;30", 2: "48;5;18;97", 3: "48;5;30;97", 4: "48;5;223;30" },
  ...{ 5: "48;5;52;97", 6: "48;5;147;30", 7: "48;5;58;97" },
};
const PAINTS: Record<string, string> = {
  ...PRESET_PAINTS,
  ...{ O: "48;5;208;30", K: "48;5;16;97", P: "48;5;91;97" },
};

export function paintPeg(rules: Rules, symbol: string, text = symbol): string {
  const paint = (hasPresetSymbols(rules) ? PRESET_PAINTS : PAINTS)[paintOf(rules, symbol)];
  return paint ? painted(paint, text) : text;
}

export function paintCode(rules: Rules, code: PegArray | string): string {
  return [...String(code)].map((symbol) => paintPeg(rules, symbol)).join("");
}

/** A line that spells the code out, where the symbols name colours. */
export function inColors(rules: Rules, code: PegArray | string): string[] {
  return areNamed(rules.symbols) ? [`In colours: ${namesOf(code)}`] : [];
}

interface Drawing {
  readonly head: readonly string[];
  /** The played rows, and then the others. */
  readonly rows: readonly string[];
}

function drawTable({ rules, rows, isOver, master }: View): Drawing {
  const cells = (code: PegArray | undefined, blank: string, keys = ""): string => {
    const markOf = (at: number): string => keys[at]?.replace(".", "") || " ";
    const pegs = code?.pegs.map(({ symbol }, at) =>
      paintPeg(rules, symbol, ` ${symbol}${markOf(at)}`),
    );
    return (pegs ?? new Array<string>(rules.pegs).fill(blank)).join(" ");
  };
  const length = rules.maxGuesses ?? rows.length + (isOver ? 0 : 1);
  const lines = Array.from({ length }, (_, index) => {
    const row = rows[index];
    const { exact, partial } = row?.answer ?? { exact: 0, partial: 0 };
    const keys = row && isByPosition(row.answer) ? row.answer.keys : "";
    const numbers = String(exact).padStart(5) + String(partial ?? "?").padStart(8);
    const answer = hasKeysByPosition(rules) ? `  ${keys}` : numbers;
    const line = `${String(index + 1).padStart(3)}     ${cells(row?.guess, "   ", keys)}${answer}`;
    return row ? line : styled("dim", line);
  });
  return {
    head: [
      `MASTER  ${cells(master, "***")}  ${hasKeysByPosition(rules) ? "Keys".padEnd(rules.pegs) : "Exact  Partial"}`,
      "GUESS",
    ],
    rows: lines,
  };
}

function drawKeys({ rules, rows }: View): Drawing {
  const width = isTerminal ? String(rows.length).length : 0;
  const lines = rows.map(
    ({ guess, answer }, at) =>
      `${String(at + 1).padStart(width)}. ${paintCode(rules, guess)} ${makeKeys(rules, answer)}`,
  );
  return { head: [], rows: lines };
}

/**
 * Where room is short, the unplayed rows go first, then the frame, and then the earliest rows. A table
 * that is too wide gives way to the keys board.
 */
export function drawBoard(board: Board, view: View, room: Size): string[] {
  const table = board === "table" && drawTable(view);
  const { head, rows: plain } =
    table && widest(table.head) <= room.columns ? table : drawKeys(view);
  const played = view.rows.length;
  const rows = plain.map((row, at) => (at === view.waiting && at < played ? `${row} ?` : row));
  const lines = [...head, ...rows.slice(0, Math.max(played, room.rows - head.length - 2))];
  if (lines.length === 0 || room.rows <= 0) return [];
  if (lines.length + 2 <= room.rows && widest(lines) + 4 <= room.columns) return framed(lines);
  if (lines.length <= room.rows) return lines;
  const top = room.rows > 2 ? head.slice(0, 1) : [];
  return [...top, ...rows.slice(Math.max(0, played - room.rows + top.length), played)];
}

/** Writes the whole board below what has been said. */
export function showBoard(board: Board, view: View): void {
  // A table with each key at its peg cannot be parsed as a game text, so a pipe gets the keys
  // board.
  const isTable = board === "table" && (isTerminal || !hasKeysByPosition(view.rules));
  const { head, rows } = isTable ? drawTable(view) : drawKeys(view);
  const lines = [...head, ...rows];
  if (lines.length > 0) say(...(isTerminal ? framed(lines) : lines));
}
