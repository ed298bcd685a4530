// Scheduling. Every thread runs the same search, and they meet only in the cache. A thread claims
// the piece of work that it starts; another that comes by puts that piece off to the end of its
// list, by when the cache mostly has the result. If not, it joins in, and they part further down.
// A claim only changes the order of work, so a lost or stale one does no harm.
import { thread } from "./thread";

const SLOTS: u64 = 1024;
export const CLAIMS_BYTES: usize = (<usize>SLOTS) << 2;

export function hasCompany(): bool {
  return thread.claims !== 0;
}

function slotOf(work: u64): usize {
  return thread.claims + ((<usize>(work & (SLOTS - 1))) << 2);
}

function tagOf(work: u64): u32 {
  return <u32>(work >> 32) | 1;
}

/** False if another thread is at this work. */
export function claim(work: u64): bool {
  return !hasCompany() || atomic.cmpxchg<u32>(slotOf(work), 0, tagOf(work)) !== tagOf(work);
}

export function unclaim(work: u64): void {
  if (hasCompany()) atomic.cmpxchg<u32>(slotOf(work), tagOf(work), 0);
}
