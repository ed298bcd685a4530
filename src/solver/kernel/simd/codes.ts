// The list of guesses. From here on a code is its index in the list, and a set of codes is an
// ascending array of such indices.
import { clear, intAt, reserve, setInt } from "../memory/stack";

/** The rules, and tables with an entry for each guess. */
@unmanaged
class Codes {
  pegs: i32;
  colors: i32;
  count: i32;
  guessesRepeat: bool;
  /**
   * With s shared and e exact pegs, an answer is numbered s(s + 1)/2 + e, counted from the least s
   * that the rules allow. The answers that do not win are then 0 to `answers` - 1. Number `answers`
   * is the impossible one (all but one exact, one partial), and the win comes after it.
   */
  answers: i32;
  /** The highest merit of a guess whose multiset no code of a set has: 1 + 2 + … + pegs. */
  foreignMerit: i32;
  /** For each answer a byte: no guess has more merit on codes that all give one guess that answer. */
  mostMerits: usize;
  /** The same for each number of shared pegs, and for foreign guesses. */
  foreignMerits: usize;
  leastShared: i32;
  firstAnswer: i32;
  /**
   * Two words a code. The first has a field of 5 bits for each peg. The second has a bit for each
   * "holds colour c more than j times", which needs pegs × colours ≤ 64 where guesses may repeat.
   */
  words: usize;
  fieldOnes: u64;
  paints: usize;
  /** For each code and peg a byte, its *feature*, which says "position p holds colour c". */
  features: usize;
}

export let codes: Codes = changetype<Codes>(0);

export function placeFeature(position: i32, color: i32): i32 {
  return position * codes.colors + color;
}

export function featuresOf(code: i32): usize {
  return codes.features + <usize>code * 10;
}

export function fieldsOf(code: i32): u64 {
  return load<u64>(codes.words + ((<usize>code) << 4));
}

export function copiesOf(code: i32): u64 {
  return load<u64>(codes.words + ((<usize>code) << 4), 8);
}

/** A code's colours, a byte a peg. The other bytes have no meaning. */
export function colorsOf(code: i32): v128 {
  return v128.load(codes.paints + <usize>code * 10);
}

/** One code is given by its two words, and the other by their address. `offset` is the pegs less the first answer's number. */
export function answerBetween(fields: u64, copies: u64, other: usize, ones: u64, offset: i32): i32 {
  // Adding 15 to a field carries into its fifth bit unless the field is 0.
  const differing = ((fields ^ load<u64>(other)) + ones * 15) & (ones << 4);
  const shared = <i32>popcnt(copies & load<u64>(other, 8));
  return ((shared * (shared + 1)) >> 1) + offset - <i32>popcnt(differing);
}

/** Writes a byte with the answer of each code of the set, and counts the codes of each in `sizes`. */
export function writeAnswers(guess: i32, set: usize, size: i32, to: usize, sizes: usize): void {
  const fields = fieldsOf(guess);
  const copies = copiesOf(guess);
  const words = codes.words;
  const ones = codes.fieldOnes;
  const offset = codes.pegs - codes.firstAnswer;
  for (const end = to + size; to < end; to++, set += 4) {
    const answer = inline.always(
      answerBetween(fields, copies, words + (load<usize>(set) << 4), ones, offset),
    );
    store<u8>(to, answer);
    const count = sizes + ((<usize>answer) << 2);
    store<i32>(count, load<i32>(count) + 1);
  }
}

/** An answer's number as 16 × exact + partial. */
export function keysOf(answer: i32): i32 {
  let exact = answer + codes.firstAnswer;
  let shared = 0;
  while (exact > shared) exact -= ++shared;
  return 16 * exact + shared - exact;
}

/** The answers that do not win, of the codes that share that many pegs with a guess. */
export function answersIn(shared: i32): i32 {
  return shared < codes.pegs ? shared + 1 : shared - 1;
}

export function foreignMeritIn(shared: i32): i32 {
  return intAt(codes.foreignMerits, shared);
}

/** The colours that a code holds, as bits. */
export function heldBy(code: i32): i32 {
  return <i32>copiesOf(code) & ((1 << codes.colors) - 1);
}

/** The colours that no code of the set holds, as bits. */
export function absentColors(set: usize, size: i32): i32 {
  let held: u64 = 0;
  for (let index = 0; index < size; index++) held |= copiesOf(intAt(set, index));
  return ~(<i32>held) & ((1 << codes.colors) - 1);
}

