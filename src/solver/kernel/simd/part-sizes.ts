// The sizes of the parts under 32 guesses of a multiset, counted group by group and class by class. A *block*
// holds those of 16 guesses: a vector for each number of exact pegs, with sizes that stop at 255.
import { clear, intAt, reserve } from "../memory/stack";
import { spend } from "../memory/thread";
import { Classes, meritOf } from "./classes";
import { codes, foreignMeritIn } from "./codes";
import { zeros } from "./lanes";
import { multisets } from "./multisets";

/** Room for 13 vectors. */
const BLOCK: usize = 208;

function addTo(to: usize, counts: v128): void {
  v128.store(to, i8x16.add_sat_u(v128.load(to), counts));
}

/**
 * Writes three counts to a class's block, and then what they leave of `uncounted`, which is the next
 * count if that is the last. It adds all four to the group's block.
 */
function enter(block: usize, all: usize, uncounted: v128, a: v128, b: v128, c: v128): void {
  const d = i8x16.sub(i8x16.sub(uncounted, a), i8x16.add(b, c));
  v128.store(block, a);
  v128.store(block, b, 16);
  v128.store(block, c, 32);
  v128.store(block, d, 48);
  inline.always(addTo(all, a));
  inline.always(addTo(all + 16, b));
  inline.always(addTo(all + 32, c));
  inline.always(addTo(all + 48, d));
}

@unmanaged
export class PartSizes {
  classes: Classes;
  /** For each of the two vectors of guesses, a block for each class and then one for each group. */
  blocks: usize;
  vectorBytes: usize;
  scratch: usize;

  static of(classes: Classes): PartSizes {
    const partSizes = changetype<PartSizes>(reserve(offsetof<PartSizes>()));
    partSizes.classes = classes;
    partSizes.vectorBytes = BLOCK * (classes.count + codes.pegs + 1);
    partSizes.blocks = reserve(2 * partSizes.vectorBytes);
    partSizes.scratch = reserve((<usize>(codes.pegs + 1)) << 6);
    return partSizes;
  }

  blockOf(vector: i32, group: i32): usize {
    return this.blocks + this.vectorBytes * vector + BLOCK * (this.classes.count + group);
  }

  /** Writes the blocks of a group and its classes, for the guesses from `lane` on in the multiset at hand. */
  count(group: i32, lane: usize): void {
    const classes = this.classes;
    const length = intAt(classes.lengths, group);
    spend(<f64>(intAt(classes.sizes, group) + 4 * length + 12) * 0.04);
    const second = this.vectorBytes;
    const entries = classes.secrets.entries;
    const first = classes.membersOf(group);
    // With a fourth count for each vector, the processor would run out of registers.
    for (let exact = 0; exact < max(1, group); exact += 3) {
      const all = clear(this.blockOf(0, group) + (exact << 4), 64);
      clear(all + second, 64);
      const exact0 = i8x16.splat(<i8>exact);
      const exact1 = i8x16.splat(<i8>(exact + 1));
      const exact2 = i8x16.splat(<i8>(exact + 2));
      for (let member = first; member < first + (length << 2); member += 4) {
        const cls = load<i32>(member);
        let a0 = zeros();
        let a1 = zeros();
        let a2 = zeros();
        let b0 = zeros();
        let b1 = zeros();
        let b2 = zeros();
        const end = entries + (intAt(classes.starts, cls + 1) << 3);
        for (let next = entries + (intAt(classes.starts, cls) << 3); next < end; next += 8) {
          const left = load<usize>(next) + lane;
          const right = load<usize>(next, 4) + lane;
          const a = i8x16.add(v128.load(left), v128.load(right));
          a0 = i8x16.sub(a0, i8x16.eq(a, exact0));
          a1 = i8x16.sub(a1, i8x16.eq(a, exact1));
          a2 = i8x16.sub(a2, i8x16.eq(a, exact2));
          const b = i8x16.add(v128.load(left, 16), v128.load(right, 16));
          b0 = i8x16.sub(b0, i8x16.eq(b, exact0));
          b1 = i8x16.sub(b1, i8x16.eq(b, exact1));
          b2 = i8x16.sub(b2, i8x16.eq(b, exact2));
        }
        const block = this.blocks + BLOCK * cls + (exact << 4);
        const size = i8x16.splat(<i8>classes.sizeOf(cls));
        inline.always(enter(block, all, exact ? v128.load(block) : size, a0, a1, a2));
        inline.always(
          enter(block + second, all + second, exact ? v128.load(block + second) : size, b0, b1, b2),
        );
      }
    }
  }

