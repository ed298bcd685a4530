// Branch and bound for the least total. docs/search.md has the argument for each step.

import { probe, storeBounds } from "../memory/cache";
import { claim, hasCompany, unclaim } from "../memory/claims";
import { NEVER, Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { clear, mark, release, reserve } from "../memory/stack";
import { countNode, spend, thread } from "../memory/thread";
import { canSurvey } from "../simd/survey";
import { countingBound, tryConsistentGuesses } from "./bounds";
import {
  boundByColors,
  Candidates,
  isComplete,
  isLarge,
  isScreened,
  lookAhead,
} from "./candidates";
import { estimatedGap, leastWorked } from "./gap";
import { computeKey, scramble } from "./key";
import { gather, measure, Split } from "./split";

/** Parts of these sizes gain most from the bound by colours, and from looking ahead. */
const FRUITFUL_FROM = 12;
const FRUITFUL_TO = 45;
/** From this many times its merit on, a part's colours show a surplus. */
const CROWDED = 9;
/** A smaller share is not worth setting up the search of a large part for. */
const LEAST_SHARE = 4;
/** Of a larger position, the parts' gaps are misjudged by more than a good guess has to spare. */
const MOST_BY_GAP = 2000;
/** A bound that is higher by one for this many codes takes a few times the work. */
const CODES_PER_STEP = 30;

function lookUp(position: Position): void {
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

/** Searches one part until it is settled or its lower bound has risen by `rise`. */
function searchPart(split: Split, part: Position, rise: i32): void {
  const before = part.lower;
  search(part, min(NEVER, before + rise));
  split.bound += part.lower - before;
}

/**
 * Searches the parts until their costs sum to `budget` or more, or all are settled. Proving a bound
 * gets dearer with every unit, so each part is first asked only for its share of what is missing, by
 * its estimated gap. A second round asks each for all of it, and a third waits for other threads.
 */
function shareByGap(split: Split, budget: i32): void {
  let open: f64 = 0;
  for (let index = 0; index < split.count; index++) open += estimatedGap(split.part(index));
  for (let round = 0; round < 3; round++) {
    for (let index = 0; index < split.count && split.bound < budget; index++) {
      const part = split.part(index);
      if (part.isSettled) continue;
      const isShared = round < 2 && hasCompany() && isLarge(part);
      const missing = budget - split.bound;
      let rise = missing;
      if (round === 0) {
        const gap = estimatedGap(part);
        rise = <i32>((missing * gap) / max(gap, open) + 0.5);
        open -= gap;
        if (rise < min(missing, isLarge(part) ? LEAST_SHARE : 1)) continue;
      }
      if (isShared && !claim(part.keyA)) continue;
      searchPart(split, part, rise);
      if (isShared) unclaim(part.keyA);
    }
  }
}

/** The same, but in steps, each for the part that has taken the least work so far. */
function shareByWork(split: Split, budget: i32): void {
  const bytes = (<usize>split.count) << 3;
  const works = clear(reserve(bytes), bytes);
  while (split.bound < budget) {
    const next = leastWorked(split, works);
    if (next < 0) return;
    const part = split.part(next);
    const work = load<f64>(works + (next << 3)) - thread.spent;
    searchPart(split, part, min(budget - split.bound, LEAST_SHARE + part.size / CODES_PER_STEP));
    store<f64>(works + (next << 3), work + thread.spent);
  }
}

/** The ways to learn of a part without searching it, from cheap to dear. */
enum Pass {
  Consistent,
  Colors,
  Cache,
  FruitfulLook,
  Look,
}

function learn(part: Position, pass: Pass): void {
  if (part.isSettled) return;
  const size = part.size;
  const isFruitful = size >= FRUITFUL_FROM && size <= FRUITFUL_TO;
  if (pass === Pass.Consistent) {
    if (size < FRUITFUL_FROM) tryConsistentGuesses(part);
  } else if (pass === Pass.Colors) {
    if (isFruitful || (size >= CROWDED * part.merit && canSurvey(part))) boundByColors(part);
  } else if (pass === Pass.Cache) {
    // No consistent guess settles a part that is known to cost more than two guesses a code.
    if (size >= FRUITFUL_FROM && part.lower <= 2 * size) tryConsistentGuesses(part);
    if (!part.isSettled) lookUp(part);
  } else if (!part.isSurveyed && (pass === Pass.Look ? !isScreened(part) : isFruitful)) {
    lookAhead(part);
    storeBounds(part);
  }
}

/** The cost of playing `guess` if that is under `budget`, or else a lower bound that is not. */
export function costOf(position: Position, guess: i32, budget: i32): i32 {
  spend(<f64>position.size * 0.25 + 2);
  const start = mark();
  const split = measure(position, guess);
  if (split.bound < budget) {
    gather(position, split, 3);
    for (let pass = Pass.Consistent; pass <= Pass.Look; pass++) {
      // Looking ahead is unlikely to close a wide gap, and the search would then repeat it.
      if (pass > Pass.Cache && budget - split.bound > position.size) break;
      const isLargestFirst = pass === Pass.Colors || pass === Pass.FruitfulLook;
      for (let at = 0; at < split.count && split.bound < budget; at++) {
        const part = split.part(isLargestFirst ? split.count - 1 - at : at);
        const before = part.lower;
        learn(part, pass);
        split.bound += part.lower - before;
      }
    }
    // Across a wide gap all parts will be settled, and steps would only repeat work.
    const isNear = budget - split.bound <= position.size;
    if (position.size > MOST_BY_GAP && isNear) shareByWork(split, budget);
    else shareByGap(split, budget);
  }
  const cost = min(split.bound, NEVER);
  release(start);
  return cost;
}

/**
 * Tries a batch of guesses, and lowers `position.upper` to the best that is under `budget`.
 * Returns a lower bound for them all, or 0 if it stopped early since the position was decided.
 */
function tryBatch(position: Position, batch: Shortlist, budget: i32): i32 {
  const isShared = hasCompany() && isLarge(position);
  let least = batch.leastRefused;
  // A guess that is put off moves to the front of the batch, to be tried in a second round.
  for (let round = 0, count = batch.count; round < 2; round++) {
    let putOff = 0;
    for (let index = 0; index < count; index++) {
      const guess = batch.at(index).guess;
      let cost = batch.at(index).bound;
      if (isShared) probe(position);
      const goal = min(budget, position.upper);
      if (position.lower >= goal) return 0;
      if (cost < goal) {
        // The first guess sets the goal for the others, so all threads work on it together.
        const mayPutOff = isShared && round === 0 && index > 0;
        const work = scramble(position.keyB + <u64>guess);
        if (mayPutOff && !claim(work)) {
          batch.at(putOff).guess = guess;
          batch.at(putOff++).bound = cost;
          continue;
        }
        cost = costOf(position, guess, goal);
        if (mayPutOff) unclaim(work);
        if (cost < goal) {
          position.upper = cost;
          if (isLarge(position)) storeBounds(position);
        }
      }
      least = min(least, cost);
    }
    count = putOff;
  }
  return least;
}

/** Settles a position that has its static bound, or else raises its lower bound to `budget` or more. */
export function search(position: Position, budget: i32): void {
  if (position.isSettled) return;
  probe(position);
  if (position.lower >= min(budget, position.upper)) return;
  countNode();
  const start = mark();
  const candidates = Candidates.of(position);
  let least = NEVER;
  while (max(position.lower, candidates.restBound) < min(budget, position.upper)) {
    candidates.advance(min(budget, position.upper));
    least = min(least, tryBatch(position, candidates.batch, budget));
  }
  position.raise(min(position.upper, min(least, candidates.restBound)));
  storeBounds(position);
  release(start);
}

/** The first guess, in the candidates' order, that has the position's cost; or -1 if none can. */
export function bestGuess(position: Position): i32 {
  if (position.size <= 2)
    return position.size > position.guessesLeft ? -1 : load<i32>(position.set);
  const consistent = tryConsistentGuesses(position);
  if (consistent >= 0) return consistent;
  boundStatically(position);
  search(position, NEVER);
  const cost = position.upper;
  if (cost === NEVER) return -1;
  const start = mark();
  const candidates = Candidates.of(position);
  while (candidates.restBound <= cost) {
    candidates.advance(cost + 1);
    for (let index = 0; index < candidates.batch.count; index++) {
      const entry = candidates.batch.at(index);
      if (entry.bound > cost || costOf(position, entry.guess, cost + 1) > cost) continue;
      release(start);
      return entry.guess;
    }
  }
  return unreachable();
}
