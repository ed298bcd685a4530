// When no code fits, finds the answers that may have been judged wrongly.

import type { Row } from "../rules/answer.js";
import {
  answerOfKeys,
  fits,
  isByPosition,
  isWin,
  keyCount,
  lacksPartials,
  rescore,
} from "../rules/answer.js";
import { isListed } from "../rules/limits.js";
import { PegArray } from "../rules/pegs.js";
import type { Rules } from "../rules/rules.js";
import { barredFirst, countCodes, LIST_LIMIT, mayRepeat, parseRules } from "../rules/rules.js";
import { answerKey } from "../rules/strategy.js";
import { checkVariants, hasKeysByPosition } from "../rules/variants.js";
import { sampleAfter, someCodeMayFit, walkFitting } from "../solver/codes/fitting.js";
import { keysBound, readColors, toAnswer } from "../solver/codes/parts.js";
import { BRIEF } from "../solver/large/sampler.js";
import { searchFixes } from "./misjudged-large.js";
import type { Fix } from "./slips.js";
import { COUNTED_TWICE, weightOfSlip } from "./slips.js";

export interface Diagnosis {
  /** Every change to one answer after which some code fits all rows, the likeliest first. */
  readonly fixes: readonly Fix[];
  /** The guess of a last row that won. The fixes are then all needed, and are those of its miscounted rows. */
  readonly secret?: string;
  /** Where codes are not listed, a search that is cut short may have missed some fixes. */
  readonly isIncomplete?: true;
  /** Whether the answers fit with black and white swapped. */
  readonly fitsSwapped: boolean;
  /** Whether they fit with a white for every misplaced peg whose colour is in the code at all. */
  readonly fitsPegByPeg: boolean;
  /** How many codes would fit if colours could repeat, or holes be blank. Absent if none is known. */
  readonly withRepeats?: number;
  readonly withBlanks?: number;
}

/** The keys of a row, to one who gives one to every peg whose colour is in the set `used`. */
function keysPegByPeg({ pegs }: PegArray, used: number): number {
  let keys = 0;
  for (const { color } of pegs) keys += (used >> color) & 1;
  return keys;
}

/**
 * A code that fits all rows but one shows what that row's answer could have been. All codes are alike
 * at the start, so by Bayes' rule a fix weighs the sum, over its codes, of the weight of the slip.
 */
function findFixes(rules: Rules, rows: readonly Row[]): Fix[] {
  const bound = keysBound(rules);
  /** By row, for each other answer: its codes, and then those against which the row's answer is one of counting peg by peg. */
  const tallies: Int32Array[] = [];
  const colors = new Uint8Array(rules.pegs);
  walkFitting(rules, rows, 1, (code, clues) => {
    for (const clue of clues) {
      const keys = clue.otherAnswer(code);
      if (keys === undefined) continue;
      const { guess, answer } = rows[clue.index]!;
      tallies[clue.index] ??= new Int32Array(2 * bound);
      const tally = tallies[clue.index]!;
      tally[keys]!++;
      if (keys >> 4 !== answer.exact || (keys & 15) > (answer.partial ?? 0)) continue;
      let used = 0;
      for (const color of readColors(code, colors)) used |= 1 << color;
      if (keysPegByPeg(guess, used) === keyCount(answer)) tally[bound + keys]!++;
    }
    return true;
  });
  const weighed = tallies.flatMap((tally, at) =>
    [...tally.subarray(0, bound)].flatMap((codes, keys): [Fix, number][] => {
      if (codes === 0) return [];
      const right = toAnswer(keys);
      const weight = codes * weightOfSlip(rules.pegs, rows[at]!.answer, right);
      return [[{ row: at + 1, ...right }, weight + COUNTED_TWICE * tally[bound + keys]!]];
    }),
  );
  return weighed.sort((one, other) => other[1] - one[1]).map(([fix]) => fix);
}

/** Past this many, the search for a code that fits peg by peg gives up, and the advice is not given. */
const MOST_STEPS = 500_000;

