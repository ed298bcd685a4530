// What one thread has of its own, and where it finds what all threads share.
import { reserve, useRegion } from "./stack";

/** Throws: the caller's work budget is used up. */
declare function giveUp(): void;

@unmanaged
class Thread {
  cache: usize;
  /** A power of two. */
  cacheBytes: usize;
  /** 24 kB for the claims and the ledger, or 0 for a thread that works alone. */
  claims: usize;
  /** See ledger.ts. */
  ledger: usize;
  /** Two doubles that other threads can watch: the nodes searched, and the codes that are placed. */
  counters: usize;
  /**
   * Effort is counted in work, never in time, so that a run can be repeated exactly. One unit is
   * about the work of holding a code against a strip of guesses.
   */
  workBudget: f64;
  spent: f64;
}

export let thread: Thread = changetype<Thread>(0);

export function useThread(
  region: usize,
  regionBytes: usize,
  cache: usize,
  cacheBytes: usize,
  claims: usize,
  counters: usize,
): void {
  useRegion(region, regionBytes);
  thread = changetype<Thread>(reserve(offsetof<Thread>()));
  thread.cache = cache;
  thread.cacheBytes = cacheBytes;
  thread.claims = claims;
  thread.counters = counters;
}

export function spend(units: f64): void {
  thread.spent += units;
  if (thread.spent > thread.workBudget) giveUp();
}

/** A node is a position at which guesses are tried or weighed. */
export function countNode(): void {
  store<f64>(thread.counters, load<f64>(thread.counters) + 1);
}

export function countPlaced(codes: i32): void {
  store<f64>(thread.counters, load<f64>(thread.counters, 8) + codes, 8);
}
