// NODE = GUESS | "{" GUESS [ ":" "{" [ KEY ":" NODE { "," KEY ":" NODE } ] "}" ] "}"
import type { Problem } from "../rules/problem.js";
import { ProblemError } from "../rules/problem.js";
import type { StrategyNode } from "../rules/strategy.js";
import { answerKey } from "../rules/strategy.js";
import { placeInText } from "./json.js";

export const MOST_DEPTH = 100;

const SPACE = /\s*/y;
const GUESS = /[\p{L}\p{N}](?:\s*[\p{L}\p{N}]){0,19}/uy;
/** Exact, then partial. Only ten pegs need a third digit. */
const KEY = /\d\s*(?:10|\d)/y;

class BracesReader {
  private at = 0;

  constructor(private readonly text: string) {}

  readAll(): StrategyNode {
    const tree = this.readNode(1);
    if (this.peek() !== undefined) this.expected("the end of the file");
    return tree;
  }

  private readNode(depth: number): StrategyNode {
    if (depth > MOST_DEPTH) this.fail({ code: "too-deep", limit: MOST_DEPTH });
    if (!this.skip("{")) return { guess: this.read(GUESS, "a guess or {") };
    const guess = this.read(GUESS, "a guess");
    const next = this.skip(":") ? this.readBranches(depth) : undefined;
    this.require("}");
    return { guess, next };
  }

  private readBranches(depth: number): Record<string, StrategyNode> {
    const next: Record<string, StrategyNode> = {};
    this.require("{");
    while (!this.skip("}")) {
      const digits = this.read(KEY, "an answer of two digits");
      const key = answerKey({ exact: Number(digits[0]), partial: Number(digits.slice(1)) });
      if (key in next) this.fail({ code: "answer-twice", answer: digits });
      this.require(":");
      next[key] = this.readNode(depth + 1);
      if (!this.skip(",") && this.peek() !== "}") this.expected(", or }");
    }
    return next;
  }

  private peek(): string | undefined {
    SPACE.lastIndex = this.at;
    SPACE.test(this.text);
    this.at = SPACE.lastIndex;
    return this.text[this.at];
  }

  private skip(mark: string): boolean {
    const isNext = this.peek() === mark;
    if (isNext) this.at++;
    return isNext;
  }

  private require(mark: string): void {
    if (!this.skip(mark)) this.expected(mark);
  }

  private read(pattern: RegExp, what: string): string {
    this.peek();
    pattern.lastIndex = this.at;
    const token = pattern.exec(this.text)?.[0] ?? this.expected(what);
    this.at += token.length;
    return token.replace(/\s/g, "");
  }

  private expected(what: string): never {
    const found = this.text.slice(this.at, this.at + 12).trim();
    this.fail({ code: "syntax", expected: what, found: /^\d?$/.test(found) ? undefined : found });
  }

  private fail(problem: Problem): never {
    throw new ProblemError({ ...problem, ...placeInText(this.text, this.at) });
  }
}

export function readBraces(text: string): StrategyNode {
  return new BracesReader(text).readAll();
}

export function makeBraces({ guess, next }: StrategyNode): string {
  if (!next) return guess;
  const branches = Object.entries(next).map(
    ([key, node]) => `${key.replace(",", "")}:${makeBraces(node)}`,
  );
  return `{${guess}:{${branches.join(",")}}}`;
}
