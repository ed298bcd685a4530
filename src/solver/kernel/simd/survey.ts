// A survey bounds the merit of each multiset by its colours, and then looks only at the guesses of
// the few multisets that can matter. docs/search.md has the arguments.
import { Position } from "../memory/position";
import { clear, intAt, mark, release, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes } from "./codes";
import { largestByte, nextAtLeast, ones, zeros } from "./lanes";
import { Merits } from "./merits";
import { dropEqualMultisets, multisetOf, multisets, tableOf } from "./multisets";

/** A survey counts codes in bytes that stop at 255, and so tells little of a larger set. */
export function canSurvey(position: Position): bool {
  return position.size <= 500;
}

/** Adds the low halves of the bytes to the counts at `to`, and the high halves to the next array. */
function addHalves(to: usize, next: usize, halves: v128, isFirst: bool): void {
  const fifteen = i8x16.splat(15);
  const low = v128.and(halves, fifteen);
  const high = v128.and(i16x8.shr_u(halves, 4), fifteen);
  v128.store(to, isFirst ? low : i8x16.add_sat_u(low, v128.load(to)));
  v128.store(next, isFirst ? high : i8x16.add_sat_u(high, v128.load(next)));
}

@unmanaged
export class Survey {
  position: Position;
  merits: Merits;
  /** For each number of shared pegs and each multiset, how many codes share that many with it. All pegs are in `members`. */
  counts: usize;
  members: usize;
  /** For each multiset, a bound on the merit of its guesses; and the highest of these. */
  bounds: usize;
  highest: i32;
  /** For each multiset a 1, once `rate` has been at it; and the highest merit that it has found. */
  rated: usize;
  best: i32;
  hasDroppedEquals: bool;

  /** It is reserved. It lowers `position.merit` to the bound by colours. */
  static of(position: Position): Survey {
    spend((<f64>position.size * 0.6 + 12) * <f64>(multisets.bytes >> 8) + 8);
    const survey = changetype<Survey>(reserve(offsetof<Survey>()));
    survey.position = position;
    survey.merits = Merits.of(position);
    survey.best = 0;
    survey.hasDroppedEquals = false;
    survey.counts = reserve(multisets.bytes * (codes.pegs + 1));
    survey.members = reserve(multisets.bytes);
    survey.bounds = reserve(multisets.bytes);
    survey.rated = clear(reserve(multisets.bytes), multisets.bytes);
    survey.countShared();
    survey.boundMultisets();
    position.merit = min(position.merit, survey.highest);
    return survey;
  }

  countsOf(shared: i32): usize {
    return shared === codes.pegs ? this.members : this.counts + multisets.bytes * shared;
  }

  /** Adds up the tables of a run of multisets, each as many times as the set has codes of it. */
  private addTables(from: usize, end: usize, isFirst: bool): void {
    const bytes = multisets.bytes;
    for (let pair = 1; pair <= multisets.pairs; pair++) {
      const to = this.countsOf(2 * pair - 1);
      for (let at: usize = 0; at < bytes; at += 64) {
        let a = zeros();
        let b = zeros();
        let c = zeros();
        let d = zeros();
        for (let next = from, offset = bytes * pair + at; next < end; next += 8) {
          const table = load<usize>(next) + offset;
          const times = v128.load16_splat(next, 4);
          a = i8x16.add(a, i16x8.mul(times, v128.load(table)));
          b = i8x16.add(b, i16x8.mul(times, v128.load(table, 16)));
          c = i8x16.add(c, i16x8.mul(times, v128.load(table, 32)));
          d = i8x16.add(d, i16x8.mul(times, v128.load(table, 48)));
        }
        inline.always(addHalves(to + at, to + bytes + at, a, isFirst));
        inline.always(addHalves(to + at + 16, to + bytes + at + 16, b, isFirst));
        inline.always(addHalves(to + at + 32, to + bytes + at + 32, c, isFirst));
        inline.always(addHalves(to + at + 48, to + bytes + at + 48, d, isFirst));
      }
    }
  }

