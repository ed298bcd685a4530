// Scores one secret against 512 guesses at a time, a strip. The result is a plane for each answer
// that does not win: 64 bytes with a bit for each guess that gets this answer. A secret's planes
// for all strips are its row.

import { clear, intAt, reserve } from "../memory/stack";
import { codes, featuresOf, SHARED_FEATURES } from "./codes";
import { carryOf, setLane, zeros } from "./lanes";

/** The sizes of planes, and what they are made from. */
@unmanaged
class Planes {
  strips: i32;
  /** The size of a mask with a bit for every guess. */
  maskBytes: usize;
  /** The size of one strip's planes. */
  stripBytes: usize;
  /** A row of zeros, to pad a list of rows with. */
  emptyRow: usize;
  /** For each strip and feature, the guesses that have it. */
  allHolders: usize;
  /** For each number of exact pegs, and of shared pegs, the guesses of a strip that have it. */
  byExact: usize;
  byShared: usize;
}

export let planes: Planes = changetype<Planes>(0);

export function holderBytes(stripCount: i32): usize {
  return (<usize>(stripCount * (codes.featureCount + 1))) << 6;
}

export function holdersOf(strip: i32, feature: i32): usize {
  return planes.allHolders + holderBytes(strip) + ((<usize>feature) << 6);
}

function holdersAt(base: usize, feature: usize): usize {
  return base + ((<usize>load<u8>(feature)) << 6);
}

/** Marks `lane` as a holder of each feature of `code`. */
export function enterHolder(holders: usize, lane: i32, code: i32): void {
  const base = holders + holderBytes(lane >> 9) + <usize>((lane & 511) >> 3);
  const bit = 1 << (lane & 7);
  for (let at = featuresOf(code), end = at + codes.pegs; at < end; at++) {
    const place = holdersAt(base, at);
    const copy = holdersAt(base, at + SHARED_FEATURES);
    store<u8>(place, <i32>load<u8>(place) | bit);
    store<u8>(copy, <i32>load<u8>(copy) | bit);
  }
}

export function slicePlanes(): void {
  planes = changetype<Planes>(reserve(offsetof<Planes>()));
  planes.strips = (codes.count + 511) >> 9;
  planes.maskBytes = (<usize>planes.strips) << 6;
  planes.stripBytes = (<usize>codes.answers) << 6;
  planes.allHolders = clear(reserve(holderBytes(planes.strips)), holderBytes(planes.strips));
  planes.emptyRow = clear(
    reserve(planes.stripBytes * planes.strips),
    planes.stripBytes * planes.strips,
  );
  planes.byExact = reserve(11 * 64);
  planes.byShared = reserve(11 * 64);
  for (let code = 0; code < codes.count; code++) enterHolder(planes.allHolders, code, code);
}

/** Sorts a strip's guesses by how many of five features they have, into six planes at `to`. */
function sortByFive(base: usize, features: usize, to: usize): void {
  const p0 = holdersAt(base, features);
  const p1 = holdersAt(base, features + 1);
  const p2 = holdersAt(base, features + 2);
  const p3 = holdersAt(base, features + 3);
  const p4 = holdersAt(base, features + 4);
  for (let at: usize = 0; at < 64; at += 16) {
    const a = v128.load(p0 + at);
    const b = v128.load(p1 + at);
    const c = v128.load(p2 + at);
    const d = v128.load(p3 + at);
    const e = v128.load(p4 + at);
    const oddAB = v128.xor(a, b);
    const oddABC = v128.xor(oddAB, c);
    const oddDE = v128.xor(d, e);
    const carry1 = carryOf(a, b, oddAB, c);
    const carry2 = carryOf(d, e, oddDE, oddABC);
    const odd = v128.xor(oddDE, oddABC);
    const twoOrMore = v128.or(carry1, carry2);
    const twoOrThree = v128.xor(carry1, carry2);
    const fourOrFive = v128.and(carry1, carry2);
    v128.store(to + at, v128.not(v128.or(twoOrMore, odd)));
    v128.store(to + at, v128.andnot(odd, twoOrMore), 64);
    v128.store(to + at, v128.andnot(twoOrThree, odd), 128);
    v128.store(to + at, v128.and(twoOrThree, odd), 192);
    v128.store(to + at, v128.andnot(fourOrFive, odd), 256);
    v128.store(to + at, v128.and(fourOrFive, odd), 320);
  }
}

/** The same for one feature a peg: each feature past the fifth moves its holders up a plane. */
function sortByFeatures(base: usize, features: usize, to: usize): void {
  sortByFive(base, features, to);
  for (let peg: usize = 5; peg < <usize>codes.pegs; peg++) {
    for (let at: usize = 0; at < 64; at += 16) {
      const has = v128.load(holdersAt(base, features + peg) + at);
      let risen = zeros();
      for (let plane = to + at; plane <= to + at + (peg << 6); plane += 64) {
        const old = v128.load(plane);
        v128.store(plane, v128.or(v128.andnot(old, has), risen));
        risen = v128.and(old, has);
      }
      v128.store(to + at + ((peg + 1) << 6), risen);
    }
  }
}

/** `base` is the holders of one strip. */
export function writePlanes(secret: i32, base: usize, to: usize): void {
  sortByFeatures(base, featuresOf(secret), planes.byExact);
  sortByFeatures(base, featuresOf(secret) + SHARED_FEATURES, planes.byShared);
  const end = to + planes.stripBytes;
  const exacts = planes.byExact;
  for (let shared = <usize>codes.leastShared; to < end; shared++) {
    const lanes = planes.byShared + (shared << 6);
    const a = v128.load(lanes);
    const b = v128.load(lanes, 16);
    const c = v128.load(lanes, 32);
    const d = v128.load(lanes, 48);
    const stop = min(end, to + ((shared + 1) << 6));
    for (let exact = exacts; to < stop; exact += 64, to += 64) {
      v128.store(to, v128.and(a, v128.load(exact)));
      v128.store(to, v128.and(b, v128.load(exact, 16)), 16);
      v128.store(to, v128.and(c, v128.load(exact, 32)), 32);
      v128.store(to, v128.and(d, v128.load(exact, 48)), 48);
    }
  }
}

/** A mask of the guesses that are in the set. It is reserved. */
export function maskOf(set: usize, size: i32): usize {
  const mask = clear(reserve(planes.maskBytes), planes.maskBytes);
  for (let index = 0; index < size; index++) setLane(mask, intAt(set, index));
  return mask;
}
