// A *multiset* is a multiset of colours: AABC and CABA have the same one. How many pegs two codes share
// depends on their multisets alone, and there are few: 792 for the 32,768 codes of 5 pegs and 8 colours.
// Here every guess has a *lane*, one byte of a vector, and each multiset has whole vectors of lanes.
import { Position } from "../memory/position";
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { absentColors, codes, colorsOf, copiesOf, indexOf } from "./codes";
import { zeros } from "./lanes";

@unmanaged
class Multisets {
  count: i32;
  /** The size of an array with a byte for each multiset, a multiple of 64. */
  bytes: usize;
  /** For each guess its multiset. For each multiset its first guess, how many it has, and its first lane. */
  ofGuess: usize;
  firsts: usize;
  sizes: usize;
  starts: usize;
  /** For each lane its guess, and for each position and lane its colour. Spare lanes repeat a guess. */
  lanes: usize;
  guesses: usize;
  columns: usize;
  /** For each colour and multiset, how often the multiset has that colour. */
  holders: usize;
  /** For each multiset its table, or 0 until that is needed. See `tableOf`. */
  tables: usize;
  room: usize;
  hasTables: bool;
  pairs: i32;
  /** A byte for each multiset to count in. Who uses it leaves it all 0. */
  zeroed: usize;
}

export let multisets: Multisets = changetype<Multisets>(0);

export function multisetOf(code: i32): i32 {
  return intAt(multisets.ofGuess, code);
}

/** The first guess of a code's multiset has its colours in order. */
function sorted(code: i32): i32 {
  const copies = copiesOf(code);
  let fields: u64 = 0;
  for (let color = 0, shift: u64 = 0; color < codes.colors; color++) {
    for (let bit = color; bit < 64 && (copies >> <u64>bit) & 1; bit += codes.colors, shift += 5) {
      fields |= (<u64>color) << shift;
    }
  }
  return indexOf(fields);
}

function integers(length: i32): usize {
  return clear(reserve((<usize>length) << 2), (<usize>length) << 2);
}

function layOutLanes(): void {
  multisets.starts = integers(multisets.count + 1);
  for (let multiset = 0; multiset < multisets.count; multiset++) {
    setInt(
      multisets.starts,
      multiset + 1,
      intAt(multisets.starts, multiset) + ((intAt(multisets.sizes, multiset) + 15) & ~15),
    );
  }
  multisets.lanes = intAt(multisets.starts, multisets.count);
  multisets.guesses = integers(<i32>multisets.lanes);
  const placed = integers(multisets.count);
  for (let guess = 0; guess < codes.count; guess++) {
    const multiset = multisetOf(guess);
    setInt(multisets.guesses, intAt(multisets.starts, multiset) + intAt(placed, multiset), guess);
    setInt(placed, multiset, intAt(placed, multiset) + 1);
  }
  multisets.columns = reserve(multisets.lanes * codes.pegs);
  multisets.holders = clear(
    reserve(multisets.bytes * codes.colors),
    multisets.bytes * codes.colors,
  );
  const colors = reserve(16);
  for (let multiset = 0, lane = 0; multiset < multisets.count; multiset++) {
    const end = lane + intAt(multisets.sizes, multiset);
    for (; lane < intAt(multisets.starts, multiset + 1); lane++) {
      v128.store(colors, colorsOf(intAt(multisets.guesses, min(lane, end - 1))));
      for (let peg: usize = 0; peg < <usize>codes.pegs; peg++) {
        const color = <usize>load<u8>(colors + peg);
        store<u8>(multisets.columns + peg * multisets.lanes + lane, color);
        const held = multisets.holders + color * multisets.bytes + multiset;
        if (lane === end - 1) store<u8>(held, load<u8>(held) + 1);
      }
    }
  }
}

/** The largest multisets come first. Their lanes then start on cache lines, and loops repeat their lengths. */
function sortMultisets(): void {
  const numbers = integers(multisets.count);
  const firsts = integers(multisets.count);
  const sizes = integers(multisets.count);
  for (let placed = 0, size = codes.count; placed < multisets.count; ) {
    let nextSize = 0;
    for (let multiset = 0; multiset < multisets.count; multiset++) {
      const guesses = intAt(multisets.sizes, multiset);
      if (guesses < size) nextSize = max(nextSize, guesses);
      if (guesses !== size) continue;
      setInt(firsts, placed, intAt(multisets.firsts, multiset));
      setInt(sizes, placed, size);
      setInt(numbers, multiset, placed++);
    }
    size = nextSize;
  }
  multisets.firsts = firsts;
  multisets.sizes = sizes;
  for (let guess = 0; guess < codes.count; guess++)
    setInt(multisets.ofGuess, guess, intAt(numbers, multisetOf(guess)));
}

