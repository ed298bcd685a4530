import { NEVER } from "./position";
import { reserve } from "./stack";

/** A guess, with how promising it is (less is better) and a lower bound on its cost. */
@unmanaged
export class Entry {
  weight: f64;
  guess: i32;
  bound: i32;

  set(weight: f64, guess: i32, bound: i32): void {
    this.weight = weight;
    this.guess = guess;
    this.bound = bound;
  }

  isAfter(other: Entry): bool {
    return this.weight !== other.weight ? this.weight > other.weight : this.guess > other.guess;
  }
}

/** Keeps the `capacity` lightest entries. Once it is full, they are a heap with the heaviest on top, until they are sorted. */
@unmanaged
export class Shortlist {
  entries: usize;
  count: i32;
  capacity: i32;
  /** Guesses whose bound is `goal` or more are turned away. `leastRefused` is their least bound. */
  goal: i32;
  leastRefused: i32;
  /** For each guess `stride` bytes, with a bound on the merit of each answer's part; or 0. */
  merits: usize;
  stride: usize;

  static reserve(capacity: i32): Shortlist {
    const list = changetype<Shortlist>(reserve(offsetof<Shortlist>()));
    list.entries = reserve((<usize>capacity) << 4);
    list.merits = 0;
    list.stride = 0;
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

  meritsOf(guess: i32): usize {
    return this.merits + this.stride * guess;
  }

  /** A guess that comes after those in the list gets in only below this weight. */
  get threshold(): f64 {
    return this.count < this.capacity ? Infinity : this.at(0).weight;
  }

  /** Whether a guess from `first` on, with this weight and bound or more, may get in. */
  mayTake(weight: f64, first: i32, bound: i32): bool {
    if (bound < this.goal)
      return weight < this.threshold || (weight === this.threshold && first < this.at(0).guess);
    this.leastRefused = min(this.leastRefused, bound);
    return false;
  }

  append(weight: f64, guess: i32, bound: i32): void {
    this.at(this.count++).set(weight, guess, bound);
  }

  offer(weight: f64, guess: i32, bound: i32): void {
    if (this.mayTake(weight, guess, bound)) this.insert(weight, guess, bound);
  }

  private insert(weight: f64, guess: i32, bound: i32): void {
    if (this.count < this.capacity) {
      this.append(weight, guess, bound);
      if (this.count === this.capacity) this.makeHeap(this.count);
    } else {
      this.at(0).set(weight, guess, bound);
      this.sink(0, this.count);
    }
  }

  sort(): void {
    this.sortFirst(this.count);
  }

  /** Puts the `most` lightest entries first, in order. */
  sortFirst(most: i32): void {
    const length = min(most, this.count);
    this.makeHeap(length);
    for (let index = length; index < this.count; index++) {
      if (!this.at(0).isAfter(this.at(index))) continue;
      this.swap(0, index);
      this.sink(0, length);
    }
    for (let last = length - 1; last > 0; last--) {
      this.swap(0, last);
      this.sink(0, last);
    }
  }

  private makeHeap(length: i32): void {
    for (let at = (length >> 1) - 1; at >= 0; at--) this.sink(at, length);
  }

  /** Restores the heap before `last`, in which only the entry `at` may be too light. */
  private sink(at: i32, last: i32): void {
    for (let child = 2 * at + 1; child < last; at = child, child = 2 * at + 1) {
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
