import { reserve } from "./stack";

/** Weighs a guess by the sizes of its parts, the winning one included. Less is better. */
@unmanaged
export class Metric {
  /** For each size, a double: the weight of such a part. It is 0 for 0, and convex from 1 on. */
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

  /**
   * The greatest size that the largest of `parts` parts, 2 or more, of `size` codes can have while the weight
   * stays under `threshold`, or 0. By convexity, the other parts weigh least when they are even.
   */
  largestUnder(size: i32, parts: i32, threshold: f64): i32 {
    threshold += 2 * this.error * size;
    let found = 0;
    for (let low = (size + parts - 1) / parts, high = size - parts + 1; low <= high; ) {
      const largest = (low + high) >> 1;
      const even = (size - largest) / (parts - 1);
      const over = (size - largest) % (parts - 1);
      const rest = this.add(this.add(0, even, parts - 1 - over), even + 1, over);
      if (this.add(rest, largest, 1) < threshold) {
        found = largest;
        low = largest + 1;
      } else {
        high = largest - 1;
      }
    }
    return found;
  }
}
