// Reads from the cache how far a search has come.

import { NEVER, Position } from "../memory/position";
import { intAt, mark, release, setInt } from "../memory/stack";
import { Candidates, isLarge } from "./candidates";
import { boundStatically } from "./passes";
import { bestGuess, search } from "./search";
import { gather, measure } from "./split";

/** Writes two integers: a lower and an upper bound on the cost of the guess. */
export function writeBounds(position: Position, guess: i32, to: usize): void {
  const start = mark();
  const split = measure(position, guess);
  gather(position, split, 1);
  let lower = position.size;
  let upper = position.size;
  for (let index = 0; index < split.count; index++) {
    const part = split.part(index);
    boundStatically(part);
    lower += part.lower;
    upper += part.upper;
  }
  setInt(to, 0, min(lower, NEVER));
  setInt(to, 1, min(upper, NEVER));
  release(start);
}

/** Writes the guesses that a search for less than `goal` tries, in its order. Returns where they end. */
export function writeCandidates(position: Position, goal: i32, to: usize): usize {
  const candidates = Candidates.of(position);
  while (candidates.restBound < goal) {
    candidates.advance(goal);
    for (let index = 0; index < candidates.batch.count; index++, to += 4) {
      store<i32>(to, candidates.batch.at(index).guess);
    }
  }
  return to;
}

/** Whether the guess is known to cost `total` at most. Small parts are searched; they may be forgotten. */
function attains(position: Position, guess: i32, total: i32): bool {
  const start = mark();
  const split = measure(position, guess);
  gather(position, split, 1);
  let upper = position.size;
  for (let index = split.count - 1; index >= 0 && upper <= total; index--) {
    const part = split.part(index);
    boundStatically(part);
    if (!isLarge(part)) search(part, NEVER);
    upper += part.upper;
  }
  release(start);
  return upper <= total;
}

/**
 * The guess behind the position's upper bound, or else the one that the search tries first, under
 * which its work so far lies. It may not keep the guess limit.
 */
export function bestKnownGuess(position: Position): i32 {
  let guess = isLarge(position) ? -1 : bestGuess(position);
  if (isLarge(position)) {
    const start = mark();
    boundStatically(position);
    const goal = min(NEVER, position.upper + 1);
    const candidates = Candidates.of(position);
    candidates.advance(goal);
    const batch = candidates.batch;
    let index = goal === NEVER ? batch.count : 0;
    while (index < batch.count && !attains(position, batch.at(index).guess, goal - 1)) index++;
    if (batch.count > 0) guess = batch.at(index % batch.count).guess;
    release(start);
  }
  return guess < 0 ? intAt(position.set, 0) : guess;
}
