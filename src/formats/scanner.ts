// Reads the marks and tokens of a strategy's text. White space between them is free.
import type { Problem } from "../rules/problem.js";
import { ProblemError } from "../rules/problem.js";
import { placeInText } from "./json.js";

export const MOST_DEPTH = 100;
const SPACE = /\s*/y;

export class Scanner {
  protected at = 0;

  constructor(private readonly text: string) {}

  fail(problem: Problem, at: number = this.at): never {
    throw new ProblemError({ ...problem, ...placeInText(this.text, at) });
  }

  protected peek(): string | undefined {
    SPACE.lastIndex = this.at;
    SPACE.test(this.text);
    this.at = SPACE.lastIndex;
    return this.text[this.at];
  }

  protected skip(mark: string): boolean {
    const isNext = this.peek() === mark;
    if (isNext) this.at++;
    return isNext;
  }

  protected require(mark: string): void {
    if (!this.skip(mark)) this.expected(mark);
  }

  /** `pattern` is sticky. */
  protected match(pattern: RegExp): string | undefined {
    this.peek();
    pattern.lastIndex = this.at;
    const token = pattern.exec(this.text)?.[0];
    this.at += token?.length ?? 0;
    return token?.replace(/\s/g, "");
  }

  protected read(pattern: RegExp, what: string): string {
    return this.match(pattern) ?? this.expected(what);
  }

  protected expected(what: string): never {
    const found = this.text
      .slice(this.at, this.at + 12)
      .trim()
      .replace(/\s+/g, " ");
    this.fail({ code: "syntax", expected: what, found: /^\d?$/.test(found) ? undefined : found });
  }
}
