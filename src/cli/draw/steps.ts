import type { Step } from "../../coach/reasoning/explain.js";
import type { Notes } from "../../coach/reasoning/notes.js";
import type { Rules } from "../../rules/rules.js";
import { notesInWords } from "../../words/claims.js";
import { stepInWords } from "../../words/steps.js";
import { say, styled, wrapped } from "../system/output.js";

export function showNotes(rules: Rules, notes: Notes): void {
  say(...notesInWords(rules, notes).map((line) => styled("dim", wrapped(line))));
}

/** A step, and all that is known after it. */
export function showStep(rules: Rules, step: Step, label: string): void {
  const { kind, text } = stepInWords(rules, step);
  say(wrapped(`${label} (${kind}): ${text}`));
  if (!("clash" in step.after)) showNotes(rules, step.after);
}
