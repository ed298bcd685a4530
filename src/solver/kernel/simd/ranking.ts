// Finds the guesses that weigh least under a metric. The part sizes of 128 guesses are counted at
// once, and only the guesses whose number of parts and largest part allow it are weighed singly.

import { Metric } from "../memory/metric";
import { Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { clear, intAt, mark, release, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes } from "./codes";
import { CompactedCandidates } from "./compaction";
import {
  addUp,
  bitOf,
  bitsFor,
  byteOfLane,
  hasLane,
  increment,
  lanesAbove,
  lanesEqual,
  listLanes,
  ones,
  raiseTo,
  toBytes,
  zeros,
} from "./lanes";
import { holderBytes, planes, writePlanes } from "./planes";

/** How many secrets' planes are made at a time. */
const BATCH = 16;

/** The state of one ranking. */
@unmanaged
class Ranking {
  position: Position;
  metric: Metric;
  list: Shortlist;
  bounds: usize;
  compacted: CompactedCandidates;
  /** For each vector of the strip and each answer, a counter of `bits` bits: the part's size. */
  sizes: usize;
  bits: i32;
  /** For each number of parts, the largest part with which a guess outside the set can get in. */
  limits: usize;
  /** The fewest parts with a limit above 0. */
  fewestParts: i32;
  threshold: f64;

  counter(vector: i32, answer: i32): usize {
    return this.sizes + ((<usize>((vector * codes.answers + answer) * this.bits)) << 4);
  }

  updateLimits(): void {
    this.threshold = this.list.threshold;
    const size = this.position.size;
    this.fewestParts = codes.answers + 1;
    // A guess outside the set that leaves it whole is of no use.
    for (let parts = min(codes.answers, size); parts >= 2; parts--) {
      const limit = this.metric.largestUnder(size, parts, this.threshold);
      setInt(this.limits, parts, limit);
      if (limit > 0) this.fewestParts = parts;
    }
  }

  addRows(rows: usize, count: i32, offset: usize, wanted: usize): void {
    const bits = this.bits;
    for (let vector = 0; vector < 4; vector++) {
      if (!v128.any_true(bitOf(wanted, vector))) continue;
      let counter = this.counter(vector, 0);
      const first = offset + ((<usize>vector) << 4);
      for (let at = first, end = first + planes.stripBytes; at < end; at += 64) {
        inline.always(addUp(counter, bits, rows, count, at));
        counter += (<usize>bits) << 4;
      }
    }
  }

  countSizes(strip: i32, wanted: usize): void {
    const size = this.position.size;
    spend(4 * <f64>size + 16);
    clear(this.sizes, planes.stripBytes * this.bits);
    const start = mark();
    const holders = this.compacted.holders + holderBytes(strip);
    const batch = reserve(planes.stripBytes * BATCH);
    const rows = reserve(BATCH << 2);
    for (let first = 0; first < size; first += BATCH) {
      let count = 0;
      for (; count < min(BATCH, size - first); count++) {
        const row = batch + planes.stripBytes * count;
        writePlanes(intAt(this.position.set, first + count), holders, row);
        setInt(rows, count, <i32>row);
      }
      for (; count & 3; count++) setInt(rows, count, <i32>planes.emptyRow);
      this.addRows(rows, count, 0, wanted);
    }
    release(start);
  }

  /** The lanes whose number of parts and largest part do not rule them out. */
  hopefuls(vector: i32): v128 {
    if (this.threshold === Infinity) return ones();
    const start = mark();
    const bits = this.bits;
    const partBits = bitsFor(codes.answers);
    const largest = clear(reserve((<usize>bits) << 4), (<usize>bits) << 4);
    const parts = clear(reserve((<usize>partBits) << 4), (<usize>partBits) << 4);
    for (let answer = 0; answer < codes.answers; answer++) {
      const present = raiseTo(largest, this.counter(vector, answer), bits);
      inline.always(increment(parts, 0, partBits, present));
    }
    let lanes = zeros();
    for (let count = this.fewestParts; count <= min(codes.answers, this.position.size); count++) {
      const tooLarge = lanesAbove(largest, bits, intAt(this.limits, count));
      lanes = v128.or(lanes, v128.andnot(lanesEqual(parts, partBits, count), tooLarge));
    }
    release(start);
    return lanes;
  }

  /** Weighs the lanes listed from `lanes` to `end`, which belong to one vector, one by one. */
  weigh(vector: i32, lanes: usize, end: usize): void {
    const start = mark();
    const digits = (this.bits + 7) >> 3;
    const stride = (<usize>codes.answers) << 7;
    const bytes = reserve(stride * digits);
    for (let digit = 0, to = bytes; digit < digits; digit++) {
      for (let answer = 0; answer < codes.answers; answer++, to += 128) {
        toBytes(this.counter(vector, answer) + ((<usize>digit) << 7), this.bits - 8 * digit, to);
      }
    }
    const metric = this.metric;
    const weights = metric.weights;
    const takesMost = metric.takesMost;
    const bounds = this.bounds;
    const whole = <usize>this.position.size;
    for (; lanes < end; lanes += 4) {
      const lane = load<i32>(lanes);
      const isMember = hasLane(this.compacted.members, lane);
      let weight = metric.add(0, 1, i32(isMember));
      let bound = <i32>whole;
      let isUseless = false;
      for (let at = bytes + byteOfLane(lane), last = at + stride; at < last; at += 128) {
        let size = <usize>load<u8>(at);
        if (digits > 1) size |= (<usize>load<u8>(at + stride)) << 8;
        if (digits > 2) size |= (<usize>load<u8>(at + 2 * stride)) << 16;
        const partWeight = load<f64>(weights + (size << 3));
        if (!takesMost) weight += partWeight;
        else if (partWeight > weight) weight = partWeight;
        isUseless = isUseless || size === whole;
        if (bounds) bound += load<i32>(bounds + (size << 2));
      }
      if (isMember) weight -= metric.bonus;
      if (!isUseless) this.list.offer(weight, this.compacted.guessIn(lane), bound);
    }
    release(start);
  }
}

/**
 * Offers the list the guesses of the mask `among` that can get in, and sorts it. `bounds` has a
 * lower bound for a part of each size from 0, or is 0 if the entries need no bounds.
 */
export function rank(
  position: Position,
  among: usize,
  metric: Metric,
  bounds: usize,
  list: Shortlist,
): void {
  const start = mark();
  const ranking = changetype<Ranking>(reserve(offsetof<Ranking>()));
  ranking.position = position;
  ranking.metric = metric;
  ranking.list = list;
  ranking.bounds = bounds;
  const compacted = CompactedCandidates.of(position, among);
  ranking.compacted = compacted;
  ranking.bits = max(3, bitsFor(position.size));
  ranking.sizes = reserve(planes.stripBytes * ranking.bits);
  ranking.limits = reserve((<usize>(codes.answers + 1)) << 2);
  ranking.updateLimits();
  const wanted = reserve(64);
  const listed = reserve(128 << 2);

  for (let strip = 0; strip < compacted.strips; strip++) {
    let any = zeros();
    for (let vector = 0; vector < 4; vector++) {
      let lanes = bitOf(compacted.wanted, 4 * strip + vector);
      if (ranking.fewestParts > codes.answers) {
        lanes = v128.and(lanes, bitOf(compacted.members, 4 * strip + vector));
      }
      v128.store(wanted + ((<usize>vector) << 4), lanes);
      any = v128.or(any, lanes);
    }
    if (!v128.any_true(any)) continue;
    ranking.countSizes(strip, wanted);
    for (let vector = 0; vector < 4; vector++) {
      if (!v128.any_true(bitOf(wanted, vector))) continue;
      const block = 4 * strip + vector;
      const hopefuls = v128.or(ranking.hopefuls(vector), bitOf(compacted.members, block));
      const end = listLanes(v128.and(hopefuls, bitOf(wanted, vector)), block << 7, listed);
      if (end > listed) ranking.weigh(vector, listed, end);
      if (list.threshold !== ranking.threshold) ranking.updateLimits();
    }
  }
  release(start);
  list.sort();
}
