// A position's key in the cache: two sums of a hash of each code.

import { Position } from "../memory/position";
import { intAt, mark, release, reserve, setInt } from "../memory/stack";
import { codes, colorsOf, countPlaces, fieldsOf, placeFeature } from "../simd/codes";
import { ones } from "../simd/lanes";
import { question } from "./question";

/** A smaller set is surveyed about as fast as it is renamed. */
const RENAME_FROM = 8;

/** The finalizer of SplitMix64. */
export function scramble(value: u64): u64 {
  value += 0x9e3779b97f4a7c15;
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/** The rank of each of `length` signatures, which it overwrites. No two ranks are equal. */
function ranksOf(signatures: usize, length: i32): usize {
  const ranks = reserve((<usize>length) << 2);
  for (let index = 0; index < length; index++) {
    setInt(signatures, index, (intAt(signatures, index) << 4) | index);
  }
  for (let index = 0; index < length; index++) {
    const signature = intAt(signatures, index);
    let rank = 0;
    for (let other = 0; other < length; other++) rank += i32(intAt(signatures, other) < signature);
    setInt(ranks, index, rank);
  }
  return ranks;
}

/**
 * Orders positions and colours by how the set uses them, so that sets which differ only in their
 * names mostly get the same image. Any order is sound: renaming never changes a set's cost.
 */
function writeRenaming(position: Position, places: usize, paints: usize): void {
  const counts = countPlaces(position.set, position.size);
  const signatures = reserve(64);
  for (let peg = 0; peg < codes.pegs; peg++) {
    let signature = 0;
    for (let color = 0; color < codes.colors; color++) {
      const count = intAt(counts, placeFeature(peg, color));
      signature += count * count * (count * count + 4099);
    }
    setInt(signatures, peg, signature);
  }
  const positions = ranksOf(signatures, codes.pegs);
  for (let color = 0; color < codes.colors; color++) setInt(signatures, color, 0);
  for (let peg = 0; peg < codes.pegs; peg++) {
    const factor = <i32>scramble(intAt(positions, peg));
    for (let color = 0; color < codes.colors; color++) {
      const count = intAt(counts, placeFeature(peg, color));
      setInt(signatures, color, intAt(signatures, color) + factor * count);
    }
  }
  const ranks = ranksOf(signatures, codes.colors);
  v128.store(places, ones());
  for (let peg = 0; peg < codes.pegs; peg++) store<u8>(places + intAt(positions, peg), peg);
  for (let color = 0; color < codes.colors; color++) store<u8>(paints + color, intAt(ranks, color));
}

/** Two vectors, which give each position and each colour its new name. They are reserved. */
export function renamingOf(position: Position): usize {
  const renaming = reserve(32);
  const start = mark();
  writeRenaming(position, renaming, renaming + 16);
  release(start);
  return renaming;
}

function hashRenamed(code: i32, places: v128, paints: v128): u64 {
  const image = v128.swizzle(v128.swizzle(paints, colorsOf(code)), places);
  return inline.always(
    scramble(i64x2.extract_lane(image, 0) | (i64x2.extract_lane(image, 1) << 4)),
  );
}

function sumRenamed(position: Position): void {
  const start = mark();
  const renaming = renamingOf(position);
  const places = v128.load(renaming);
  const paints = v128.load(renaming, 16);
  let a: u64 = 0;
  let b: u64 = 0;
  for (let index = 0, size = position.size, set = position.set; index < size; index++) {
    const hash = inline.always(hashRenamed(intAt(set, index), places, paints));
    a += hash;
    b += inline.always(scramble(hash));
  }
  position.keyA += a;
  position.keyB += b;
  release(start);
}

function sumPlain(position: Position): void {
  for (let index = 0; index < position.size; index++) {
    const fields = fieldsOf(intAt(position.set, index));
    const hash = inline.always(scramble(fields));
    position.keyA += hash;
    position.keyB += inline.always(scramble(hash));
  }
}

export function computeKey(position: Position, upToSymmetry: bool): void {
  // No best strategy needs more guesses than there are codes, so a higher limit is none.
  position.keyA = scramble(
    ~(<u64>min(position.guessesLeft, position.size)) ^ (u64(question.isConsistent) << 40),
  );
  position.keyB = scramble(position.keyA);
  if (upToSymmetry && position.size >= RENAME_FROM) sumRenamed(position);
  else sumPlain(position);
}

/** Gives `move` the key of a guess at a position whose own key was made with `renaming`. */
export function computeMoveKey(
  move: Position,
  position: Position,
  renaming: usize,
  guess: i32,
): void {
  const hash = hashRenamed(guess, v128.load(renaming), v128.load(renaming, 16));
  move.keyA = scramble(position.keyA ^ hash);
  move.keyB = scramble(position.keyB ^ hash);
}
