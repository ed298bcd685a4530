// Whether a position can be solved with the guesses left, at any total. A guess fails as soon as one of
// its parts does. The cache says that a position fails as the search for totals does, by a lower
// bound of NEVER, and that it fits by an upper bound under NEVER.
import { probe, storeBounds } from "../memory/cache";
import { claim, hasCompany, unclaim } from "../memory/claims";
import { NEVER, Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { intAt, mark, release } from "../memory/stack";
import { countNode, spend } from "../memory/thread";
import { codes } from "../simd/codes";
import { rank } from "../simd/ranking";
import { canSurvey, Survey } from "../simd/survey";
import { countingBound, findSplitter, tryConsistentGuesses } from "./bounds";
import { boundByMembers, boundsOfParts, isLarge, lookAhead } from "./candidates";
import { scramble } from "./key";
import { lookUp } from "./passes";
import { question } from "./question";
import { gather, measure } from "./split";
import { distinctGuesses } from "./symmetry";

/** Most positions that fit do so with one of this many guesses, which are far quicker to list than all. */
const FIRST_FEW = 8;
/** From this size on, looking for moves of positions saves more than it costs. */
const THOROUGH_FROM = 200;

/** Whether some guess tells all codes apart. */
function fitsInTwo(position: Position): bool {
  const size = position.size;
  if (size <= codes.foreignMerit && findSplitter(position, 0) >= 0) return true;
  boundByMembers(position, 2 * size + 1 - position.lower);
  if (position.merit < size) return false;
  if (size > codes.foreignMerit && findSplitter(position, 0) >= 0) return true;
  if (question.isConsistent) return false;
  const start = mark();
  const isSeparable = Survey.of(position).findSeparator(false) >= 0;
  release(start);
  return isSeparable;
}

/** Whether the colours alone show that every guess leaves a part too large for the two guesses after it. */
function overflowsThree(position: Position): bool {
  if (position.guessesLeft !== 3 || !canSurvey(position) || position.size <= 2 * codes.answers)
    return false;
  const start = mark();
  const overflows = Survey.of(position).overflows();
  release(start);
  return overflows;
}

/** Whether every part of the guess fits. The largest is the likeliest to fail. */
export function fitsAfter(position: Position, guess: i32): bool {
  spend(<f64>position.size * 0.25 + 2);
  const start = mark();
  const split = measure(position, guess);
  let isOpen = split.bound < NEVER;
  if (isOpen) gather(position, split, position.guessesLeft);
  for (let index = split.count - 1; isOpen && index >= 0; index--)
    isOpen = !overflowsThree(split.part(index));
  for (let index = split.count - 1; isOpen && index >= 0; index--) isOpen = fits(split.part(index));
  release(start);
  return isOpen;
}

/** The most promising guesses whose parts' sizes leave them a chance, in order. The list is reserved. */
function listGuesses(position: Position, among: usize, most: i32): Shortlist {
  const list = Shortlist.reserve(most);
  list.restart(most, NEVER);
  rank(position, among, question.metric, boundsOfParts(position), list);
  return list;
}

/** A guess of the list that fits, or -1. If `isShared`, it need not be the first. */
function tryGuesses(position: Position, list: Shortlist, isShared: bool): i32 {
  // A guess that is put off moves to the front of the list, to be tried in a second round.
  for (let round = 0, count = list.count; round < 2; round++) {
    let putOff = 0;
    for (let index = 0; index < count; index++) {
      const guess = list.at(index).guess;
      if (isShared) probe(position);
      if (isShared && (position.lower === NEVER || position.upper < NEVER)) return -1;
      // The first guess mostly fits if any does, so all threads work on it together.
      const mayPutOff = isShared && round === 0 && index > 0;
      const work = scramble(position.keyB + <u64>guess);
      if (mayPutOff && !claim(work)) {
        list.at(putOff++).guess = guess;
        continue;
      }
      const isFound = fitsAfter(position, guess);
      if (mayPutOff) unclaim(work);
      if (isFound) return guess;
    }
    count = putOff;
  }
  return -1;
}

function findGuess(position: Position, isShared: bool): i32 {
  countNode();
  const start = mark();
  const isThorough = position.size >= THOROUGH_FROM && position.guessesLeft > 3;
  let among = isThorough || question.isConsistent ? distinctGuesses(position, isThorough) : 0;
  const few = listGuesses(position, among, FIRST_FEW);
  let guess = tryGuesses(position, few, isShared);
  const isDecided = isShared && position.upper < NEVER;
  if (guess < 0 && few.count === FIRST_FEW && !isDecided) {
    // The position will probably fail, so whatever shortens the list of all guesses now pays.
    if (canSurvey(position)) lookAhead(position);
    if (position.lower < NEVER) {
      if (!isThorough) among = distinctGuesses(position, true);
      guess = tryGuesses(position, listGuesses(position, among, codes.count), isShared);
    }
  }
  release(start);
  return guess;
}

export function fits(position: Position): bool {
  if (position.size <= position.guessesLeft) return true;
  if (countingBound(position.size, position.guessesLeft, position.merit) === NEVER) return false;
  if (position.guessesLeft === 2) return fitsInTwo(position);
  if (tryConsistentGuesses(position) >= 0) return true;
  lookUp(position);
  if (position.lower < NEVER && position.upper === NEVER) {
    if (findGuess(position, hasCompany() && isLarge(position)) >= 0)
      position.upper = min(position.upper, NEVER - 1);
    else if (position.upper === NEVER) position.raise(NEVER);
    storeBounds(position);
  }
  return position.upper < NEVER;
}

/** The first guess that fits, in an order that depends on the set alone; or -1. */
export function fittingGuess(position: Position): i32 {
  if (position.size <= 2) return position.size > position.guessesLeft ? -1 : intAt(position.set, 0);
  const consistent = tryConsistentGuesses(position);
  return consistent >= 0 ? consistent : findGuess(position, false);
}
