// A symmetry of a set permutes positions and colours and maps the set onto itself. It maps each
// guess to one of the same cost, so only the first guess of each orbit need be tried. Every
// symmetry that is used has been checked on the whole set; one that is missed only costs time.

import { Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { intAt, mark, release, reserve, setInt } from "../memory/stack";
import { codes, countPlaces, featuresOf, indexOf, placeFeature } from "../simd/codes";
import { zeros } from "../simd/lanes";
import {
  addGuess,
  dropGuess,
  everyGuess,
  hasGuess,
  holdersOf,
  maskBytes,
  maskOf,
  noGuess,
} from "../simd/masks";
import { question } from "./question";

/**
 * A mapping is a word for each place feature, and a code's image is the sum of its features' words.
 * That sum is the image's index where guesses may repeat, and else its fields.
 */
const MAPPING_BYTES: usize = 800;
/** At most 9 swaps of colours and 45 moves of a position; with more colours there are 4 pegs at most. */
const MOST_MAPPINGS: usize = 54;
/** How many orders of the positions are tried for one set. */
const MOST_ORDERS = 2000;

/** Fills in the mapping that sends position p to `positions[p]` and colour c to `paints[c]`. */
function writeMapping(mapping: usize, positions: usize, paints: usize): void {
  for (let position = 0; position < codes.pegs; position++) {
    const place = intAt(positions, position);
    let unit = (<u64>1) << (<u64>(codes.guessesRepeat ? 0 : 5 * place));
    for (let later = place + 1; codes.guessesRepeat && later < codes.pegs; later++)
      unit *= codes.colors;
    for (let color = 0; color < codes.colors; color++, mapping += 8) {
      store<u64>(mapping, <u64>intAt(paints, color) * unit);
    }
  }
}

function imageOf(mapping: usize, code: i32): i32 {
  let sum: u64 = 0;
  for (let at = featuresOf(code), end = at + codes.pegs; at < end; at++) {
    sum += load<u64>(mapping + ((<usize>load<u8>(at)) << 3));
  }
  return codes.guessesRepeat ? <i32>sum : indexOf(sum);
}

function identity(length: i32): usize {
  const array = reserve((<usize>length) << 2);
  for (let index = 0; index < length; index++) setInt(array, index, index);
  return array;
}

function swap(array: usize, one: i32, other: i32): void {
  const kept = intAt(array, one);
  setInt(array, one, intAt(array, other));
  setInt(array, other, kept);
}

@unmanaged
class Symmetries {
  position: Position;
  members: usize;
  counts: usize;
  /** The guesses that are still to be tried. */
  distinct: usize;
  /** The symmetries found, and the one being tried. */
  mappings: usize;
  found: i32;
  positions: usize;
  paints: usize;
  ordersLeft: i32;

  count(position: i32, color: i32): i32 {
    return intAt(this.counts, placeFeature(position, color));
  }

  /** Could `color` become `image`, judging by the first `length` positions? */
  columnsMatch(color: i32, image: i32, length: i32): bool {
    for (let position = 0; position < length; position++) {
      const moved = intAt(this.positions, position);
      if (this.count(position, color) !== this.count(moved, image)) return false;
    }
    return true;
  }

  isAbsent(color: i32): bool {
    for (let position = 0; position < codes.pegs; position++) {
      if (this.count(position, color) > 0) return false;
    }
    return true;
  }

  /** Keeps the permutation being tried if it maps the set into itself, and hence onto itself. */
  keepIfSymmetry(): bool {
    const mapping = this.mappings + MAPPING_BYTES * this.found;
    writeMapping(mapping, this.positions, this.paints);
    for (let index = 0; index < this.position.size; index++) {
      const image = imageOf(mapping, intAt(this.position.set, index));
      if (!hasGuess(this.members, image)) return false;
    }
    this.found++;
    return true;
  }

  /** Drops the guesses in which `later` shows up before `earlier` has, or at all if that is -1. */
  dropEarlyUse(earlier: i32, later: i32): void {
    for (let at: usize = 0; at < maskBytes; at += 16) {
      let seen = zeros();
      let early = zeros();
      for (let position = 0; position < codes.pegs; position++) {
        const here = v128.load(holdersOf(placeFeature(position, later)) + at);
        early = v128.or(early, v128.andnot(here, seen));
        if (earlier < 0) continue;
        seen = v128.or(seen, v128.load(holdersOf(placeFeature(position, earlier)) + at));
      }
      v128.store(this.distinct + at, v128.andnot(v128.load(this.distinct + at), early));
    }
  }

  findColorSwaps(): void {
    for (let later = 1; later < codes.colors; later++) {
      for (let earlier = later - 1; earlier >= 0; earlier--) {
        if (!this.columnsMatch(earlier, later, codes.pegs)) continue;
        if (codes.guessesRepeat && this.isAbsent(later)) {
          // An absent colour earns no key, so the first such colour can stand in for the others.
          this.dropEarlyUse(-1, later);
          break;
        }
        swap(this.paints, earlier, later);
        const isSymmetry = this.keepIfSymmetry();
        swap(this.paints, earlier, later);
        if (!isSymmetry) continue;
        this.dropEarlyUse(earlier, later);
        break;
      }
    }
  }

  /** Gives each colour the first free image that suits the first `length` positions. */
  matchColors(length: i32): bool {
    let taken = 0;
    for (let color = 0; color < codes.colors; color++) {
      let image = 0;
      while (
        image < codes.colors &&
        ((taken >> image) & 1 || !this.columnsMatch(color, image, length))
      ) {
        image++;
      }
      if (image === codes.colors) return false;
      taken |= 1 << image;
      setInt(this.paints, color, image);
    }
    return true;
  }

  /** Looks for one symmetry that moves the first `length` positions as they are moved now. */
  complete(length: i32): bool {
    if (this.ordersLeft-- <= 0 || !this.matchColors(length)) return false;
    if (length === codes.pegs) return this.keepIfSymmetry();
    for (let other = length; other < codes.pegs; other++) {
      swap(this.positions, length, other);
      const isFound = this.complete(length + 1);
      swap(this.positions, length, other);
      if (isFound) return true;
    }
    return false;
  }

  /** For each position, symmetries that fix those before it and move it to a later one. */
  findPositionMoves(): void {
    this.ordersLeft = MOST_ORDERS;
    for (let position = 0; position < codes.pegs; position++) {
      for (let other = position + 1; other < codes.pegs; other++) {
        swap(this.positions, position, other);
        this.complete(position + 1);
        swap(this.positions, position, other);
      }
    }
  }

  /** Of the guesses that are still to be tried, keeps the first of each orbit. */
  dropOrbits(): void {
    const reached = noGuess();
    const queue = reserve((<usize>codes.count) << 2);
    const end = this.mappings + MAPPING_BYTES * this.found;
    for (let first = 0; first < codes.count; first++) {
      if ((first & 63) === 0 && load<u64>(this.distinct + (first >> 3)) === 0) first += 63;
      if (!hasGuess(this.distinct, first)) continue;
      addGuess(reached, first);
      setInt(queue, 0, first);
      for (let next = 0, length = 1; next < length; next++) {
        for (let mapping = this.mappings; mapping < end; mapping += MAPPING_BYTES) {
          const image = imageOf(mapping, intAt(queue, next));
          if (hasGuess(reached, image)) continue;
          addGuess(reached, image);
          dropGuess(this.distinct, image);
          setInt(queue, length++, image);
        }
      }
    }
  }
}

/** Drops guesses from the mask, each in favour of an equal one. */
function dropEquals(position: Position, distinct: usize, isThorough: bool): void {
  const start = mark();
  const symmetries = changetype<Symmetries>(reserve(offsetof<Symmetries>()));
  symmetries.position = position;
  symmetries.members = maskOf(position.set, position.size);
  symmetries.counts = countPlaces(position.set, position.size);
  symmetries.distinct = distinct;
  symmetries.mappings = reserve(MAPPING_BYTES * (MOST_MAPPINGS + 1));
  symmetries.found = 0;
  symmetries.positions = identity(codes.pegs);
  symmetries.paints = identity(codes.colors);
  symmetries.findColorSwaps();
  if (isThorough) {
    const swaps = symmetries.found;
    symmetries.findPositionMoves();
    if (symmetries.found > swaps) symmetries.dropOrbits();
  }
  release(start);
}

/**
 * A reserved mask of guesses that holds, for every allowed guess, one of the same cost that does not come
 * after it. Moves of positions are dear to find, and are looked for only if `isThorough`.
 */
export function distinctGuesses(position: Position, isThorough: bool): usize {
  const distinct = question.isConsistent ? maskOf(position.set, position.size) : everyGuess();
  dropEquals(position, distinct, isThorough);
  return distinct;
}

/** Takes from a sorted list the guesses that a move of positions makes of an earlier one. */
export function dropImages(position: Position, list: Shortlist): void {
  const start = mark();
  const listed = noGuess();
  for (let index = 0; index < list.count; index++) addGuess(listed, list.at(index).guess);
  dropEquals(position, listed, true);
  const count = list.count;
  list.count = 0;
  for (let index = 0; index < count; index++) {
    const entry = list.at(index);
    if (hasGuess(listed, entry.guess)) list.append(entry.weight, entry.guess, entry.bound);
  }
  release(start);
}
