import { NEVER } from "./position";
import { reserve } from "./stack";

/** A guess, with how promising it is (less is better) and a lower bound on its cost. */
@unmanaged
export class Entry {
  weight: f64;
  guess: i32;
  bound: i32;

  isAfter(other: Entry): bool {
    return this.weight !== other.weight ? this.weight > other.weight : this.guess > other.guess;
  }
}

/** Keeps the `capacity` lightest entries, in a heap with the heaviest on top until `sort`. */
@unmanaged
export class Shortlist {
  entries: usize;
  count: i32;
  capacity: i32;
  /** Guesses whose bound is `goal` or more are turned away. `leastRefused` is their least bound. */
  goal: i32;
  leastRefused: i32;

  static reserve(capacity: i32): Shortlist {
    const list = changetype<Shortlist>(reserve(offsetof<Shortlist>()));
    list.entries = reserve((<usize>capacity) << 4);
    list.restart(capacity, i32.MAX_VALUE);
    return list;
  }

  /** `capacity` is no more than it was. */
  restart(capacity: i32, goal: i32): void {
    this.count = 0;
    this.capacity = capacity;
    this.goal = goal;
    this.leastRefused = NEVER;
  }

  at(index: i32): Entry {
    return changetype<Entry>(this.entries + ((<usize>index) << 4));
  }

  /** A guess that comes after those in the list gets in only below this weight. */
  get threshold(): f64 {
    return this.count < this.capacity ? Infinity : this.at(0).weight;
  }

  append(weight: f64, guess: i32, bound: i32): void {
    const entry = this.at(this.count++);
    entry.weight = weight;
    entry.guess = guess;
    entry.bound = bound;
  }

  offer(weight: f64, guess: i32, bound: i32): void {
    if (bound >= this.goal) this.leastRefused = min(this.leastRefused, bound);
    else if (weight < this.threshold || (weight === this.threshold && guess < this.at(0).guess))
      this.insert(weight, guess, bound);
  }

  private insert(weight: f64, guess: i32, bound: i32): void {
    if (this.count === this.capacity) this.sink(--this.count);
    this.append(weight, guess, bound);
    for (let at = this.count - 1; at > 0; at = (at - 1) >> 1) {
      if (!this.at(at).isAfter(this.at((at - 1) >> 1))) break;
      this.swap(at, (at - 1) >> 1);
    }
  }

  sort(): void {
    for (let last = this.count - 1; last > 0; last--) this.sink(last);
  }

  /** Moves the top to `last`, and restores the heap before it. */
  private sink(last: i32): void {
    this.swap(0, last);
    for (let at = 0, child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && this.at(child + 1).isAfter(this.at(child))) child++;
      if (!this.at(child).isAfter(this.at(at))) break;
      this.swap(at, child);
    }
  }

  private swap(one: i32, other: i32): void {
    const a = changetype<usize>(this.at(one));
    const b = changetype<usize>(this.at(other));
    const kept = v128.load(a);
    v128.store(a, v128.load(b));
    v128.store(b, kept);
  }
}
