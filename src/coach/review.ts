// Holds each guess of a game against perfect play. docs/methods.md defines the figures.

import type { Counts, Row } from "../rules/answer.js";
import {
  checkHard,
  checkHardGame,
  guessesLeftAfter,
  isWin,
  rulesAsPlayed,
  shownCounts,
} from "../rules/answer.js";
import { isListed, MOVE_LIMIT, requireListed } from "../rules/limits.js";
import type { PegArray } from "../rules/pegs.js";
import { accept, demand, ProblemError } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { countCodes, withAnyGuess } from "../rules/rules.js";
import type { Code } from "../solver/codes/code.js";
import { allCodes, codeText, toCode } from "../solver/codes/code.js";
import { fittingCodes, someCodeMayFit } from "../solver/codes/fitting.js";
import type { Part } from "../solver/codes/parts.js";
import { narrow, partsOf, splitBy } from "../solver/codes/parts.js";
import type { Advice, Chance } from "../solver/move/chance.js";
import { adviceFor, chanceAfter, isLikelier, nearLimit } from "../solver/move/chance.js";
import { type Chooser, chooserFor } from "../solver/move/chooser.js";
import { conflictsOf } from "./conflicts.js";
import type { Fact } from "./deduce.js";
import { factsOf } from "./deduce.js";
import type { Rating, Stakes } from "./grades.js";
import type { Diagnosis } from "./misjudged.js";
import { diagnose } from "./misjudged.js";
import type { Outline } from "./outline.js";
import { outlineGame } from "./outline.js";

export interface ReviewedRow extends Counts, Rating {
  readonly before: number;
  readonly after: number;
  readonly possible: boolean;
  /** The earlier rows that show that the guess cannot be the code. */
  readonly conflicts: readonly number[];
  /** The mean number of codes that fit after the guess, and after the best one. */
  readonly expectedLeft: number;
  readonly bestExpectedLeft: number;
  readonly expected: number;
  readonly best: string;
  readonly bestPossible: boolean;
  readonly bestExpected: number;
  readonly luck: number;
  /** False where the figures are estimates. */
  readonly proven: boolean;
}

export interface Review {
  readonly rows: readonly ReviewedRow[];
  readonly solved: boolean;
  readonly remaining: number;
  /** A best guess to go on with. */
  readonly next: string | null;
  /** About the position after the last row. */
  readonly facts: readonly Fact[];
}

/** A guess, and the total of guesses that the codes of a position need if it is played. */
interface Cost {
  readonly guess: Code;
  readonly total: number;
  readonly proven: boolean;
}

interface RatedPosition {
  readonly codes: Float64Array;
  /** Null unless the limit is near. Then the best guess has a chance. */
  readonly guessesLeft: number | null;
  readonly best: Cost;
  readonly bestChance?: Chance;
  readonly bestLeft: number;
}

/** The guess that was played beside the best one, which is the same guess if it is as good. */
interface Judgement {
  readonly played: Cost;
  readonly best: Cost;
  readonly stakes?: Stakes;
}

function meanLeft(rules: Rules, codes: Float64Array, guess: Code): number {
  return partsOf(rules, codes, guess).reduce((sum, { size }) => sum + size ** 2, 0) / codes.length;
}

/** What the answer to a guess tells about `count` codes, in nats. Never so little as to divide by 0. */
function entropyOf(parts: readonly Part[], count: number): number {
  const nats = parts.reduce((sum, { size }) => sum - (size / count) * Math.log(size / count), 0);
  return Math.max(0.1, nats);
}

/**
 * Roughly the total that good play needs for `size` codes, where a guess tells `nats` about a large
 * set. Up to 2 codes it is exact; then each further guess divides the codes by e^nats.
 */
function estimateTotal(rules: Rules, size: number, nats: number): number {
  const easy = 2 * rules.pegs;
  // With few colours, later guesses tell less than the first. This fits the means of whole trees.
  const most = rules.repeats === "all" ? 1.06 : 1;
  const told = nats * Math.min(most, (rules.symbols.length / rules.pegs) ** 0.25);
  return 2 * size - 1 + Math.max(0, (size / told) * Math.log((size + easy - 2) / easy));
}

class Reviewer {
  /** What a good guess tells under these rules, measured on the first position that is estimated. */
  private nats: number | undefined;

  constructor(private readonly chooser: Chooser) {}

