import { styleText } from "node:util";
import { wrapAnsi } from "fast-wrap-ansi";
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

/** Breaks prose at spaces to fit 80 columns. Through a pipe, a message stays one line. */
export function wrapped(text: string): string {
  return isTerminal ? wrapAnsi(text, WIDTH) : text;
}

export function sayJson(value: unknown): void {
  say(JSON.stringify(value));
}

export function warn(message: string): void {
  console.error(wrapped(`warning: ${message}`));
}
