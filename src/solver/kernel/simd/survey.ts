// The *merit* of a guess is the number of its parts that do not win, plus 2 if it is in the set. A
// survey first bounds the merit of each multiset by its colours, and then looks only at the guesses of
// the few multisets that can matter. docs/search.md has the arguments.
import { Position } from "../memory/position";
import { clear, intAt, mark, release, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes, copiesOf } from "./codes";
import { ones, zeros } from "./lanes";
import { multisetOf, multisets, tableOf } from "./multisets";
import { kept, listRows } from "./rows";

/** A survey counts codes in bytes that stop at 255, and so tells little of a larger set. */
export function canSurvey(position: Position): bool {
  return position.size <= 500;
}

export function largestByte(bytes: v128): i32 {
  bytes = i8x16.max_u(bytes, i32x4.shuffle(bytes, bytes, 2, 3, 0, 1));
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 32));
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 16));
  return i8x16.extract_lane_u(i8x16.max_u(bytes, i64x2.shr_u(bytes, 8)), 0);
}

function orInto(to: usize, from: usize): void {
  v128.store(to, v128.or(v128.load(to), v128.load(from)));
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
  /** For each code of the set its table, and its row. */
  tables: usize;
  rows: usize;
  /** For each number of shared pegs and each multiset, how many codes share that many with it. All pegs are in `members`. */
  counts: usize;
  members: usize;
  /** For each multiset, a bound on the merit of its guesses; and the highest of these. */
  bounds: usize;
  highest: i32;
  /** For each lane its merit, and for each multiset a 1, once `rate` has been at that multiset. */
  merits: usize;
  rated: usize;

  /** It is reserved. It lowers `position.merit` to the bound by colours. */
  static of(position: Position): Survey {
    spend((<f64>position.size * 0.6 + 12) * <f64>(multisets.bytes >> 8) + 8);
    const survey = changetype<Survey>(reserve(offsetof<Survey>()));
    survey.position = position;
    survey.tables = reserve((<usize>position.size) << 2);
    survey.rows = reserve((<usize>position.size) << 2);
    survey.counts = reserve(multisets.bytes * (codes.pegs + 1));
    survey.members = reserve(multisets.bytes);
    survey.bounds = reserve(multisets.bytes);
    survey.merits = reserve(multisets.lanes);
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
   * For each multiset the least surplus of its guesses, up to 255: the codes that share s pegs with it have
   * s + 1 parts at most. The array is reserved.
   */
  surpluses(): usize {
    const bytes = multisets.bytes;
    const surpluses = clear(reserve(bytes), bytes);
    for (let shared = 0; shared < codes.pegs; shared++) {
      const room = i8x16.splat(<i8>min(255, (shared + 1) * (this.position.merit - 1)));
      for (let at: usize = 0, counts = this.countsOf(shared); at < bytes; at += 16) {
        const surplus = i8x16.sub_sat_u(v128.load(counts + at), room);
        v128.store(surpluses + at, i8x16.add_sat_u(v128.load(surpluses + at), surplus));
      }
    }
    return surpluses;
  }

  /** For each multiset, by how much its guesses cost more than 3n - M at least, up to 255. The array is reserved. */
  excesses(): usize {
    const excesses = this.surpluses();
    const merit = i8x16.splat(<i8>this.position.merit);
    for (let at: usize = 0; at < multisets.bytes; at += 16) {
      const lack = i8x16.sub_sat_u(merit, v128.load(this.bounds + at));
      v128.store(excesses + at, i8x16.add_sat_u(v128.load(excesses + at), lack));
    }
    return excesses;
  }

  leastExcess(): i32 {
    const excesses = this.excesses();
    memory.fill(excesses + multisets.count, 255, multisets.bytes - multisets.count);
    let least = ones();
    for (let at: usize = 0; at < multisets.bytes; at += 16)
      least = i8x16.min_u(least, v128.load(excesses + at));
    return 255 - largestByte(v128.not(least));
  }

  /** Call it before `rate`, and again after any other survey has been prepared. */
  prepare(): void {
    const position = this.position;
    listRows(position.set, position.size, this.rows);
    for (let index = 0; index < position.size; index++) {
      setInt(this.tables, index, <i32>tableOf(intAt(position.set, index)));
    }
    this.dropAbsent();
  }

  /** Sets the bounds of the multisets that need not be looked at to 0. */
  dropAbsent(): void {
    const position = this.position;
    memory.fill(this.bounds + multisets.count, 0, multisets.bytes - multisets.count);
    if (!codes.guessesRepeat) return;
    // An absent colour earns no key, so the first such colour can stand in for the others.
    let held: u64 = 0;
    for (let index = 0; index < position.size; index++)
      held |= copiesOf(intAt(position.set, index));
    let absent = ~(<i32>held) & ((1 << codes.colors) - 1);
    for (absent &= absent - 1; absent; absent &= absent - 1) {
      const holders = multisets.holders + multisets.bytes * ctz(absent);
      for (let at: usize = 0; at < multisets.bytes; at += 16) {
        v128.store(
          this.bounds + at,
          v128.and(v128.load(this.bounds + at), i8x16.eq(v128.load(holders + at), zeros())),
        );
      }
    }
  }

  /** Adds one layer to the merits of `width` vectors of a multiset, from `lane` on. Returns the highest of each byte. */
  private rateVectors(multiset: usize, lane: usize, width: i32, layer: i32, slots: usize): v128 {
    const end = slots + ((<usize>kept.slots) << 6);
    for (let slot = slots; slot < end; slot += 64) {
      v128.store(slot, zeros());
      if (width > 1) v128.store(slot, zeros(), 16);
      if (width > 2) v128.store(slot, zeros(), 32);
      if (width > 2) v128.store(slot, zeros(), 48);
    }
    const rows = this.rows;
    const tables = this.tables;
    const slotOf = kept.slotOf + (layer << 6);
    const offset = lane + multisets.lanes * layer;
    for (let at: usize = 0, last = (<usize>this.position.size) << 2; at < last; at += 4) {
      const slot = slots + intAt(slotOf, load<u8>(load<usize>(tables + at) + multiset));
      const row = load<usize>(rows + at) + offset;
      inline.always(orInto(slot, row));
      if (width > 1) inline.always(orInto(slot + 16, row + 16));
      if (width > 2) inline.always(orInto(slot + 32, row + 32));
      if (width > 2) inline.always(orInto(slot + 48, row + 48));
    }
    let highest = zeros();
    for (let at: usize = 0; at < (<usize>width) << 4; at += 16) {
      let merits = layer ? v128.load(this.merits + lane + at) : zeros();
      for (let slot = slots + at; slot < end; slot += 64) {
        merits = i8x16.add(merits, i8x16.popcnt(v128.load(slot)));
      }
      v128.store(this.merits + lane + at, merits);
      highest = i8x16.max_u(highest, merits);
    }
    return highest;
  }

  /** Works out the merits of a multiset's guesses, and returns the highest, which is then its bound. */
  rate(multiset: i32): i32 {
    if (load<u8>(this.rated + multiset)) return load<u8>(this.bounds + multiset);
    store<u8>(this.rated + multiset, 1);
    const start = mark();
    const slots = reserve(1024);
    const first = <usize>intAt(multisets.starts, multiset);
    const end = <usize>intAt(multisets.starts, multiset + 1);
    spend(<f64>this.position.size * <f64>(end - first + 32) * 0.001);
    let highest = zeros();
    for (let layer = 0; layer < kept.layers; layer++) {
      let lane = first;
      for (; lane + 64 <= end; lane += 64) {
        highest = i8x16.max_u(
          highest,
          inline.always(this.rateVectors(multiset, lane, 4, layer, slots)),
        );
      }
      if (lane + 32 <= end) {
        highest = i8x16.max_u(
          highest,
          inline.always(this.rateVectors(multiset, lane, 2, layer, slots)),
        );
        lane += 32;
      }
      if (lane < end)
        highest = i8x16.max_u(
          highest,
          inline.always(this.rateVectors(multiset, lane, 1, layer, slots)),
        );
    }
    release(start);
    const merit = largestByte(highest);
    store<u8>(this.bounds + multiset, merit);
    return merit;
  }

  /** Lowers `position.merit` to the highest merit of any guess. */
  findHighest(): void {
    const position = this.position;
    this.prepare();
    const bounds = this.bounds;
    let best = 0;
    for (let level = this.highest; level > best; level--) {
      const wanted = i8x16.splat(<i8>level);
      for (let at = 0; at < multisets.count && best < level; at += 16) {
        let found = i8x16.bitmask(i8x16.eq(v128.load(bounds + at), wanted));
        for (; found && best < min(level, position.merit); found &= found - 1) {
          best = max(best, this.rate(at + ctz(found)));
        }
      }
    }
    position.merit = min(position.merit, best);
  }
}
