// Guesses where a lower bound can rise cheaply. It only shares out work, so no result rests on it.

import { workOn } from "../memory/ledger";
import { NEVER, Position } from "../memory/position";
import { thread } from "../memory/thread";
import { Split } from "./split";

/** These two took the least work on positions of 5 pegs and 8 colours. */
const EASY_PER_MERIT = 5.25;
const LEAST_PER_CODE = 0.06;

/** A double's bits, read as a whole number, are nearly its logarithm. */
function roughLog2(value: f64): f64 {
  return <f64>(reinterpret<i64>(value) - reinterpret<i64>(1.0)) / <f64>((<i64>1) << 52);
}

/**
 * A set of a few times its merit M costs about 3n - M, and one that is M times as large a further
 * guess for each code.
 */
function modelOf(position: Position): f64 {
  const size = <f64>position.size;
  const merit = <f64>position.merit;
  const further = roughLog2(size / (EASY_PER_MERIT * merit)) / roughLog2(merit + 1);
  return size * (3 + max(LEAST_PER_CODE, further)) - merit;
}

/** For sets of about this size, two doubles: by how much the settled ones cost more than the model says, and their codes. */
function errorsOf(position: Position): usize {
  return thread.ledger + ((<usize>(2 * roughLog2(position.size))) << 4);
}

/** The position is settled. */
export function learnCost(position: Position): void {
  if (position.upper === NEVER) return;
  const errors = errorsOf(position);
  store<f64>(errors, load<f64>(errors) + position.upper - modelOf(position));
  store<f64>(errors, load<f64>(errors, 8) + position.size, 8);
}

/** How far the cost may be above the lower bound: by the model, and its errors so far. */
export function estimatedGap(position: Position): f64 {
  if (position.isSettled) return 0;
  let errors = errorsOf(position);
  while (errors > thread.ledger && load<f64>(errors, 8) === 0) errors -= 16;
  const bias = load<f64>(errors) / max(1, load<f64>(errors, 8));
  return max(0.5, modelOf(position) + bias * position.size - position.lower);
}

/** What the parts' gaps have to spare goes to them by this weight, as large ones are slowest to search. */
export function reliefWeight(part: Position): f64 {
  return part.isSettled ? 0 : <f64>part.size * <f64>part.size;
}

/** The index of the unsettled part that has taken the least work; or -1. */
export function leastWorked(split: Split, account: u64): i32 {
  let found = -1;
  let least: f64 = Infinity;
  for (let index = 0; index < split.count; index++) {
    const work = workOn(account + index);
    if (split.part(index).isSettled || work >= least) continue;
    found = index;
    least = work;
  }
  return found;
}
