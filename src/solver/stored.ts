// Strategies that take too long to compute during a game. `npm run trees` makes them.
import type { Rules } from "../rules/rules.js";
import { answerKey, type StrategyNode } from "../rules/strategy.js";
import { allCodes, type Code } from "./code.js";
import { splitBy, toAnswer } from "./parts.js";
import { renamingOf } from "./renaming.js";

export interface Strategy {
  /** The symbols in which the tree is written. */
  readonly symbols: string;
  readonly tree: StrategyNode;
}

interface Stored {
  /** Whether a complete search proved that no strategy has a lower total. */
  readonly proven: boolean;
  load(): Promise<Strategy>;
}

function strategyIn({ default: file }: { default: string }): Strategy {
  const { rules, tree } = JSON.parse(file);
  return { symbols: rules.symbols, tree };
}

/** By pegs, colours and repeats. */
const STORED: Record<string, Stored> = {
  "4 10 none": { proven: true, load: () => import("#stored/bulls").then(strategyIn) },
  "5 8 all": { proven: false, load: () => import("#stored/super").then(strategyIn) },
};

/** The stored strategy that suits the rules, whatever their symbols and guess limit. */
export function storedFor(rules: Rules): Stored | undefined {
  return STORED[`${rules.pegs} ${rules.symbols.length} ${rules.repeats}`];
}

/** What a tree does with a position: its guess, and the total and the most guesses that it needs. */
export interface Entry {
  readonly guess: Code;
  readonly total: number;
  readonly worst: number;
}

/** A tree's positions, to be looked up by their codes, whichever rows led to them. */
export class Book {
  private readonly bySize = new Map<number, (Entry & { readonly codes: Float64Array })[]>();

  constructor(
    private readonly rules: Rules,
    private readonly strategy: Strategy,
  ) {
    this.enter(strategy.tree, allCodes(rules, "secret"));
  }

  /** The entry for these very codes, or else the best for them with colours and positions renamed. */
  lookUp(codes: Float64Array, left: number | null = null): Entry | undefined {
    const entries = (this.bySize.get(codes.length) ?? []).filter(
      ({ worst }) => worst <= (left ?? worst),
    );
    const own = entries.find((entry) => entry.codes.every((code, at) => code === codes[at]));
    for (const entry of entries.sort((one, other) => one.total - other.total)) {
      if (own && own.total <= entry.total) break;
      const rename = renamingOf(this.rules, entry.codes, codes);
      if (rename) return { ...entry, guess: rename(entry.guess) };
    }
    return own;
  }

  private enter(node: StrategyNode, codes: Float64Array): Entry {
    const { symbols } = this.strategy;
    const guess = [...node.guess].reduce((code, symbol) => code * 16 + symbols.indexOf(symbol), 0);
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
