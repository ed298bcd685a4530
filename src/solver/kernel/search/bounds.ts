// Lower bounds that look at no guess outside the set. docs/search.md has the argument for each.

import { NEVER, Position } from "../memory/position";
import { mark, release, reserve } from "../memory/stack";
import { answerBetween, codes } from "../simd/codes";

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
  const start = mark();
  const words = reserve((<usize>size) << 5);
  const end = words + ((<usize>size) << 5);
  for (let at = words, next = set; at < end; at += 32, next += 4) {
    v128.store(at, v128.load(codes.words + (load<usize>(next) << 4)));
    store<u64>(at, 0, 16);
  }
  const ones = codes.fieldOnes;
  const offset = codes.pegs - codes.firstAnswer;
  let found = -1;
  // An answer is the same both ways, so each pair of codes is scored once.
  for (let at = words, next = set; at < end; at += 32, next += 4) {
    const fields = load<u64>(at);
    const copies = load<u64>(at, 8);
    let seen = load<u64>(at, 16);
    for (let other = at + 32; other < end; other += 32) {
      const bit =
        (<u64>1) << (<u64>inline.always(answerBetween(fields, copies, other, ones, offset)));
      store<u64>(other, load<u64>(other, 16) | bit, 16);
      seen |= bit;
    }
    const clashes = size - 1 - <i32>popcnt(seen);
    if (clashes > pairs) continue;
    found = load<i32>(next) | (clashes ? LEAVES_PAIR : 0);
    if (clashes === 0) break;
    pairs = 0;
  }
  release(start);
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
