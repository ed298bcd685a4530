// Strategies that look one guess ahead. The cache holds their choices, so that threads can share
// them: `upper` is the guess, and `lower` is 1 once every position below has its choice too.

import { probe, storeBounds } from "../memory/cache";
import { claim, unclaim } from "../memory/claims";
import { Metric } from "../memory/metric";
import { NEVER, Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { intAt, mark, release } from "../memory/stack";
import { countNode, countPlaced } from "../memory/thread";
import { codes } from "../simd/codes";
import { multisets } from "../simd/multisets";
import { rank } from "../simd/ranking";
import { Survey } from "../simd/survey";
import { findSplitter } from "./bounds";
import { computeKey } from "./key";
import { question } from "./question";
import { gather, measure } from "./split";
import { distinctGuesses } from "./symmetry";

/** From these sizes on, looking for all symmetries, and for swaps of colours, saves more than it costs. */
const THOROUGH_FROM = 4000;
const SYMMETRIC_FROM = 100;

/** The first of the lightest guesses, for a set none of whose codes tells all the others apart. */
function lightestGuess(position: Position, metric: Metric): i32 {
  const size = position.size;
  let floor = -Infinity;
  // Nothing then beats another guess that does, and a survey finds that far sooner than a ranking.
  if (size <= codes.answers && multisets.hasTables && !question.isConsistent) {
    const separator = Survey.of(position).findSeparator(true);
    if (separator >= 0) return separator;
    floor = metric.least(1, size - 1, 1);
  }
  const among =
    size >= SYMMETRIC_FROM || question.isConsistent
      ? distinctGuesses(position, size >= THOROUGH_FROM)
      : 0;
  const best = Shortlist.reserve(1);
  rank(position, among, metric, 0, best, floor);
  return best.at(0).guess;
}

function lookUp(position: Position): void {
  position.lower = 0;
  position.upper = NEVER;
  computeKey(position, false);
  probe(position);
}

export function greedyGuess(position: Position, metric: Metric): i32 {
  if (position.size <= 2) return intAt(position.set, 0);
  // Under every metric, nothing beats a code of the set that tells all the others apart.
  const splitter = findSplitter(position, 0);
  if (splitter >= 0) return splitter;
  lookUp(position);
  if (position.upper === NEVER) {
    countNode();
    const start = mark();
    position.upper = lightestGuess(position, metric);
    release(start);
    storeBounds(position);
  }
  return position.upper;
}

/** Fills the cache with the choices for every position that follows `guess`. */
export function explore(position: Position, guess: i32, metric: Metric): void {
  const start = mark();
  const split = measure(position, guess);
  gather(position, split, 3);
  for (let round = 0; round < 2; round++) {
    for (let index = split.count - 1; index >= 0; index--) {
      const part = split.part(index);
      lookUp(part);
      if (part.lower === 1 || (round === 0 && !claim(part.keyA))) continue;
      explore(part, greedyGuess(part, metric), metric);
      part.lower = 1;
      storeBounds(part);
      unclaim(part.keyA);
    }
  }
  let placed = position.size;
  for (let index = 0; index < split.count; index++) placed -= split.part(index).size;
  countPlaced(placed);
  release(start);
}
