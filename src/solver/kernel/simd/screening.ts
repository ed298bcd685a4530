// Finds the guesses of a large set that can cost less than a goal, 32 at a time.
//
// A part of j codes on which no guess has more merit than M costs at least 3j - min(j + 1, M). Call
// that minimum its *gain*; the winning part gains 3. A guess then costs n codes at least 4n less the
// gains of its parts. Each step lowers a bound on those gains, until no guess is left that gains enough.
import { Metric } from "../memory/metric";
import { Shortlist } from "../memory/shortlist";
import { clear, intAt, reserve, setInt } from "../memory/stack";
import { spend } from "../memory/thread";
import { Classes } from "./classes";
import { answersIn, codes, foreignMeritIn } from "./codes";
import { largestByte, nextAtLeast, zeros } from "./lanes";
import { hasGuess } from "./masks";
import { multisets } from "./multisets";
import { PartSizes } from "./part-sizes";
import { Survey } from "./survey";

/** Parts with this many exact pegs or more are mostly too small to be worth a bound of their own. */
const SINGLY = 3;

function gainOf(sizes: v128, merit: v128): v128 {
  return i8x16.min_u(i8x16.add_sat_u(sizes, i8x16.min_u(sizes, i8x16.splat(1))), merit);
}

@unmanaged
export class Screening {
  survey: Survey;
  classes: Classes;
  partSizes: PartSizes;
  /** A lower bound for a part of each size. */
  partBounds: usize;
  /** A mask of the guesses that may be listed, or 0 for all. */
  among: usize;
  metric: Metric;
  /** A guess is under the goal only if it gains more than this. */
  needed: i32;
  /** For each group of the multiset at hand: a bound on its merit, the most that it gains, and an array with the bound of each class's multiset. */
  merits: usize;
  hopes: usize;
  bounds: usize;
  /** The groups that are not empty, the largest first. */
  order: usize;
  groups: i32;
  /** For each of 32 guesses, in 16 bits, a bound on its gains. */
  gains: usize;
  /** For each of the two vectors of guesses and each group, SINGLY vectors with a bound on the merit of a part. */
  partMerits: usize;
  scratch: usize;

  /** It is reserved. */
  static of(survey: Survey, partBounds: usize, among: usize, metric: Metric): Screening {
    spend(<f64>survey.position.size * 0.5 + 40);
    const screening = changetype<Screening>(reserve(offsetof<Screening>()));
    const classes = Classes.of(survey.position);
    screening.survey = survey;
    screening.classes = classes;
    screening.partSizes = PartSizes.of(classes);
    screening.partBounds = partBounds;
    screening.among = among;
    screening.metric = metric;
    screening.merits = reserve(64);
    screening.hopes = reserve(64);
    screening.bounds = reserve(classes.sharesBytes);
    screening.order = reserve(64);
    screening.gains = reserve(64);
    screening.partMerits = reserve(((2 * SINGLY) << 4) * (codes.pegs + 1));
    screening.scratch = reserve(classes.sharesBytes);
    return screening;
  }

  /** Bounds the merit on each group of the multiset. Returns the most that any of its guesses can gain. */
  private boundGroups(multiset: i32): i32 {
    const classes = this.classes;
    spend(<f64>classes.count * <f64>(classes.bytes + 32) * 0.003);
    classes.group(multiset);
    this.groups = 0;
    let gain = 0;
    for (let group = 0; group <= codes.pegs; group++) {
      const size = intAt(classes.sizes, group);
      if (size === 0) continue;
      let merit = foreignMeritIn(group);
      if (size >= merit) {
        const highest = classes.boundOn(group, this.scratch, this.bounds + classes.bytes * group);
        merit = max(merit, largestByte(highest));
      }
      merit = min(merit, this.survey.position.merit);
      const parts = min(size, answersIn(group));
      const hope = min(size + parts, parts * merit) + (group === codes.pegs ? 3 : 0);
      setInt(this.merits, group, merit);
      setInt(this.hopes, group, hope);
      gain += hope;
      let at = this.groups++;
      for (; at > 0 && intAt(classes.sizes, intAt(this.order, at - 1)) < size; at--) {
        setInt(this.order, at, intAt(this.order, at - 1));
      }
      setInt(this.order, at, group);
    }
    return gain;
  }

