// Pegs in their colours, and the two boards.
import type { Board, View } from "../../game/mastermind.js";
import { makeKeys } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { paintOf } from "../../words/game.js";
import type { Style } from "../system/output.js";
import { isTerminal, say, styled } from "../system/output.js";
import { framed } from "./layout.js";

const PAINTS = new Map<string, Style>([
  ["R", ["bgRed", "whiteBright"]],
  ["G", ["bgGreen", "black"]],
  ["B", ["bgBlue", "whiteBright"]],
  ["Y", ["bgYellowBright", "black"]],
  ["M", ["bgMagentaBright", "black"]],
  ["C", ["bgCyanBright", "black"]],
  ["W", ["bgWhiteBright", "black"]],
  ["O", ["bgYellow", "black"]],
  ["K", ["bgBlackBright", "whiteBright"]],
  ["P", ["bgMagenta", "whiteBright"]],
]);

export function paintPeg(rules: Rules, symbol: string, text = symbol): string {
  return styled(PAINTS.get(paintOf(rules, symbol)) ?? "reset", text);
}

export function paintCode(rules: Rules, code: PegArray | string): string {
  return [...String(code)].map((symbol) => paintPeg(rules, symbol)).join("");
}

function drawTable({ rules, rows, isOver, master }: View): string[] {
  const cells = (code: PegArray | undefined, blank: string): string => {
    const pegs = code?.pegs.map(({ symbol }) => paintPeg(rules, symbol, ` ${symbol} `));
    return (pegs ?? new Array<string>(rules.pegs).fill(blank)).join(" ");
  };
  const length = rules.maxGuesses ?? rows.length + (isOver ? 0 : 1);
  const lines = Array.from({ length }, (_, index) => {
    const row = rows[index];
    const { exact, partial } = row?.answer ?? { exact: 0, partial: 0 };
    const numbers = String(exact).padStart(5) + String(partial).padStart(8);
    const line = `${String(index + 1).padStart(3)}     ${cells(row?.guess, "   ")}${numbers}`;
    return row ? line : styled("dim", line);
  });
  return [`MASTER  ${cells(master, "***")}  Exact  Partial`, "GUESS", ...lines];
}

function drawKeys({ rules, rows }: View): string[] {
  return rows.map(
    ({ guess, answer }, index) =>
      `${index + 1}. ${paintCode(rules, guess)} ${makeKeys(rules, answer)}`,
  );
}

export function showBoard(board: Board, view: View): void {
  const lines = board === "table" ? drawTable(view) : drawKeys(view);
  if (lines.length > 0) say(...(isTerminal ? framed(lines) : lines));
}
