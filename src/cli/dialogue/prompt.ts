import { createInterface, type Interface } from "node:readline";
import type { Parsed, Refusal } from "../../rules/problem.js";
import { describe } from "../../words/problems.js";
import { TERMINAL } from "../errors.js";
import { emit, isTerminal, say, styled, wrapped } from "../system/output.js";

/** What a line is read as. A refusal that only the terminal knows is a sentence. */
export type Reply<T> = Parsed<T> | string;

export function reasonFor(refusal: Refusal | string): string {
  return typeof refusal === "string" ? refusal : describe(refusal.problem, TERMINAL);
}

/** Asks on stdout and reads stdin, a line at a time. Lines that arrive early wait their turn. */
export class Prompt {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private isEditing = isTerminal && process.stdin.isTTY === true;

  constructor() {
    this.reader = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.isEditing,
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    this.lines = this.reader[Symbol.asyncIterator]();
    // The line editor turns Ctrl-C into an event, and cannot show a prompt once it has closed.
    this.reader.on("SIGINT", () => process.emit("SIGINT", "SIGINT"));
    this.reader.on("SIGTSTP", () => this.suspend());
    this.reader.on("close", () => {
      this.isEditing = false;
    });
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
      say(styled("red", "ERROR: Bad input, try again."), wrapped(reasonFor(parsed)));
    }
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }

  /** Ctrl-Z stops the whole job. If only Node stopped, a parent such as npm would keep the terminal. */
  private suspend(): void {
    process.stdin.setRawMode(false);
    process.kill(0, "SIGTSTP");
    process.stdin.setRawMode(true);
    this.reader.prompt(true);
  }

  private async read(question: string): Promise<string | undefined> {
    if (this.isEditing) {
      this.reader.setPrompt(question);
      this.reader.prompt(true);
    } else {
      emit(question);
    }
    const next = await this.lines.next();
    // Where no Enter key was echoed, the prompt's line is still open.
    if (!this.isEditing) say("");
    return next.done ? undefined : next.value;
  }
}

/** Runs a dialogue, and lets go of stdin however it ends. */
export async function withPrompt(dialogue: (prompt: Prompt) => Promise<void>): Promise<void> {
  const prompt = new Prompt();
  try {
    await dialogue(prompt);
  } finally {
    prompt.close();
  }
}
