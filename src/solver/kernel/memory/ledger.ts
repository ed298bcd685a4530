// What the threads tell each other about effort. It only orders the work, so a lost update does no harm.
import { CLAIMS_BYTES, hasCompany } from "./claims";
import { clear, reserve } from "./stack";
import { thread } from "./thread";

/** The errors of gap.ts come first. Then each slot has the key of a part of a guess, and a double with the work that it has taken. */
const ERRORS_BYTES: usize = 1024;
const SLOTS: u64 = 1024;
const LEDGER_BYTES: usize = ERRORS_BYTES + ((<usize>SLOTS) << 4);

/** Threads that work together share one ledger. One that works alone starts a new one, which is reserved. */
export function openLedger(): void {
  thread.ledger = hasCompany()
    ? thread.claims + CLAIMS_BYTES
    : clear(reserve(LEDGER_BYTES), LEDGER_BYTES);
}

function slotOf(key: u64): usize {
  return thread.ledger + ERRORS_BYTES + ((<usize>(key & (SLOTS - 1))) << 4);
}

export function workOn(key: u64): f64 {
  return load<u64>(slotOf(key)) === key ? load<f64>(slotOf(key), 8) : 0;
}

export function addWork(key: u64, work: f64): void {
  store<f64>(slotOf(key), workOn(key) + work, 8);
  store<u64>(slotOf(key), key);
}
