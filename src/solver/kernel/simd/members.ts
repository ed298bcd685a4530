// Bounds a small set's merit without a survey. Guesses of a multiset that no code of the set has are
// *foreign*, and have a merit of `codes.foreignMerit` at most. Above that, only the few others count.
import { Position } from "../memory/position";
import { intAt, mark, release, reserve } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes } from "./codes";
import { Merits } from "./merits";
import { multisetOf, multisets, tableOf } from "./multisets";

/** The sizes of a multiset's groups are counted in the bytes of one word. */
export function canBoundByMembers(position: Position): bool {
  return codes.pegs < 8 && position.size < 256;
}

/** A class of the set: its multiset, that multiset's table, its number of codes, and its bound by colours. */
const CLASS_BYTES: usize = 16;

/** Returns where the classes end. */
function listClasses(position: Position, first: usize): usize {
  const counts = multisets.zeroed;
  const set = position.set;
  let end = first;
  for (let index = 0, size = position.size; index < size; index++) {
    const code = intAt(set, index);
    const multiset = multisetOf(code);
    const count = load<u8>(counts + multiset);
    store<u8>(counts + multiset, count + 1);
    store<i32>(end, multiset);
    store<i32>(end, code, 4);
    end += count ? 0 : CLASS_BYTES;
  }
  for (let at = first; at < end; at += CLASS_BYTES) {
    store<usize>(at, inline.always(tableOf(load<i32>(at, 4))), 4);
    store<i32>(at, load<u8>(counts + load<usize>(at)), 8);
    store<u8>(counts + load<usize>(at), 0);
  }
  return end;
}

/** Returns the highest of the bounds. */
function boundClasses(first: usize, end: usize): i32 {
  // A group has one answer more than it shares pegs, but for the class itself, whose win counts 2.
  const answers = i8x16.min_u(
    i8x16(1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0, 0, 0, 0, 0, 0),
    i8x16.splat(<i8>codes.pegs),
  );
  let highest = 0;
  for (let at = first; at < end; at += CLASS_BYTES) {
    const table = load<usize>(at, 4);
    let groups: u64 = 0;
    for (let other = first; other < end; other += CLASS_BYTES) {
      groups += (<u64>load<u32>(other, 8)) << ((<u64>load<u8>(table + load<usize>(other))) << 3);
    }
    const parts = <u64>i64x2.extract_lane(i8x16.min_u(i64x2.splat(groups), answers), 0);
    const bound = 1 + <i32>((parts * 0x0101010101010101) >> 56);
    store<i32>(at, bound, 12);
    highest = max(highest, bound);
  }
  return highest;
}

/** Lowers `position.merit` to the highest merit of any guess, but not under `floor` or a foreign guess's. */
export function lowerMeritByMembers(position: Position, floor: i32): void {
  let best = max(floor, min(position.size, codes.foreignMerit));
  const merit = position.merit;
  if (best >= merit) return;
  const start = mark();
  const first = reserve(CLASS_BYTES * (position.size + 1));
  const end = listClasses(position, first);
  const classes = <f64>((end - first) / CLASS_BYTES);
  spend(classes * classes * 0.02 + 2);
  const merits = Merits.of(position);
  for (let level = boundClasses(first, end); level > best && best < merit; level--) {
    for (let at = first; at < end && best < min(level, merit); at += CLASS_BYTES) {
      if (load<i32>(at, 12) === level) best = max(best, merits.rate(load<i32>(at)));
    }
  }
  position.merit = min(merit, best);
  release(start);
}
