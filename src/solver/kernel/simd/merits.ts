// The *merit* of a guess is the number of its parts that do not win, plus 2 if it is in the set. This
// works out the merits of all guesses of a multiset on one small set, from the rows of rows.ts.
import { Position } from "../memory/position";
import { intAt, mark, release, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { largestByte, zeros } from "./lanes";
import { multisets, tableOf } from "./multisets";
import { kept, listRows } from "./rows";

function orInto(to: usize, from: usize): void {
  v128.store(to, v128.or(v128.load(to), v128.load(from)));
}

@unmanaged
export class Merits {
  position: Position;
  /** For each code of the set its table, and its row. They are listed for this generation of rows. */
  tables: usize;
  rows: usize;
  generation: i32;
  /** For each lane its merit, once `rate` has been at its multiset. */
  byLane: usize;

  /** It is reserved. */
  static of(position: Position): Merits {
    const merits = changetype<Merits>(reserve(offsetof<Merits>()));
    merits.position = position;
    merits.tables = reserve((<usize>position.size) << 2);
    merits.rows = reserve((<usize>position.size) << 2);
    merits.generation = -1;
    merits.byLane = reserve(multisets.lanes);
    return merits;
  }

  /** Makes `tables` and `rows` valid, until those of another set are asked for. */
  prepare(): void {
    if (this.generation === kept.generation) return;
    const set = this.position.set;
    const size = this.position.size;
    listRows(set, size, this.rows);
    for (let index = 0; index < size; index++) {
      setInt(this.tables, index, <i32>inline.always(tableOf(intAt(set, index))));
    }
    this.generation = kept.generation;
  }

  /** Adds one layer to the merits of `width` vectors of a multiset, from `lane` on. Returns the highest of each byte. */
  private rateVectors(multiset: usize, lane: usize, width: i32, layer: i32, slots: usize): v128 {
    const end = slots + ((<usize>kept.slots) << 6);
    for (let slot = slots; slot < end; slot += 64) {
      v128.store(slot, zeros());
      if (width > 1) v128.store(slot, zeros(), 16);
      if (width > 2) v128.store(slot, zeros(), 32);
      if (width > 2) v128.store(slot, zeros(), 48);
    }
    const rows = this.rows;
    const tables = this.tables;
    const slotOf = kept.slotOf + (layer << 6);
    const offset = lane + multisets.lanes * layer;
    for (let at: usize = 0, last = (<usize>this.position.size) << 2; at < last; at += 4) {
      const slot = slots + intAt(slotOf, load<u8>(load<usize>(tables + at) + multiset));
      const row = load<usize>(rows + at) + offset;
      inline.always(orInto(slot, row));
      if (width > 1) inline.always(orInto(slot + 16, row + 16));
      if (width > 2) inline.always(orInto(slot + 32, row + 32));
      if (width > 2) inline.always(orInto(slot + 48, row + 48));
    }
    let highest = zeros();
    for (let at: usize = 0; at < (<usize>width) << 4; at += 16) {
      let merits = layer ? v128.load(this.byLane + lane + at) : zeros();
      for (let slot = slots + at; slot < end; slot += 64) {
        merits = i8x16.add(merits, i8x16.popcnt(v128.load(slot)));
      }
      v128.store(this.byLane + lane + at, merits);
      highest = i8x16.max_u(highest, merits);
    }
    return highest;
  }

  /** Works out the merits of a multiset's guesses, and returns the highest. */
  rate(multiset: i32): i32 {
    this.prepare();
    const start = mark();
    const slots = reserve(1024);
    const first = <usize>intAt(multisets.starts, multiset);
    const end = <usize>intAt(multisets.starts, multiset + 1);
    spend(<f64>this.position.size * <f64>(end - first + 32) * 0.004);
    let highest = zeros();
    for (let layer = 0; layer < kept.layers; layer++) {
      let lane = first;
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