/**
 * Codes that lack d pegs of one multiset share with any guess what that multiset does, give or take d.
 * So their answers have at most 2d + 1 numbers of shared pegs, and the highest numbers have the most answers.
 */
function boundMerits(shared: i32): void {
  const pegs = codes.pegs;
  const reach = 2 * (pegs - shared);
  let most = 2;
  let foreign = 0;
  for (let other = pegs; other >= max(0, pegs - reach); other--) most += answersIn(other);
  for (let other = pegs - 1; other >= max(0, pegs - 1 - reach); other--)
    foreign += answersIn(other);
  // The codes of one multiset have too little merit for a closer look to pay.
  setInt(codes.foreignMerits, shared, reach === 0 ? most : foreign);
  const first = ((shared * (shared + 1)) >> 1) - codes.firstAnswer;
  if (first >= 0) memory.fill(codes.mostMerits + first, <u8>most, shared + 1);
}

export function useRules(pegCount: i32, colorCount: i32, mayRepeat: bool): void {
  codes = changetype<Codes>(reserve(offsetof<Codes>()));
  codes.pegs = pegCount;
  codes.colors = colorCount;
  codes.guessesRepeat = mayRepeat;
  codes.leastShared = mayRepeat ? 0 : max(0, 2 * codes.pegs - codes.colors);
  codes.firstAnswer = (codes.leastShared * (codes.leastShared + 1)) >> 1;
  codes.answers = (((codes.pegs + 1) * (codes.pegs + 2)) >> 1) - 2 - codes.firstAnswer;
  codes.foreignMerit = (pegCount * (pegCount + 1)) >> 1;
  codes.mostMerits = reserve(128);
  codes.foreignMerits = reserve(64);
  for (let shared = 0; shared <= pegCount; shared++) boundMerits(shared);
  codes.fieldOnes = 0;
  for (let position = 0; position < codes.pegs; position++)
    codes.fieldOnes = (codes.fieldOnes << 5) | 1;
}

/** Reads `count` doubles, each a code with one hexadecimal digit a peg. */
export function useCodes(list: usize, count: i32): void {
  codes.count = count;
  codes.words = reserve((<usize>count) << 4);
  codes.features = reserve(<usize>count * 10);
  codes.paints = reserve(<usize>count * 10 + 16);
  for (let code = 0; code < count; code++) {
    const digits = <u64>load<f64>(list + ((<usize>code) << 3));
    const features = featuresOf(code);
    let fields: u64 = 0;
    let copies: u64 = 0;
    let held: u64 = 0;
    for (let position = 0; position < codes.pegs; position++) {
      const color = <i32>(digits >> <u64>(4 * (codes.pegs - 1 - position))) & 15;
      const copy = <i32>(held >> <u64>(4 * color)) & 15;
      held += (<u64>1) << (<u64>(4 * color));
      fields |= (<u64>color) << (<u64>(5 * position));
      copies |= (<u64>1) << (<u64>(copy * codes.colors + color));
      store<u8>(codes.paints + <usize>code * 10 + position, color);
      store<u8>(features + position, placeFeature(position, color));
    }
    store<u64>(codes.words + ((<usize>code) << 4), fields);
    store<u64>(codes.words + ((<usize>code) << 4), copies, 8);
  }
}

/** The index of the guess with these fields, if the list holds every guess in symbol order. */
export function indexOf(fields: u64): i32 {
  let index = 0;
  let used = 0;
  for (let position = 0; position < codes.pegs; position++) {
    const color = <i32>(fields >> <u64>(5 * position)) & 15;
    index = index * (codes.colors - popcnt(used)) + color - popcnt(used & ((1 << color) - 1));
    if (!codes.guessesRepeat) used |= 1 << color;
  }
  return index;
}

/** For each place feature, how many codes of the set have it. The array is reserved. */
export function countPlaces(set: usize, size: i32): usize {
  const bytes = (<usize>(codes.pegs * codes.colors)) << 2;
  const counts = clear(reserve(bytes), bytes);
  const length = <usize>codes.pegs;
  for (let at = set; at < set + ((<usize>size) << 2); at += 4) {
    const features = featuresOf(load<i32>(at));
    for (let position: usize = 0; position < length; position++) {
      const count = counts + ((<usize>load<u8>(features + position)) << 2);
      store<i32>(count, load<i32>(count) + 1);
    }
  }
  return counts;
}
