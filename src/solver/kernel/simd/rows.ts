// The planes of the secrets that the search is working on, kept for all strips.

import { clear, intAt, reserve, setInt } from "../memory/stack";
import { codes } from "./codes";
import { holdersOf, planes, writePlanes } from "./planes";

/** A row is all planes of one secret. */
@unmanaged
class KeptRows {
  /** How many rows can be kept. Sets of up to this size are read from kept rows. */
  capacity: i32;
  start: usize;
  count: i32;
  /** For each code its row, or 0. */
  rowOf: usize;
}

export let kept: KeptRows = changetype<KeptRows>(0);

export function keepRows(capacity: i32): void {
  kept = changetype<KeptRows>(reserve(offsetof<KeptRows>()));
  kept.capacity = capacity;
  kept.count = 0;
  kept.start = reserve((planes.stripBytes * planes.strips + 64) * capacity);
  kept.rowOf = clear(reserve((<usize>codes.count) << 2), (<usize>codes.count) << 2);
}

/** The rows of a set, padded with empty rows to a multiple of 4. The list is reserved. */
export function rowsOf(set: usize, size: i32): usize {
  let missing = 0;
  for (let index = 0; index < size; index++)
    missing += i32(intAt(kept.rowOf, intAt(set, index)) === 0);
  if (kept.count + missing > kept.capacity) {
    // The search dwells on one subtree for long, so starting afresh costs little.
    clear(kept.rowOf, (<usize>codes.count) << 2);
    kept.count = 0;
  }
  const list = reserve((<usize>(size + 3)) << 2);
  for (let index = 0; index < size; index++) {
    const secret = intAt(set, index);
    if (intAt(kept.rowOf, secret) === 0) {
      // The odd 64 bytes keep equal places of different rows out of one cache set.
      const row = kept.start + ((planes.stripBytes * planes.strips) | 64) * kept.count++;
      for (let strip = 0; strip < planes.strips; strip++) {
        writePlanes(secret, holdersOf(strip, 0), row + planes.stripBytes * strip);
      }
      setInt(kept.rowOf, secret, <i32>row);
    }
    setInt(list, index, intAt(kept.rowOf, secret));
  }
  for (let index = size; index & 3; index++) setInt(list, index, <i32>planes.emptyRow);
  return list;
}
