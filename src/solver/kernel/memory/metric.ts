import { reserve } from "./stack";

/** Up to this size, no rounding bends a weight. */
const EXACTLY_CONVEX = 2048;

/** Weighs a guess by the sizes of its parts, the winning one included. Less is better. */
@unmanaged
export class Metric {
  /** For each size, a double: the weight of such a part. It is 0 for 0, and convex from 1 on. No two parts weigh more than their union. */
  weights: usize;
  /** Taken off for a guess that is in the set. */
  bonus: f64;
  /** A weight is off from a convex one by at most this much for each code of its part. */
  error: f64;
  /** Whether the heaviest part counts, in place of the sum. The weights must then not fall. */
  takesMost: bool;

  static reserve(weights: usize, bonus: f64, error: f64, takesMost: bool): Metric {
    const metric = changetype<Metric>(reserve(offsetof<Metric>()));
    metric.weights = weights;
    metric.bonus = bonus;
    metric.error = error;
    metric.takesMost = takesMost;
    return metric;
  }

  /** The weight so far, with `times` more parts of `size` codes. */
  add(weight: f64, size: i32, times: i32): f64 {
    if (times === 0) return weight;
    const partWeight = load<f64>(this.weights + ((<usize>size) << 3));
    return this.takesMost ? max(weight, partWeight) : weight + partWeight * <f64>times;
  }

  /** By convexity, the least that `parts` parts of `even` codes and `over` more can weigh, however they are split. */
  least(even: i32, parts: i32, over: i32): f64 {
    const size = even * parts + over;
    const weight = this.add(this.add(0, even, parts - over), even + 1, over);
    return size > EXACTLY_CONVEX ? weight - 2 * this.error * size : weight;
  }

  /** The weight of two sets of parts together. */
  join(one: f64, other: f64): f64 {
    return this.takesMost ? max(one, other) : one + other;
  }
}
