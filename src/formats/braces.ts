// NODE = GUESS | "{" GUESS [ ":" "{" [ KEY ":" NODE { "," KEY ":" NODE } ] "}" ] "}"
import type { StrategyNode } from "../rules/strategy.js";
import { answerKey } from "../rules/strategy.js";
import { MOST_DEPTH, Scanner } from "./scanner.js";

const GUESS = /[\p{L}\p{N}_](?:\s*[\p{L}\p{N}_]){0,19}/uy;
/** Exact, then partial. Only ten pegs need a third digit. */
const KEY = /\d\s*(?:10|\d)/y;

class BracesReader extends Scanner {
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
