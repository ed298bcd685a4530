// The *merit* of a guess is the number of its parts that do not win, plus 2 if it is in the set. This
// works out the merits of all guesses of a multiset on one small set.
//
// Each answer has a bit, and the win has two, so a guess's merit is the number of bits that the set's
// codes give it. A guess has a byte in each of a few *slots*, and all answers with one number of shared pegs
// lie in one slot. From 8 pegs on a byte is not enough for them, and there is a second *layer* of slots.
import { Position } from "../memory/position";
import { clear, intAt, mark, release, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes } from "./codes";
import { largestByte, zeros } from "./lanes";
import { multisets, tableOf } from "./multisets";
import { Secrets } from "./split-tables";

/** For each layer and number of shared pegs, 32 bytes: the bits for each number of exact pegs, and then 64 times the slot. */
let answerBits: usize = 0;
let slotCount: usize = 0;
let layers = 0;

/** An answer with s shared pegs takes one of s + 1 bits. The widest go first, each where it fits. */
function assignSlots(layer: i32): void {
  const used = clear(reserve(64), 64);
  for (let shared = codes.pegs; shared >= 0; shared--) {
    const to = answerBits + (layer << 9) + (shared << 5);
    const width = max(0, min(8, shared + 1 - 8 * layer));
    let slot = 0;
    while (intAt(used, slot) + width > 8) slot++;
    for (let exact = 0; exact <= shared; exact++) {
      // All pegs but one are never exact when all are shared, so the win can take that bit too.
      const bits = exact === codes.pegs ? 3 << (exact - 1) : 1 << exact;
      store<u8>(to + exact, (bits >> (8 * layer)) << intAt(used, slot));
    }
    setInt(used, slot, intAt(used, slot) + width);
    store<i32>(to, slot << 6, 16);
    slotCount = max(slotCount, <usize>slot + 1);
  }
}

export function useAnswerBits(): void {
  answerBits = clear(reserve(1024), 1024);
  slotCount = 0;
  layers = (codes.pegs >> 3) + 1;
  for (let layer = 0; layer < layers; layer++) assignSlots(layer);
}

/** `left` and `right` are a secret's two entries in the split tables. */
function enterAnswers(slot: usize, bits: v128, left: usize, right: usize): void {
  const exact = i8x16.add(v128.load(left), v128.load(right));
  v128.store(slot, v128.or(v128.load(slot), v128.swizzle(bits, exact)));
}

@unmanaged
export class Merits {
  position: Position;
  /** The set, and for each of its codes that code's table. They are filled in when they are first needed. */
  secrets: Secrets;
  tables: usize;
  isFilled: bool;
  /** For each lane its merit, once `rate` has been at its multiset. */
  byLane: usize;

  /** It is reserved. */
  static of(position: Position): Merits {
    const merits = changetype<Merits>(reserve(offsetof<Merits>()));
    merits.position = position;
    merits.secrets = Secrets.reserve(position.size);
    merits.tables = reserve((<usize>position.size) << 2);
    merits.isFilled = false;
    merits.byLane = reserve(multisets.lanes);
    return merits;
  }

  /** Makes the multiset the one at hand for `secrets`. */
  turnTo(multiset: i32): void {
    for (let index = 0; !this.isFilled && index < this.position.size; index++) {
      const code = intAt(this.position.set, index);
      this.secrets.place(index, code);
      setInt(this.tables, index, <i32>inline.always(tableOf(code)));
    }
    this.isFilled = true;
    this.secrets.findEntries(multiset);
  }

  /** Adds one layer to the merits of `width` vectors of a multiset, from its lane `lane` on. Returns the highest of each byte. */
  private rateVectors(multiset: i32, lane: usize, width: i32, layer: i32, slots: usize): v128 {
    const end = slots + (slotCount << 6);
    for (let slot = slots; slot < end; slot += 64) {
      v128.store(slot, zeros());
      if (width > 1) v128.store(slot, zeros(), 16);
      if (width > 2) v128.store(slot, zeros(), 32);
      if (width > 2) v128.store(slot, zeros(), 48);
    }
    const ofLayer = answerBits + (layer << 9);
    let entries = this.secrets.entries;
    for (let at = this.tables, last = at + (this.position.size << 2); at < last; at += 4) {
      const ofShared = ofLayer + ((<usize>load<u8>(load<usize>(at) + multiset)) << 5);
      const bits = v128.load(ofShared);
      const slot = slots + load<usize>(ofShared, 16);
      const left = load<usize>(entries) + lane;
      const right = load<usize>(entries, 4) + lane;
      entries += 8;
      inline.always(enterAnswers(slot, bits, left, right));
      if (width > 1) inline.always(enterAnswers(slot + 16, bits, left + 16, right + 16));
      if (width > 2) inline.always(enterAnswers(slot + 32, bits, left + 32, right + 32));
      if (width > 2) inline.always(enterAnswers(slot + 48, bits, left + 48, right + 48));
    }
    const to = this.byLane + intAt(multisets.starts, multiset) + lane;
    let highest = zeros();
    for (let at: usize = 0; at < (<usize>width) << 4; at += 16) {
      let merits = layer ? v128.load(to + at) : zeros();
      for (let slot = slots + at; slot < end; slot += 64) {
        merits = i8x16.add(merits, i8x16.popcnt(v128.load(slot)));
      }
      v128.store(to + at, merits);
      highest = i8x16.max_u(highest, merits);
    }
    return highest;
  }

  /** Works out the merits of a multiset's guesses, and returns the highest. */
  rate(multiset: i32): i32 {
    this.turnTo(multiset);
    const start = mark();
    const slots = reserve(1024);
    const end = <usize>(intAt(multisets.starts, multiset + 1) - intAt(multisets.starts, multiset));
    spend(<f64>this.position.size * <f64>(end + 32) * 0.004);
    let highest = zeros();
    for (let layer = 0; layer < layers; layer++) {
      let lane: usize = 0;
      for (; lane + 64 <= end; lane += 64) {
        highest = i8x16.max_u(
          highest,
          inline.always(this.rateVectors(multiset, lane, 4, layer, slots)),
        );
      }
      if (lane + 32 <= end) {
        highest = i8x16.max_u(
          highest,
          inline.always(this.rateVectors(multiset, lane, 2, layer, slots)),
        );
        lane += 32;
      }
      if (lane < end)
        highest = i8x16.max_u(
          highest,
          inline.always(this.rateVectors(multiset, lane, 1, layer, slots)),
        );
    }
    release(start);
    return largestByte(highest);
  }
}
