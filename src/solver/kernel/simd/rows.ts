// A secret's *row* has a byte for each lane of multisets.ts, with a bit set for the answer to that guess.
// All guesses of a multiset share the same number of pegs with the secret, so the bit need only tell the
// exact ones. To OR the rows of many secrets, each number of shared pegs has its own bits in one of a
// few *slots*. The winning answer has two bits, so that counting bits gives a guess's merit.
// From 8 pegs on, a byte is not enough, and the row has a second *layer* for the bits past the eighth.
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { codes, colorsOf } from "./codes";
import { multisets, tableOf } from "./multisets";

@unmanaged
class KeptRows {
  /** How many rows can be kept, and how many are. */
  capacity: i32;
  count: i32;
  /** It rises each time that the rows are dropped. */
  generation: i32;
  start: usize;
  /** For each code its row, or 0. */
  rowOf: usize;
  layers: i32;
  slots: i32;
  /** For each layer and number of shared pegs: 64 times its slot, and a vector with each answer's bits. */
  slotOf: usize;
  bits: usize;
}

export let kept: KeptRows = changetype<KeptRows>(0);

/** For an answer that does not win. Its layer is exact / 8. */
export function bitOfAnswer(shared: i32, exact: i32): u8 {
  return load<u8>(kept.bits + ((exact >> 3) << 8) + (shared << 4) + exact);
}

/** An answer with s shared pegs takes one of s + 1 bits. The widest go first, each where it fits. */
function assignSlots(layer: i32): void {
  const used = clear(reserve(64), 64);
  for (let shared = codes.pegs; shared >= 0; shared--) {
    const width = max(0, min(8, shared + 1 - 8 * layer));
    let slot = 0;
    while (intAt(used, slot) + width > 8) slot++;
    for (let exact = 0; exact <= shared; exact++) {
      // All pegs but one are never exact when all are shared, so the win can take that bit too.
      const bits = exact === codes.pegs ? 3 << (exact - 1) : 1 << exact;
      const inSlot = (bits >> (8 * layer)) << intAt(used, slot);
      store<u8>(kept.bits + (layer << 8) + (shared << 4) + exact, inSlot);
    }
    setInt(used, slot, intAt(used, slot) + width);
    setInt(kept.slotOf, 16 * layer + shared, slot << 6);
    kept.slots = max(kept.slots, slot + 1);
  }
}

/** The odd 64 bytes keep equal places of different rows out of one set of the processor's cache. */
function rowBytes(): usize {
  return ((multisets.lanes * kept.layers + 63) & ~63) | 64;
}

export function keepRows(capacity: i32): void {
  kept = changetype<KeptRows>(reserve(offsetof<KeptRows>()));
  kept.capacity = capacity;
  kept.count = 0;
  kept.generation = 0;
  kept.layers = (codes.pegs >> 3) + 1;
  kept.start = reserve(rowBytes() * capacity);
  kept.rowOf = clear(reserve((<usize>codes.count) << 2), (<usize>codes.count) << 2);
  kept.slots = 0;
  kept.slotOf = reserve(128);
  kept.bits = clear(reserve(512), 512);
  for (let layer = 0; layer < kept.layers; layer++) assignSlots(layer);
}

function writeRow(secret: i32, row: usize): void {
  const lanes = multisets.lanes;
  clear(row, lanes);
  for (let peg = 0; peg < codes.pegs; peg++) {
    const color = v128.swizzle(colorsOf(secret), i8x16.splat(<i8>peg));
    const column = multisets.columns + lanes * peg;
    for (let at: usize = 0; at < lanes; at += 16) {
      v128.store(row + at, i8x16.sub(v128.load(row + at), i8x16.eq(v128.load(column + at), color)));
    }
  }
  const table = tableOf(secret);
  // The first layer goes last, as it holds the numbers of exact pegs until then.
  for (let layer = kept.layers - 1; layer >= 0; layer--) {
    const offset = lanes * layer;
    for (let multiset = 0, at = row; multiset < multisets.count; multiset++) {
      const bits = v128.load(kept.bits + (layer << 8) + ((<usize>load<u8>(table + multiset)) << 4));
      for (const end = row + intAt(multisets.starts, multiset + 1); at < end; at += 16) {
        v128.store(at + offset, v128.swizzle(bits, v128.load(at)));
      }
    }
  }
}

/**
 * Writes the rows of a set to the list `to`. They stay valid for this generation. There is room for
 * 256 rows or more, and no larger set asks for them.
 */
export function listRows(set: usize, size: i32, to: usize): void {
  const rowOf = kept.rowOf;
  if (kept.count + size > kept.capacity) {
    // The search dwells on one subtree for long, so starting afresh costs little.
    clear(rowOf, (<usize>codes.count) << 2);
    kept.count = 0;
    kept.generation++;
  }
  for (let index = 0; index < size; index++) {
    const secret = intAt(set, index);
    if (intAt(rowOf, secret) === 0) {
      const row = kept.start + rowBytes() * kept.count++;
      writeRow(secret, row);
      setInt(rowOf, secret, <i32>row);
    }
    setInt(to, index, intAt(rowOf, secret));
  }
}
