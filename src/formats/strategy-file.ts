// Strategy files. Only their form is checked here; the referee judges the guesses.

import * as v from "valibot";
import type { Row } from "../rules/answer.js";
import { secretsAfter } from "../rules/answer.js";
import { requireTree } from "../rules/limits.js";
import { PegArray } from "../rules/pegs.js";
import type { Parsed } from "../rules/problem.js";
import { accept, attempt, demand, ProblemError, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import type { StrategyFormat, StrategyNode } from "../rules/strategy.js";
import { makeBraces, readBraces } from "./braces.js";
import { makePlainRow, OPEN_ROW, readPlainRow, readRules, readVersioned, shaped } from "./json.js";
import { makeKnuth, readKnuth } from "./knuth.js";
import { MOST_DEPTH } from "./scanner.js";

export const MOST_STRATEGY_BYTES = 100 * 2 ** 20;

export interface StrategyFile {
  /** Only a json file has rules, and rows if its strategy starts after some. */
  readonly rules?: Rules;
  readonly rows?: readonly Row[];
  /** In Knuth's notation the tree depends on the rules and rows, and may contradict them. */
  treeFor(rules: Rules, rows: readonly Row[]): Parsed<StrategyNode>;
}

const NODE = v.object({
  guess: v.string(),
  next: v.optional(v.record(v.pipe(v.string(), v.regex(/^\d\d?,\d\d?$/)), v.unknown())),
});

/** A node at a time, so that a deep tree is refused before it fills the stack. */
export function readTree(node: unknown, after: readonly string[] = []): StrategyNode {
  if (after.length >= MOST_DEPTH)
    throw new ProblemError({ code: "too-deep", limit: MOST_DEPTH, after });
  const { next = {} } = demand(
    attempt(() => shaped(NODE, node, "node")),
    { after },
  );
  for (const [key, child] of Object.entries(next)) readTree(child, [...after, key]);
  return node as StrategyNode;
}

export function fileOf(tree: StrategyNode): StrategyFile {
  return { treeFor: () => accept(tree) };
}

export function requireFormat(format: StrategyFormat, rules: Rules): void {
  if (format === "knuth" && rules.symbols.length > 10)
    throw new ProblemError({ code: "knuth-colors" });
}

export function parseStrategyFile(file: string): Parsed<StrategyFile> {
  const text = file.replace(/^\uFEFF/, "");
  if (/^\s*digraph\b/.test(text)) return refuse({ code: "dot-file" });
  return attempt(() => {
    if (/^\s*\d+\s*\(/.test(text)) {
      const treeOf = readKnuth(text);
      return {
        treeFor(rules: Rules, rows: readonly Row[]): Parsed<StrategyNode> {
          requireTree(rules, "verify");
          requireFormat("knuth", rules);
          return attempt(() => treeOf(rules, secretsAfter(rules, rows)));
        },
      };
    }
    if (!/^\s*(\{|[\p{L}\p{N}_]{0,20}\s*$)/u.test(text))
      throw new ProblemError({ code: "unknown-format" });
    if (!/^\s*\{\s*"/.test(text)) return fileOf(readBraces(text));
    const file = shaped(
      v.looseObject({ rows: v.optional(v.array(OPEN_ROW)) }),
      readVersioned(text, "strategy file"),
    );
    const rules = readRules(file.rules);
    const rows = file.rows?.map((row, at) => readPlainRow(rules, row, at));
    return { rules, rows, ...fileOf(readTree(file.tree)) };
  });
}

const DOT_HEAD = 'digraph strategy {\n  rankdir=LR;\n  node [shape=box, fontname="monospace"];';

function makeDot(tree: StrategyNode): string {
  const lines = [DOT_HEAD];
  let count = 0;
  function addNode({ guess, next = {} }: StrategyNode): string {
    const name = `n${count++}`;
    lines.push(`  ${name} [label="${guess}"];`);
    for (const [key, node] of Object.entries(next)) {
      const child = addNode(node);
      lines.push(`  ${name} -> ${child} [label="${key}"];`);
    }
    return name;
  }
  addNode(tree);
  return `${lines.join("\n")}\n}`;
}

/** `rows` are those after which the strategy starts. */
export function makeStrategyFile(
  format: StrategyFormat,
  rules: Rules,
  tree: StrategyNode,
  rows: readonly Row[] = [],
): string {
  requireFormat(format, rules);
  const writers = {
    json: () =>
      JSON.stringify({ version: 1, rules, rows: rows[0] && rows.map(makePlainRow), tree }),
    braces: () => makeBraces(tree),
    knuth: () => makeKnuth(rules, tree, secretsAfter(rules, rows)),
    dot: () => makeDot(tree),
  };
  return `${writers[format]()}\n`;
}

/**
 * Whether `makeStrategyFile` wrote the text, and nobody has added to it. A strategy of one guess is
 * a single word in braces, so that must be a guess of `rules`.
 */
export function isOwnStrategyFile(file: string, rules: Rules): boolean {
  const text = file.replaceAll("\r\n", "\n").trimEnd();
  if (text.startsWith(DOT_HEAD))
    return text.replace(/\n {2}n\d+(?: -> n\d+)? \[label="[^"]+"\];/g, "") === `${DOT_HEAD}\n}`;
  const strategy = parseStrategyFile(text);
  if (!strategy.ok) return false;
  if (strategy.value.rules) return true;
  if (text.startsWith("{")) return makeBraces(readBraces(text)) === text;
  if (text.endsWith(")"))
    return text.split("\n\n").every((line) => /^(?:\d+|[A-Z]+ = )\(.*\)$/.test(line));
  const guess = PegArray.parse(rules, "guess", text);
  return guess.ok && String(guess.value) === text;
}
