// Lower bounds that look at no guess outside the set. docs/search.md has the argument for each.

import { NEVER, Position } from "../memory/position";
import { intAt } from "../memory/stack";
import { answerOf, codes } from "../simd/codes";

/** The counting bound: the least that `size` codes can cost if no guess has more than `merit`. */
export function countingBound(size: i32, guessesLeft: i32, merit: i32): i32 {
  if (size <= 2) return size > guessesLeft ? NEVER : 2 * size - 1;
  const branches = max(1, min(codes.answers, merit));
  let bound = max(2 * size - 1, 3 * size - merit);
  // `reach` codes at most are found within `depth` guesses.
  let reach = 1 + branches;
  if (guessesLeft < 2) return NEVER;
  for (let depth = 3; reach < size; depth++) {
    if (depth > guessesLeft) return NEVER;
    reach = 1 + branches * reach;
    bound += max(0, size - reach);
  }
  return min(bound, NEVER);
}

const LEAVES_PAIR = 1 << 30;

/**
 * The first code of the set that tells all the others apart. Failing that, if `pairs` is 1, the
 * first that leaves just one pair, with LEAVES_PAIR added. Failing that, -1.
 */
export function findSplitter(position: Position, pairs: i32): i32 {
  const set = position.set;
  const size = position.size;
  if (size > codes.answers + 1 + pairs) return -1;
  let found = -1;
  for (let index = 0; index < size; index++) {
    const guess = intAt(set, index);
    let seen: u64 = 0;
    let clashes = 0;
    for (let other = 0; other < size && clashes <= pairs; other++) {
      if (other === index) continue;
      const bit = (<u64>1) << (<u64>inline.always(answerOf(guess, intAt(set, other))));
      clashes += i32((seen & bit) !== 0);
      seen |= bit;
    }
    if (clashes > pairs) continue;
    if (clashes === 0) return guess;
    found = guess | LEAVES_PAIR;
    pairs = 0;
  }
  return found;
}

/**
 * Tries the consistent guesses, which are the set's codes. If one of them is sure to be a best guess, it settles the
 * position and is returned. Otherwise the result is -1.
 */
export function tryConsistentGuesses(position: Position): i32 {
  if (position.guessesLeft < 2) return -1;
  const guess = findSplitter(position, position.guessesLeft > 2 ? 1 : 0);
  if (guess < 0) position.raise(2 * position.size);
  else position.settle(2 * position.size - 1 + i32(guess >= LEAVES_PAIR));
  return guess < 0 ? guess : guess & ~LEAVES_PAIR;
}
