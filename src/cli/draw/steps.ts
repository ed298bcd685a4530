import type { Step } from "../../coach/reasoning/explain.js";
import type { Notes } from "../../coach/reasoning/notes.js";
import type { Rules } from "../../rules/rules.js";
import { knownIn } from "../../words/claims.js";
import { stepInWords } from "../../words/steps.js";
import { say, styled, wrapped } from "../system/output.js";
import { paintPeg } from "./board.js";

/** A line for each position, and a column for each colour. */
export function showNotes(rules: Rules, notes: Notes): void {
  const { grid, counts } = knownIn(rules, notes);
  const cellsOf = (open: string): string[] =>
    [...rules.symbols].map((symbol) => (open.includes(symbol) ? paintPeg(rules, symbol) : "."));
  const labelOf = (at: number): string => String(at + 1).padStart(String(rules.pegs).length);
  say(...grid.map((open, at) => `Position ${labelOf(at)}: ${cellsOf(open).join(" ")}`));
  if (counts) say(styled("dim", wrapped(counts)));
}

/** A step, and all that is known after it. */
export function showStep(rules: Rules, step: Step, label: string): void {
  const { kind, text } = stepInWords(rules, step);
  say(wrapped(`${label} (${kind}): ${text}`));
  if (!("clash" in step.after)) showNotes(rules, step.after);
}