  /** Adds to the gains of a vector's guesses. Returns those that still gain enough, as bits of the 32. */
  private change(vector: i32, low: v128, high: v128): i32 {
    const gains = this.gains + (vector << 5);
    low = i16x8.add(low, v128.load(gains));
    high = i16x8.add(high, v128.load(gains, 16));
    v128.store(gains, low);
    v128.store(gains, high, 16);
    const needed = i16x8.splat(<i16>this.needed);
    const isEnough = i8x16.narrow_i16x8_s(i16x8.gt_s(low, needed), i16x8.gt_s(high, needed));
    return i8x16.bitmask(isEnough) << (vector << 4);
  }

  private winsOf(vector: i32): usize {
    return this.partSizes.blockOf(vector, codes.pegs) + (codes.pegs << 4);
  }

  private partMeritsOf(vector: i32, group: i32): usize {
    return this.partMerits + (SINGLY << 4) * (2 * group + vector);
  }

  /** Puts the gains by the parts' sizes in place of what was hoped of the group. Returns as `change` does. */
  private bySizes(vector: i32, group: i32): i32 {
    const wins = group === codes.pegs ? v128.load(this.winsOf(vector)) : zeros();
    const thrice = i8x16.add(wins, i8x16.add(wins, wins));
    const hope = i16x8.splat(<i16>intAt(this.hopes, group));
    let low = i16x8.sub(i16x8.extend_low_i8x16_u(thrice), hope);
    let high = i16x8.sub(i16x8.extend_high_i8x16_u(thrice), hope);
    const merit = i8x16.splat(<i8>intAt(this.merits, group));
    const sizes = this.partSizes.blockOf(vector, group);
    for (let at = sizes, end = sizes + (answersIn(group) << 4); at < end; at += 16) {
      const gain = inline.always(gainOf(v128.load(at), merit));
      low = i16x8.add(low, i16x8.extend_low_i8x16_u(gain));
      high = i16x8.add(high, i16x8.extend_high_i8x16_u(gain));
    }
    return inline.always(this.change(vector, low, high));
  }

  /** Lowers the gains to those by the colours of each part of the group. Returns as `change` does. */
  private byColors(vector: i32, group: i32, wanted: i32): i32 {
    const classes = this.classes;
    const merit = i8x16.splat(<i8>intAt(this.merits, group));
    const sizes = this.partSizes.blockOf(vector, group);
    const bytes = <usize>(min(SINGLY, answersIn(group)) << 4);
    const bounds = this.bounds + classes.bytes * group;
    const highest = clear(this.partMeritsOf(vector, group), SINGLY << 4);
    // No multiset that is still to come has more merit than `level`, even on the whole group.
    let level = intAt(this.merits, group);
    const foreign = foreignMeritIn(group);
    for (; level > foreign; level--) {
      const levels = i8x16.splat(<i8>level);
      let open = 0;
      for (let at: usize = 0; at < bytes; at += 16) {
        const canFall = i8x16.ge_u(v128.load(sizes + at), i8x16.splat(<i8>foreign));
        open |= i8x16.bitmask(v128.and(canFall, i8x16.lt_u(v128.load(highest + at), levels)));
      }
      if (!((open << (vector << 4)) & wanted)) break;
      for (let first = 0; first < classes.count; first += 16) {
        const isAtLevel = i8x16.eq(i8x16.min_u(v128.load(bounds + first), merit), levels);
        for (let found = i8x16.bitmask(isAtLevel); found; found &= found - 1) {
          const cls = first + ctz(found);
          const lanes = this.partSizes.mayRaise(
            vector,
            group,
            cls,
            load<u8>(bounds + cls),
            highest,
          );
          if (!((lanes << (vector << 4)) & wanted)) continue;
          this.partSizes.boundParts(vector, group, intAt(classes.multisetOf, cls), highest);
        }
      }
    }
    let low = zeros();
    let high = zeros();
    for (let at: usize = 0; at < bytes; at += 16) {
      const bound = i8x16.max_u(v128.load(highest + at), i8x16.splat(<i8>level));
      v128.store(highest + at, bound);
      const loss = i8x16.sub_sat_u(inline.always(gainOf(v128.load(sizes + at), merit)), bound);
      low = i16x8.sub(low, i16x8.extend_low_i8x16_u(loss));
      high = i16x8.sub(high, i16x8.extend_high_i8x16_u(loss));
    }
    return inline.always(this.change(vector, low, high));
  }

