import type { Row } from "../rules/answer.js";
import type { PegArray } from "../rules/peg-array.js";
import type { Rules } from "../rules/rules.js";
import { counted, grouped, listed } from "../rules/text.js";
import { type Code, toPegArray } from "../solver/code.js";
import { fittingCodes } from "../solver/fitting.js";
import { partsOf } from "../solver/parts.js";
import type { Advice, Adviser } from "./adviser.js";
import { symbolsLeft } from "./left.js";

/** Up to this many codes, each is tried as a guess, to compare the hint with. */
const MOST_COMPARED = 400;

export interface Hint {
  readonly guess: PegArray;
  /** Why, in plain words. */
  readonly reason: string;
}

function describeSplit(rules: Rules, codes: Float64Array, guess: Code): string {
  const parts = partsOf(rules, codes, guess);
  const all = `${grouped(codes.length)} codes`;
  const largest = grouped(Math.max(...parts.map((part) => part.size)));
  const split =
    parts.length === codes.length
      ? `tells the ${all} apart`
      : `splits the ${all} into ${parts.length} groups of at most ${largest}`;
  if (codes.includes(guess)) return `It could be the code, and its answer ${split}.`;

  const rivals = codes.length <= MOST_COMPARED ? [...codes] : [];
  const most = Math.max(...rivals.map((rival) => partsOf(rules, codes, rival).length));
  const isAhead = rivals.length > 0 && most < parts.length;
  const contrast = isAhead ? `, where no possible code makes more than ${most} groups` : "";
  return `It cannot be the code, but it is worth the turn: its answer ${split}${contrast}.`;
}

function describeDeadColors(rules: Rules, codes: Float64Array, guess: PegArray): string {
  const alive = symbolsLeft(rules, codes).join("");
  const dead = [...new Set(String(guess))].filter((symbol) => !alive.includes(symbol));
  if (dead.length === 0) return "";
  const [is, fills] = dead.length === 1 ? ["is", "it only fills"] : ["are", "they only fill"];
  return `${listed(dead)} ${is} ruled out: ${fills} a place, so the keys speak of the other pegs.`;
}

function describeWorth({ proven, total }: Advice, codes: Float64Array): string {
  if (!proven) return "This is an estimate: the position is too large for a complete search.";
  if (total === undefined) return "No guess does better on average.";
  return `With it you need ${(total / codes.length).toFixed(2)} guesses on average, and no guess does better.`;
}

/** The best guess after these rows, which some code fits, for the guesses that are left. */
export function hintFor(adviser: Adviser, rows: readonly Row[]): Hint {
  const { rules } = adviser;
  const codes = fittingCodes(rules, rows);
  const left = rules.maxGuesses === null ? null : rules.maxGuesses - rows.length;
  if (codes.length === 1 || left === 1) {
    const reason =
      codes.length === 1
        ? "It is the only code that fits."
        : `This is the last guess, and it is one of the ${counted(codes.length, "code")} that can win.`;
    return { guess: toPegArray(rules, codes[0]!), reason };
  }
  const advice = adviser.advise(codes, left);
  const guess = toPegArray(rules, advice.guess);
  const sentences = [
    describeSplit(rules, codes, advice.guess),
    describeDeadColors(rules, codes, guess),
    describeWorth(advice, codes),
  ];
  return { guess, reason: sentences.filter(Boolean).join(" ") };
}
