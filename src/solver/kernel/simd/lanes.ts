// Vectors of 16 bytes.

export function zeros(): v128 {
  return i32x4.splat(0);
}

export function ones(): v128 {
  return i32x4.splat(-1);
}

export function largestByte(bytes: v128): i32 {
  bytes = i8x16.max_u(bytes, i32x4.shuffle(bytes, bytes, 2, 3, 0, 1));
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 32));
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 16));
  return i8x16.extract_lane_u(i8x16.max_u(bytes, i64x2.shr_u(bytes, 8)), 0);
}

/** The first index from `from` on whose byte is `least` or more. If there is none, it is `end` or more. */
export function nextAtLeast(bytes: usize, from: i32, end: i32, least: i32): i32 {
  const wanted = i8x16.splat(<i8>least);
  for (; from < end; from += 16) {
    const found = i8x16.bitmask(i8x16.ge_u(v128.load(bytes + from), wanted));
    if (found) return from + ctz(found);
  }
  return end;
}
