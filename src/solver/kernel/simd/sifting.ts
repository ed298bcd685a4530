// Finds the guesses of a survey that can cost less than a goal, by their merits and parts' sizes.
//
// If no guess has more merit than M, a part of j codes costs at least 2j - 1, and 1 more for each code
// past M - 1. Call those codes its *surplus*. A guess of merit m then costs n codes at least
// 3n - m + the surplus of all its parts.
import { Metric } from "../memory/metric";
import { Shortlist } from "../memory/shortlist";
import { intAt, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { codes } from "./codes";
import { hasLane, zeros } from "./lanes";
import { mixes } from "./mixes";
import { bitOfAnswer } from "./rows";
import { Survey } from "./survey";

@unmanaged
export class Sieve {
  survey: Survey;
  /** A lower bound for a part of each size. */
  partBounds: usize;
  /** A mask of the guesses that may be listed, or 0 for all. */
  among: usize;
  /** Guesses are listed by this metric, or if it is 0, in symbol order. */
  metric: Metric;
  /** Only guesses with a merit in this range are looked at. */
  leastMerit: i32;
  mostMerit: i32;
  /** The set's rows by the pegs that they share with the mix at hand, and where each group ends. */
  grouped: usize;
  ends: usize;
  /** For each answer, a vector with the size of its part under 16 guesses. */
  sizes: usize;

  static of(survey: Survey, partBounds: usize, among: usize): Sieve {
    const sieve = changetype<Sieve>(reserve(offsetof<Sieve>()));
    sieve.survey = survey;
    sieve.partBounds = partBounds;
    sieve.among = among;
    sieve.metric = changetype<Metric>(0);
    // Merit 1 is a guess outside the set that leaves it whole.
    sieve.leastMerit = 2;
    sieve.mostMerit = 127;
    sieve.grouped = reserve((<usize>survey.position.size) << 2);
    sieve.ends = reserve(64);
    sieve.sizes = reserve(70 << 4);
    return sieve;
  }

  /** The codes that share s pegs with a mix have s + 1 parts at most, which gives a least surplus. */
  private surplusOf(mix: i32): i32 {
    const survey = this.survey;
    let surplus = 0;
    for (let shared = 0; shared < codes.pegs; shared++) {
      const count = <i32>load<u8>(survey.countsOf(shared) + mix);
      surplus += max(0, count - (shared + 1) * (survey.position.merit - 1));
    }
    return surplus;
  }

  private group(mix: i32): void {
    const survey = this.survey;
    const ends = this.ends;
    for (let shared = 0, at = this.grouped; shared <= codes.pegs; shared++) {
      setInt(ends, shared, <i32>at);
      at += (<usize>load<u8>(survey.countsOf(shared) + mix)) << 2;
    }
    const tables = survey.tables;
    const rows = survey.rows;
    for (let index = 0, size = survey.position.size; index < size; index++) {
      const shared = <i32>load<u8>(intAt(tables, index) + mix);
      const end = intAt(ends, shared);
      store<i32>(end, intAt(rows, index));
      setInt(ends, shared, end + 4);
    }
  }

  /** Writes `sizes` for the 16 guesses from `lane` on, and returns where they end. */
  private countSizes(lane: usize): usize {
    spend(<f64>this.survey.position.size * 0.04);
    let to = this.sizes;
    for (let shared = 0, from = this.grouped; shared <= codes.pegs; shared++) {
      const end = <usize>intAt(this.ends, shared);
      const answers = shared < codes.pegs ? shared + 1 : shared - 1;
      for (let exact = 0; exact < answers && from < end; ) {
        const offset = lane + mixes.lanes * (exact >> 3);
        const first = i8x16.splat(bitOfAnswer(shared, exact));
        const second = i8x16.add(first, first);
        const third = i8x16.add(second, second);
        let a = zeros();
        let b = zeros();
        let c = zeros();
        for (let next = from; next < end; next += 4) {
          const bits = v128.load(load<usize>(next) + offset);
          a = i8x16.sub(a, i8x16.eq(bits, first));
          b = i8x16.sub(b, i8x16.eq(bits, second));
          c = i8x16.sub(c, i8x16.eq(bits, third));
        }
        v128.store(to, a);
        v128.store(to, b, 16);
        v128.store(to, c, 32);
        const counted = min(min(3, answers - exact), 8 - (exact & 7));
        to += (<usize>counted) << 4;
        exact += counted;
      }
      from = end;
    }
    return to;
  }

  /** The lanes from `lane` on whose merit is in range and that may be listed, as bits. */
  private wantedAt(mix: i32, lane: i32, leastMerit: i32): i32 {
    const merits = v128.load(this.survey.merits + lane);
    const isIn = v128.and(
      i8x16.ge_s(merits, i8x16.splat(<i8>leastMerit)),
      i8x16.le_s(merits, i8x16.splat(<i8>this.mostMerit)),
    );
    const used = intAt(mixes.starts, mix) + intAt(mixes.sizes, mix) - lane;
    let wanted = i8x16.bitmask(isIn) & ((1 << min(16, used)) - 1);
    for (let rest = this.among ? wanted : 0; rest; rest &= rest - 1) {
      if (!hasLane(this.among, intAt(mixes.guesses, lane + ctz(rest)))) wanted ^= rest & -rest;
    }
    return wanted;
  }

  private weightOf(index: i32, end: usize): f64 {
    const metric = this.metric;
    let weight: f64 = 0;
    let wins = this.survey.position.size;
    for (let at = this.sizes + index; at < end; at += 16) {
      weight = metric.add(weight, load<u8>(at), 1);
      wins -= load<u8>(at);
    }
    return wins ? metric.add(weight, 1, 1) - metric.bonus : weight;
  }

  /**
   * Offers the list every guess whose bound is under `goal`. With no list, returns the least bound
   * of any guess, or `goal` if none is less.
   */
  sift(goal: i32, list: Shortlist): i32 {
    const survey = this.survey;
    const size = survey.position.size;
    const allowed = i8x16.splat(<i8>(survey.position.merit - 1));
    survey.prepare();
    for (let mix = 0; mix < mixes.count; mix++) {
      const bound = <i32>load<u8>(survey.bounds + mix);
      if (bound < this.leastMerit || 3 * size - bound >= goal) continue;
      const leastMerit = max(this.leastMerit, 3 * size + this.surplusOf(mix) + 1 - goal);
      if (bound < leastMerit || survey.rate(mix) < leastMerit) continue;
      let isGrouped = false;
      for (let lane = intAt(mixes.starts, mix); lane < intAt(mixes.starts, mix + 1); lane += 16) {
        let wanted = this.wantedAt(mix, lane, leastMerit);
        if (!wanted) continue;
        if (!isGrouped) this.group(mix);
        isGrouped = true;
        const end = this.countSizes(lane);
        let surplus = zeros();
        for (let at = this.sizes; at < end; at += 16) {
          surplus = i8x16.add(surplus, i8x16.sub_sat_u(v128.load(at), allowed));
        }
        // The bound is under the goal if surplus - merit <= goal - 1 - 3n. Both sides are raised by 64.
        const excess = i8x16.add_sat_u(
          surplus,
          i8x16.sub(i8x16.splat(64), v128.load(survey.merits + lane)),
        );
        const most = i8x16.splat(<i8>max(0, min(255, goal + 63 - 3 * size)));
        for (wanted &= i8x16.bitmask(i8x16.le_u(excess, most)); wanted; wanted &= wanted - 1) {
          const index = ctz(wanted);
          let own = size;
          for (let at = this.sizes + index; at < end; at += 16)
            own += intAt(this.partBounds, load<u8>(at));
          if (own >= goal) continue;
          if (changetype<usize>(list) === 0) goal = own;
          else {
            const weight = changetype<usize>(this.metric) ? this.weightOf(index, end) : 0;
            list.offer(weight, intAt(mixes.guesses, lane + index), own);
          }
        }
      }
    }
    return goal;
  }
}
