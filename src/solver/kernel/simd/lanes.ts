// Bit-sliced arithmetic. A vector holds one bit for each of 128 guesses, its lanes. A counter is
// an array of vectors, lowest bit first, and so holds one number for each of those guesses.

export function zeros(): v128 {
  return i32x4.splat(0);
}

export function ones(): v128 {
  return i32x4.splat(-1);
}

export function bitsFor(value: i32): i32 {
  return 32 - clz(value);
}

export function bitOf(counter: usize, bit: i32): v128 {
  return v128.load(counter + ((<usize>bit) << 4));
}

export function hasLane(mask: usize, lane: i32): bool {
  return ((load<u8>(mask + <usize>(lane >> 3)) >> <u8>(lane & 7)) & 1) !== 0;
}

export function setLane(mask: usize, lane: i32): void {
  const at = mask + <usize>(lane >> 3);
  store<u8>(at, <i32>load<u8>(at) | (1 << (lane & 7)));
}

export function clearLane(mask: usize, lane: i32): void {
  const at = mask + <usize>(lane >> 3);
  store<u8>(at, <i32>load<u8>(at) & ~(1 << (lane & 7)));
}

/** Writes `first` + lane for each lane of the mask, in order. Returns the end of what it wrote. */
export function listLanes(mask: v128, first: i32, to: usize): usize {
  for (let low = i64x2.extract_lane(mask, 0); low !== 0; low &= low - 1, to += 4) {
    store<i32>(to, first + <i32>ctz(low));
  }
  for (let high = i64x2.extract_lane(mask, 1); high !== 0; high &= high - 1, to += 4) {
    store<i32>(to, first + 64 + <i32>ctz(high));
  }
  return to;
}

/** The carry of a + b + c, given `odd` = a xor b. The sum is `odd` xor c. */
export function carryOf(a: v128, b: v128, odd: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(odd, c));
}

/** Adds 1 at the place `from` in the lanes of `carry`. */
export function increment(counter: usize, from: i32, bits: i32, carry: v128): void {
  const end = counter + ((<usize>bits) << 4);
  for (let at = counter + ((<usize>from) << 4); at < end; at += 16) {
    const old = v128.load(at);
    v128.store(at, v128.xor(old, carry));
    carry = v128.and(old, carry);
  }
}

/** Adds two vectors to the bit of a counter at `at`, and returns the carry. */
function addPair(at: usize, a: v128, b: v128): v128 {
  const old = v128.load(at);
  const odd = v128.xor(a, b);
  v128.store(at, v128.xor(odd, old));
  return carryOf(a, b, odd, old);
}

/** Adds the vectors at `offset` behind each of four pointers. Returns the carry worth 4. */
function addFour(counter: usize, pointers: usize, offset: usize): v128 {
  const a = v128.load(load<usize>(pointers) + offset);
  const b = v128.load(load<usize>(pointers, 4) + offset);
  const c = v128.load(load<usize>(pointers, 8) + offset);
  const d = v128.load(load<usize>(pointers, 12) + offset);
  const old = v128.load(counter);
  const oddAB = v128.xor(a, b);
  const middle = v128.xor(oddAB, old);
  const oddCD = v128.xor(c, d);
  v128.store(counter, v128.xor(oddCD, middle));
  return inline.always(
    addPair(counter + 16, carryOf(a, b, oddAB, old), carryOf(c, d, oddCD, middle)),
  );
}

/**
 * Adds the vectors at `offset` behind `count` pointers, a multiple of 4, to a counter of 3 bits or
 * more. Carry-save adders pass on one carry for eight vectors.
 */
export function addUp(counter: usize, bits: i32, pointers: usize, count: i32, offset: usize): void {
  for (; count >= 8; count -= 8, pointers += 32) {
    const first = inline.always(addFour(counter, pointers, offset));
    const second = inline.always(addFour(counter, pointers + 16, offset));
    inline.always(increment(counter, 3, bits, inline.always(addPair(counter + 32, first, second))));
  }
  if (count > 0) {
    inline.always(increment(counter, 2, bits, inline.always(addFour(counter, pointers, offset))));
  }
}

export function lanesEqual(counter: usize, bits: i32, value: i32): v128 {
  let differ = zeros();
  for (let bit = 0; bit < bits; bit++) {
    differ = v128.or(differ, v128.xor(bitOf(counter, bit), i32x4.splat(-((value >> bit) & 1))));
  }
  return v128.not(differ);
}

/** The lanes that hold more than `value`, which is below 2 to the power of `bits`. */
export function lanesAbove(counter: usize, bits: i32, value: i32): v128 {
  let above = zeros();
  for (let bit = 0; bit < bits; bit++) {
    const digit = bitOf(counter, bit);
    above = (value >> bit) & 1 ? v128.and(above, digit) : v128.or(above, digit);
  }
  return above;
}

/** Raises each lane of `most` to that of `counter`. Returns the lanes where `counter` is not 0. */
export function raiseTo(most: usize, counter: usize, bits: i32): v128 {
  let greater = zeros();
  let any = zeros();
  for (let bit = 0; bit < bits; bit++) {
    const digit = bitOf(counter, bit);
    greater = v128.bitselect(digit, greater, v128.xor(digit, bitOf(most, bit)));
    any = v128.or(any, digit);
  }
  for (let bit = 0; bit < bits; bit++) {
    const raised = v128.bitselect(bitOf(counter, bit), bitOf(most, bit), greater);
    v128.store(most + ((<usize>bit) << 4), raised);
  }
  return any;
}

/** Exchanges the bits of `mask` in vector `high` with those `shift` places up in vector `low`. */
function exchange(low: usize, high: usize, shift: i32, mask: i8): void {
  const a = v128.load(low);
  const b = v128.load(high);
  const differ = v128.and(v128.xor(i64x2.shr_u(a, shift), b), i8x16.splat(mask));
  v128.store(low, v128.xor(a, i64x2.shl(differ, shift)));
  v128.store(high, v128.xor(b, differ));
}

/** Turns the first `bits` bits of a counter, 8 at most, into a byte a lane. See `byteOfLane`. */
export function toBytes(counter: usize, bits: i32, to: usize): void {
  for (let bit = 0; bit < 8; bit++) {
    v128.store(to + ((<usize>bit) << 4), bit < bits ? bitOf(counter, bit) : zeros());
  }
  for (let at = to; at < to + 128; at += 32) inline.always(exchange(at, at + 16, 1, 0x55));
  for (let at = to; at < to + 128; at += 64) {
    inline.always(exchange(at, at + 32, 2, 0x33));
    inline.always(exchange(at + 16, at + 48, 2, 0x33));
  }
  for (let at = to; at < to + 64; at += 16) inline.always(exchange(at, at + 64, 4, 0x0f));
}

export function byteOfLane(lane: i32): usize {
  return <usize>(((lane & 7) << 4) | ((lane >> 3) & 15));
}