/** Counted that way, a row's keys are its pegs whose colour is among the code's, wherever they are. */
function fitsPegByPeg(rules: Rules, judged: readonly Row[]): boolean {
  const rows = [
    ...new Map(judged.map((row) => [`${row.guess} ${answerKey(row.answer)}`, row])).values(),
  ];
  const repeats = mayRepeat(rules, "secret");

  let steps = 0;

  function completes(position: number, used: number, exactOwed: readonly number[]): boolean {
    const open = rules.pegs - position;
    if (exactOwed.some((owed) => owed < 0 || owed > open) || ++steps > MOST_STEPS) return false;
    const owedKeys = rows.map(({ guess, answer }) => keyCount(answer) - keysPegByPeg(guess, used));
    if (owedKeys.some((owed) => owed < 0)) return false;
    if (open === 0) return owedKeys.every((owed) => owed === 0);
    for (let color = 0; color < rules.symbols.length; color++) {
      const barred = position === 0 ? barredFirst(rules) : repeats ? 0 : used;
      if (barred & (1 << color)) continue;
      const owed = rows.map(
        (row, at) => exactOwed[at]! - Number(row.guess.pegs[position]!.color === color),
      );
      if (completes(position + 1, used | (1 << color), owed)) return true;
    }
    return false;
  }
  return completes(
    0,
    0,
    rows.map((row) => row.answer.exact),
  );
}

/** 0 too where only an estimate can be had. */
function countFitting(rules: Rules, rows: readonly Row[]): number {
  if (countCodes(rules, "secret") > 2 * LIST_LIMIT || rules.pegs > 10) {
    if (checkVariants(rules, "large")) return 0;
    const { count, certainty } = sampleAfter(rules, rows, BRIEF);
    return certainty === "exact" ? count : 0;
  }
  let count = 0;
  walkFitting(rules, rows, 0, () => ++count > 0);
  return count;
}

function fixesFor(
  rules: Rules,
  rows: readonly Row[],
): Pick<Diagnosis, "fixes" | "secret" | "isIncomplete"> {
  const last = rows.at(-1);
  if (last && isWin(rules, last.answer) && PegArray.parse(rules, "secret", String(last.guess)).ok)
    return { fixes: mistakes(last.guess, rows), secret: String(last.guess) };
  return isListed(rules, rows) ? { fixes: findFixes(rules, rows) } : searchFixes(rules, rows);
}

/** For rows that no code fits. */
export function diagnose(rules: Rules, rows: readonly Row[]): Diagnosis {
  const swapped = rows.map(({ guess, answer }) => ({
    guess,
    answer: isByPosition(answer)
      ? answerOfKeys(answer.keys.replace(/[bw]/g, (key) => (key === "b" ? "w" : "b")))
      : { exact: answer.partial ?? 0, partial: answer.exact },
  }));
  const hasPartials = !lacksPartials(rows);
  const withRepeats = mayRepeat(rules, "secret")
    ? 0
    : countFitting({ ...rules, repeats: "all" }, rows);
  const blanks = parseRules({ ...rules, blanks: true });
  const withBlanks =
    blanks.ok && blanks.value.symbols !== rules.symbols ? countFitting(blanks.value, rows) : 0;
  return {
    ...fixesFor(rules, rows),
    fitsSwapped: isListed(rules, rows)
      ? someCodeMayFit(rules, swapped)
      : hasPartials && sampleAfter(rules, swapped, BRIEF).count > 0,
    // Where no guess repeats a colour, that way of counting is the right one.
    fitsPegByPeg:
      mayRepeat(rules, "guess") &&
      !hasKeysByPosition(rules) &&
      hasPartials &&
      fitsPegByPeg(rules, rows),
    ...(withRepeats > 0 && { withRepeats }),
    ...(withBlanks > 0 && { withBlanks }),
  };
}

/** The rows that were judged wrongly, each with its right answer. */
export function mistakes(secret: PegArray, rows: readonly Row[]): Fix[] {
  return rows.flatMap((row, index) =>
    fits(secret, row) ? [] : { row: index + 1, ...rescore(secret, row) },
  );
}
