import type { Rules } from "../rules/rules.js";
import { Analyst } from "../solver/analyst.js";
import type { Code } from "../solver/code.js";
import { Book, storedFor } from "../solver/stored.js";

export interface Advice {
  readonly guess: Code;
  /** Whether a complete search showed that no guess is better. */
  readonly proven: boolean;
  /** The total of a strategy that opens with the guess, if one is known. */
  readonly total?: number;
}

/** Knows the best guess that can be had at once, for any position of some rules. */
export class Adviser {
  readonly analyst: Analyst;

  private constructor(
    readonly rules: Rules,
    private readonly book: Book | undefined,
  ) {
    this.analyst = new Analyst(rules);
  }

  static async create(rules: Rules): Promise<Adviser> {
    const stored = await storedFor(rules)?.load();
    return new Adviser(rules, stored && new Book(rules, stored));
  }

  /** What a stored tree does with the codes, if it knows them. */
  recall(codes: Float64Array, left: number | null = null): Advice | undefined {
    const entry = this.book?.lookUp(codes, left);
    return entry && { ...entry, proven: storedFor(this.rules)!.proven };
  }

  /** It finds all the codes within `left` guesses if it knows a way to. */
  advise(codes: Float64Array, left: number | null = null): Advice {
    const best = this.analyst.best(codes, left);
    if (best?.guess !== undefined) return { guess: best.guess, proven: true, total: best.total };
    if (best) return this.advise(codes);
    return (
      this.recall(codes, left) ?? { guess: this.analyst.lightest(codes, "promise"), proven: false }
    );
  }
}
