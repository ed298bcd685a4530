// Of a position's best strategies, one that leaves the fewest codes for the last guess allowed. Call
// those codes *late*. A strategy has the least total only if all its parts do, so each part can be
// made to have its fewest late codes by itself.
import { probe, storeBounds } from "../memory/cache";
import { NEVER, POSITION_BYTES, Position } from "../memory/position";
import { mark, release, reserve } from "../memory/stack";
import { Candidates } from "./candidates";
import { computeKey, scramble } from "./key";
import { boundStatically } from "./passes";
import { bestGuess, isBest, search, settle } from "./search";
import { gather, measure } from "./split";

/** The same set, of which nothing is known. It is reserved. */
function copyOf(position: Position, guessesLeft: i32): Position {
  const copy = changetype<Position>(reserve(POSITION_BYTES));
  copy.start(position.set, position.size, guessesLeft, position.merit, position.twins);
  return copy;
}

/** Whether a settled position costs no more with one guess fewer. */
function canSpareGuess(position: Position): bool {
  const start = mark();
  const shorter = copyOf(position, position.guessesLeft - 1);
  boundStatically(shorter);
  search(shorter, position.upper + 1);
  const canSpare = shorter.lower <= position.upper;
  release(start);
  return canSpare;
}

/** The fewest late codes after a best guess, or else `most` or more. */
function lateAfter(position: Position, guess: i32, most: i32): i32 {
  const start = mark();
  const split = measure(position, guess);
  gather(position, split, position.guessesLeft - 1);
  let late = 0;
  for (let index = split.count - 1; index >= 0 && late < most; index--)
    late += lateOf(split.part(index));
  release(start);
  return late;
}

/** The first best guess with the fewest late codes, of a settled position that has some. Writes their number to `count.upper`. */
function findFewest(position: Position, count: Position): i32 {
  const start = mark();
  const candidates = Candidates.of(position);
  let found = -1;
  count.upper = NEVER;
  while (candidates.restBound <= position.upper && count.upper > count.lower) {
    candidates.advance(position.upper + 1);
    for (let index = 0; index < candidates.batch.count && count.upper > count.lower; index++) {
      const entry = candidates.batch.at(index);
      if (!isBest(position, entry)) continue;
      const late = lateAfter(position, entry.guess, count.upper);
      if (late >= count.upper) continue;
      count.upper = late;
      found = entry.guess;
    }
  }
  release(start);
  return found;
}

/** Bounds on the position's late codes, which the cache holds under a key of their own. It is reserved. */
function countOf(position: Position): Position {
  const count = copyOf(position, position.guessesLeft);
  computeKey(count, true);
  count.keyA = scramble(count.keyA);
  count.keyB = scramble(count.keyB);
  probe(count);
  return count;
}

/** The position keeps its limit, and has as many codes as guesses left, or more. */
function lateOf(position: Position): i32 {
  if (position.guessesLeft === 1) return 1;
  const cost = settle(position);
  if (position.guessesLeft === 2) return cost - position.size;
  const start = mark();
  const count = countOf(position);
  if (!count.isSettled) {
    count.lower = i32(!canSpareGuess(position));
    if (count.lower > 0) findFewest(position, count);
    count.settle(count.lower > 0 ? count.upper : 0);
    storeBounds(count);
  }
  const late = count.upper;
  release(start);
  return late;
}

/** The position keeps its limit. */
export function fewestWorstGuess(position: Position): i32 {
  if (position.guessesLeft <= 2 || position.size < position.guessesLeft) return bestGuess(position);
  const start = mark();
  const count = copyOf(position, position.guessesLeft);
  count.lower = lateOf(position);
  const guess =
    count.lower > 0
      ? findFewest(position, count)
      : bestGuess(copyOf(position, position.guessesLeft - 1));
  release(start);
  return guess;
}
