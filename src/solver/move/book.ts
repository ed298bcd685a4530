// Strategies that take too long to compute during a game. `npm run trees` makes them.
import type { Rules } from "../../rules/rules.js";
import type { StrategyNode } from "../../rules/strategy.js";
import { answerKey } from "../../rules/strategy.js";
import type { Code } from "../codes/code.js";
import { allCodes, codeOfText } from "../codes/code.js";
import { splitBy, toAnswer } from "../codes/parts.js";
import { renamingOf } from "../codes/renaming.js";

/** By pegs, colours and repeats. `isProven` if a complete search showed that no total is lower. */
const STORED: Record<string, { isProven: boolean; load(): Promise<{ default: string }> }> = {
  "4 10 none": { isProven: true, load: () => import("#stored/bulls") },
  "5 8 all": { isProven: false, load: () => import("#stored/super") },
};

/** The stored strategy that suits the rules, whatever their symbols and guess limit. */
export async function bookFor(rules: Rules): Promise<Book | undefined> {
  const stored = STORED[`${rules.pegs} ${rules.symbols.length} ${rules.repeats}`];
  if (!stored) return undefined;
  const file = JSON.parse((await stored.load()).default);
  return new Book(file.rules, file.tree, stored.isProven);
}

/** A tree has thousands of smaller positions, and a search of one is quicker than trying them. */
const RENAMED_FROM = 20;

/** What a tree does with a position: its guess, and the total and the most guesses that it needs. */
export interface BookEntry {
  readonly guess: Code;
  readonly total: number;
  readonly worst: number;
}

/** A tree's positions, to be looked up by their codes, whichever rows led to them. */
export class Book {
  private readonly bySize = new Map<number, (BookEntry & { readonly codes: Float64Array })[]>();

  constructor(
    private readonly rules: Rules,
    tree: StrategyNode,
    readonly isProven: boolean,
  ) {
    this.enter(tree, allCodes(rules, "secret"));
  }

  /** The entry for these very codes, or else the best for them with colours and positions renamed. */
  lookUp(codes: Float64Array, guessesLeft: number | null = null): BookEntry | undefined {
    const entries = (this.bySize.get(codes.length) ?? []).filter(
      ({ worst }) => worst <= (guessesLeft ?? worst),
    );
    const own = entries.find((entry) => entry.codes.every((code, at) => code === codes[at]));
    if (codes.length < RENAMED_FROM) return own;
    for (const entry of entries.sort((one, other) => one.total - other.total)) {
      if (own && own.total <= entry.total) break;
      const rename = renamingOf(this.rules, entry.codes, codes);
      if (rename) return { ...entry, guess: rename(entry.guess) };
    }
    return own;
  }

  private enter(node: StrategyNode, codes: Float64Array): BookEntry {
    const guess = codeOfText(this.rules, node.guess);
    if (codes.length <= 2) return { guess, total: 2 * codes.length - 1, worst: codes.length };
    const entry = { codes, guess, total: codes.length, worst: 1 };
    for (const [keys, part] of splitBy(this.rules, codes, guess)) {
      const { total, worst } = this.enter(node.next![answerKey(toAnswer(keys))]!, part);
      entry.total += total;
      entry.worst = Math.max(entry.worst, worst + 1);
    }
    if (!this.bySize.get(codes.length)?.push(entry)) this.bySize.set(codes.length, [entry]);
    return entry;
  }
}
