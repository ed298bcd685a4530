// A set's codes by their multisets. A multiset that the set does not hold has a merit of `codes.foreignMerit` at
// most, so above that the bound by colours needs only the set's own multisets, which are few.
import { Position } from "../memory/position";
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { codes } from "./codes";
import { zeros } from "./lanes";
import { multisetOf, multisets, tableOf } from "./multisets";
import { Secrets } from "./split-tables";

/** The most that `count` codes which share `shared` pegs with a guess add to its merit. */
export function meritOf(count: v128, shared: i32): v128 {
  if (shared < codes.pegs) return i8x16.min_u(count, i8x16.splat(<i8>(shared + 1)));
  return i8x16.add(i8x16.min_u(count, i8x16.splat(<i8>shared)), i8x16.min_u(count, i8x16.splat(1)));
}

/** A *class* is up to 255 codes of the set that have one multiset. */
@unmanaged
export class Classes {
  count: i32;
  /** The set, class after class. For each class where it starts, its multiset, and its table. */
  secrets: Secrets;
  starts: usize;
  multisetOf: usize;
  tables: usize;
  /** The size of an array with a byte for each class, a multiple of 16. */
  bytes: usize;
  /** For each class and number of shared pegs, an array: the class's size where it shares that many. */
  shares: usize;
  sharesBytes: usize;
  /** For each number of shared pegs, the classes that share as many with the multiset at hand; their number; and their codes'. */
  multiset: i32;
  groups: usize;
  lengths: usize;
  sizes: usize;

  /** It is reserved. */
  static of(position: Position): Classes {
    const classes = changetype<Classes>(reserve(offsetof<Classes>()));
    classes.sort(position);
    classes.compare();
    classes.groups = reserve((<usize>(classes.count * (codes.pegs + 1))) << 2);
    classes.lengths = reserve(64);
    classes.sizes = reserve(64);
    return classes;
  }

  sizeOf(cls: i32): i32 {
    return intAt(this.starts, cls + 1) - intAt(this.starts, cls);
  }

  /** The pegs that the class shares with the multiset. */
  shared(cls: i32, multiset: i32): i32 {
    return load<u8>(intAt(this.tables, cls) + multiset);
  }

  membersOf(group: i32): usize {
    return this.groups + ((<usize>(group * this.count)) << 2);
  }

  private sort(position: Position): void {
    const size = position.size;
    const bytes = (<usize>size) << 2;
    const latest = clear(reserve(multisets.bytes << 2), multisets.bytes << 2);
    const classOf = reserve(bytes);
    const starts = clear(reserve(bytes + 4), bytes + 4);
    this.secrets = Secrets.reserve(size);
    this.multisetOf = reserve(bytes);
    this.tables = reserve(bytes);
    let count = 0;
    for (let index = 0; index < size; index++) {
      const multiset = multisetOf(intAt(position.set, index));
      let cls = intAt(latest, multiset) - 1;
      if (cls < 0 || intAt(starts, cls) === 255) {
        cls = count++;
        setInt(latest, multiset, count);
        setInt(this.multisetOf, cls, multiset);
        setInt(this.tables, cls, <i32>tableOf(intAt(position.set, index)));
      }
      setInt(classOf, index, cls);
      setInt(starts, cls, intAt(starts, cls) + 1);
    }
    for (let cls = 0, end = 0; cls <= count; cls++) {
      end += intAt(starts, cls);
      setInt(starts, cls, end);
    }
    for (let index = 0; index < size; index++) {
      const place = intAt(starts, intAt(classOf, index)) - 1;
      setInt(starts, intAt(classOf, index), place);
      this.secrets.place(place, intAt(position.set, index));
    }
    this.count = count;
    this.starts = starts;
  }

  private compare(): void {
    const count = this.count;
    const bytes = <usize>((count + 15) & ~15);
    this.bytes = bytes;
    this.sharesBytes = (bytes * (codes.pegs + 1) + 63) & ~63;
    this.shares = clear(reserve(this.sharesBytes * count), this.sharesBytes * count);
    for (let cls = 0; cls < count; cls++) {
      const shares = this.shares + this.sharesBytes * cls;
      const size = this.sizeOf(cls);
      for (let other = 0; other < count; other++) {
        store<u8>(shares + bytes * this.shared(cls, intAt(this.multisetOf, other)) + other, size);
      }
    }
  }

  /** Sorts the classes into groups, by the pegs that they share with the multiset. */
  group(multiset: i32): void {
    this.multiset = multiset;
    const lengths = clear(this.lengths, 48);
    const sizes = clear(this.sizes, 48);
    for (let cls = 0, count = this.count; cls < count; cls++) {
      const group = this.shared(cls, multiset);
      const length = intAt(lengths, group);
      setInt(this.membersOf(group), length, cls);
      setInt(lengths, group, length + 1);
      setInt(sizes, group, intAt(sizes, group) + this.sizeOf(cls));
    }
  }

  /** Writes for each class the bound by colours of its multiset on one group, and returns the highest of each byte. */
  boundOn(group: i32, counts: usize, to: usize): v128 {
    const first = this.membersOf(group);
    const end = first + ((<usize>intAt(this.lengths, group)) << 2);
    const stride = this.sharesBytes;
    for (let at: usize = 0; at < stride; at += 64) {
      let a = zeros();
      let b = zeros();
      let c = zeros();
      let d = zeros();
      for (let next = first, base = this.shares + at; next < end; next += 4) {
        const shares = base + stride * load<usize>(next);
        a = i8x16.add_sat_u(a, v128.load(shares));
        b = i8x16.add_sat_u(b, v128.load(shares, 16));
        c = i8x16.add_sat_u(c, v128.load(shares, 32));
        d = i8x16.add_sat_u(d, v128.load(shares, 48));
      }
      v128.store(counts + at, a);
      v128.store(counts + at, b, 16);
      v128.store(counts + at, c, 32);
      v128.store(counts + at, d, 48);
    }
    let highest = zeros();
    for (let at: usize = 0, bytes = this.bytes; at < bytes; at += 16) {
      let bound = zeros();
      for (let shared = 0; shared <= codes.pegs; shared++) {
        const count = v128.load(counts + bytes * shared + at);
        bound = i8x16.add(bound, inline.always(meritOf(count, shared)));
      }
      v128.store(to + at, bound);
      highest = i8x16.max_u(highest, bound);
    }
    return highest;
  }
}
