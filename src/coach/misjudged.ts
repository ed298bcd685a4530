// When no code fits, finds the answers that may have been judged wrongly.
import type { Answer, Row } from "../rules/answer.js";
import { fits, score } from "../rules/answer.js";
import type { PegArray } from "../rules/pegs.js";
import type { Rules } from "../rules/rules.js";
import { mayRepeat } from "../rules/rules.js";
import { answerKey } from "../rules/strategy.js";
import { someCodeFits, walkFitting } from "../solver/codes/fitting.js";
import { toAnswer } from "../solver/codes/parts.js";

/** Another answer for a row. Rows count from 1. */
export interface Fix extends Answer {
  readonly row: number;
}

export interface Diagnosis {
  /** Every change to one answer after which some code fits all rows. */
  readonly fixes: readonly Fix[];
  /** Whether the answers fit with black and white swapped. */
  readonly fitsSwapped: boolean;
  /** Whether they fit with a white for every misplaced peg whose colour is in the code at all. */
  readonly fitsPegByPeg: boolean;
}

/** A code that fits all rows but one shows what that row's answer could have been. */
function findFixes(rules: Rules, rows: readonly Row[]): Fix[] {
  const found = new Uint8Array(256 * rows.length);
  walkFitting(rules, rows, 1, (_, clues) => {
    for (const clue of clues) {
      const keys = clue.otherAnswer();
      if (keys !== undefined) found[256 * clue.index + keys] = 1;
    }
    return true;
  });
  const fixes: Fix[] = [];
  found.forEach((isFix, at) => {
    if (isFix) fixes.push({ row: (at >> 8) + 1, ...toAnswer(at & 255) });
  });
  return fixes;
}

/** Counted that way, a row's keys are its pegs whose colour is among the code's, wherever they are. */
function fitsPegByPeg(rules: Rules, judged: readonly Row[]): boolean {
  const rows = [
    ...new Map(judged.map((row) => [`${row.guess} ${answerKey(row.answer)}`, row])).values(),
  ];
  const colors = rules.symbols.length;
  const suits = Array.from({ length: 2 ** colors }, (_, used) =>
    rows.every(({ guess, answer }) => {
      const keys = guess.pegs.filter((peg) => used & (1 << peg.color)).length;
      return keys === answer.exact + answer.partial;
    }),
  );
  // The sets of colours that can still grow into one that suits.
  const canSuit = suits.map((_, used) => suits.some((suit, all) => suit && (all & used) === used));
  const repeats = mayRepeat(rules, "secret");

  function completes(position: number, used: number, exactOwed: readonly number[]): boolean {
    const open = rules.pegs - position;
    if (!canSuit[used] || exactOwed.some((owed) => owed < 0 || owed > open)) return false;
    if (open === 0) return suits[used]!;
    for (let color = 0; color < colors; color++) {
      if (!repeats && used & (1 << color)) continue;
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

/** For rows that no code fits. */
export function diagnose(rules: Rules, rows: readonly Row[]): Diagnosis {
  const swapped = rows.map(({ guess, answer }) => ({
    guess,
    answer: { exact: answer.partial, partial: answer.exact },
  }));
  return {
    fixes: findFixes(rules, rows),
    fitsSwapped: someCodeFits(rules, swapped),
    // Where no guess repeats a colour, that way of counting is the right one.
    fitsPegByPeg: mayRepeat(rules, "guess") && fitsPegByPeg(rules, rows),
  };
}

/** The rows that were judged wrongly, each with its right answer. */
export function mistakes(secret: PegArray, rows: readonly Row[]): Fix[] {
  return rows.flatMap((row, index) =>
    fits(secret, row) ? [] : { row: index + 1, ...score(secret, row.guess) },
  );
}
