// The exact pegs between a secret and the guesses of a multiset, from two tables that fit in the
// processor's cache: one for each half of the pegs. Number a multiset's colours from 0, and give all other
// colours the next number. Multisets of one *shape*, such as AABC and CCEF, then have the same tables.
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { codes } from "./codes";
import { multisets } from "./multisets";

@unmanaged
export class Shape {
  /** How many numbers there are for colours. */
  base: i32;
  /** The size of an entry, which has a byte for each lane of the multiset. */
  entryBytes: i32;
  /** The entries for the first half, by its pegs' numbers as digits. Those for the second follow from entry `split` on. */
  entries: usize;
  split: i32;
  isWritten: bool;
}

/** For each multiset its shape, and a vector with the number of each colour. */
let shapes: usize = 0;
let numbers: usize = 0;

function half(): i32 {
  return codes.pegs >> 1;
}

function entriesFor(base: i32, pegs: i32): i32 {
  return pegs === 0 ? 1 : base * entriesFor(base, pegs - 1);
}

function reserveShape(multiset: i32, held: i32): Shape {
  const shape = changetype<Shape>(reserve(offsetof<Shape>()));
  shape.base = min(held + 1, codes.colors);
  shape.entryBytes = (intAt(multisets.sizes, multiset) + 31) & ~31;
  shape.split = entriesFor(shape.base, half());
  const count = shape.split + entriesFor(shape.base, codes.pegs - half());
  shape.entries = reserve(count * shape.entryBytes);
  shape.isWritten = false;
  return shape;
}

export function useShapes(): void {
  shapes = reserve((<usize>multisets.count) << 2);
  numbers = reserve((<usize>multisets.count) << 4);
  // A shape is named by a bit for each peg of the multiset's first guess at which a colour begins.
  const byName = clear(reserve(4 << codes.pegs), 4 << codes.pegs);
  for (let multiset = 0; multiset < multisets.count; multiset++) {
    const numbering = numbers + (multiset << 4);
    let name = 0;
    let held = 0;
    for (let color = 0, peg = 0; color < codes.colors; color++) {
      const copies = <i32>load<u8>(multisets.holders + multisets.bytes * color + multiset);
      store<u8>(numbering + color, copies ? held++ : 255);
      if (copies) name |= 1 << peg;
      peg += copies;
    }
    v128.store(numbering, i8x16.min_u(v128.load(numbering), i8x16.splat(<i8>held)));
    if (!intAt(byName, name)) setInt(byName, name, changetype<i32>(reserveShape(multiset, held)));
    setInt(shapes, multiset, intAt(byName, name));
  }
}

/** Writes the entries for the pegs from `from` to `end`, and returns where they end. */
function writeEntries(multiset: i32, shape: Shape, from: i32, end: i32, to: usize): usize {
  const numbering = v128.load(numbers + (multiset << 4));
  for (let entry = 0; entry < entriesFor(shape.base, end - from); entry++) {
    clear(to, shape.entryBytes);
    for (let peg = end - 1, rest = entry; peg >= from; peg--, rest /= shape.base) {
      const number = i8x16.splat(<i8>(rest % shape.base));
      const column = multisets.columns + multisets.lanes * peg + intAt(multisets.starts, multiset);
      for (let at = 0; at < intAt(multisets.sizes, multiset); at += 16) {
        const isExact = i8x16.eq(v128.swizzle(numbering, v128.load(column + at)), number);
        v128.store(to + at, i8x16.sub(v128.load(to + at), isExact));
      }
    }
    to += shape.entryBytes;
  }
  return to;
}

export function shapeOf(multiset: i32): Shape {
  const shape = changetype<Shape>(intAt(shapes, multiset));
  if (!shape.isWritten) {
    const second = writeEntries(multiset, shape, 0, half(), shape.entries);
    writeEntries(multiset, shape, half(), codes.pegs, second);
    shape.isWritten = true;
  }
  return shape;
}

/** A list of secrets, whose entries can be found for any multiset. */
@unmanaged
export class Secrets {
  /** The list's length, rounded up to 16. For each peg an array of that size, with the colours. */
  bytes: usize;
  columns: usize;
  /** For each secret, the addresses of its two entries for the multiset at hand. */
  entries: usize;

  static reserve(size: i32): Secrets {
    const secrets = changetype<Secrets>(reserve(offsetof<Secrets>()));
    secrets.bytes = (size + 15) & ~15;
    secrets.columns = reserve(secrets.bytes * codes.pegs);
    secrets.entries = reserve(secrets.bytes << 3);
    return secrets;
  }

  place(index: i32, code: i32): void {
    for (let peg = 0, at = this.columns + index; peg < codes.pegs; peg++, at += this.bytes) {
      store<u8>(at, load<u8>(codes.paints + code * 10 + peg));
    }
  }

  findEntries(multiset: i32): void {
    const shape = shapeOf(multiset);
    const numbering = v128.load(numbers + (multiset << 4));
    const base = i16x8.splat(<i16>shape.base);
    const entryBytes = i32x4.splat(shape.entryBytes >> 5);
    const second = shape.entries + shape.split * shape.entryBytes;
    const starts = i64x2.splat(<i64>shape.entries | ((<i64>second) << 32));
    const bytes = this.bytes;
    const middle = this.columns + bytes * half();
    const end = this.columns + bytes * codes.pegs;
    for (let at: usize = 0, to = this.entries; at < bytes; at += 16, to += 128) {
      let a = i16x8.splat(0);
      let b = a;
      let c = a;
      let d = a;
      let column = this.columns;
      for (; column < middle; column += bytes) {
        const digits = v128.swizzle(numbering, v128.load(column + at));
        a = i16x8.add(i16x8.mul(a, base), i16x8.extend_low_i8x16_u(digits));
        b = i16x8.add(i16x8.mul(b, base), i16x8.extend_high_i8x16_u(digits));
      }
      for (; column < end; column += bytes) {
        const digits = v128.swizzle(numbering, v128.load(column + at));
        c = i16x8.add(i16x8.mul(c, base), i16x8.extend_low_i8x16_u(digits));
        d = i16x8.add(i16x8.mul(d, base), i16x8.extend_high_i8x16_u(digits));
      }
      inline.always(writeAddresses(to, a, c, entryBytes, starts));
      inline.always(writeAddresses(to + 64, b, d, entryBytes, starts));
    }
  }
}

function addressesOf(entries: v128, size: v128, starts: v128): v128 {
  return i32x4.add(starts, i32x4.shl(i32x4.dot_i16x8_s(entries, size), 5));
}

/** From the numbers of eight secrets' first and second entries. `size` counts 32 bytes, so that it fits 15 bits. */
function writeAddresses(to: usize, first: v128, second: v128, size: v128, starts: v128): void {
  const low = i16x8.shuffle(first, second, 0, 8, 1, 9, 2, 10, 3, 11);
  const high = i16x8.shuffle(first, second, 4, 12, 5, 13, 6, 14, 7, 15);
  v128.store(to, inline.always(addressesOf(i32x4.extend_low_i16x8_u(low), size, starts)));
  v128.store(to, inline.always(addressesOf(i32x4.extend_high_i16x8_u(low), size, starts)), 16);
  v128.store(to, inline.always(addressesOf(i32x4.extend_low_i16x8_u(high), size, starts)), 32);
  v128.store(to, inline.always(addressesOf(i32x4.extend_high_i16x8_u(high), size, starts)), 48);
}