/** Without the tables there is no survey and no screening, and only ranking is left. */
export function useMultisets(hasTables: bool): void {
  multisets = changetype<Multisets>(reserve(offsetof<Multisets>()));
  multisets.count = 0;
  multisets.ofGuess = reserve((<usize>codes.count) << 2);
  multisets.firsts = reserve((<usize>codes.count) << 2);
  multisets.sizes = reserve((<usize>codes.count) << 2);
  for (let guess = 0; guess < codes.count; guess++) {
    const first = sorted(guess);
    const multiset = first === guess ? multisets.count++ : multisetOf(first);
    setInt(multisets.ofGuess, guess, multiset);
    setInt(multisets.firsts, multiset, first);
    setInt(multisets.sizes, multiset, first === guess ? 1 : intAt(multisets.sizes, multiset) + 1);
  }
  sortMultisets();
  multisets.bytes = (multisets.count + 63) & ~63;
  multisets.zeroed = clear(reserve(multisets.bytes), multisets.bytes);
  multisets.pairs = codes.pegs >> 1;
  multisets.tables = integers(multisets.count);
  multisets.hasTables = hasTables;
  if (hasTables)
    multisets.room = reserve(multisets.bytes * (multisets.pairs + 1) * multisets.count);
  layOutLanes();
}

function writeTable(source: i32): usize {
  const bytes = multisets.bytes * (multisets.pairs + 1);
  const table = clear(multisets.room + bytes * source, bytes);
  const copies = copiesOf(intAt(multisets.firsts, source));
  for (let multiset = 0; multiset < multisets.count; multiset++) {
    const shared = <i32>popcnt(copies & copiesOf(intAt(multisets.firsts, multiset)));
    store<u8>(table + multiset, shared);
    if (shared === 0 || shared === codes.pegs) continue;
    store<u8>(table + multisets.bytes * ((shared + 1) >> 1) + multiset, shared & 1 ? 1 : 16);
  }
  setInt(multisets.tables, source, <i32>table);
  return table;
}

/**
 * Arrays with a byte for each multiset. The first has the pegs that it shares with the code. The others
 * say the same in a form that can be added up: 1 and 2 shared pegs are 0x01 and 0x10 in the second
 * array, 3 and 4 in the third, and so on. No pegs and all pegs have no such form.
 */
export function tableOf(code: i32): usize {
  const table = <usize>intAt(multisets.tables, multisetOf(code));
  return table ? table : writeTable(multisetOf(code));
}

/** Clears the byte of each multiset that holds the colour `later` and not `earlier`, which may be -1 for none. */
export function dropHolders(bytes: usize, earlier: i32, later: i32): void {
  const holders = multisets.holders;
  const length = multisets.bytes;
  for (let at: usize = 0; at < length; at += 16) {
    const lacksLater = i8x16.eq(v128.load(holders + length * later + at), zeros());
    const hasEarlier =
      earlier < 0 ? zeros() : i8x16.ne(v128.load(holders + length * earlier + at), zeros());
    v128.store(bytes + at, v128.and(v128.load(bytes + at), v128.or(lacksLater, hasEarlier)));
  }
}

function dropLaterTwins(bytes: usize, twins: i32): void {
  for (let later = twins & (twins - 1); later; twins = later, later &= later - 1)
    dropHolders(bytes, ctz(twins), ctz(later));
}

/**
 * Clears the byte of each multiset whose guesses all have an equal that is earlier in symbol order,
 * because a twin or an absent colour can stand in for one of its colours.
 */
export function dropEqualMultisets(position: Position, bytes: usize): void {
  dropLaterTwins(bytes, position.twins);
  const absent = absentColors(position.set, position.size);
  if (!codes.guessesRepeat) dropLaterTwins(bytes, absent);
  else
    for (let spare = absent & (absent - 1); spare; spare &= spare - 1)
      dropHolders(bytes, -1, ctz(spare));
}
