// Counts the parts of a set of any size under a *batch* of 32 guesses of one multiset. The set's codes
// fall into groups by the pegs that they share with the multiset, so only the exact pegs are left to count.
import { Position } from "../memory/position";
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes, copiesOf } from "./codes";
import { zeros } from "./lanes";
import { multisetOf, multisets } from "./multisets";

export const BATCH = 32;
/** A code is five offsets of 16 bits into the table, one for each pair of its pegs. */
const CODE_BYTES: usize = 10;

function addWide(to: usize, bytes: v128): void {
  const low = i16x8.extend_low_i8x16_u(bytes);
  const high = i16x8.extend_high_i8x16_u(bytes);
  v128.store(to, i32x4.add(v128.load(to), i32x4.extend_low_i16x8_u(low)));
  v128.store(to, i32x4.add(v128.load(to, 16), i32x4.extend_high_i16x8_u(low)), 16);
  v128.store(to, i32x4.add(v128.load(to, 32), i32x4.extend_low_i16x8_u(high)), 32);
  v128.store(to, i32x4.add(v128.load(to, 48), i32x4.extend_high_i16x8_u(high)), 48);
}

/** Counts up to 255 codes with `exact` to `exact` + 3 exact pegs, and adds that to the four arrays at `to`. */
function countRun(table: usize, next: usize, end: usize, pairs: i32, exact: i32, to: usize): void {
  const one = i8x16.splat(1);
  const exact0 = i8x16.splat(<i8>exact);
  const exact1 = i8x16.add(exact0, one);
  const exact2 = i8x16.add(exact1, one);
  const exact3 = i8x16.add(exact2, one);
  let a0 = zeros();
  let a1 = zeros();
  let a2 = zeros();
  let a3 = zeros();
  let b0 = zeros();
  let b1 = zeros();
  let b2 = zeros();
  let b3 = zeros();
  for (; next < end; next += CODE_BYTES) {
    let entry = table + load<u16>(next);
    let a = v128.load(entry);
    let b = v128.load(entry, 16);
    entry = table + load<u16>(next, 2);
    a = i8x16.add(a, v128.load(entry));
    b = i8x16.add(b, v128.load(entry, 16));
    for (let pair: usize = 2; pair < <usize>pairs; pair++) {
      entry = table + load<u16>(next + (pair << 1));
      a = i8x16.add(a, v128.load(entry));
      b = i8x16.add(b, v128.load(entry, 16));
    }
    a0 = i8x16.sub(a0, i8x16.eq(a, exact0));
    a1 = i8x16.sub(a1, i8x16.eq(a, exact1));
    a2 = i8x16.sub(a2, i8x16.eq(a, exact2));
    a3 = i8x16.sub(a3, i8x16.eq(a, exact3));
    b0 = i8x16.sub(b0, i8x16.eq(b, exact0));
    b1 = i8x16.sub(b1, i8x16.eq(b, exact1));
    b2 = i8x16.sub(b2, i8x16.eq(b, exact2));
    b3 = i8x16.sub(b3, i8x16.eq(b, exact3));
  }
  inline.always(addWide(to, a0));
  inline.always(addWide(to + 64, b0));
  inline.always(addWide(to + 128, a1));
  inline.always(addWide(to + 192, b1));
  inline.always(addWide(to + 256, a2));
  inline.always(addWide(to + 320, b2));
  inline.always(addWide(to + 384, a3));
  inline.always(addWide(to + 448, b3));
}

@unmanaged
export class Counter {
  /** The set by its classes: for each its copies and its number of codes; and their codes in turn. */
  classes: i32;
  copies: usize;
  lengths: usize;
  sorted: usize;
  /** The set by its groups under the multiset at hand, and where each group starts. */
  grouped: usize;
  groupStarts: usize;
  /** For each peg, the colours of the batch's guesses. The caller writes them. */
  columns: usize;
  /** For each pair of pegs and colours that the set has: a word that names them, and the batch's exact pegs there. */
  entries: i32;
  names: usize;
  table: usize;
  /** For each number of exact pegs, an integer for each guess: the size of that part of the group. */
  sizes: usize;

  /** It is reserved. */
  static of(position: Position): Counter {
    const counter = changetype<Counter>(reserve(offsetof<Counter>()));
    const size = <usize>position.size;
    counter.copies = reserve(size << 3);
    counter.lengths = reserve(size << 2);
    counter.sorted = reserve(size * CODE_BYTES);
    counter.grouped = reserve(size * CODE_BYTES + 16);
    counter.groupStarts = reserve(64);
    counter.columns = reserve(11 * BATCH);
    counter.names = reserve(4096);
    counter.table = clear(reserve(1024 * BATCH), BATCH);
    counter.sizes = reserve(13 * 4 * BATCH);
    counter.sort(position);
    return counter;
  }

  /** Entry 0 is for a pair that the rules lack, and a last peg with no partner has it in a column of no colour. */
  private writeCode(code: i32, known: usize, to: usize): void {
    store<u16>(to, 0, 2);
    for (let peg = 0, colors = codes.paints + code * 10; peg < codes.pegs; peg += 2) {
      const second = peg + 1 < codes.pegs ? <i32>load<u8>(colors + peg, 1) : 0;
      const name = (peg << 7) | ((<i32>load<u8>(colors + peg)) << 4) | second;
      if (!load<u16>(known + (name << 1))) {
        setInt(this.names, this.entries, name);
        store<u16>(known + (name << 1), BATCH * ++this.entries);
      }
      store<u16>(to + peg, load<u16>(known + (name << 1)));
    }
  }

