import { POSITION_BYTES, Position, positionAt } from "../memory/position";
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { codes, heldBy, writeAnswers } from "../simd/codes";
import { countingBound } from "./bounds";

/** What a guess makes of a position. It lives on the stack. */
@unmanaged
export class Split {
  guess: i32;
  /** A lower bound on the cost of the position after this guess, the guess included. */
  bound: i32;
  /** The parts, smallest first. `gather` fills these two in. */
  count: i32;
  parts: usize;
  /** For each answer its number of codes, and for each code of the set its answer. */
  sizes: usize;
  given: usize;
  /** For each answer a byte, with a bound on the merit of its part. */
  merits: usize;

  part(index: i32): Position {
    return positionAt(this.parts, index);
  }

  get canWin(): bool {
    return intAt(this.sizes, codes.answers + 1) > 0;
  }
}

/** Counts the parts' sizes, which is enough to dismiss most guesses. `merits` is as in a Split, or 0. */
export function measure(position: Position, guess: i32, merits: usize = 0): Split {
  const size = position.size;
  const set = position.set;
  const sizeBytes = (<usize>(codes.answers + 2)) << 2;
  const sizes = clear(reserve(sizeBytes), sizeBytes);
  const given = reserve(size);
  writeAnswers(guess, set, size, given, sizes);
  const split = changetype<Split>(reserve(offsetof<Split>()));
  split.guess = guess;
  split.sizes = sizes;
  split.given = given;
  if (!merits) merits = codes.mostMerits;
  split.merits = merits;
  const merit = position.merit;
  const guessesLeft = position.guessesLeft - 1;
  let bound = size;
  for (let answer = 0; answer < codes.answers; answer++) {
    const part = intAt(sizes, answer);
    if (part > 0)
      bound += inline.always(
        countingBound(part, guessesLeft, min(merit, <i32>load<u8>(merits + answer))),
      );
  }
  split.bound = bound;
  return split;
}

/** Builds the parts of `least` codes or more, each with its counting bound. */
export function gather(position: Position, split: Split, least: i32): void {
  const order = reserve((<usize>codes.answers) << 2);
  const cursors = reserve((<usize>(codes.answers + 2)) << 2);
  let next = reserve((<usize>position.size) << 2);
  let count = 0;
  for (let answer = 0; answer < codes.answers + 2; answer++) {
    const size = intAt(split.sizes, answer);
    setInt(cursors, answer, <i32>next);
    next += (<usize>size) << 2;
    if (size < least || answer > codes.answers) continue;
    const entry = (size << 7) | answer;
    let at = count++;
    for (; at > 0 && intAt(order, at - 1) > entry; at--) setInt(order, at, intAt(order, at - 1));
    setInt(order, at, entry);
  }
  const twins = position.twins & ~heldBy(split.guess);
  split.count = count;
  split.parts = reserve(POSITION_BYTES * count);
  for (let index = 0; index < count; index++) {
    const part = split.part(index);
    const size = intAt(order, index) >> 7;
    part.answer = intAt(order, index) & 127;
    part.start(
      <usize>intAt(cursors, part.answer),
      size,
      position.guessesLeft - 1,
      min(position.merit, <i32>load<u8>(split.merits + part.answer)),
      twins,
    );
    part.raise(countingBound(size, part.guessesLeft, part.merit));
  }
  const set = position.set;
  const given = split.given;
  for (let index = 0, size = position.size; index < size; index++) {
    const answer = <i32>load<u8>(given + index);
    const cursor = <usize>intAt(cursors, answer);
    store<i32>(cursor, intAt(set, index));
    setInt(cursors, answer, <i32>cursor + 4);
  }
}
