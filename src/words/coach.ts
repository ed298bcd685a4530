// What the coach has found, in plain words.
import type { CodesLeft, Hint } from "../coach/hint.js";
import type { Diagnosis } from "../coach/misjudged.js";
import type { Face } from "./problems.js";
import { counted, grouped, listed, percent } from "./text.js";

type Count = Pick<CodesLeft, "count" | "certainty">;

export const OUT_OF_WORK =
  "The search ran out of its work budget before it found a code. One may still fit, and the rows are kept.";

/** "12 codes fit", "About 5,400 codes fit". `digits` writes the number. */
export function fittingOf(
  { count, certainty }: Count,
  digits: (count: number) => string = grouped,
): string {
  if (count === 0 && certainty !== "exact") return "No code found yet";
  const lead = { exact: "", estimate: "About ", least: "At least " }[certainty];
  return `${lead}${digits(count)} ${count === 1 ? "code fits" : "codes fit"}`;
}

/** Why a count is not exact, if it is not. */
export function doubtOf({ count, certainty }: Count): string | undefined {
  if (certainty === "exact") return undefined;
  if (certainty === "estimate") return "That is an estimate, from a sample.";
  return count > 0 ? "The search ran out of its work budget, so there may be more." : OUT_OF_WORK;
}

function splitOf({ groups, isPossible, isSampled, rivalGroups }: Hint): string {
  const count = groups.reduce((sum, size) => sum + size, 0);
  const all = `${grouped(count)} codes${isSampled ? " of a sample" : ""}`;
  const split =
    groups.length === count
      ? `tells the ${all} apart`
      : `splits the ${all} into ${groups.length} groups of at most ${grouped(Math.max(...groups))}`;
  if (isPossible) return `It could be the code, and its answer ${split}.`;
  const isAhead = rivalGroups !== undefined && rivalGroups < groups.length;
  const contrast = isAhead ? `, where no possible code makes more than ${rivalGroups} groups` : "";
  return `It cannot be the code, but it is worth the turn: its answer ${split}${contrast}.`;
}

function outlookOf({ basis, mean, chance }: Hint): string {
  const isProven = basis === "proof";
  if (chance !== undefined) {
    return `With it your chance to win in time is ${percent(chance)}, and ${isProven ? "no guess does better" : "no better guess was found"}.`;
  }
  return isProven
    ? `With it you need ${mean?.toFixed(2)} guesses on average, and no guess does better.`
    : "This is an estimate: the position is too large for a complete search.";
}

/** Why a hint is a good guess. */
export function reasonOf(hint: Hint): string {
  const { count, ruledOut } = hint;
  if (count === 0) return `${OUT_OF_WORK} This guess comes near, and its answer will help.`;
  if (count === 1) {
    return hint.certainty === "exact"
      ? "It is the only code that fits."
      : "It fits every row. The search found no other code, but it was not complete.";
  }
  if (hint.isLast) {
    const codes = hint.certainty === "exact" ? counted(count, "code") : "codes";
    return `This is the last guess, and it is one of the ${codes} that can win.`;
  }
  const [is, fills] = ruledOut.length === 1 ? ["is", "it only fills"] : ["are", "they only fill"];
  const sentences = [
    splitOf(hint),
    ruledOut.length > 0 &&
      `${listed(ruledOut)} ${is} ruled out: ${fills} a place, so the keys speak of the other pegs.`,
    outlookOf(hint),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The codes that are worth listing: all of them if they are few, and else none. */
export function fewCodes({ count, codes }: CodesLeft): readonly string[] {
  return count <= 24 ? codes : [];
}

export function wonWith(secret: string): string {
  return `The last row won, so the code is ${secret}. These rows were miscounted:`;
}

export const WRONG_PEG = "A peg may be wrong too, so compare the rows with your board.";

/** The usual ways to misjudge that would explain the answers. `exact` names an exact key. */
export function habitsOf({ fitsSwapped, fitsPegByPeg }: Diagnosis, exact: string): string[] {
  return [
    fitsSwapped &&
      `The answers would fit with the two kinds of key swapped. ${exact} is the right colour in the right place.`,
    fitsPegByPeg &&
      "The answers would fit with a white for every misplaced peg whose colour is in the code at all. But each peg of the code earns one key at most.",
  ].filter((habit) => habit !== false);
}

/** For when the finder has no fix to offer. */
export function whyNoFix({ isIncomplete }: Diagnosis): string {
  return isIncomplete
    ? "A short search found no single answer whose change would help."
    : "More than one row is wrong.";
}

/** How many of the fixes are shown at first. */
export const LIKELIEST = 3;

/** The house rules under which the answers would fit. */
export function widerRulesOf({ withRepeats, withBlanks }: Diagnosis, { setting }: Face): string[] {
  const sentence = (count: number | undefined, rule: string, way?: string): string[] =>
    count
      ? [`But ${counted(count, "code does", "codes do")} if ${rule}${way ? ` (${way})` : ""}.`]
      : [];
  return [
    ...sentence(withRepeats, "colours may repeat", setting?.("repeats", "all")),
    ...sentence(withBlanks, "holes may be blank", setting?.("blanks", true)),
  ];
}
