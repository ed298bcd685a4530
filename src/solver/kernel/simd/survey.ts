// The merit of every guess at once: the parts that it leaves, plus 2 if it is in the set. A guess
// of merit m costs n codes at least 3n - m.

import { Position } from "../memory/position";
import { clear, mark, release, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes } from "./codes";
import { addUp, bitOf, bitsFor, lanesAbove, zeros } from "./lanes";
import { maskOf, planes } from "./planes";
import { rowsOf } from "./rows";

export function meritBits(): i32 {
  return max(3, bitsFor(codes.answers + 2));
}

/** Writes the union of the rows' planes at `offset` to `to`. */
function unite(rows: usize, end: usize, offset: usize, to: usize): void {
  let a = zeros();
  let b = zeros();
  let c = zeros();
  let d = zeros();
  for (; rows < end; rows += 8) {
    const one = load<usize>(rows) + offset;
    const two = load<usize>(rows, 4) + offset;
    a = v128.or(a, v128.or(v128.load(one), v128.load(two)));
    b = v128.or(b, v128.or(v128.load(one, 16), v128.load(two, 16)));
    c = v128.or(c, v128.or(v128.load(one, 32), v128.load(two, 32)));
    d = v128.or(d, v128.or(v128.load(one, 48), v128.load(two, 48)));
  }
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

/** Sets `position.merit` to the highest merit. Returns a reserved counter for each 128 guesses. */
export function survey(position: Position): usize {
  spend(<f64>position.size * <f64>planes.strips);
  const bits = meritBits();
  const merits = clear(reserve(planes.maskBytes * bits), planes.maskBytes * bits);
  const start = mark();
  const rows = rowsOf(position.set, position.size);
  const end = rows + ((<usize>position.size) << 2);
  const members = maskOf(position.set, position.size);
  const present = reserve(planes.stripBytes);
  const padded = (codes.answers + 3) & ~3;
  const pointers = reserve((<usize>padded) << 2);
  for (let answer = 0; answer < padded; answer++) {
    setInt(
      pointers,
      answer,
      <i32>(answer < codes.answers ? present + ((<usize>answer) << 6) : planes.emptyRow),
    );
  }

  let best = 0;
  let counter = merits;
  for (let strip = 0; strip < planes.strips; strip++) {
    for (
      let plane: usize = 0, first = planes.stripBytes * strip;
      plane < planes.stripBytes;
      plane += 64
    ) {
      inline.always(unite(rows, end, first + plane, present + plane));
    }
    for (let vector = 0; vector < 4; vector++, counter += (<usize>bits) << 4) {
      v128.store(counter, bitOf(members, 4 * strip + vector), 16);
      addUp(counter, bits, pointers, padded, (<usize>vector) << 4);
      while (v128.any_true(lanesAbove(counter, bits, best))) best++;
    }
  }
  position.merit = best;
  release(start);
  return merits;
}
