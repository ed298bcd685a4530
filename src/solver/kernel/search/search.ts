// Branch and bound for the least total. docs/search.md has the argument for each step.

import { probe, storeBounds } from "../memory/cache";
import { claim, hasCompany, unclaim } from "../memory/claims";
import { addWork } from "../memory/ledger";
import { NEVER, POSITION_BYTES, Position } from "../memory/position";
import { Entry, Shortlist } from "../memory/shortlist";
import { mark, release, reserve } from "../memory/stack";
import { countNode, spend, thread } from "../memory/thread";
import { tryConsistentGuesses } from "./bounds";
import { Candidates, isComplete, isLarge, isScreened } from "./candidates";
import { estimatedGap, learnCost, leastWorked, reliefWeight } from "./gap";
import { computeMoveKey, renamingOf, scramble } from "./key";
import { boundStatically, runPasses } from "./passes";
import { gather, measure, Split } from "./split";

/** A smaller share is not worth setting up the search of a large part for. */
const LEAST_SHARE = 2;
/** Of a larger position, the parts' gaps are misjudged by more than a good guess has to spare. */
const MOST_BY_GAP = 2000;
/** A bound that is higher by one for this many codes takes a few times the work. */
const CODES_PER_STEP = 18;
const LEAST_STEP = 4;
/** The guesses of a smaller position are refuted about as fast as they are looked up. */
const SHARED_FROM = 250;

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
  let weights: f64 = 0;
  for (let index = 0; index < split.count; index++) {
    open += estimatedGap(split.part(index));
    weights += reliefWeight(split.part(index));
  }
  for (let round = 0; round < 3; round++) {
    for (let index = 0; index < split.count && split.bound < budget; index++) {
      const part = split.part(index);
      if (part.isSettled) continue;
      const isShared = round < 2 && hasCompany() && isLarge(part);
      const missing = budget - split.bound;
      let rise = missing;
      if (round === 0) {
        const gap = estimatedGap(part);
        const weight = reliefWeight(part);
        const share =
          open > missing
            ? gap - ((open - missing) * weight) / max(weight, weights)
            : (missing * gap) / max(gap, open);
        rise = min(missing, <i32>(share + 0.5));
        weights -= weight;
        open -= gap;
        if (rise < min(missing, isLarge(part) ? LEAST_SHARE : 1)) continue;
      }
      if (isShared && !claim(part.keyA)) continue;
      searchPart(split, part, rise);
      if (isShared) unclaim(part.keyA);
    }
  }
}

/** The same, but in steps, each for the part that has taken the least work so far. `account` names the split in the ledger. */
function shareByWork(split: Split, budget: i32, account: u64): void {
  while (split.bound < budget) {
    const next = leastWorked(split, account);
    if (next < 0) return;
    const part = split.part(next);
    const before = thread.spent;
    searchPart(split, part, min(budget - split.bound, LEAST_STEP + part.size / CODES_PER_STEP));
    addWork(account + next, thread.spent - before);
  }
}

/**
 * The cost of playing `guess` if that is under `budget`, or else a lower bound that is not. `merits`
 * is as in `measure`.
 */
export function costOf(position: Position, guess: i32, budget: i32, merits: usize = 0): i32 {
  spend(<f64>position.size * 0.25 + 2);
  const start = mark();
  const split = measure(position, guess, merits);
  if (split.bound < budget) {
    gather(position, split, 3);
    runPasses(split, position.size, budget);
    if (split.bound < budget) {
      // Across a wide gap all parts will be settled, and steps would only repeat work.
      const isNear = budget - split.bound <= position.size;
      if (position.size > MOST_BY_GAP && isNear)
        shareByWork(split, budget, scramble(position.keyB + <u64>guess));
      else shareByGap(split, budget);
    }
  }
  const cost = min(split.bound, NEVER);
  release(start);
  return cost;
}