  private estimate(codes: Float64Array, guess: Code): Cost {
    const { rules } = this.chooser;
    const parts = partsOf(rules, codes, guess);
    this.nats ??= entropyOf(parts, codes.length);
    const { nats } = this;
    const open = parts.filter((part) => !isWin(rules, part.answer));
    const rest = open.reduce((sum, { size }) => sum + estimateTotal(rules, size, nats), 0);
    return { guess, total: codes.length + rest, proven: open.every(({ size }) => size <= 2) };
  }

  /** By a search only if that is quick; else by a stored tree, or by playing the heuristic out. */
  private attained(codes: Float64Array): Omit<Cost, "guess"> {
    const best = codes.length <= 40 && this.chooser.analyst.best(codes);
    if (best) return { total: best.total, proven: true };
    const stored = this.chooser.storedMove(codes);
    const total = stored?.total ?? this.chooser.analyst.playOut(codes);
    return { total, proven: stored?.basis === "proof" };
  }

  private rate(codes: Float64Array, guess: Code): Cost {
    const { rules } = this.chooser;
    if (countCodes(rules, "guess") > MOVE_LIMIT) return this.estimate(codes, guess);
    const parts = splitBy(rules, codes, guess).map(([, part]) => this.attained(part));
    const total = parts.reduce((sum, part) => sum + part.total, codes.length);
    return { guess, total, proven: parts.every((part) => part.proven) };
  }

  /** Within the limit if that can be kept, and else as if one could play on. */
  private costOf(codes: Float64Array, guess: Code, guessesLeft: number | null): Cost {
    const total = this.chooser.analyst.totalAfter(codes, guess, guessesLeft);
    if (total === Number.POSITIVE_INFINITY) return this.costOf(codes, guess, null);
    return total === undefined ? this.rate(codes, guess) : { guess, total, proven: true };
  }

  judge(position: RatedPosition, guess: Code, isUseless: boolean): Judgement {
    const { codes, guessesLeft, best, bestChance } = position;
    let played = best;
    if (isUseless) played = { ...best, guess, total: best.total + codes.length };
    else if (guess !== best.guess) played = this.costOf(codes, guess, guessesLeft);

    if (guessesLeft !== null && bestChance) {
      const chance = chanceAfter(this.chooser, codes, guess, guessesLeft);
      const stakes = { guessesLeft, chance: chance.share, bestChance: bestChance.share };
      played = { ...played, proven: played.proven && chance.isExact };
      if (isLikelier(bestChance, chance))
        return { played, best: { ...best, total: Math.min(best.total, played.total) }, stakes };
      // Where no guess is sure to win, the chance is all that counts.
      if (bestChance.share < 1 && chance.share >= bestChance.share && !isUseless) {
        const same = { guess, total: best.total, proven: played.proven && best.proven };
        return { played: same, best: same, stakes: { ...stakes, bestChance: chance.share } };
      }
    }
    // Estimates can disagree with each other, but no guess is better than a proven best one.
    const total = best.proven ? Math.max(played.total, best.total) : played.total;
    const isBest = total <= best.total + 1e-9 * codes.length;
    return {
      played: { ...played, total },
      best: isBest ? { guess, total, proven: best.proven } : best,
    };
  }

  private bestAt(codes: Float64Array, { guess, total, basis, chance }: Advice): Cost {
    if (chance && chance.share < 1) {
      // No total keeps the limit, so the position is worth what it would be with none.
      const free = this.bestAt(codes, this.chooser.choose(codes));
      return { ...free, guess, proven: free.proven && basis === "proof" };
    }
    if (total !== undefined) return { guess, total, proven: basis === "proof" };
    const cost = this.rate(codes, guess);
    // Nothing beats a code that tells all others apart.
    return { ...cost, proven: cost.proven && cost.total === 2 * codes.length - 1 };
  }

  /** `same` is an earlier position of these codes. */
  positionAt(codes: Float64Array, left: number | null, same?: RatedPosition): RatedPosition {
    const guessesLeft = nearLimit(this.chooser, left);
    if (same?.guessesLeft === guessesLeft) return same;
    const advice = adviceFor(this.chooser, codes, guessesLeft);
    const best = this.bestAt(codes, advice);
    const bestLeft = meanLeft(this.chooser.rules, codes, best.guess);
    return { codes, guessesLeft, best, bestChance: advice.chance, bestLeft };
  }
}

