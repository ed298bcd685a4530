// What the coach has found, in plain words.
import type { CodesLeft, Hint } from "../coach/hint.js";
import type { Diagnosis } from "../coach/misjudged.js";
import type { Review, ReviewedRow } from "../coach/review.js";
import { totalsOf } from "../coach/review.js";
import type { Face } from "./problems.js";
import { counted, grouped, guesses, listed } from "./text.js";

/** Guesses, with `~` before an estimate. */
export function figure(value: number, proven: boolean, signed = false): string {
  const digits = Math.abs(value).toFixed(2);
  const sign = digits === "0.00" ? "" : value < 0 ? "-" : signed ? "+" : "";
  return `${proven ? "" : "~"}${sign}${digits}`;
}

function isWasted({ before, after, possible }: ReviewedRow): boolean {
  return before === after && !possible;
}

function choiceOf(row: ReviewedRow): string {
  if (isWasted(row)) return "told nothing new";
  if (row.loss === 0) return row.proven ? "perfect" : "best known";
  if (row.loss < 0.05) return "nearly best";
  if (row.loss < 0.15) return "good";
  return row.loss < 0.4 ? "weak" : "costly";
}

/** "good, lucky" */
export function verdictOf(row: ReviewedRow): string {
  const choice = choiceOf(row);
  return Math.abs(row.luck) < 0.25 ? choice : `${choice}, ${row.luck > 0 ? "lucky" : "unlucky"}`;
}

/** Where the guesses went, or where the game stands. */
export function summaryOf(review: Review): string {
  const { loss, luck, proven } = totalsOf(review);
  const [first] = review.rows;
  const spent = `Your choices cost ${figure(loss, proven)}, and luck ${luck < 0 ? "cost" : "saved"} ${figure(Math.abs(luck), proven)}.`;
  if (!first || !review.solved) {
    const standing = `${counted(review.remaining, "code still fits", "codes still fit")}, and ${review.next} would be the next guess.`;
    return first ? `${standing} ${spent}` : standing;
  }
  const used = guesses(review.rows.length);
  return `You used ${used}, where perfect play averages ${figure(first.bestExpected, first.proven)}. ${spent}`;
}

/** One sentence on what to do better, drawn from the row that cost most. */
export function lessonOf(review: Review): string {
  const most = Math.max(0, ...review.rows.map((row) => row.loss));
  const index = review.rows.findIndex((row) => row.loss === most);
  const row = review.rows[index];
  if (!row) return "There is no guess to judge yet.";
  if (most === 0) {
    return totalsOf(review).proven
      ? "Every guess was perfect, so there is nothing to do better."
      : "No guess was worse than the best that could be found.";
  }
  const guess = `${row.guess} in row ${index + 1}`;
  const cost = `${figure(row.loss, row.proven)} guesses`;
  if (row.before === 1) {
    return `Hold a guess against every earlier row: when you played ${guess}, only ${row.best} still fitted.`;
  }
  if (isWasted(row)) {
    return `Ask only what you do not know: the answer to ${guess} was certain, and ${row.best} would have narrowed the codes.`;
  }
  if (index === 0) return `Open with a guess like ${row.best}: ${row.guess} cost ${cost}.`;
  if (!row.possible) {
    return `Spend a guess that cannot be the code only when it splits the codes well: ${guess} cost ${cost} against ${row.best}.`;
  }
  return `Fitting the answers is not enough, so look for a guess that also splits the codes left: ${guess} cost ${cost} against ${row.best}.`;
}

function splitOf({ count, groups, isPossible, rivalGroups }: Hint): string {
  const all = `${grouped(count)} codes`;
  const split =
    groups.length === count
      ? `tells the ${all} apart`
      : `splits the ${all} into ${groups.length} groups of at most ${grouped(Math.max(...groups))}`;
  if (isPossible) return `It could be the code, and its answer ${split}.`;
  const isAhead = rivalGroups !== undefined && rivalGroups < groups.length;
  const contrast = isAhead ? `, where no possible code makes more than ${rivalGroups} groups` : "";
  return `It cannot be the code, but it is worth the turn: its answer ${split}${contrast}.`;
}

/** Why a hint is a good guess. */
export function reasonOf(hint: Hint): string {
  const { count, ruledOut, mean } = hint;
  if (count === 1) return "It is the only code that fits.";
  if (hint.isLast) {
    return `This is the last guess, and it is one of the ${counted(count, "code")} that can win.`;
  }
  const [is, fills] = ruledOut.length === 1 ? ["is", "it only fills"] : ["are", "they only fill"];
  const sentences = [
    splitOf(hint),
    ruledOut.length > 0 &&
      `${listed(ruledOut)} ${is} ruled out: ${fills} a place, so the keys speak of the other pegs.`,
    hint.basis === "proof"
      ? `With it you need ${mean?.toFixed(2)} guesses on average, and no guess does better.`
      : "This is an estimate: the position is too large for a complete search.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The codes that are worth listing: all of them if they are few, and else none. */
export function fewCodes({ count, codes }: CodesLeft): readonly string[] {
  return count <= 24 ? codes : [];
}

/** The usual ways to misjudge that would explain the answers. */
export function habitsOf({ fitsSwapped, fitsPegByPeg }: Diagnosis): string[] {
  return [
    fitsSwapped &&
      "The answers would fit with black and white swapped. Black (b, the first number) is the right colour in the right place.",
    fitsPegByPeg &&
      "The answers would fit with a white for every misplaced peg whose colour is in the code at all. But each peg of the code earns one key at most.",
  ].filter((habit) => habit !== false);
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
