// Finds the guesses of one merit that can cost a small set less than a goal, by their parts' sizes.
//
// If no guess has more merit than M, a part of j codes costs at least 2j - 1, and 1 more for each code
// past M - 1. Call those codes its *surplus*. A guess of merit m then costs n codes at least
// 3n - m + the surplus of all its parts.
import { Shortlist } from "../memory/shortlist";
import { intAt, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { answersIn, codes } from "./codes";
import { nextAtLeast, zeros } from "./lanes";
import { hasGuess } from "./masks";
import { multisets } from "./multisets";
import { Survey } from "./survey";

@unmanaged
export class Sieve {
  survey: Survey;
  /** A lower bound for a part of each size. */
  partBounds: usize;
  /** A mask of the guesses that may be listed. */
  among: usize;
  /** Only guesses of this merit are looked at. */
  merit: i32;
  /** The entries of the set's codes in the split tables, by the pegs that they share with the multiset at hand, and where each group ends. */
  grouped: usize;
  ends: usize;
  /** For each answer, a vector with the size of its part under 16 guesses. */
  sizes: usize;

  static of(survey: Survey, partBounds: usize, among: usize, merit: i32): Sieve {
    const sieve = changetype<Sieve>(reserve(offsetof<Sieve>()));
    sieve.survey = survey;
    sieve.partBounds = partBounds;
    sieve.among = among;
    sieve.merit = merit;
    sieve.grouped = reserve((<usize>survey.position.size) << 3);
    sieve.ends = reserve(64);
    sieve.sizes = reserve(70 << 4);
    return sieve;
  }

  private group(multiset: i32): void {
    const survey = this.survey;
    const ends = this.ends;
    for (let shared = 0, at = this.grouped; shared <= codes.pegs; shared++) {
      setInt(ends, shared, <i32>at);
      at += (<usize>load<u8>(survey.countsOf(shared) + multiset)) << 3;
    }
    survey.merits.turnTo(multiset);
    const tables = survey.merits.tables;
    const entries = survey.merits.secrets.entries;
    for (let index = 0, size = survey.position.size; index < size; index++) {
      const shared = <i32>load<u8>(intAt(tables, index) + multiset);
      const end = intAt(ends, shared);
      store<u64>(end, load<u64>(entries + (index << 3)));
      setInt(ends, shared, end + 8);
    }
  }

  /** Writes `sizes` for the 16 guesses from `lane` on in the multiset, and returns where they end. */
  private countSizes(lane: usize): usize {
    spend(<f64>this.survey.position.size * 0.04);
    let to = this.sizes;
    for (let shared = 0, from = this.grouped; shared <= codes.pegs; shared++) {
      const end = <usize>intAt(this.ends, shared);
      const answers = answersIn(shared);
      for (let exact = 0; exact < answers && from < end; ) {
        const first = i8x16.splat(<i8>exact);
        const second = i8x16.splat(<i8>(exact + 1));
        const third = i8x16.splat(<i8>(exact + 2));
        let a = zeros();
        let b = zeros();
        let c = zeros();
        for (let next = from; next < end; next += 8) {
          const left = v128.load(load<usize>(next) + lane);
          const pegs = i8x16.add(left, v128.load(load<usize>(next, 4) + lane));
          a = i8x16.sub(a, i8x16.eq(pegs, first));
          b = i8x16.sub(b, i8x16.eq(pegs, second));
          c = i8x16.sub(c, i8x16.eq(pegs, third));
        }
        v128.store(to, a);
        v128.store(to, b, 16);
        v128.store(to, c, 32);
        const counted = min(3, answers - exact);
        to += (<usize>counted) << 4;
        exact += counted;
      }
      from = end;
    }
    return to;
  }

  /** The lanes from `lane` on that have the merit and may be listed, as bits. */
  private wantedAt(multiset: i32, lane: i32): i32 {
    const hasMerit = i8x16.eq(
      v128.load(this.survey.merits.byLane + lane),
      i8x16.splat(<i8>this.merit),
    );
    const used = intAt(multisets.starts, multiset) + intAt(multisets.sizes, multiset) - lane;
    let wanted = i8x16.bitmask(hasMerit) & ((1 << min(16, used)) - 1);
    for (let rest = wanted; rest; rest &= rest - 1) {
      if (!hasGuess(this.among, intAt(multisets.guesses, lane + ctz(rest)))) wanted ^= rest & -rest;
    }
    return wanted;
  }

  /**
   * Offers the list every guess of the merit whose bound is under `goal`, all with the same weight, from
   * the multiset `from` on. Once the list has `enough`, it returns the next multiset. Else it returns 0.
   */
  sift(goal: i32, list: Shortlist, from: i32, enough: i32): i32 {
    const survey = this.survey;
    const size = survey.position.size;
    const merit = this.merit;
    const allowed = i8x16.splat(<i8>(survey.position.merit - 1));
    const mostSurplus = goal - 1 - (3 * size - merit);
    const most = i8x16.splat(<i8>min(255, mostSurplus));
    survey.dropEquals();
    const surpluses = survey.surpluses(survey.position.merit - 1);
    for (let multiset = from; multiset < multisets.count; multiset++) {
      multiset = nextAtLeast(survey.bounds, multiset, multisets.count, merit);
      if (multiset >= multisets.count) break;
      if (list.count >= enough) return multiset;
      if (<i32>load<u8>(surpluses + multiset) > mostSurplus || survey.rate(multiset) < merit)
        continue;
      let isGrouped = false;
      for (
        let lane = intAt(multisets.starts, multiset);
        lane < intAt(multisets.starts, multiset + 1);
        lane += 16
      ) {
        let wanted = this.wantedAt(multiset, lane);
        if (!wanted) continue;
        if (!isGrouped) this.group(multiset);
        isGrouped = true;
        const end = this.countSizes(lane - intAt(multisets.starts, multiset));
        let surplus = zeros();
        for (let at = this.sizes; at < end; at += 16) {
          surplus = i8x16.add(surplus, i8x16.sub_sat_u(v128.load(at), allowed));
        }
        for (wanted &= i8x16.bitmask(i8x16.le_u(surplus, most)); wanted; wanted &= wanted - 1) {
          const index = ctz(wanted);
          let bound = size;
          for (let at = this.sizes + index; at < end; at += 16)
            bound += intAt(this.partBounds, load<u8>(at));
          if (bound < goal) list.offer(0, intAt(multisets.guesses, lane + index), bound);
        }
      }
    }
    return 0;
  }
}