/** The same, but the cache keeps its result, so that no other thread works it out again. */
function sharedCostOf(
  position: Position,
  renaming: usize,
  guess: i32,
  budget: i32,
  merits: usize,
): i32 {
  const start = mark();
  const move = changetype<Position>(reserve(POSITION_BYTES));
  // The cache keeps an entry by its size, and this one is worth about as much as a part.
  move.start(0, position.size >> 3, 0, 0, 0);
  computeMoveKey(move, position, renaming, guess);
  probe(move);
  if (move.lower < budget) {
    move.raise(costOf(position, guess, budget, merits));
    storeBounds(move);
  }
  release(start);
  return move.lower;
}

/**
 * Tries a batch of guesses, and lowers `position.upper` to the best that is under `budget`.
 * Returns a lower bound for them all, or 0 if it stopped early since the position was decided.
 */
function tryBatch(position: Position, batch: Shortlist, budget: i32): i32 {
  const isShared = hasCompany() && isLarge(position);
  const renaming = isComplete(position) && position.size > SHARED_FROM ? renamingOf(position) : 0;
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
        const merits = batch.meritsOf(guess);
        cost = renaming
          ? sharedCostOf(position, renaming, guess, goal, merits)
          : costOf(position, guess, goal, merits);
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

/** Screening for a goal far above the cost lets most guesses through, so a good one lowers the goal first. */
function tryLikeliest(position: Position, candidates: Candidates, budget: i32): void {
  const goal = min(budget, position.upper);
  const estimate = <f64>position.lower + estimatedGap(position);
  const size = <f64>position.size;
  if (<f64>goal < estimate + 0.03 * size) return;
  const start = mark();
  const trial = candidates.copy();
  const last = min(<f64>goal, estimate + 0.5 * size);
  for (let below = estimate - 0.1 * size; below < last; below += 0.04 * size) {
    trial.advance(<i32>below);
    if (trial.batch.count === 0) continue;
    const guess = trial.batch.at(0).guess;
    const cost = costOf(position, guess, goal, trial.batch.meritsOf(guess));
    if (cost < goal) position.upper = cost;
    break;
  }
  release(start);
}

/** Settles a position that has its static bound, or else raises its lower bound to `budget` or more. */
export function search(position: Position, budget: i32): void {
  if (position.isSettled) return;
  probe(position);
  if (position.lower >= min(budget, position.upper)) return;
  countNode();
  const start = mark();
  const candidates = Candidates.of(position);
  if (isComplete(position)) {
    candidates.isOrdered = false;
    if (isScreened(position)) tryLikeliest(position, candidates, budget);
  }
  let least = NEVER;
  while (max(position.lower, candidates.restBound) < min(budget, position.upper)) {
    candidates.advance(min(budget, position.upper));
    least = min(least, tryBatch(position, candidates.batch, budget));
  }
  position.raise(min(position.upper, min(least, candidates.restBound)));
  storeBounds(position);
  if (position.isSettled) learnCost(position);
  release(start);
}

/** Returns the cost. */
export function settle(position: Position): i32 {
  boundStatically(position);
  search(position, NEVER);
  return position.upper;
}

/** Whether a candidate has the cost of its position, which is settled. */
export function isBest(position: Position, entry: Entry): bool {
  const cost = position.upper;
  return entry.bound <= cost && costOf(position, entry.guess, cost + 1) <= cost;
}

/** The first guess, in the candidates' order, that has the position's cost; or -1 if none can. */
export function bestGuess(position: Position): i32 {
  if (position.size <= 2)
    return position.size > position.guessesLeft ? -1 : load<i32>(position.set);
  const consistent = tryConsistentGuesses(position);
  if (consistent >= 0) return consistent;
  const cost = settle(position);
  if (cost === NEVER) return -1;
  const start = mark();
  const candidates = Candidates.of(position);
  while (candidates.restBound <= cost) {
    candidates.advance(cost + 1);
    for (let index = 0; index < candidates.batch.count; index++) {
      const entry = candidates.batch.at(index);
      if (!isBest(position, entry)) continue;
      release(start);
      return entry.guess;
    }
  }
  return unreachable();
}