  private countShared(): void {
    const start = mark();
    const size = this.position.size;
    const set = this.position.set;
    const members = clear(this.members, multisets.bytes);
    const firsts = reserve((<usize>size) << 2);
    let distinct = 0;
    let counted = size;
    for (let index = 0; index < size; index++) {
      const code = intAt(set, index);
      const count = members + multisetOf(code);
      setInt(firsts, distinct, code);
      distinct += i32(load<u8>(count) === 0);
      if (load<u8>(count) === 255) counted--;
      else store<u8>(count, load<u8>(count) + 1);
    }
    // Half a byte counts up to 15 codes, so a run ends there.
    const run = reserve(128);
    let end = run;
    let added = 0;
    for (let index = 0, room = 15; index < distinct; index++) {
      const code = intAt(firsts, index);
      for (let rest = <i32>load<u8>(members + multisetOf(code)); rest > 0; ) {
        const times = min(rest, room);
        store<usize>(end, inline.always(tableOf(code)));
        store<u16>(end, times, 4);
        end += 8;
        rest -= times;
        room -= times;
        added += times;
        if (room > 0 && added < counted) continue;
        this.addTables(run, end, added <= 15);
        end = run;
        room = 15;
      }
    }
    release(start);
  }

  private boundMultisets(): void {
    const pegs = codes.pegs;
    const bytes = multisets.bytes;
    const counts = this.counts;
    const bounds = this.bounds;
    const members = this.members;
    const end = counts + bytes * pegs;
    const one = i8x16.splat(1);
    const size = i8x16.splat(<i8>min(255, this.position.size));
    // Of more than 255 codes, the rest may be too low.
    const uncounted = i8x16.splat(<i8>(this.position.size > 255));
    const mostOwn = i8x16.splat(<i8>pegs);
    let highest = zeros();
    for (let at: usize = 0; at < bytes; at += 16) {
      // Of h codes of the multiset itself, one can win for 2, and the others have pegs - 1 answers.
      let count = v128.load(members + at);
      let bound = i8x16.add(i8x16.min_u(count, mostOwn), i8x16.min_u(count, one));
      let rest = i8x16.sub_sat_u(size, count);
      let answers = one;
      for (let next = counts + bytes + at; next < end; next += bytes) {
        count = v128.load(next);
        answers = i8x16.add(answers, one);
        bound = i8x16.add(bound, i8x16.min_u(count, answers));
        rest = i8x16.sub_sat_u(rest, count);
      }
      v128.store(counts + at, rest);
      bound = i8x16.add(bound, v128.or(i8x16.min_u(rest, one), uncounted));
      v128.store(bounds + at, bound);
      highest = i8x16.max_u(highest, bound);
    }
    this.highest = largestByte(highest);
  }

  /**
   * For each multiset, how many codes its guesses leave past the first `most` of each part, at least and up
   * to 255: the codes that share s pegs with it have s + 1 parts at most. The array is reserved.
   */
  surpluses(most: i32): usize {
    const bytes = multisets.bytes;
    const surpluses = clear(reserve(bytes), bytes);
    for (let shared = 0; shared < codes.pegs; shared++) {
      const room = i8x16.splat(<i8>min(255, (shared + 1) * most));
      for (let at: usize = 0, counts = this.countsOf(shared); at < bytes; at += 16) {
        const surplus = i8x16.sub_sat_u(v128.load(counts + at), room);
        v128.store(surpluses + at, i8x16.add_sat_u(v128.load(surpluses + at), surplus));
      }
    }
    return surpluses;
  }

  /** For each multiset, by how much its guesses cost more than 3n - M at least, up to 255. The array is reserved. */
  excesses(): usize {
    const excesses = this.surpluses(this.position.merit - 1);
    const merit = i8x16.splat(<i8>this.position.merit);
    for (let at: usize = 0; at < multisets.bytes; at += 16) {
      const lack = i8x16.sub_sat_u(merit, v128.load(this.bounds + at));
      v128.store(excesses + at, i8x16.add_sat_u(v128.load(excesses + at), lack));
    }
    return excesses;
  }