  /** Of the `wanted` guesses from `lane` on in the multiset at hand, those that may gain enough. */
  private screen(lane: i32, wanted: i32, hope: i32): i32 {
    for (let at = 0; at < 64; at += 16) v128.store(this.gains + at, i16x8.splat(<i16>hope));
    for (let at = 0; at < this.groups && wanted; at++) {
      const group = intAt(this.order, at);
      this.partSizes.count(group, lane);
      wanted &= this.bySizes(0, group) | this.bySizes(1, group);
    }
    for (let at = 0; at < this.groups && wanted; at++) {
      const group = intAt(this.order, at);
      if (intAt(this.merits, group) <= foreignMeritIn(group)) continue;
      const first = wanted & 0xffff ? this.byColors(0, group, wanted) : 0;
      wanted &= first | (wanted >>> 16 ? this.byColors(1, group, wanted) : 0);
    }
    return wanted;
  }

  /** Offers the list one of the 32 guesses, unless it is useless. */
  private offer(index: i32, guess: i32, list: Shortlist): void {
    spend(2);
    const size = this.survey.position.size;
    const metric = this.metric;
    const isMember =
      intAt(this.classes.sizes, codes.pegs) > 0 &&
      load<u8>(this.winsOf(index >> 4) + (index & 15)) > 0;
    let weight = isMember ? metric.add(0, 1, 1) - metric.bonus : 0;
    let merit = 2 * i32(isMember);
    let bound = size;
    let uncounted = size - i32(isMember);
    for (let next = 0; next < this.groups; next++) {
      const group = intAt(this.order, next);
      const sizes = this.partSizes.blockOf(index >> 4, group) + (index & 15);
      for (let at = sizes, end = sizes + (answersIn(group) << 4); at < end; at += 16) {
        const part = <i32>load<u8>(at);
        if (part === 255) continue;
        uncounted -= part;
        weight = inline.always(metric.add(weight, part, 1));
        merit += i32(part > 0);
        bound += intAt(this.partBounds, part);
      }
    }
    // A count stops at 255, and a screened set is too small for two such parts.
    if (uncounted > 0) {
      weight = metric.add(weight, uncounted, 1);
      merit++;
      bound += intAt(this.partBounds, uncounted);
    }
    bound = max(bound, 4 * size - load<i16>(this.gains + (index << 1)));
    if (merit < 2) return;
    list.offer(weight, guess, bound);
    if (bound < list.goal) this.writeMerits(index, list.meritsOf(guess));
  }

  /** Writes a byte for each answer to one of the 32 guesses: a bound on the merit of its part. */
  private writeMerits(index: i32, to: usize): void {
    for (let next = 0; next < this.groups; next++) {
      const group = intAt(this.order, next);
      const merit = intAt(this.merits, group);
      const first = to + ((group * (group + 1)) >> 1) - codes.firstAnswer;
      const singly = merit > foreignMeritIn(group) ? SINGLY : 0;
      const bounds = this.partMeritsOf(index >> 4, group) + (index & 15);
      for (let exact = 0; exact < answersIn(group); exact++) {
        store<u8>(
          first + exact,
          exact < singly ? min(merit, <i32>load<u8>(bounds + (exact << 4))) : merit,
        );
      }
    }
  }

  /** Offers the list every guess of the `open` multisets whose bound is under `goal`. */
  run(goal: i32, open: usize, list: Shortlist): void {
    this.needed = max(-1, 4 * this.survey.position.size - goal);
    for (let multiset = 0; multiset < multisets.count; multiset++) {
      multiset = nextAtLeast(open, multiset, multisets.count, 1);
      if (multiset >= multisets.count) break;
      const hope = this.boundGroups(multiset);
      if (hope <= this.needed) continue;
      this.classes.secrets.findEntries(multiset);
      for (let lane = 0, lanes = intAt(multisets.sizes, multiset); lane < lanes; lane += 32) {
        let left = this.screen(lane, -1 >>> max(0, lane + 32 - lanes), hope);
        for (; left; left &= left - 1) {
          const guess = intAt(
            multisets.guesses,
            intAt(multisets.starts, multiset) + lane + ctz(left),
          );
          if (!this.among || hasGuess(this.among, guess)) this.offer(ctz(left), guess, list);
        }
      }
    }
  }
}
