// Guesses where a lower bound can rise cheaply. It only shares out work, so no result rests on it.
import { Position } from "../memory/position";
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
export function estimatedGap(position: Position): f64 {
  if (position.isSettled) return 0;
  const size = <f64>position.size;
  const merit = <f64>position.merit;
  const further = roughLog2(size / (EASY_PER_MERIT * merit)) / roughLog2(merit + 1);
  return max(0.5, size * (3 + max(LEAST_PER_CODE, further)) - merit - position.lower);
}

/** The index of the unsettled part with the least of the `works`, which are doubles; or -1. */
export function leastWorked(split: Split, works: usize): i32 {
  let found = -1;
  let least: f64 = Infinity;
  for (let index = 0; index < split.count; index++) {
    const work = load<f64>(works + (index << 3));
    if (split.part(index).isSettled || work >= least) continue;
    found = index;
    least = work;
  }
  return found;
}