  /** For each multiset a byte, which is 0 if none of its guesses need be tried for a cost under `goal`. The array is reserved. */
  openUnder(goal: i32): usize {
    this.dropEquals();
    const open = this.excesses();
    const allowed = goal - 1 - (3 * this.position.size - this.position.merit);
    if (allowed < 0) return clear(open, multisets.bytes);
    const most = i8x16.splat(<i8>min(255, allowed));
    for (let at: usize = 0; at < multisets.bytes; at += 16) {
      const isUseful = i8x16.ge_u(v128.load(this.bounds + at), i8x16.splat(2));
      v128.store(open + at, v128.and(i8x16.le_u(v128.load(open + at), most), isUseful));
    }
    return open;
  }

  leastExcess(): i32 {
    const excesses = this.excesses();
    memory.fill(excesses + multisets.count, 255, multisets.bytes - multisets.count);
    let least = ones();
    for (let at: usize = 0; at < multisets.bytes; at += 16)
      least = i8x16.min_u(least, v128.load(excesses + at));
    return 255 - largestByte(v128.not(least));
  }

  /** Sets the bounds of the multisets that need not be looked at to 0. */
  dropEquals(): void {
    if (this.hasDroppedEquals) return;
    this.hasDroppedEquals = true;
    const position = this.position;
    memory.fill(this.bounds + multisets.count, 0, multisets.bytes - multisets.count);
    dropEqualMultisets(position, this.bounds);
  }

  /** Returns the highest merit of a multiset's guesses, which is then its bound. */
  rate(multiset: i32): i32 {
    if (!load<u8>(this.rated + multiset)) {
      store<u8>(this.rated + multiset, 1);
      store<u8>(this.bounds + multiset, this.merits.rate(multiset));
    }
    return load<u8>(this.bounds + multiset);
  }

  /** Whether every multiset has a group that its answers cannot split into parts of M codes or fewer. */
  overflows(): bool {
    const surpluses = this.surpluses(this.position.merit);
    for (let multiset = 0; multiset < multisets.count; multiset += 16) {
      const fitting = i8x16.bitmask(i8x16.eq(v128.load(surpluses + multiset), zeros()));
      if (fitting && multiset + ctz(fitting) < multisets.count) return false;
    }
    return true;
  }

  /**
   * A guess outside the set that tells all its codes apart, or -1. Its merit is the set's size. With
   * `isFirst`, it is the first such guess in symbol order.
   */
  findSeparator(isFirst: bool): i32 {
    const size = this.position.size;
    const count = multisets.count;
    this.dropEquals();
    let found = codes.count;
    let multiset = nextAtLeast(this.bounds, 0, count, size);
    for (; multiset < count; multiset = nextAtLeast(this.bounds, multiset + 1, count, size)) {
      if (intAt(multisets.firsts, multiset) > found || this.rate(multiset) < size) continue;
      found = min(found, this.firstSeparatorOf(multiset));
      if (found < codes.count && !isFirst) break;
    }
    return found < codes.count ? found : -1;
  }

  /** The multiset has been rated. If it has no separator, this is the number of guesses. */
  private firstSeparatorOf(multiset: i32): i32 {
    const position = this.position;
    const first = intAt(multisets.starts, multiset);
    for (let lane = first; lane < first + intAt(multisets.sizes, multiset); lane++) {
      const merit = <i32>load<u8>(this.merits.byLane + lane);
      const guess = intAt(multisets.guesses, lane);
      if (merit === position.size && !position.holds(guess)) return guess;
    }
    return codes.count;
  }

  /** Lowers `position.merit` to the highest merit of any guess, but to `floor` at most. */
  lowerMerit(floor: i32): void {
    const position = this.position;
    this.dropEquals();
    const bounds = this.bounds;
    let best = this.best;
    let level = this.highest;
    for (; level > max(best, floor) && best < position.merit; level--) {
      const wanted = i8x16.splat(<i8>level);
      const enough = min(level, position.merit);
      for (let at = 0, end = multisets.count; at < end && best < enough; at += 16) {
        let found = i8x16.bitmask(i8x16.eq(v128.load(bounds + at), wanted));
        for (; found && best < enough; found &= found - 1)
          best = max(best, this.rate(at + ctz(found)));
      }
    }
    this.best = best;
    this.highest = max(best, level);
    position.merit = min(position.merit, this.highest);
  }
}
