// A *mix* is a multiset of colours: AABC and CABA have the same one. How many pegs two codes share
// depends on their mixes alone, and there are few: 792 for the 32,768 codes of 5 pegs and 8 colours.
// Here every guess has a *lane*, one byte of a vector, and each mix has whole vectors of lanes.
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { codes, colorsOf, copiesOf, indexOf } from "./codes";

@unmanaged
class Mixes {
  /** 0 if mixes are not used. */
  count: i32;
  /** The size of an array with a byte for each mix, a multiple of 64. */
  bytes: usize;
  /** For each guess its mix. For each mix its first guess, how many it has, and its first lane. */
  ofGuess: usize;
  firsts: usize;
  sizes: usize;
  starts: usize;
  /** For each lane its guess, and for each position and lane its colour. Spare lanes repeat a guess. */
  lanes: usize;
  guesses: usize;
  columns: usize;
  /** For each colour and mix, how often the mix has that colour. */
  holders: usize;
  /** For each mix its table, or 0 until that is needed. See `tableOf`. */
  tables: usize;
  room: usize;
  pairs: i32;
}

export let mixes: Mixes = changetype<Mixes>(0);

export function mixOf(code: i32): i32 {
  return intAt(mixes.ofGuess, code);
}

/** The first guess of a code's mix has its colours in order. */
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
  mixes.starts = integers(mixes.count + 1);
  for (let mix = 0; mix < mixes.count; mix++) {
    setInt(
      mixes.starts,
      mix + 1,
      intAt(mixes.starts, mix) + ((intAt(mixes.sizes, mix) + 15) & ~15),
    );
  }
  mixes.lanes = intAt(mixes.starts, mixes.count);
  mixes.guesses = integers(<i32>mixes.lanes);
  const placed = integers(mixes.count);
  for (let guess = 0; guess < codes.count; guess++) {
    const mix = mixOf(guess);
    setInt(mixes.guesses, intAt(mixes.starts, mix) + intAt(placed, mix), guess);
    setInt(placed, mix, intAt(placed, mix) + 1);
  }
  mixes.columns = reserve(mixes.lanes * codes.pegs);
  mixes.holders = clear(reserve(mixes.bytes * codes.colors), mixes.bytes * codes.colors);
  const colors = reserve(16);
  for (let mix = 0, lane = 0; mix < mixes.count; mix++) {
    const end = lane + intAt(mixes.sizes, mix);
    for (; lane < intAt(mixes.starts, mix + 1); lane++) {
      v128.store(colors, colorsOf(intAt(mixes.guesses, min(lane, end - 1))));
      for (let peg: usize = 0; peg < <usize>codes.pegs; peg++) {
        const color = <usize>load<u8>(colors + peg);
        store<u8>(mixes.columns + peg * mixes.lanes + lane, color);
        const held = mixes.holders + color * mixes.bytes + mix;
        if (lane === end - 1) store<u8>(held, load<u8>(held) + 1);
      }
    }
  }
}

/** The largest mixes come first. Their lanes then start on cache lines, and loops repeat their lengths. */
function sortMixes(): void {
  const numbers = integers(mixes.count);
  const firsts = integers(mixes.count);
  const sizes = integers(mixes.count);
  for (let placed = 0, size = codes.count; placed < mixes.count; ) {
    let nextSize = 0;
    for (let mix = 0; mix < mixes.count; mix++) {
      const own = intAt(mixes.sizes, mix);
      if (own < size) nextSize = max(nextSize, own);
      if (own !== size) continue;
      setInt(firsts, placed, intAt(mixes.firsts, mix));
      setInt(sizes, placed, size);
      setInt(numbers, mix, placed++);
    }
    size = nextSize;
  }
  mixes.firsts = firsts;
  mixes.sizes = sizes;
  for (let guess = 0; guess < codes.count; guess++)
    setInt(mixes.ofGuess, guess, intAt(numbers, mixOf(guess)));
}

/** `isWanted` only if the list holds every guess. */
export function useMixes(isWanted: bool): void {
  mixes = changetype<Mixes>(reserve(offsetof<Mixes>()));
  mixes.count = 0;
  if (!isWanted) return;
  mixes.ofGuess = reserve((<usize>codes.count) << 2);
  mixes.firsts = reserve((<usize>codes.count) << 2);
  mixes.sizes = reserve((<usize>codes.count) << 2);
  for (let guess = 0; guess < codes.count; guess++) {
    const first = sorted(guess);
    const mix = first === guess ? mixes.count++ : mixOf(first);
    setInt(mixes.ofGuess, guess, mix);
    setInt(mixes.firsts, mix, first);
    setInt(mixes.sizes, mix, first === guess ? 1 : intAt(mixes.sizes, mix) + 1);
  }
  sortMixes();
  mixes.bytes = (mixes.count + 63) & ~63;
  mixes.pairs = codes.pegs >> 1;
  mixes.tables = integers(mixes.count);
  mixes.room = reserve(mixes.bytes * (mixes.pairs + 1) * mixes.count);
  layOutLanes();
}

function writeTable(own: i32): usize {
  const bytes = mixes.bytes * (mixes.pairs + 1);
  const table = clear(mixes.room + bytes * own, bytes);
  const copies = copiesOf(intAt(mixes.firsts, own));
  for (let mix = 0; mix < mixes.count; mix++) {
    const shared = <i32>popcnt(copies & copiesOf(intAt(mixes.firsts, mix)));
    store<u8>(table + mix, shared);
    if (shared === 0 || shared === codes.pegs) continue;
    store<u8>(table + mixes.bytes * ((shared + 1) >> 1) + mix, shared & 1 ? 1 : 16);
  }
  setInt(mixes.tables, own, <i32>table);
  return table;
}

/**
 * Arrays with a byte for each mix. The first has the pegs that it shares with the code. The others
 * say the same in a form that can be added up: 1 and 2 shared pegs are 0x01 and 0x10 in the second
 * array, 3 and 4 in the third, and so on. No pegs and all pegs have no such form.
 */
export function tableOf(code: i32): usize {
  const table = <usize>intAt(mixes.tables, mixOf(code));
  return table ? table : writeTable(mixOf(code));
}
