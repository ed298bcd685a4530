// The ways to raise the bounds of a guess's parts without searching them, from cheap to dear.
import { probe, storeBounds } from "../memory/cache";
import { Position } from "../memory/position";
import { codes } from "../simd/codes";
import { canSurvey } from "../simd/survey";
import { countingBound, tryConsistentGuesses } from "./bounds";
import {
  boundByColors,
  boundByMembers,
  boundBySurvey,
  isComplete,
  isLarge,
  lookAhead,
} from "./candidates";
import { computeKey } from "./key";
import { Split } from "./split";

/** A smaller part mostly has a consistent guess that settles it. */
const SELDOM_SETTLED = 16;
/** Parts of these sizes gain most from a bound on their merit. */
const FRUITFUL_FROM = 12;
const FRUITFUL_TO = 45;
/** From this many times its merit on, a part's colours show a surplus. */
const CROWDED = 7;

enum Pass {
  SmallConsistent,
  LargeCache,
  Crowded,
  Members,
  Colors,
  Consistent,
  ShortStep,
  LongStep,
  Cache,
  LookAhead,
}

export function lookUp(position: Position): void {
  // A beam breaks ties by symbol order, so its cost is not the same for renamed sets.
  computeKey(position, isComplete(position));
  probe(position);
}

/** Learns what can be learnt of a position without going through all guesses. */
export function boundStatically(position: Position): void {
  if (position.size <= 2) position.settle(countingBound(position.size, position.guessesLeft, 0));
  else tryConsistentGuesses(position);
  if (!position.isSettled) lookUp(position);
}

function isCrowded(part: Position): bool {
  return part.size >= CROWDED * part.merit && canSurvey(part);
}

function learn(part: Position, pass: Pass, missing: i32): void {
  const size = part.size;
  const isFruitful = size >= FRUITFUL_FROM && size <= FRUITFUL_TO;
  if (pass === Pass.SmallConsistent) {
    if (size < SELDOM_SETTLED) tryConsistentGuesses(part);
  } else if (pass === Pass.LargeCache) {
    if (size > FRUITFUL_TO || isCrowded(part)) lookUp(part);
  } else if (pass === Pass.Crowded) {
    if (!isCrowded(part) || part.isSurveyed) return;
    boundByColors(part);
    // A large part is never looked ahead from, so this is all that it learns short of a search.
    part.isSurveyed = isLarge(part);
    storeBounds(part);
  } else if (pass === Pass.Members) {
    if (isFruitful && size >= SELDOM_SETTLED) boundByMembers(part, min(missing, 2));
  } else if (pass === Pass.Colors) {
    if (isFruitful && !part.survey && part.merit <= codes.foreignMerit) boundByColors(part);
  } else if (pass === Pass.Consistent) {
    // No consistent guess settles a part that is known to cost more than two guesses a code.
    if (size >= SELDOM_SETTLED && part.lower <= 2 * size) tryConsistentGuesses(part);
  } else if (pass === Pass.ShortStep || pass === Pass.LongStep) {
    const rise = pass === Pass.ShortStep ? 1 : 9;
    if (part.survey && size <= FRUITFUL_TO) boundBySurvey(part, min(missing, rise));
  } else if (pass === Pass.Cache) {
    if (size <= FRUITFUL_TO) lookUp(part);
  } else if (!part.isSurveyed && !isLarge(part)) {
    lookAhead(part);
    storeBounds(part);
  }
}

/** Stops once the bounds of the parts sum to `budget`. If they do not, each open part has its key. */
export function runPasses(split: Split, size: i32, budget: i32): void {
  for (let pass = Pass.SmallConsistent; pass <= Pass.LookAhead && split.bound < budget; pass++) {
    // Looking at guesses is unlikely to close a wide gap, and the search would then repeat it.
    const isStep = pass === Pass.ShortStep || pass === Pass.LongStep;
    if (budget - split.bound > size && (isStep || pass === Pass.Members || pass === Pass.LookAhead))
      continue;
    const isLargestFirst = pass > Pass.SmallConsistent && pass < Pass.Cache;
    for (let at = 0; at < split.count && split.bound < budget; at++) {
      const part = split.part(isLargestFirst ? split.count - 1 - at : at);
      if (part.isSettled) continue;
      const before = part.lower;
      learn(part, pass, budget - split.bound);
      split.bound += part.lower - before;
    }
  }
}
