// What the coach can tell during a game: the codes that fit, and the best guess.
import type { Row } from "../rules/answer.js";
import { fits, guessesLeftAfter } from "../rules/answer.js";
import { PegArray } from "../rules/pegs.js";
import type { Rules } from "../rules/rules.js";
import { partsOf } from "../solver/codes/parts.js";
import { remainingAfter } from "../solver/codes/remaining.js";
import type { Count } from "../solver/large/sampler.js";
import type { Choice } from "../solver/move/chooser.js";
import { chooserFor } from "../solver/move/chooser.js";
import { chooseMove } from "../solver/move/move.js";

export interface CodesLeft extends Count {
  /** The first 100 of them, in symbol order; or of a sample, if not all are known. */
  readonly codes: readonly string[];
  /** For each position, the symbols that it can still hold. None if not all codes are known. */
  readonly symbols: readonly string[];
}

export function codesLeft(rules: Rules, rows: readonly Row[]): CodesLeft {
  const { count, certainty, first, symbols } = remainingAfter(rules, rows);
  return { count, certainty, codes: first(100), symbols: symbols() };
}

/** Up to this many codes, each is tried as a guess, to compare the hint with. */
const MOST_COMPARED = 400;

export interface Hint extends Count {
  readonly guess: string;
  readonly basis: Choice["basis"];
  readonly isLast: boolean;
  /** The mean of the guesses that the codes need, if that is known. */
  readonly mean: number | undefined;
  /** The chance to win within the guess limit, where no sure way is known. */
  readonly chance?: number;
  /** The sizes of the groups into which its answer splits the codes, or a sample of them. */
  readonly groups: readonly number[];
  readonly isSampled: boolean;
  readonly isPossible: boolean;
  /** For a guess that is not possible: the most groups of one that is, if they were compared. */
  readonly rivalGroups: number | undefined;
  /** Its symbols that no code holds. */
  readonly ruledOut: readonly string[];
}

/** The best guess after these rows, for the guesses that are left. */
export async function hintFor(rules: Rules, rows: readonly Row[]): Promise<Hint> {
  const move = chooseMove(await chooserFor(rules), rows, { isForPlayer: true });
  const { guess, basis, total, chance, remaining } = move;
  const { codes, count, certainty } = remaining;
  const isPossible =
    rows.every((row) => fits(guess, row)) && PegArray.parse(rules, "secret", String(guess)).ok;
  const isCompared = !isPossible && codes instanceof Float64Array && count <= MOST_COMPARED;
  const alive = remaining.symbols().join("") || rules.symbols;
  return {
    guess: String(guess),
    basis,
    isLast: guessesLeftAfter(rules, rows) === 1,
    count,
    certainty,
    isSampled: !remaining.isWhole,
    mean: total && total / count,
    chance: chance && chance.share < 1 ? chance.share : undefined,
    groups: remaining.groupsOf(guess),
    isPossible,
    rivalGroups: isCompared
      ? Math.max(...codes.map((rival) => partsOf(rules, codes, rival).length))
      : undefined,
    ruledOut: [...new Set(String(guess))].filter((symbol) => !alive.includes(symbol)),
  };
}
