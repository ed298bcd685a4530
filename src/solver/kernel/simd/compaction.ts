// The guesses that a ranking goes through, a lane each. Where symmetry has left only some of them,
// they are packed into fewer strips, so that no lane is scored in vain.

import { Position } from "../memory/position";
import { clear, intAt, reserve } from "../memory/stack";
import { codes } from "./codes";
import { bitOf, hasLane, listLanes, setLane } from "./lanes";
import { enterHolder, holderBytes, maskOf, planes } from "./planes";

/** Packing a guess costs about as much as scoring a code against this part of a strip. */
const PACKING_COST = 0.05;

@unmanaged
export class CompactedCandidates {
  strips: i32;
  holders: usize;
  /** Masks of the lanes that are to be weighed, and of those that are in the set. */
  wanted: usize;
  members: usize;
  /** For each lane its guess, ascending; or 0 if every lane is the guess of its own number. */
  guesses: usize;

  static of(position: Position, among: usize): CompactedCandidates {
    const compacted = changetype<CompactedCandidates>(reserve(offsetof<CompactedCandidates>()));
    compacted.strips = planes.strips;
    compacted.holders = planes.allHolders;
    compacted.wanted = among;
    compacted.members = maskOf(position.set, position.size);
    compacted.guesses = 0;
    compacted.packIfWorthIt(position.size);
    return compacted;
  }

  guessIn(lane: i32): i32 {
    return this.guesses ? intAt(this.guesses, lane) : lane;
  }

  private packIfWorthIt(size: i32): void {
    let count = 0;
    let busyStrips = 0;
    for (let strip = 0, at = this.wanted; strip < planes.strips; strip++) {
      const before = count;
      for (const end = at + 64; at < end; at += 8) count += <i32>popcnt(load<u64>(at));
      busyStrips += i32(count > before);
    }
    const packedStrips = (count + 511) >> 9;
    if (<f64>(busyStrips - packedStrips) * <f64>(size + 3) <= PACKING_COST * <f64>count) return;

    const guesses = reserve((<usize>count) << 2);
    for (let block = 0, to = guesses; block << 7 < codes.count; block++) {
      to = listLanes(bitOf(this.wanted, block), block << 7, to);
    }
    const maskBytes = (<usize>packedStrips) << 6;
    const holders = clear(reserve(holderBytes(packedStrips)), holderBytes(packedStrips));
    const wanted = clear(reserve(maskBytes), maskBytes);
    const members = clear(reserve(maskBytes), maskBytes);
    for (let lane = 0; lane < count; lane++) {
      enterHolder(holders, lane, intAt(guesses, lane));
      setLane(wanted, lane);
      if (hasLane(this.members, intAt(guesses, lane))) setLane(members, lane);
    }
    this.strips = packedStrips;
    this.holders = holders;
    this.wanted = wanted;
    this.members = members;
    this.guesses = guesses;
  }
}
