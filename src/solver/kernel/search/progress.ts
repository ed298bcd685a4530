// Reads from the cache how far a search has come. It adds nothing to it.

import { NEVER, Position } from "../memory/position";
import { mark, release, setInt } from "../memory/stack";
import { Candidates } from "./candidates";
import { glance } from "./search";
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
    glance(part);
    lower += part.lower;
    upper += part.upper;
  }
  setInt(to, 0, min(lower, NEVER));
  setInt(to, 1, min(upper, NEVER));
  release(start);
}

/** Writes the guesses that a search tries at the position, in its order. Returns where they end. */
export function writeCandidates(position: Position, to: usize): usize {
  const candidates = Candidates.of(position);
  while (candidates.restBound < NEVER) {
    candidates.advance(NEVER);
    for (let index = 0; index < candidates.batch.count; index++, to += 4) {
      store<i32>(to, candidates.batch.at(index).guess);
    }
  }
  return to;
}
