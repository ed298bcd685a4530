// The best guess for a list of codes, from a stored tree, a search or a heuristic.

import { MOVE_LIMIT } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { areSameRules, countCodes } from "../../rules/rules.js";
import { checkVariants } from "../../rules/variants.js";
import type { Code } from "../codes/code.js";
import { type Analysis, Analyst } from "./analyst.js";
import { type Book, bookFor } from "./book.js";
import { PlainAnalyst } from "./plain-analyst.js";

export interface Choice {
  readonly guess: Code;
  /** What it rests on: a complete search, a stored tree that none has proved, or a heuristic. */
  readonly basis: "proof" | "stored" | "estimate";
  /** The total of a strategy that opens with the guess, if one is known. */
  readonly total?: number;
}

export class Chooser {
  readonly analyst: Analysis;

  constructor(
    readonly rules: Rules,
    readonly book?: Book,
  ) {
    this.analyst = checkVariants(rules, "kernel") ? new PlainAnalyst(rules) : new Analyst(rules);
  }

  /** What a stored tree does with the codes, if one knows them. */
  storedMove(codes: Float64Array, guessesLeft: number | null = null): Choice | undefined {
    const entry = this.book?.lookUp(codes, guessesLeft);
    return entry && { ...entry, basis: entry.isProven ? "proof" : "stored" };
  }

  /**
   * The best guess that can be had at once for the codes that fit. Where it knows no way to find
   * them all within the guesses left, it plays as if there were no limit, but for the last guess.
   */
  choose(codes: Float64Array, guessesLeft: number | null = null): Choice {
    if (codes.length === 1) return { guess: codes[0]!, basis: "proof", total: 1 };
    if (guessesLeft === 1) {
      const { guess } = this.choose(codes);
      return { guess: codes.includes(guess) ? guess : codes[0]!, basis: "proof" };
    }
    if (countCodes(this.rules, "guess") > MOVE_LIMIT) {
      const { guess, total } = this.analyst.pick(codes, { guessesLeft });
      return { guess, total, basis: total === undefined ? "estimate" : "proof" };
    }
    const stored = this.storedMove(codes, guessesLeft);
    if (stored?.basis === "proof") return stored;
    // A stored guess gives way only to a better one.
    const best = this.analyst.best(codes, guessesLeft, stored?.total);
    if (best?.guess !== undefined) return { guess: best.guess, basis: "proof", total: best.total };
    if (best) return stored ? { ...stored, basis: "proof" } : this.choose(codes);
    const known = stored ?? this.storedMove(codes);
    return known ?? { guess: this.analyst.lightest(codes, "promise"), basis: "estimate" };
  }
}

let latest: Chooser | undefined;

/** Keeps the chooser of the latest rules only, as each holds a kernel's memory. */
export async function chooserFor(rules: Rules): Promise<Chooser> {
  if (latest && areSameRules(latest.rules, rules)) return latest;
  latest = new Chooser(rules, await bookFor(rules));
  return latest;
}
