// What is known of positions, shared by all threads without locks.
//
// A bucket is a cache line of four entries, chosen by the low bits of keyB. An entry is two words:
//   data:  18 high bits of keyB | 5 bits worth | 1 bit surveyed | 20 bits upper | 20 bits lower
//   check: keyA xor data
// An entry that two threads wrote at once fails the check, and counts as absent.
import { NEVER, Position } from "./position";
import { thread } from "./thread";

const TAG_SHIFT: u64 = 46;

function bucketOf(position: Position): usize {
  return thread.cache + (((<usize>position.keyB) << 6) & (thread.cacheBytes - 64));
}

/** The data of the entry if it is this position's, or 0. */
function dataIn(entry: usize, position: Position): u64 {
  const data = load<u64>(entry);
  const isOwn = (load<u64>(entry, 8) ^ data) === position.keyA;
  return isOwn && (data ^ position.keyB) >> TAG_SHIFT === 0 ? data : 0;
}

function learn(position: Position, data: u64): void {
  position.raise(<i32>data & NEVER);
  position.upper = min(position.upper, <i32>(data >> 20) & NEVER);
  if ((data >> 40) & 1) position.isSurveyed = true;
}

/** Tightens the position's bounds by those in the cache. */
export function probe(position: Position): void {
  const bucket = bucketOf(position);
  for (let entry = bucket; entry < bucket + 64; entry += 16) {
    const data = dataIn(entry, position);
    if (data) learn(position, data);
  }
}

/** Stores the position's bounds, in place of its old entry or else of the smallest set's. */
export function storeBounds(position: Position): void {
  const bucket = bucketOf(position);
  let place = bucket;
  let leastWorth = 32;
  for (let entry = bucket; entry < bucket + 64; entry += 16) {
    const old = dataIn(entry, position);
    if (old) {
      learn(position, old);
      place = entry;
      break;
    }
    const worth = <i32>(load<u64>(entry) >> 41) & 31;
    if (worth < leastWorth) {
      leastWorth = worth;
      place = entry;
    }
  }
  const data =
    ((position.keyB >> TAG_SHIFT) << TAG_SHIFT) |
    ((<u64>min(31, 32 - clz(position.size * position.size))) << 41) |
    (u64(position.isSurveyed) << 40) |
    ((<u64>position.upper) << 20) |
    <u64>position.lower;
  store<u64>(place, data);
  store<u64>(place, data ^ position.keyA, 8);
}
