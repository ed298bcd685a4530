import { createInterface, type Interface, type Key } from "node:readline";
import { setTimeout } from "node:timers/promises";
import type { Parsed, Refusal } from "../../rules/problem.js";
import { describe } from "../../words/problems.js";
import { printable } from "../../words/text.js";
import { TERMINAL } from "../errors.js";
import { emit, isInteractive, say, styled, windowSize, wrap, wrapped } from "../system/output.js";
import { Screen } from "./screen.js";

/**
 * The result of parsing a line. A string is a refusal that only the terminal gives, already in
 * words.
 */
export type Reply<T> = Parsed<T> | string;

export function reasonFor(refusal: Refusal | string): string {
  return typeof refusal === "string" ? refusal : describe(refusal.problem, TERMINAL);
}

/**
 * Breaks a question that is wider than the terminal between sentences, and inside one only if it is
 * still too wide.
 */
function linesOf(question: string): string[] {
  const width = windowSize().columns - 1;
  if (question.length <= width) return [question];
  const lines = question
    .trimEnd()
    .split(/(?<=\.) /)
    .flatMap((sentence) =>
      sentence.length < width ? sentence : wrap(sentence, width - 1, true).split("\n"),
    );
  return lines.with(-1, `${lines.at(-1)} `);
}

/** The parts of one paste arrive within this time. */
const PASTE_MS = 100;

/** Asks on stdout and reads stdin, a line at a time. Lines that arrive early wait their turn. */
export class Prompt {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private isEditing = isInteractive();
  /** The lines that have arrived and are not yet taken. */
  private early = 0;
  /** The question, while it waits for its line. */
  private question: string | undefined;
  private screen: Screen | undefined;

  constructor() {
    this.reader = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.isEditing,
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.on("line", () => this.early++);
    // The line editor turns Ctrl-C into an event, and cannot show a prompt once it has closed.
    this.reader.on("SIGINT", () => process.emit("SIGINT", "SIGINT"));
    this.reader.on("SIGTSTP", () => this.suspend());
    this.reader.on("close", () => {
      this.isEditing = false;
    });
    const redraw = (): void => {
      if (this.screen) this.show();
    };
    process.stdout.on("resize", redraw);
    process.stdin.on("keypress", (_, key: Key) => key?.ctrl && key.name === "l" && redraw());
    // A FILE of - has read stdin to its end, and readline would wait for that end for ever.
    if (process.stdin.readableEnded) this.reader.close();
  }

  /** Asks until `parse` accepts a line. Returns undefined at the end of input. */
  async ask<T>(question: string, parse: (line: string) => Reply<T>): Promise<T | undefined> {
    for (;;) {
      const line = await this.read(question);
      if (line === undefined) return undefined;
      const parsed = parse(line);
      if (typeof parsed !== "string" && parsed.ok) return parsed.value;
      // The next redraw of the screen erases the typed line, so it is quoted.
      if (this.screen && line.trim())
        say(styled("dim", `You typed: ${printable(line.slice(0, 60))}`));
      say(styled("red", "ERROR: Bad input, try again."), wrapped(reasonFor(parsed)));
    }
  }

  /** The lines up to an empty one that a person types. One inside a paste has further lines on its heels. */
  async askForLines(mostLength: number, isQuit: (line: string) => boolean): Promise<string> {
    let text = "";
    while (text.length <= mostLength) {
      const line = await this.read("");
      if (line === undefined) break;
      if (!text && isQuit(line)) return line;
      text += `${line}\n`;
      if (line.trim() || !text.trim() || !this.isEditing) continue;
      if (this.early === 0) await setTimeout(PASTE_MS);
      if (this.early === 0) break;
    }
    return text;
  }

  /** What is typed is neither shown, nor kept for the Up key, nor quoted in a refusal. */
  async askUnseen<T>(question: string, parse: (line: string) => Reply<T>): Promise<T | undefined> {
    // The line editor has no switch for its echo, and writes all of it through this method.
    const editor = this.reader as { _writeToOutput?(text: string): void; history?: string[] };
    const history = [...(editor.history ?? [])];
    editor._writeToOutput = (text) => {
      if (text.startsWith(this.reader.getPrompt())) emit(this.reader.getPrompt());
      else if (text.includes("\n")) emit("\n");
    };
    try {
      return await this.ask(question, parse);
    } finally {
      delete editor._writeToOutput;
      editor.history?.splice(0, Infinity, ...history);
    }
  }

  /** Where a person types at a terminal, all is drawn in place from now until `closeScreen`. */
  openScreen(): Screen | undefined {
    if (!this.isEditing || process.env.TERM === "dumb") return undefined;
    this.screen = new Screen();
    return this.screen;
  }

  closeScreen(hasMessage?: boolean): void {
    this.screen?.close(hasMessage);
    this.screen = undefined;
  }

  close(): void {
    this.closeScreen();
    this.reader.close();
    // A pipe that stays open would keep the program alive. A terminal may be asked again.
    if (!isInteractive()) process.stdin.destroy();
  }

  /** Ctrl-Z stops the whole job. If only Node stopped, a parent such as npm would keep the terminal. */
  private suspend(): void {
    this.screen?.leave();
    process.stdin.setRawMode(false);
    process.kill(0, "SIGTSTP");
    process.stdin.setRawMode(true);
    // A stopped job is not told of a resize.
    process.kill(process.pid, "SIGWINCH");
    this.screen?.enter();
    this.show();
  }

  private show(): void {
    if (this.question === undefined || !this.isEditing) {
      this.screen?.draw();
      return;
    }
    const lines = linesOf(this.question);
    this.reader.setPrompt(lines.at(-1) ?? "");
    if (this.screen) {
      // Readline moves the cursor up by the height of its last prompt, so it must draw this one
      // first.
      this.reader.prompt(true);
      this.screen.draw(lines, this.reader.getCursorPos().rows);
    } else say(...lines.slice(0, -1));
    this.reader.prompt(true);
  }

  private async read(question: string): Promise<string | undefined> {
    for (;;) {
      // When several lines are pasted at once, their messages are kept, as the player has not seen
      // them yet.
      const isSeen = this.early === 0;
      this.question = question;
      if (this.isEditing) this.show();
      else if (!this.screen) emit(question);
      const next = await this.lines.next();
      this.question = undefined;
      this.early--;
      // Without the line editor no newline is echoed, so the prompt's line must be ended here.
      if (!this.isEditing && !this.screen) say("");
      if (next.done) return undefined;
      if (next.value === "" && this.screen?.turnPage()) continue;
      if (isSeen) this.screen?.clearMessage();
      return next.value;
    }
  }
}

/** Runs a dialogue, and lets go of stdin however it ends. */
export async function withPrompt<T>(dialogue: (prompt: Prompt) => Promise<T>): Promise<T> {
  const prompt = new Prompt();
  try {
    return await dialogue(prompt);
  } finally {
    prompt.close();
  }
}
