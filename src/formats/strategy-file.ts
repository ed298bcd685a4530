// Strategy files. Only their form is checked here; the referee judges the guesses.

import * as v from "valibot";
import type { Parsed } from "../rules/problem.js";
import { attempt, demand, ProblemError, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import type { StrategyFormat, StrategyNode } from "../rules/strategy.js";
import { MOST_DEPTH, makeBraces, readBraces } from "./braces.js";
import { readRules, readVersioned, shaped } from "./json.js";

export const MOST_STRATEGY_BYTES = 100 * 2 ** 20;

export interface StrategyFile {
  /** A braces file has none. */
  readonly rules?: Rules;
  readonly tree: StrategyNode;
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

export function parseStrategyFile(file: string): Parsed<StrategyFile> {
  const text = file.replace(/^\uFEFF/, "");
  if (/^\s*digraph\b/.test(text)) return refuse({ code: "dot-file" });
  return attempt(() => {
    if (!/^\s*\{\s*"/.test(text)) return { tree: readBraces(text) };
    const { rules, tree } = shaped(v.looseObject({}), readVersioned(text, "strategy file"));
    return { rules: readRules(rules), tree: readTree(tree) };
  });
}

function makeDot(tree: StrategyNode): string {
  const lines = [
    "digraph strategy {",
    "  rankdir=LR;",
    '  node [shape=box, fontname="monospace"];',
  ];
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

const WRITERS = {
  json: (rules, tree) => JSON.stringify({ version: 1, rules, tree }),
  braces: (_, tree) => makeBraces(tree),
  dot: (_, tree) => makeDot(tree),
} satisfies Record<StrategyFormat, (rules: Rules, tree: StrategyNode) => string>;

export function makeStrategyFile(format: StrategyFormat, rules: Rules, tree: StrategyNode): string {
  return `${WRITERS[format](rules, tree)}\n`;
}
