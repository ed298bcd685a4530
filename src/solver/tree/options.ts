// What can be asked of `solve`, and which searches are worth starting unasked.

import type { Row } from "../../rules/answer.js";
import {
  checkSize,
  isListed,
  MOST_THREADS,
  MOST_TOTAL,
  requireSearch,
  SEARCH_LIMIT,
} from "../../rules/limits.js";
import type { Refusal } from "../../rules/problem.js";
import { refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { checkChoice, checkRange, countCodes, withAnyGuess } from "../../rules/rules.js";
import type { Beam, StrategyName, StrategyNode } from "../../rules/strategy.js";
import { DEFAULT_WIDTH, SOLVE_STRATEGIES } from "../../rules/strategy.js";
import { isConsistentOnly } from "../../rules/variants.js";
import type { Method } from "../engine/engine.js";
import { isSearch } from "../engine/engine.js";

export interface Progress {
  /** The positions at which guesses have been tried. */
  readonly nodes: number;
  /** For a heuristic: the share of the secrets that have their place in the tree. */
  readonly share?: number;
  /** For a complete search: no strategy has a lower total. */
  readonly lower?: number;
  /** For a search: the total of the best strategy found, if there is one. */
  readonly upper?: number;
  /** For a search: how many first guesses could still beat `upper`. */
  readonly openings?: number;
}

export interface TreeOptions {
  /** `optimal` if not given. */
  readonly strategy?: StrategyName;
  /** The first guess. */
  readonly first?: string;
  /** How many guesses of each position `beam` tries. */
  readonly width?: number;
  /** `beam` searches positions of at most this many codes completely. */
  readonly exact?: number;
  /** A search looks only for strategies with a total under this. */
  readonly below?: number;
  /** The strategy starts after these rows, and its total counts only the further guesses. */
  readonly rows?: readonly Row[];
  /** Only guesses that could still be the code. */
  readonly consistent?: boolean;
  /** In place of the rules' limit, the smallest that a search can keep. */
  readonly maxGuesses?: "least";
  /** Of the strategies with the least total, one with the least worst case, and the fewest secrets that need it. */
  readonly fewestWorst?: boolean;
  /** Called with each better strategy while a search runs, when it is stopped, and at its end. */
  readonly onBest?: (best: { readonly total: number; readonly tree: StrategyNode }) => void;
  /** All cores if not given. The result is the same for any number. */
  readonly threads?: number;
  /** Called about twice a second while worker threads run. */
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
}

const MOST = { width: SEARCH_LIMIT, exact: SEARCH_LIMIT, below: MOST_TOTAL, threads: MOST_THREADS };

/** The options that only some strategies take. */
const SUITED: [keyof TreeOptions, StrategyName[]][] = [
  ["width", ["beam"]],
  ["exact", ["beam"]],
  ["below", ["optimal", "beam"]],
  ["maxGuesses", ["optimal", "beam", "feasible"]],
  ["onBest", ["optimal", "beam"]],
  ["fewestWorst", ["optimal"]],
];

export function checkOptions(options: TreeOptions): Refusal | undefined {
  const { strategy = "optimal" } = options;
  let refusal = checkChoice("strategy", strategy, SOLVE_STRATEGIES);
  for (const [option, most] of Object.entries(MOST)) {
    const value = options[option as keyof typeof MOST];
    if (value !== undefined) refusal ??= checkRange(option, value, 1, most);
  }
  for (const [option, strategies] of SUITED) {
    if (options[option] && !strategies.includes(strategy))
      refusal ??= refuse({ code: "unsuited-option", option, strategies });
  }
  if (options.maxGuesses && options.below) {
    refusal ??= refuse({ code: "clashing-options", option: "below", other: "maxGuesses" });
  }
  return refusal;
}

/** A strategy for hard mode is one of consistent guesses under the usual rules. */
export function inUsualGame<Options extends Pick<TreeOptions, "consistent">>(
  rules: Rules,
  options: Options,
): [Rules, Options] {
  return [
    withAnyGuess(rules),
    isConsistentOnly(rules) ? { ...options, consistent: true } : options,
  ];
}

const METHODS = {
  optimal: { kind: "search" },
  beam: { kind: "search" },
  feasible: { kind: "feasible" },
  knuth: { kind: "greedy", metric: "knuth" },
  "most-parts": { kind: "greedy", metric: "most-parts" },
  "expected-size": { kind: "greedy", metric: "expected-size" },
  entropy: { kind: "greedy", metric: "entropy" },
  simple: { kind: "simple" },
} as const satisfies Record<StrategyName, Method>;

/** Refuses a search of rules that are too large for one. */
export function methodOf(
  rules: Rules,
  strategy: StrategyName,
  { width = DEFAULT_WIDTH, exact = 0 }: Partial<Beam> = {},
): Method {
  const method: Method =
    strategy === "beam" ? { kind: "search", beam: { width, exact } } : METHODS[strategy];
  if (isSearch(method)) requireSearch(rules, strategy);
  return method;
}

// These two go by size, so that every machine agrees. Their bounds were timed on two cores.

/** Whether a complete search takes a few seconds at most, as with 4 pegs of 8 colours or 6 of 4. */
export function isQuickToProve(rules: Rules): boolean {
  return !checkSize(rules, "optimal", 4096);
}

/** Whether a strategy is a search that is refused, or may keep somebody waiting long. */
export function isSlowSearch(rules: Rules, strategy: StrategyName): boolean {
  if (strategy !== "optimal" && strategy !== "beam") return false;
  const guesses = countCodes(rules, "guess");
  // Pegs by colours: optimal is let through for 4x9 and 6x4, but not for 4x10, 5x6 or 8x3, and
  // beam for 5x7 and 8x3, but not for 5x8, 6x5 or 7x4.
  const mostPairs = {
    optimal: rules.pegs <= 4 ? 60_000_000 : 20_000_000,
    beam: rules.pegs <= 5 ? 300_000_000 : 200_000_000,
  };
  return (
    !isListed(rules) ||
    guesses > SEARCH_LIMIT ||
    guesses * countCodes(rules, "secret") > mostPairs[strategy]
  );
}
