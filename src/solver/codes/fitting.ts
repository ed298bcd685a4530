import type { Row } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import { isListed } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { barredFirst, countCodes, mayRepeat } from "../../rules/rules.js";
import { hasKeysByPosition } from "../../rules/variants.js";
import type { Sample, WorkBudget } from "../large/sampler.js";
import { Sampler, samplerFor } from "../large/sampler.js";
import type { Code } from "./code.js";
import { allCodes, toCode } from "./code.js";
import type { Keys } from "./parts.js";
import { scorerFor, toKeys } from "./parts.js";
import { sampleOfList } from "./sample.js";

/** One row, as a condition on a code that is being built from left to right. */
class Clue {
  private readonly colors: number[];
  private readonly copies: number[];
  /** At index p: how many exact pegs, and shared pegs, the positions from p on must still supply. */
  private readonly exactOwed: number[];
  private readonly sharedOwed: number[];
  /** Keys by position are judged only once a code is whole. */
  private readonly byPosition: { score(code: Code): Keys; keys: Keys } | undefined;

  /** `index` is the row's place among the rows. */
  constructor(
    rules: Rules,
    { guess, answer }: Row,
    readonly index: number,
  ) {
    this.colors = guess.pegs.map((peg) => peg.color);
    this.byPosition = hasKeysByPosition(rules)
      ? { score: scorerFor(rules, toCode(guess)), keys: toKeys(answer) }
      : undefined;
    // With no partial count, no peg counts as shared and none is owed.
    const shared = answer.partial === null ? [] : this.colors;
    this.copies = [...rules.symbols].map((_, c) => shared.filter((color) => color === c).length);
    this.exactOwed = [answer.exact];
    this.sharedOwed = [answer.partial === null ? 0 : answer.exact + answer.partial];
  }

  /**
   * Puts `color`, which the code holds `used` times so far, at `position`. A further peg pays off
   * one of each debt at most, so the code can still fit only while both lie between 0 and the open
   * positions. After the last peg both must be 0, which is to say that the code fits.
   */
  place(position: number, color: number, used: number): boolean {
    const exact = this.exactOwed[position]! - (this.colors[position] === color ? 1 : 0);
    const shared = this.sharedOwed[position]! - (used < this.copies[color]! ? 1 : 0);
    this.exactOwed[position + 1] = exact;
    this.sharedOwed[position + 1] = shared;
    const open = this.colors.length - position - 1;
    return exact >= 0 && exact <= open && shared >= 0 && shared <= open;
  }

  /** Once a whole code is placed: the answer that it gives, if that is not the row's. */
  otherAnswer(code: Code): Keys | undefined {
    if (this.byPosition) {
      const keys = this.byPosition.score(code);
      return keys === this.byPosition.keys ? undefined : keys;
    }
    const exactOwed = this.exactOwed[this.colors.length]!;
    const sharedOwed = this.sharedOwed[this.colors.length]!;
    if (exactOwed === 0 && sharedOwed === 0) return undefined;
    const exact = this.exactOwed[0]! - exactOwed;
    return 16 * exact + this.sharedOwed[0]! - sharedOwed - exact;
  }
}

/** Copies of a row fail together, so `copies` of them already use up a smaller slack. */
function cluesOf(rules: Rules, rows: readonly Row[], copies: number): Clue[] {
  const counts = new Map<string, number>();
  return rows.flatMap((row, index) => {
    const text = row.guess + makeKeys(rules, row.answer);
    const count = counts.get(text) ?? 0;
    counts.set(text, count + 1);
    return count < copies ? [new Clue(rules, row, index)] : [];
  });
}

/**
 * Visits in symbol order the secrets that fit all rows but `slack` of them, until `visit` returns
 * false. The clues that `visit` gets have placed the whole code.
 */
export function walkFitting(
  rules: Rules,
  rows: readonly Row[],
  slack: number,
  visit: (code: Code, clues: readonly Clue[]) => boolean,
): void {
  const clues = cluesOf(rules, rows, slack + 1);
  const repeats = mayRepeat(rules, "secret");
  const uses = new Array<number>(rules.symbols.length).fill(0);

  function accepts(position: number, color: number, used: number): boolean {
    let refusals = 0;
    for (const clue of clues) {
      if (!clue.place(position, color, used) && ++refusals > slack) return false;
    }
    return true;
  }

  const isJudgedWhole = hasKeysByPosition(rules);
  const missesOf = (code: Code): number =>
    clues.filter((clue) => clue.otherAnswer(code) !== undefined).length;

  function extend(position: number, start: Code): boolean {
    if (position === rules.pegs)
      return (isJudgedWhole && missesOf(start) > slack) || visit(start, clues);
    for (let color = 0; color < uses.length; color++) {
      if (position === 0 && barredFirst(rules) & (1 << color)) continue;
      const used = uses[color]!;
      if ((used > 0 && !repeats) || !accepts(position, color, used)) continue;
      uses[color] = used + 1;
      const goOn = extend(position + 1, start * 16 + color);
      uses[color] = used;
      if (!goOn) return false;
    }
    return true;
  }
  extend(0, 0);
}

/** The first secret, in symbol order, that would have brought every row's answer. */
export function firstFitting(rules: Rules, rows: readonly Row[]): Code | undefined {
  let first: Code | undefined;
  walkFitting(rules, rows, 0, (code) => {
    first = code;
    return false;
  });
  return first;
}

/** False only after a complete search. */
export function someCodeMayFit(rules: Rules, rows: readonly Row[]): boolean {
  if (rows.length === 0) return true;
  return isListed(rules)
    ? firstFitting(rules, rows) !== undefined
    : !samplerFor(rules, rows).isRefuted();
}

/** The codes that fit, under any rules. */
export function sampleAfter(rules: Rules, rows: readonly Row[], workBudget?: WorkBudget): Sample {
  if (isListed(rules)) return sampleOfList(rules, fittingCodes(rules, rows));
  return (workBudget ? new Sampler(rules, rows, workBudget) : samplerFor(rules, rows)).sample();
}

/** The secrets that would have brought every row's answer, in symbol order. */
export function fittingCodes(rules: Rules, rows: readonly Row[]): Float64Array {
  if (rows.length === 0) return allCodes(rules, "secret");
  const codes = new Float64Array(countCodes(rules, "secret"));
  let count = 0;
  walkFitting(rules, rows, 0, (code) => {
    codes[count++] = code;
    return true;
  });
  return codes.slice(0, count);
}
