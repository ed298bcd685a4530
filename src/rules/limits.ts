import type { Row } from "./answer.js";
import { lacksPartials } from "./answer.js";
import type { Refusal } from "./problem.js";
import { accept, demand, refuse } from "./problem.js";
import type { Rules } from "./rules.js";
import { countCodes, LIST_LIMIT, MOST_LISTED } from "./rules.js";
import type { VariantOptions, Work } from "./variants.js";
import { checkVariants } from "./variants.js";

export const MAX_SEED = 2 ** 32 - 1;

/** The most codes for which a whole strategy is built or replayed. */
export const TREE_LIMIT = 1_000_000;
/** The most codes and colours for which a whole strategy is searched. */
export const SEARCH_LIMIT = 65_535;
const MOST_SEARCHED = 16;
/** The most codes for which a single move is searched, while somebody waits for it. */
export const MOVE_LIMIT = 32_768;

/** The most codes for which a puzzle is made. */
export const PUZZLE_LIMIT = 100_000;

export const MOST_TEXT_BYTES: number = 2 ** 20;
export const MOST_ROWS = 1000;
export const MOST_THREADS = 256;
/** No rules that can be searched come near this total. */
export const MOST_TOTAL = 1_000_000;

/**
 * Refuses rules whose codes cannot be listed, or that allow more than `limit` guesses. `work` is the
 * caller's name for what it does.
 */
export function checkSize(rules: Rules, work: string, limit = LIST_LIMIT): Refusal | undefined {
  const count = countCodes(rules, "guess");
  if (count > limit) return refuse({ code: "too-many-codes", work, limit, count });
  const isOver = Math.max(rules.pegs, rules.symbols.length) > MOST_LISTED;
  return isOver
    ? refuse({ code: "too-large-rules", work, pegs: MOST_LISTED, colors: MOST_LISTED })
    : undefined;
}

/** For work that needs a list of the codes that fit, and both counts of every answer. */
export function checkListed(rules: Rules, rows: readonly Row[], work: string): Refusal | undefined {
  const isOpen = lacksPartials(rows);
  return checkSize(rules, work) ?? (isOpen ? refuse({ code: "unknown-partial", work }) : undefined);
}

export function isListed(rules: Rules, rows: readonly Row[] = []): boolean {
  return !checkListed(rules, rows, "");
}

export function requireListed(rules: Rules, rows: readonly Row[], work: string): void {
  demand(checkListed(rules, rows, work) ?? accept(rules));
}

export function requireSize(rules: Rules, work: string, limit?: number): void {
  demand(checkSize(rules, work, limit) ?? accept(rules));
}

function checkSearch(rules: Rules, work: string): Refusal | undefined {
  const count = countCodes(rules, "guess");
  const hasHeuristic = !checkSize(rules, work, TREE_LIMIT);
  if (count > SEARCH_LIMIT)
    return refuse({ code: "too-many-codes", work, limit: SEARCH_LIMIT, count, hasHeuristic });
  const isOver = rules.pegs > MOST_LISTED || rules.symbols.length > MOST_SEARCHED;
  return isOver
    ? refuse({ code: "too-large-rules", work, pegs: MOST_LISTED, colors: MOST_SEARCHED })
    : undefined;
}

export function requireVariants(rules: VariantOptions, work: Work, name?: string): void {
  demand(checkVariants(rules, work, name) ?? accept(rules));
}

export function requireSearch(rules: Rules, work: string): void {
  requireVariants(rules, "tree", work);
  demand(checkSearch(rules, work) ?? accept(rules));
}

/** A whole strategy is built or replayed for rules that can be listed, and for all that can be searched. */
export function requireTree(rules: Rules, work: string): void {
  requireVariants(rules, "tree", work);
  if (rules.symbols.length > MOST_LISTED) requireSearch(rules, work);
  else requireSize(rules, work, TREE_LIMIT);
}
