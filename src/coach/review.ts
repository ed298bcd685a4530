// Holds each guess of a game against perfect play. docs/coach.md defines the figures.
import { type Answer, isWin, type Row } from "../rules/answer.js";
import { SEARCH_LIMIT } from "../rules/limits.js";
import { countCodes } from "../rules/rules.js";
import { allCodes, type Code, codeText, toCode } from "../solver/code.js";
import { narrow, partsOf, splitBy } from "../solver/parts.js";
import type { Adviser } from "./adviser.js";
import { entropyOf, estimateTotal } from "./estimate.js";

export interface ReviewedRow extends Answer {
  readonly guess: string;
  readonly before: number;
  readonly after: number;
  readonly possible: boolean;
  readonly expected: number;
  readonly best: string;
  readonly bestExpected: number;
  readonly loss: number;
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
}

/** A guess, and the total of guesses that the codes of a position need if it is played. */
interface Cost {
  readonly guess: Code;
  readonly total: number;
  readonly proven: boolean;
}

interface Position {
  readonly codes: Float64Array;
  readonly best: Cost;
}

class Reviewer {
  /** What a good guess tells under these rules, measured on the first position that is estimated. */
  private nats: number | undefined;

  constructor(private readonly adviser: Adviser) {}

  private estimate(codes: Float64Array, guess: Code): Cost {
    const { rules } = this.adviser;
    const parts = partsOf(rules, codes, guess);
    this.nats ??= entropyOf(parts, codes.length);
    const { nats } = this;
    const open = parts.filter((part) => !isWin(rules, part.answer));
    const rest = open.reduce((sum, { size }) => sum + estimateTotal(rules, size, nats), 0);
    return { guess, total: codes.length + rest, proven: open.every(({ size }) => size <= 2) };
  }

  /** Without a search: by a stored tree, or else by playing the heuristic out. */
  private attained(codes: Float64Array): Omit<Cost, "guess"> {
    const least = 2 * codes.length - 1;
    if (codes.length <= 2) return { total: least, proven: true };
    const stored = this.adviser.recall(codes);
    const total = stored?.total ?? this.adviser.analyst.playOut(codes);
    return { total, proven: stored?.proven || total === least };
  }

  private rate(codes: Float64Array, guess: Code): Cost {
    const { rules } = this.adviser;
    if (countCodes(rules, "guess") > SEARCH_LIMIT) return this.estimate(codes, guess);
    const parts = splitBy(rules, codes, guess).map(([, part]) => this.attained(part));
    const total = parts.reduce((sum, part) => sum + part.total, codes.length);
    return { guess, total, proven: parts.every((part) => part.proven) };
  }

  costOf({ codes, best }: Position, guess: Code): Cost {
    if (guess === best.guess) return best;
    const total = this.adviser.analyst.totalAfter(codes, guess);
    return total === undefined ? this.rate(codes, guess) : { guess, total, proven: true };
  }

  positionAt(codes: Float64Array): Position {
    const { guess, total, proven } = this.adviser.advise(codes);
    if (total !== undefined) return { codes, best: { guess, total, proven } };
    const cost = this.rate(codes, guess);
    // Nothing beats a code that tells all others apart.
    return { codes, best: { ...cost, proven: cost.proven && cost.total === 2 * codes.length - 1 } };
  }
}

/** The guess that was played beside the best one, which is the same guess if it is as good. */
function judge({ codes, best }: Position, played: Cost): { played: Cost; best: Cost } {
  // Estimates can disagree with each other, but no guess is better than a proven best one.
  const total = best.proven ? Math.max(played.total, best.total) : played.total;
  const isBest = total <= best.total + 1e-9 * codes.length;
  return {
    played: { ...played, total },
    best: isBest ? { guess: played.guess, total, proven: best.proven } : best,
  };
}

/** For rows that some code fits, with no row after a win. The guess limit plays no part. */
export function reviewGame(adviser: Adviser, rows: readonly Row[]): Review {
  const { rules } = adviser;
  const reviewer = new Reviewer(adviser);
  let position = reviewer.positionAt(allCodes(rules, "secret"));

  const turns = rows.map((row, index) => {
    const { codes } = position;
    const guess = toCode(row.guess);
    const isRepeat = rows.findIndex((earlier) => toCode(earlier.guess) === guess) < index;
    const after = isRepeat ? codes : narrow(rules, codes, row);
    const possible = !isRepeat && codes.includes(guess);
    const isUseless = after.length === codes.length && !possible;
    const wasted = { ...position.best, guess, total: position.best.total + codes.length };
    const turn = judge(position, isUseless ? wasted : reviewer.costOf(position, guess));
    if (!isUseless) position = reviewer.positionAt(after);
    return {
      ...turn,
      row,
      before: codes.length,
      after: after.length,
      possible,
    };
  });

  const reviewed = turns.map(({ played, best, row, before, after, possible }, index) => {
    const ahead = isWin(rules, row.answer)
      ? { total: 0, proven: true }
      : (turns[index + 1]?.best ?? position.best);
    return {
      guess: String(row.guess),
      ...row.answer,
      before,
      after,
      possible,
      expected: played.total / before,
      best: codeText(rules, best.guess),
      bestExpected: best.total / before,
      loss: (played.total - best.total) / before,
      luck: played.total / before - 1 - ahead.total / after,
      proven: played.proven && best.proven && ahead.proven,
    };
  });
  const solved = rows.some((row) => isWin(rules, row.answer));
  const next = solved ? null : codeText(rules, position.best.guess);
  return { rows: reviewed, solved, remaining: position.codes.length, next };
}
