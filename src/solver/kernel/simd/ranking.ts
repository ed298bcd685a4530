// Finds the guesses that weigh least under a metric. A multiset's guesses weigh at least what its groups
// would if each were split evenly. Each group that is counted then takes the place of that *hope*, and
// a guess drops out as soon as it cannot get on the list.
import { Metric } from "../memory/metric";
import { Position } from "../memory/position";
import { Entry, Shortlist } from "../memory/shortlist";
import { intAt, mark, release, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { answersIn, codes } from "./codes";
import { BATCH, Counter } from "./counter";
import { zeros } from "./lanes";
import { hasGuess } from "./masks";
import { dropEqualMultisets, multisetOf, multisets } from "./multisets";

/** The hopes of smaller groups are worked out once for all multisets. */
const TABLED = 512;

function hopeIn(hopes: usize, shared: i32, size: i32): Entry {
  return changetype<Entry>(hopes + ((<usize>(shared * (TABLED + 1) + size)) << 4));
}

/** The weights of the two sizes at `sizes`. */
function lookUp(weights: usize, sizes: usize): v128 {
  const first = v128.load64_zero(weights + (load<usize>(sizes) << 3));
  return v128.load64_lane(weights + (load<usize>(sizes, 4) << 3), first, 1);
}

function joined(one: v128, other: v128, takesMost: bool): v128 {
  return takesMost ? f64x2.pmax(one, other) : f64x2.add(one, other);
}

/** The state of one ranking. */
@unmanaged
class Ranking {
  size: i32;
  among: usize;
  floor: f64;
  metric: Metric;
  bounds: usize;
  list: Shortlist;
  counter: Counter;
  /** For each number of shared pegs and size, an entry with the least weight and bound of such a group. */
  hopes: usize;
  /** For the multiset at hand: the sizes of its groups, and those that are not empty, the largest first. */
  sizes: usize;
  order: usize;
  groups: i32;
  /** For each place in that order: the least weight, a double, and the least bound of the groups from there on. */
  hopedWeights: usize;
  hopedBounds: usize;
  /** For each guess of the batch: itself, and the weight and the bound of its groups so far. */
  guesses: usize;
  weightsSoFar: usize;
  boundsSoFar: usize;

  /** One code of the multiset itself can win, and costs nothing further. */
  writeHope(shared: i32, size: i32): void {
    const wins = i32(shared === codes.pegs && size > 0);
    const parts = max(1, answersIn(shared));
    const even = (size - wins) / parts;
    const over = size - wins - even * parts;
    const weight = this.metric.add(this.metric.least(even, parts, over), 1, wins);
    const bounds = this.bounds;
    const bound = bounds
      ? (parts - over) * intAt(bounds, even) + over * intAt(bounds, even + i32(over > 0))
      : 0;
    hopeIn(this.hopes, shared, min(size, TABLED)).set(weight, 0, bound);
  }

  private hopeOf(shared: i32, size: i32): Entry {
    if (size >= TABLED) this.writeHope(shared, size);
    return hopeIn(this.hopes, shared, min(size, TABLED));
  }

  /** The most that a guess of the multiset at hand has taken off. */
  private get bonus(): f64 {
    return intAt(this.sizes, codes.pegs) ? this.metric.bonus : 0;
  }

  /** Offers `order` the multiset, with the least weight and bound of its guesses. */
  hope(multiset: i32, order: Shortlist): void {
    this.counter.countGroups(multiset, this.sizes);
    let weight: f64 = 0;
    let bound = this.size;
    const takesMost = this.metric.takesMost;
    for (
      let shared = 0, pegs = codes.pegs, sizes = this.sizes, hopes = this.hopes;
      shared <= pegs;
      shared++
    ) {
      const size = intAt(sizes, shared);
      const hope = size < TABLED ? hopeIn(hopes, shared, size) : this.hopeOf(shared, size);
      weight = takesMost
        ? f64x2.extract_lane(f64x2.pmax(f64x2.splat(weight), f64x2.splat(hope.weight)), 0)
        : weight + hope.weight;
      bound += hope.bound;
    }
    order.append(max(weight, this.floor) - this.bonus, intAt(multisets.firsts, multiset), bound);
  }

  private orderGroups(multiset: i32): void {
    const sizes = this.sizes;
    this.counter.countGroups(multiset, sizes);
    this.counter.group(multiset, sizes);
    let groups = 0;
    for (let shared = 0; shared <= codes.pegs; shared++) {
      if (intAt(sizes, shared) === 0) continue;
      let at = groups++;
      for (; at > 0 && intAt(sizes, intAt(this.order, at - 1)) < intAt(sizes, shared); at--)
        setInt(this.order, at, intAt(this.order, at - 1));
      setInt(this.order, at, shared);
    }
    this.groups = groups;
    let weight: f64 = 0;
    let bound = 0;
    for (let at = groups; at > 0; at--) {
      store<f64>(this.hopedWeights + (at << 3), weight);
      setInt(this.hopedBounds, at, bound);
      const shared = intAt(this.order, at - 1);
      const hope = this.hopeOf(shared, intAt(sizes, shared));
      weight = this.metric.join(weight, hope.weight);
      bound += hope.bound;
    }
  }

  /** Adds the weights of a group that has been counted. Returns those of the `alive` that may be light enough. */
  private weighGroup(at: i32, alive: i32, threshold: f64): i32 {
    const weights = this.metric.weights;
    const takesMost = this.metric.takesMost;
    const hoped = v128.load64_splat(this.hopedWeights + (at << 3), 8);
    const most = f64x2.splat(threshold + this.bonus);
    const sizes = this.counter.sizes;
    const end = sizes + 4 * BATCH * (intAt(this.order, at) + 1);
    let light = 0;
    for (let lane: usize = 0; lane < <usize>BATCH; lane += 4) {
      if (!((alive >> <i32>lane) & 15)) continue;
      const soFar = this.weightsSoFar + (lane << 3);
      let low = at ? v128.load(soFar) : zeros();
      let high = at ? v128.load(soFar, 16) : zeros();
      for (let next = sizes + (lane << 2); next < end; next += 4 * BATCH) {
        low = inline.always(joined(low, inline.always(lookUp(weights, next)), takesMost));
        high = inline.always(joined(high, inline.always(lookUp(weights, next + 8)), takesMost));
      }
      v128.store(soFar, low);
      v128.store(soFar, high, 16);
      low = f64x2.le(inline.always(joined(low, hoped, takesMost)), most);
      high = f64x2.le(inline.always(joined(high, hoped, takesMost)), most);
      light |= (i64x2.bitmask(low) | (i64x2.bitmask(high) << 2)) << (<i32>lane);
    }
    return alive & light;
  }

  /** The same for their bounds. The winning part costs nothing. */
  private boundGroup(at: i32, alive: i32): i32 {
    const bounds = this.bounds;
    const sizes = this.counter.sizes;
    const end = sizes + 4 * BATCH * min(intAt(this.order, at) + 1, codes.pegs);
    const hoped = intAt(this.hopedBounds, at + 1);
    const list = this.list;
    for (let rest = alive; rest; rest &= rest - 1) {
      const lane = ctz(rest);
      let bound = at ? intAt(this.boundsSoFar, lane) : this.size;
      for (let next = sizes + (lane << 2); next < end; next += 4 * BATCH)
        bound += intAt(bounds, load<i32>(next));
      setInt(this.boundsSoFar, lane, bound);
      if (bound + hoped < list.goal) continue;
      list.leastRefused = min(list.leastRefused, bound + hoped);
      alive ^= 1 << lane;
    }
    return alive;
  }

  private weighBatch(count: i32): void {
    const counter = this.counter;
    const list = this.list;
    counter.fillTable();
    spend(0.03 * <f64>counter.entries + 4);
    // Weights are whole numbers, and of equal guesses the first wins.
    const threshold = list.mayTake(list.threshold, intAt(this.guesses, 0), 0)
      ? list.threshold
      : list.threshold - 1;
    let alive = -1 >>> (BATCH - count);
    let members = 0;
    for (let at = 0; at < this.groups && alive; at++) {
      const shared = intAt(this.order, at);
      const size = intAt(this.sizes, shared);
      counter.count(shared, size);
      if (shared === codes.pegs) members = counter.lanesWith(shared, 1);
      // A guess outside the set that leaves it whole is of no use.
      for (let exact = 0; size === this.size && exact < answersIn(shared); exact++)
        alive &= ~counter.lanesWith(exact, size);
      if (this.bounds) alive = this.boundGroup(at, alive);
      alive = this.weighGroup(at, alive, threshold);
    }
    for (; alive; alive &= alive - 1) {
      const lane = ctz(alive);
      const weight =
        load<f64>(this.weightsSoFar + (lane << 3)) -
        ((members >> lane) & 1 ? this.metric.bonus : 0);
      list.offer(
        weight,
        intAt(this.guesses, lane),
        this.bounds ? intAt(this.boundsSoFar, lane) : 0,
      );
    }
  }

  /** Weighs the guesses of the multiset of `hope`, for as long as one of them may get in. */
  weighMultiset(hope: Entry): void {
    const multiset = multisetOf(hope.guess);
    const columns = this.counter.columns;
    let isGrouped = false;
    let lane = intAt(multisets.starts, multiset);
    const end = lane + intAt(multisets.sizes, multiset);
    while (
      lane < end &&
      this.list.mayTake(hope.weight, intAt(multisets.guesses, lane), hope.bound)
    ) {
      let count = 0;
      if (this.among) {
        for (; lane < end && count < BATCH; lane++) {
          const guess = intAt(multisets.guesses, lane);
          if (!hasGuess(this.among, guess)) continue;
          for (let peg = 0; peg < codes.pegs; peg++)
            store<u8>(
              columns + BATCH * peg + count,
              load<u8>(multisets.columns + multisets.lanes * peg + lane),
            );
          setInt(this.guesses, count++, guess);
        }
        if (count === 0) return;
      } else {
        count = min(BATCH, end - lane);
        for (
          let peg = 0, from = multisets.columns + lane;
          peg < codes.pegs;
          peg++, from += multisets.lanes
        ) {
          v128.store(columns + BATCH * peg, v128.load(from));
          v128.store(columns + BATCH * peg, v128.load(from, 16), 16);
        }
        for (let at = 0; at < 4 * BATCH; at += 16)
          v128.store(this.guesses + at, v128.load(multisets.guesses + (lane << 2) + at));
        lane += count;
      }
      if (!isGrouped) this.orderGroups(multiset);
      isGrouped = true;
      this.weighBatch(count);
    }
  }
}

/**
 * Offers the list the guesses of the mask `among`, or all if that is 0, and sorts it. `bounds` has a
 * lower bound for a part of each size from 0, or is 0 if the entries need no bounds. No guess
 * weighs less than `floor`, before any bonus.
 */
export function rank(
  position: Position,
  among: usize,
  metric: Metric,
  bounds: usize,
  list: Shortlist,
  floor: f64 = -Infinity,
): void {
  const start = mark();
  const ranking = changetype<Ranking>(reserve(offsetof<Ranking>()));
  ranking.size = position.size;
  ranking.among = among;
  ranking.floor = floor;
  ranking.metric = metric;
  ranking.bounds = bounds;
  ranking.list = list;
  ranking.counter = Counter.of(position);
  ranking.sizes = reserve(64);
  ranking.order = reserve(64);
  ranking.hopedWeights = reserve(128);
  ranking.hopedBounds = reserve(64);
  ranking.guesses = reserve(4 * BATCH);
  ranking.weightsSoFar = reserve(8 * BATCH);
  ranking.boundsSoFar = reserve(4 * BATCH);
  spend(0.01 * <f64>multisets.count * <f64>(ranking.counter.classes + 30));

  ranking.hopes = reserve((TABLED + 1) << 8);
  for (let size = 0; size <= min(position.size, TABLED - 1); size++) {
    for (let shared = 0; shared <= codes.pegs; shared++) ranking.writeHope(shared, size);
  }
  const hopes = Shortlist.reserve(multisets.count);
  const isOpen = reserve(multisets.bytes);
  memory.fill(isOpen, 1, multisets.bytes);
  dropEqualMultisets(position, isOpen);
  for (let multiset = 0; multiset < multisets.count; multiset++) {
    if (load<u8>(isOpen + multiset)) ranking.hope(multiset, hopes);
  }
  // The first few set a threshold that most of the others cannot meet.
  hopes.sortFirst(8);
  for (let index = 0; index < hopes.count; index++) {
    const hope = hopes.at(index);
    if (list.mayTake(hope.weight, hope.guess, hope.bound)) ranking.weighMultiset(hope);
  }
  release(start);
  list.sort();
}
