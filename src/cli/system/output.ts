import { styleText } from "node:util";
import { writeText } from "./write.js";

export const WIDTH = 80;

export type Style = Parameters<typeof styleText>[0];

/** Frames round the board and line editing are for a person at a terminal. */
export const isTerminal: boolean = process.stdout.isTTY === true;

const hasColor = isTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export function styled(style: Style, text: string): string {
  return hasColor ? styleText(style, text, { validateStream: false }) : text;
}

export function emit(text: string): void {
  writeText("-", text);
}

export function say(...lines: string[]): void {
  emit(lines.map((line) => `${line}\n`).join(""));
}

/** The library is loaded only now, as that takes a tenth of the time to the first prompt. */
export function wrap(text: string, width: number, breaksWords: boolean): string {
  const { wrapAnsi }: typeof import("fast-wrap-ansi") = require("fast-wrap-ansi");
  return wrapAnsi(text, width, { hard: breaksWords });
}

/** Breaks prose at spaces to fit 80 columns. Through a pipe, a message stays one line. */
export function wrapped(text: string): string {
  return isTerminal ? wrap(text, WIDTH, false) : text;
}

export function sayJson(value: unknown): void {
  say(JSON.stringify(value));
}

export function warn(message: string): void {
  console.error(wrapped(`warning: ${message}`));
}