/** For rows that some code fits, with no row after a win. */
export async function rateRows(given: Rules, rows: readonly Row[]): Promise<Omit<Review, "facts">> {
  requireListed(given, rows, "review");
  // A real board's game may break hard mode after a correction. It is then held against all guesses.
  const rules = checkHardGame(given, rows) ? withAnyGuess(given) : given;
  const reviewer = new Reviewer(await chooserFor(rules));
  const { maxGuesses } = rulesAsPlayed(rules, rows);
  const leftAfter = (count: number): number | null => maxGuesses && maxGuesses - count;
  let position = reviewer.positionAt(allCodes(rules, "secret"), leftAfter(0));

  const turns = rows.map((row, index) => {
    const { codes } = position;
    const guess = toCode(row.guess);
    const isRepeat = rows.findIndex((earlier) => toCode(earlier.guess) === guess) < index;
    const after = isRepeat ? codes : narrow(rules, codes, row);
    const possible = !isRepeat && codes.includes(guess);
    const isUseless = after.length === codes.length && !possible;
    const turn = reviewer.judge(position, guess, isUseless);
    const left = isUseless ? codes.length : meanLeft(rules, codes, guess);
    const bestLeft = turn.best.guess === guess ? left : position.bestLeft;
    position = reviewer.positionAt(after, leftAfter(index + 1), isUseless ? position : undefined);
    return {
      ...turn,
      left,
      bestLeft,
      row,
      before: codes.length,
      after: after.length,
      possible,
      bestPossible: codes.includes(turn.best.guess),
    };
  });

  const reviewed = turns.map(
    (
      { played, best, stakes, row, before, after, possible, bestPossible, left, bestLeft },
      index,
    ) => {
      const ahead = isWin(rules, row.answer)
        ? { total: 0, proven: true }
        : (turns[index + 1]?.best ?? position.best);
      return {
        guess: String(row.guess),
        ...row.answer,
        ...shownCounts(row.answer),
        before,
        after,
        possible,
        conflicts: possible
          ? []
          : conflictsOf(row.guess, rows.slice(0, index)).map((conflict) => conflict.row),
        expectedLeft: left,
        bestExpectedLeft: bestLeft,
        expected: played.total / before,
        best: codeText(rules, best.guess),
        bestPossible,
        bestExpected: best.total / before,
        loss: (played.total - best.total) / before,
        luck: played.total / before - 1 - ahead.total / after,
        stakes,
        proven: played.proven && best.proven && ahead.proven,
      };
    },
  );
  const solved = rows.some((row) => isWin(rules, row.answer));
  const next = solved ? null : codeText(rules, position.best.guess);
  return { rows: reviewed, solved, remaining: position.codes.length, next };
}

export async function reviewGame(rules: Rules, rows: readonly Row[]): Promise<Review> {
  return { ...(await rateRows(rules, rows)), facts: factsOf(rules, rows) };
}

/** A guess that is rated and not played. */
export interface Trial
  extends Pick<ReviewedRow, keyof Rating | "possible" | "expected" | "proven"> {
  /** The codes that fit, and how its answers would divide them. */
  readonly count: number;
  readonly groups: readonly Part[];
}

export async function tryGuess(rules: Rules, rows: readonly Row[], pegs: PegArray): Promise<Trial> {
  requireListed(rules, rows, "try");
  demand(checkHard(rules, rows, pegs) ?? accept(pegs));
  const [codes, guess] = [fittingCodes(rules, rows), toCode(pegs)];
  if (codes.length === 0) throw new ProblemError({ code: "no-code-fits" });
  const reviewer = new Reviewer(await chooserFor(rules));
  const [groups, possible, count] = [
    partsOf(rules, codes, guess),
    codes.includes(guess),
    codes.length,
  ];
  const { played, best, stakes } = reviewer.judge(
    reviewer.positionAt(codes, guessesLeftAfter(rules, rows)),
    guess,
    groups.length === 1 && !possible,
  );
  const [expected, loss] = [played.total / count, (played.total - best.total) / count];
  return {
    guess: String(pegs),
    possible,
    expected,
    loss,
    stakes,
    proven: played.proven && best.proven,
    count,
    groups,
  };
}

/** The JSON of `review`. */
export async function reviewOrDiagnose(
  rules: Rules,
  rows: readonly Row[],
): Promise<((Review | Outline) & { rules: Rules }) | { contradiction: Diagnosis }> {
  if (!someCodeMayFit(rules, rows)) return { contradiction: diagnose(rules, rows) };
  demand(checkHardGame(rules, rows) ?? accept(rows));
  return { rules, ...(await (isListed(rules, rows) ? reviewGame : outlineGame)(rules, rows)) };
}
