// Each thread owns one region of the memory, and uses it as a stack.

let top: usize = 0;
let end: usize = 0;

export function useRegion(start: usize, bytes: usize): void {
  top = start;
  end = start + bytes;
}

/** Takes `bytes` of memory, aligned to a cache line and with any content. */
export function reserve(bytes: usize): usize {
  const start = top;
  top += (bytes + 63) & ~63;
  if (top > end) unreachable();
  return start;
}

export function mark(): usize {
  return top;
}

/** Gives back all that was reserved since `mark` returned `place`. */
export function release(place: usize): void {
  top = place;
}

/** Zeroes `bytes`, rounded up to 16. For short runs a loop beats the call behind memory.fill. */
export function clear(start: usize, bytes: usize): usize {
  for (let at = start; at < start + bytes; at += 16) v128.store(at, i32x4.splat(0));
  return start;
}

export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2));
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((<usize>index) << 2), value);
}
