/** A longer wait is a break, and counts only for this long. */
const LONGEST_LAP_MS = 10 * 60_000;

export class Stopwatch {
  private since = performance.now();

  /** The time since the last lap. */
  peek(): number {
    return Math.round(Math.min(LONGEST_LAP_MS, performance.now() - this.since));
  }

  lap(): number {
    const ms = this.peek();
    this.since = performance.now();
    return ms;
  }
}