  /**
   * The guesses, as bits, for which `boundParts` with the multiset of `cls` could matter. `bound` is that
   * multiset's on the whole group. A part loses of it what it lacks of the codes of `cls`, and with none
   * of them, the multiset is foreign to it.
   */
  mayRaise(vector: i32, group: i32, cls: i32, bound: i32, highest: usize): i32 {
    const classes = this.classes;
    if (classes.shared(cls, classes.multiset) !== group) return 0;
    // Only such a multiset can have a second class.
    if (intAt(multisets.sizes, intAt(classes.multisetOf, cls)) > 255) return 0xffff;
    const pegs = i8x16.splat(<i8>codes.pegs);
    const foreign = i8x16.splat(<i8>foreignMeritIn(group));
    const others = i8x16.splat(<i8>(bound - min(classes.sizeOf(cls), codes.pegs)));
    const block = this.blocks + this.vectorBytes * vector + BLOCK * cls;
    let isHigher = zeros();
    for (let at: usize = 0; at < 48; at += 16) {
      const most = i8x16.add(others, i8x16.min_u(v128.load(block + at), pegs));
      const beyond = i8x16.sub_sat_u(most, i8x16.max_u(v128.load(highest + at), foreign));
      isHigher = v128.or(isHigher, i8x16.min_u(beyond, v128.load(block + at)));
    }
    return i8x16.bitmask(i8x16.ne(isHigher, zeros()));
  }

  /**
   * Raises the three vectors at `highest` to the bound by colours of `multiset` on the group's parts with 0,
   * 1 and 2 exact pegs. The group has been counted.
   */
  boundParts(vector: i32, group: i32, multiset: i32, highest: usize): void {
    const classes = this.classes;
    const counts = this.scratch;
    const pegs = codes.pegs;
    for (let at = counts, end = counts + ((<usize>pegs) << 6); at <= end; at += 64) {
      v128.store(at, zeros());
      v128.store(at, zeros(), 16);
      v128.store(at, zeros(), 32);
    }
    const length = intAt(classes.lengths, group);
    spend(<f64>length * 0.04 + 0.4);
    const tables = classes.tables;
    const blocks = this.blocks + this.vectorBytes * vector;
    for (let next = classes.membersOf(group), end = next + (length << 2); next < end; next += 4) {
      const cls = load<i32>(next);
      const block = blocks + BLOCK * cls;
      const to = counts + ((<usize>load<u8>(intAt(tables, cls) + multiset)) << 6);
      inline.always(addTo(to, v128.load(block)));
      inline.always(addTo(to + 16, v128.load(block, 16)));
      inline.always(addTo(to + 32, v128.load(block, 32)));
    }
    let a = zeros();
    let b = zeros();
    let c = zeros();
    for (let shared = 0, at = counts; shared <= pegs; shared++, at += 64) {
      a = i8x16.add(a, inline.always(meritOf(v128.load(at), shared)));
      b = i8x16.add(b, inline.always(meritOf(v128.load(at, 16), shared)));
      c = i8x16.add(c, inline.always(meritOf(v128.load(at, 32), shared)));
    }
    v128.store(highest, i8x16.max_u(v128.load(highest), a));
    v128.store(highest, i8x16.max_u(v128.load(highest, 16), b), 16);
    v128.store(highest, i8x16.max_u(v128.load(highest, 32), c), 32);
  }
}
