// A nudge in words: a step, or why there is none and what to do.
import type { GivenNudge } from "../coach/deduce.js";
import type { Notes } from "../coach/reasoning/notes.js";
import { isSolved } from "../coach/reasoning/notes.js";
import type { Rules } from "../rules/rules.js";
import { nameOf } from "./claims.js";
import { stepInWords } from "./steps.js";
import { grouped, listed } from "./text.js";

/**
 * Suggests what to test: colours that were never played, or else those in doubt, or else the
 * places.
 */
function usefulGuess(rules: Rules, { least, most }: Notes, tried: string): string {
  const unsure = [...least.keys()].filter((color) => least[color] === 0 && most[color] !== 0);
  const fresh = unsure.filter((color) => !tried.includes(rules.symbols.charAt(color)));
  const names = (colors: number[]): string => listed(colors.map((color) => nameOf(rules, color)));
  if (fresh.length > 0)
    return `A useful guess would test ${names(fresh)}, which you have not played yet.`;
  return unsure.length > 1
    ? `A useful guess would test which of ${names(unsure)} are in the code: play some of them, and leave the others out.`
    : "A useful guess would test the places: put the colours that you know where they have not been.";
}

export function nudgeInWords(
  rules: Rules,
  { step, notes, isComplete, crowd }: GivenNudge,
  rows: number,
  exactColor?: string,
): string {
  if (step) return stepInWords(rules, step, exactColor).text;
  if (rows === 0) return "There is no row to reason from yet. Make a first guess.";
  if (crowd)
    return `${grouped(crowd.count)} codes still fit, and nothing easy follows. ${usefulGuess(rules, notes, crowd.tried)}${crowd.hasStep ? " Ask again for a harder step." : ""}`;
  if (isSolved(notes)) return "Every position has one colour left, so you have the code.";
  return isComplete
    ? "Nothing more follows about any one colour or position. Make a guess that fits the rows, and ask again."
    : "No simple step is left. Make a guess that fits the rows and these notes, and ask again.";
}

export function explanationEnd(isComplete: boolean): string {
  return isComplete
    ? "Nothing more follows about any one colour or position."
    : "No simple step is left. The rest takes trying the codes one by one.";
}
