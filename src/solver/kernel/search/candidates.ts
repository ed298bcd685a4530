// The guesses that the search tries at a position, most promising first. Their order depends on
// the set alone, so every thread and every run sees the same one.

import { Metric } from "../memory/metric";
import { NEVER, Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { mark, release, reserve, setInt } from "../memory/stack";
import { codes } from "../simd/codes";
import { bitOf, lanesEqual, listLanes } from "../simd/lanes";
import { planes } from "../simd/planes";
import { rank } from "../simd/ranking";
import { meritBits, survey } from "../simd/survey";
import { countingBound } from "./bounds";
import { question } from "./question";
import { distinctGuesses } from "./symmetry";

const SURVEYED_UP_TO = 60;

export function countingMetric(): Metric {
  const weights = reserve((<usize>(codes.count + 1)) << 3);
  store<f64>(weights, 0);
  for (let size = 1; size <= codes.count; size++) {
    store<f64>(weights + ((<usize>size) << 3), countingBound(size, size, codes.answers + 2));
  }
  return Metric.reserve(weights, 1, 0, false);
}

export function isComplete(position: Position): bool {
  return position.size <= question.exactSize;
}

/**
 * In a large set most guesses get most answers, and it takes the parts' sizes to tell them apart.
 * A beam depends more on its order, so it looks at the sizes sooner.
 */
export function isLarge(position: Position): bool {
  return (
    position.size > (isComplete(position) ? SURVEYED_UP_TO : min(SURVEYED_UP_TO, codes.answers + 1))
  );
}

function boundByMerit(position: Position): void {
  position.raise(countingBound(position.size, position.guessesLeft, position.merit));
}

/** The counting bound for each size that a part can have. The array is reserved. */
function boundsOfParts(position: Position): usize {
  const bounds = reserve((<usize>(position.size + 1)) << 2);
  setInt(bounds, 0, 0);
  for (let size = 1; size <= position.size; size++) {
    setInt(bounds, size, countingBound(size, position.guessesLeft - 1, position.merit));
  }
  return bounds;
}

/** Raises the position's lower bound to the least that any guess costs by the sizes of its parts. */
export function lookAhead(position: Position): void {
  const start = mark();
  if (position.size > SURVEYED_UP_TO) {
    const best = Shortlist.reserve(1);
    rank(position, distinctGuesses(position, false), question.counting, 0, best);
    position.raise(position.size + <i32>best.at(0).weight);
  } else {
    survey(position);
    boundByMerit(position);
  }
  position.isSurveyed = true;
  release(start);
}

/** Comes in batches: one for a large set, and for a small one a batch for each merit. */
@unmanaged
export class Candidates {
  position: Position;
  batch: Shortlist;
  /** A lower bound for the guesses of all later batches. */
  restBound: i32;
  /** The survey of a small set, the merit of its next batch, and the room left in the beam. */
  merits: usize;
  merit: i32;
  room: i32;
  distinct: usize;

  static of(position: Position): Candidates {
    const candidates = changetype<Candidates>(reserve(offsetof<Candidates>()));
    candidates.position = position;
    candidates.room = isComplete(position) ? codes.count : min(question.width, codes.count);
    candidates.distinct = 0;
    candidates.merits = 0;
    if (!isLarge(position)) {
      candidates.merits = survey(position);
      candidates.merit = position.merit;
      boundByMerit(position);
      position.isSurveyed = true;
    }
    candidates.restBound = position.lower;
    return candidates;
  }

  /** Moves on to the next batch. There is one if `restBound` is under `goal`, which never rises. */
  advance(goal: i32): void {
    const position = this.position;
    if (!this.merits) {
      // A beam is chosen whatever the goal, or its cost would depend on who asks.
      this.batch = Shortlist.reserve(this.room, isComplete(position) ? goal : i32.MAX_VALUE);
      const start = mark();
      rank(
        position,
        distinctGuesses(position, true),
        question.metric,
        boundsOfParts(position),
        this.batch,
      );
      release(start);
      this.restBound = this.batch.leastRefused;
      return;
    }
    if (!this.distinct) {
      this.distinct = distinctGuesses(position, false);
      this.batch = Shortlist.reserve(this.room);
    }
    this.listMerit();
    this.room -= this.batch.count;
    this.merit--;
    // Merit 1 is a guess outside the set that leaves it whole.
    this.restBound = this.merit < 2 || this.room === 0 ? NEVER : 3 * position.size - this.merit;
  }

  private listMerit(): void {
    const start = mark();
    const bits = meritBits();
    const bound = 3 * this.position.size - this.merit;
    const guesses = reserve(128 << 2);
    this.batch.count = 0;
    for (let block = 0; block < 4 * planes.strips; block++) {
      const lanes = lanesEqual(this.merits + ((<usize>(block * bits)) << 4), bits, this.merit);
      const end = listLanes(v128.and(lanes, bitOf(this.distinct, block)), block << 7, guesses);
      for (let at = guesses; at < end && this.batch.count < this.room; at += 4) {
        this.batch.append(0, load<i32>(at), bound);
      }
    }
    release(start);
  }
}
