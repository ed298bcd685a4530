// A symmetry of a set permutes positions and colours and maps the set onto itself. It maps each
// guess to one of the same cost, so only the first guess of each orbit need be tried. Every
// symmetry that is found here has been checked on the whole set; one that is missed only costs time.

import { Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { intAt, mark, release, reserve, setInt } from "../memory/stack";
import { codes, countPlaces, featuresOf, heldBy, indexOf, placeFeature } from "../simd/codes";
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
import { dropHolders, multisetOf, multisets } from "../simd/multisets";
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
export class Symmetries {
  position: Position;
  members: usize;
  counts: usize;
  /** For each colour, the last earlier one with which it can be swapped; or -1. */
  partners: usize;
  /** The symmetries found, and the one being tried. */
  mappings: usize;
  found: i32;
  /** For each of them the two colours that it swaps, as bits; or 0 if it moves a position. */
  swapped: usize;
  positions: usize;
  paints: usize;
  ordersLeft: i32;
  /** Whether one of them moves a position. */
  hasMoves: bool;

  /** It is reserved. Moves of positions are dear to find, and are looked for only if `isThorough`. */
  static of(position: Position, isThorough: bool): Symmetries {
    const symmetries = changetype<Symmetries>(reserve(offsetof<Symmetries>()));
    symmetries.position = position;
    symmetries.members = maskOf(position.set, position.size);
    symmetries.counts = countPlaces(position.set, position.size);
    symmetries.partners = reserve(64);
    symmetries.mappings = reserve(MAPPING_BYTES * (MOST_MAPPINGS + 1));
    symmetries.swapped = reserve((MOST_MAPPINGS + 1) << 2);
    symmetries.found = 0;
    symmetries.positions = identity(codes.pegs);
    symmetries.paints = identity(codes.colors);
    symmetries.findColorSwaps();
    const swaps = symmetries.found;
    if (isThorough) symmetries.findPositionMoves();
    symmetries.hasMoves = symmetries.found > swaps;
    return symmetries;
  }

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
  keepIfSymmetry(swapped: i32): bool {
    const mapping = this.mappings + MAPPING_BYTES * this.found;
    writeMapping(mapping, this.positions, this.paints);
    for (let index = 0; index < this.position.size; index++) {
      const image = imageOf(mapping, intAt(this.position.set, index));
      if (!hasGuess(this.members, image)) return false;
    }
    setInt(this.swapped, this.found++, swapped);
    return true;
  }

  findColorSwaps(): void {
    for (let later = 0; later < codes.colors; later++) {
      let earlier = later - 1;
      while (earlier >= 0 && !this.canSwap(earlier, later)) earlier--;
      setInt(this.partners, later, earlier);
    }
  }

  /** Where guesses may repeat, one absent colour stands in for all, so their swaps need no mapping. */
  canSwap(earlier: i32, later: i32): bool {
    if (!this.columnsMatch(earlier, later, codes.pegs)) return false;
    if (codes.guessesRepeat && this.isAbsent(later)) return true;
    swap(this.paints, earlier, later);
    const isSymmetry = this.keepIfSymmetry((1 << earlier) | (1 << later));
    swap(this.paints, earlier, later);
    return isSymmetry;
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
    if (length === codes.pegs) return this.keepIfSymmetry(0);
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

  /**
   * Adds the orbit of a guess to the mask `reached`, and returns whether it was new. With
   * `isByMultiset`, each guess stands for its multiset, and is the first of it.
   */
  reach(first: i32, reached: usize, isByMultiset: bool): bool {
    if (hasGuess(reached, first)) return false;
    const start = mark();
    const queue = reserve((<usize>codes.count) << 2);
    addGuess(reached, first);
    setInt(queue, 0, first);
    for (let next = 0, length = 1; next < length; next++) {
      const guess = intAt(queue, next);
      for (let index = 0; index < this.found; index++) {
        // Guesses that are tried hold the first few of the colours that can be swapped, and a move keeps
        // their order. So a swap with a colour that the guess lacks is no step between two of them.
        if (intAt(this.swapped, index) & ~heldBy(guess)) continue;
        let image = imageOf(this.mappings + MAPPING_BYTES * index, guess);
        if (isByMultiset) image = intAt(multisets.firsts, multisetOf(image));
        if (hasGuess(reached, image)) continue;
        addGuess(reached, image);
        setInt(queue, length++, image);
      }
    }
    release(start);
    return true;
  }

  /** Keeps the first guess of each orbit in the list. */
  dropImages(list: Shortlist): void {
    if (this.found === 0) return;
    const reached = noGuess();
    const count = list.count;
    list.count = 0;
    for (let index = 0; index < count; index++) {
      const entry = list.at(index);
      if (this.reach(entry.guess, reached, false))
        list.append(entry.weight, entry.guess, entry.bound);
    }
  }

  /** Clears the byte of each multiset that holds a colour and lacks the earlier one with which that can be swapped. */
  dropLaterMultisets(bytes: usize): void {
    for (let later = 1; later < codes.colors; later++) {
      const earlier = intAt(this.partners, later);
      if (earlier >= 0) dropHolders(bytes, earlier, later);
    }
  }

  /** Of the multisets whose byte is set, keeps one of each orbit. */
  dropImageMultisets(bytes: usize): void {
    if (this.found === 0) return;
    const reached = noGuess();
    for (let multiset = 0; multiset < multisets.count; multiset++) {
      if (
        load<u8>(bytes + multiset) &&
        !this.reach(intAt(multisets.firsts, multiset), reached, true)
      )
        store<u8>(bytes + multiset, 0);
    }
  }
}

/** Drops the guesses in which `later` shows up before `earlier` has, or at all if that is -1. */
function dropEarlyUse(distinct: usize, earlier: i32, later: i32): void {
  for (let at: usize = 0; at < maskBytes; at += 16) {
    let seen = zeros();
    let early = zeros();
    for (let position = 0; position < codes.pegs; position++) {
      const here = v128.load(holdersOf(placeFeature(position, later)) + at);
      early = v128.or(early, v128.andnot(here, seen));
      if (earlier < 0) continue;
      seen = v128.or(seen, v128.load(holdersOf(placeFeature(position, earlier)) + at));
    }
    v128.store(distinct + at, v128.andnot(v128.load(distinct + at), early));
  }
}

/** A reserved mask of guesses that holds, for every allowed guess, one of the same cost that does not come after it. */
export function distinctGuesses(position: Position, isThorough: bool): usize {
  const distinct = question.isConsistent ? maskOf(position.set, position.size) : everyGuess();
  const start = mark();
  const symmetries = Symmetries.of(position, isThorough);
  for (let later = 1; later < codes.colors; later++) {
    const earlier = intAt(symmetries.partners, later);
    // An absent colour earns no key, so the first such colour can stand in for the others.
    const isSpare = codes.guessesRepeat && symmetries.isAbsent(later);
    if (earlier >= 0) dropEarlyUse(distinct, isSpare ? -1 : earlier, later);
  }
  const reached = noGuess();
  for (let guess = 0; symmetries.hasMoves && guess < codes.count; guess++) {
    if ((guess & 63) === 0 && load<u64>(distinct + (guess >> 3)) === 0) guess += 63;
    else if (hasGuess(distinct, guess) && !symmetries.reach(guess, reached, false))
      dropGuess(distinct, guess);
  }
  release(start);
  return distinct;
}

/** The most colours that the set holds and of which any two can be swapped, as bits. */
export function findTwins(position: Position): i32 {
  const start = mark();
  const symmetries = Symmetries.of(position, false);
  let most = 0;
  for (let last = 0; last < codes.colors; last++) {
    let twins = 0;
    for (let color = last; color >= 0; color = intAt(symmetries.partners, color))
      twins |= 1 << color;
    if (!symmetries.isAbsent(last) && popcnt(twins) > popcnt(most)) most = twins;
  }
  release(start);
  return most;
}
