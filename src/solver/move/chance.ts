// Near the guess limit, the chance to win comes before the mean number of guesses.
import { MOVE_LIMIT } from "../../rules/limits.js";
import { countCodes } from "../../rules/rules.js";
import type { Code } from "../codes/code.js";
import { splitBy } from "../codes/parts.js";
import type { Choice, Chooser } from "./chooser.js";

/** The share of the codes that fit that are found in time. If it is not exact, it is a lower bound. */
export interface Chance {
  readonly share: number;
  readonly isExact: boolean;
}

/** Under rules that can be searched, a limit that is further off than this is taken for none. */
const NEAR = 9;
/** Estimates that differ by less are taken for equal. */
const MARGIN = 0.05;

/** Where most-parts finds a smaller share in time, a search for a sure way mostly fails, and slowly. */
const WORTH_A_SEARCH = 0.8;

const isSearched = ({ rules }: Chooser): boolean => countCodes(rules, "guess") <= MOVE_LIMIT;

/** The guesses left, if they are few enough to weigh a chance. Under larger rules, the last two are. */
export function nearLimit(chooser: Chooser, guessesLeft: number | null): number | null {
  const most = isSearched(chooser) ? NEAR : 2;
  return guessesLeft !== null && guessesLeft >= 1 && guessesLeft <= most ? guessesLeft : null;
}

/** Two guesses find one code of each part at most, so for them most-parts is the best play. */
function winsWithin(
  chooser: Chooser,
  codes: Float64Array,
  guessesLeft: number,
): { wins: number; isExact: boolean } {
  const all = { wins: codes.length, isExact: true };
  if (codes.length <= guessesLeft) return all;
  if (guessesLeft <= 1) return { wins: guessesLeft, isExact: true };
  if (chooser.storedMove(codes, guessesLeft)) return all;
  const wins = chooser.analyst.winsOfMostParts(codes, guessesLeft);
  if (wins === codes.length || guessesLeft === 2) return { wins, isExact: true };
  const isSure =
    wins >= WORTH_A_SEARCH * codes.length &&
    chooser.analyst.best(codes, guessesLeft)?.guess !== undefined;
  return isSure ? all : { wins, isExact: false };
}

/** `guessesLeft` counts this guess too, and is near. */
export function chanceAfter(
  chooser: Chooser,
  codes: Float64Array,
  guess: Code,
  guessesLeft: number,
): Chance {
  const parts = splitBy(chooser.rules, codes, guess).map(([, part]) =>
    winsWithin(chooser, part, guessesLeft - 1),
  );
  const wins = parts.reduce((sum, part) => sum + part.wins, Number(codes.includes(guess)));
  return { share: wins / codes.length, isExact: parts.every((part) => part.isExact) };
}

export function isLikelier(one: Chance, other: Chance): boolean {
  return one.share > other.share + (other.isExact ? 0 : MARGIN);
}

export interface Advice extends Choice {
  /** Only near the limit. Under 1, `basis` says whether it is proven that no guess has a better one. */
  readonly chance?: Chance;
}

/** The guess that a player should make: the chooser's, unless another is likelier to win in time. */
export function adviceFor(
  chooser: Chooser,
  codes: Float64Array,
  guessesLeft: number | null,
): Advice {
  const choice = chooser.choose(codes, guessesLeft);
  const near = nearLimit(chooser, guessesLeft);
  if (near === null) return choice;
  const chance = chanceAfter(chooser, codes, choice.guess, near);
  if (chance.share === 1 || near === 1) return { ...choice, chance };
  const basis = near === 2 && isSearched(chooser) ? "proof" : "estimate";
  const guess = chooser.analyst.lightest(codes, "most-parts");
  const rival = chanceAfter(chooser, codes, guess, near);
  return isLikelier(rival, chance) ? { guess, basis, chance: rival } : { ...choice, basis, chance };
}