  private sort(position: Position): void {
    const size = position.size;
    const places = clear(reserve(multisets.bytes << 2), multisets.bytes << 2);
    const known = clear(reserve(256 * (codes.pegs + 1)), 256 * (codes.pegs + 1));
    const firsts = reserve((<usize>size) << 2);
    let classes = 0;
    for (let index = 0; index < size; index++) {
      const multiset = multisetOf(intAt(position.set, index));
      if (intAt(places, multiset) === 0) setInt(firsts, classes++, intAt(position.set, index));
      setInt(places, multiset, intAt(places, multiset) + 1);
    }
    for (let cls = 0, start = 0; cls < classes; cls++) {
      const first = intAt(firsts, cls);
      const length = intAt(places, multisetOf(first));
      store<u64>(this.copies + (cls << 3), copiesOf(first));
      setInt(this.lengths, cls, length);
      setInt(places, multisetOf(first), start);
      start += length;
    }
    this.classes = classes;
    this.entries = 0;
    for (let index = 0; index < size; index++) {
      const code = intAt(position.set, index);
      const place = intAt(places, multisetOf(code));
      setInt(places, multisetOf(code), place + 1);
      this.writeCode(code, known, this.sorted + CODE_BYTES * place);
    }
    memory.fill(this.columns + BATCH * codes.pegs, 255, BATCH);
  }

  /** Writes for each number of shared pegs an integer: the size of that group under the multiset. */
  countGroups(multiset: i32, to: usize): void {
    const copies = copiesOf(intAt(multisets.firsts, multiset));
    v128.store(to, zeros());
    v128.store(to, zeros(), 16);
    v128.store(to, zeros(), 32);
    let length = this.lengths;
    for (let at = this.copies, end = at + (this.classes << 3); at < end; at += 8, length += 4) {
      const size = to + ((<usize>popcnt(copies & load<u64>(at))) << 2);
      store<i32>(size, load<i32>(size) + load<i32>(length));
    }
  }

  /** Makes the multiset the one at hand. `sizes` are those of its groups. */
  group(multiset: i32, sizes: usize): void {
    const copies = copiesOf(intAt(multisets.firsts, multiset));
    const starts = this.groupStarts;
    for (let shared = 0, end = this.grouped; shared <= codes.pegs; shared++) {
      end += CODE_BYTES * intAt(sizes, shared);
      setInt(starts, shared, <i32>end);
    }
    for (let cls = 0, from = this.sorted; cls < this.classes; cls++) {
      const shared = <i32>popcnt(copies & load<u64>(this.copies + (cls << 3)));
      let to = <usize>intAt(starts, shared);
      for (
        const end = from + CODE_BYTES * intAt(this.lengths, cls);
        from < end;
        from += CODE_BYTES
      ) {
        to -= CODE_BYTES;
        store<u64>(to, load<u64>(from));
        store<u16>(to, load<u16>(from, 8), 8);
      }
      setInt(starts, shared, <i32>to);
    }
  }

  /** Call it once `columns` holds a new batch. */
  fillTable(): void {
    const columns = this.columns;
    for (
      let at = this.names, end = at + (this.entries << 2), to = this.table + BATCH;
      at < end;
      at += 4, to += BATCH
    ) {
      const name = load<i32>(at);
      const column = columns + 2 * BATCH * (name >> 8);
      const first = i8x16.splat(<i8>((name >> 4) & 15));
      const second = i8x16.splat(<i8>(name & 15));
      const a = i8x16.add(
        i8x16.eq(v128.load(column), first),
        i8x16.eq(v128.load(column, 32), second),
      );
      const b = i8x16.add(
        i8x16.eq(v128.load(column, 16), first),
        i8x16.eq(v128.load(column, 48), second),
      );
      v128.store(to, i8x16.neg(a));
      v128.store(to, i8x16.neg(b), 16);
    }
  }

  /** Writes `sizes` for the group of `size` codes that share that many pegs. */
  count(shared: i32, size: i32): void {
    spend(0.06 * <f64>(size + 12));
    const pairs = (codes.pegs + 1) >> 1;
    const first = <usize>intAt(this.groupStarts, shared);
    const end = first + CODE_BYTES * size;
    const table = this.table;
    for (let exact = 1; exact <= shared; exact += 4) {
      const to = clear(this.sizes + 4 * BATCH * exact, 16 * BATCH);
      for (let from = first; from < end; from += 255 * CODE_BYTES) {
        const stop = min(end, from + 255 * CODE_BYTES);
        if (pairs === 3) inline.always(countRun(table, from, stop, 3, exact, to));
        else countRun(table, from, stop, pairs, exact, to);
      }
    }
    for (let none = this.sizes, last = none + 4 * BATCH; none < last; none += 16) {
      let rest = i32x4.splat(size);
      for (let next = none + 4 * BATCH * shared; next > none; next -= 4 * BATCH)
        rest = i32x4.sub(rest, v128.load(next));
      v128.store(none, rest);
    }
  }

  /** The guesses, as bits, that leave `size` codes of the counted group with that many exact pegs. */
  lanesWith(exact: i32, size: i32): i32 {
    let lanes = 0;
    for (let lane = 0; lane < BATCH; lane += 4) {
      const sizes = v128.load(this.sizes + 4 * (BATCH * exact + lane));
      lanes |= i32x4.bitmask(i32x4.eq(sizes, i32x4.splat(size))) << lane;
    }
    return lanes;
  }
}
