// The guesses that the search tries at a position, most promising first. Their order depends on
// the set alone, so every thread and every run sees the same one.
import { NEVER, Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { mark, release, reserve, setInt } from "../memory/stack";
import { codes } from "../simd/codes";
import { maskOf } from "../simd/masks";
import { canBoundByMembers, lowerMeritByMembers } from "../simd/members";
import { rank } from "../simd/ranking";
import { Screening } from "../simd/screening";
import { Sieve } from "../simd/sifting";
import { canSurvey, Survey } from "../simd/survey";
import { countingBound } from "./bounds";
import { question } from "./question";
import { distinctGuesses, Symmetries } from "./symmetry";

/** Up to this size, the number of a guess's parts says more than their sizes do. */
const SMALL = 60;
/** Where the order is free: one of a small set's first few guesses mostly settles it. */
const SHORT_BATCH = 8;
/** Where the order is free: a large set's best guess is nearly always among this many. */
const MOST_SORTED = 256;

export function isComplete(position: Position): bool {
  return position.size <= question.exactSize;
}

/** A beam depends more on its order, so it looks at the sizes sooner. */
export function isLarge(position: Position): bool {
  return position.size > (isComplete(position) ? SMALL : min(SMALL, codes.answers + 1));
}

/** Screening finds a position's candidates faster than one could look ahead. */
export function isScreened(position: Position): bool {
  return position.size > SMALL && canSurvey(position);
}

function boundByMerit(position: Position): void {
  position.raise(countingBound(position.size, position.guessesLeft, position.merit));
}

/** The counting bound for each size that a part can have. The array is reserved. */
export function boundsOfParts(position: Position): usize {
  const bounds = reserve((<usize>(position.size + 1)) << 2);
  setInt(bounds, 0, 0);
  for (let size = 1; size <= position.size; size++) {
    setInt(bounds, size, countingBound(size, position.guessesLeft - 1, position.merit));
  }
  return bounds;
}

/** Raises the lower bound by colours alone, which is far quicker than to look ahead. The survey stays reserved. */
export function boundByColors(position: Position): void {
  const survey = Survey.of(position);
  boundByMerit(position);
  if (position.size > SMALL)
    position.raise(3 * position.size - position.merit + survey.leastExcess());
  position.survey = changetype<usize>(survey);
}

/** Tries to raise the lower bound by `rise`, from the guesses of the set's own multisets. */
export function boundByMembers(position: Position, rise: i32): void {
  if (!canBoundByMembers(position)) return;
  lowerMeritByMembers(position, 3 * position.size - position.lower - rise);
  boundByMerit(position);
}

/** The same for a position that has its survey, from all guesses. */
export function boundBySurvey(position: Position, rise: i32): void {
  surveyOf(position).lowerMerit(3 * position.size - position.lower - rise);
  boundByMerit(position);
}

function surveyOf(position: Position): Survey {
  return position.survey ? changetype<Survey>(position.survey) : Survey.of(position);
}

/** Raises a small position's lower bound by the highest merit of any guess. */
export function lookAhead(position: Position): void {
  const start = mark();
  position.isSurveyed = true;
  surveyOf(position).lowerMerit(0);
  boundByMerit(position);
  release(start);
}

/** Comes in batches: one for a large set, and for a small one a batch for each merit. */
@unmanaged
export class Candidates {
  position: Position;
  batch: Shortlist;
  /** A lower bound for the guesses of all later batches. */
  restBound: i32;
  /** 0 where the guesses are ranked and not sifted. */
  survey: Survey;
  distinct: usize;
  /** For a small set: the merit of its next batch, and the places left in the beam. */
  merit: i32;
  places: i32;
  /** If not, only the most promising guesses are in order, and a small set's batches are short. */
  isOrdered: bool;
  /** For a small set: the multiset at which its next batch starts. */
  multiset: i32;

  static of(position: Position): Candidates {
    const candidates = changetype<Candidates>(reserve(offsetof<Candidates>()));
    candidates.position = position;
    candidates.places = isComplete(position) ? codes.count : min(question.width, codes.count);
    candidates.distinct = 0;
    candidates.isOrdered = true;
    candidates.multiset = 0;
    candidates.batch = changetype<Shortlist>(0);
    candidates.survey = changetype<Survey>(0);
    if (canSurvey(position) && (isComplete(position) || !isLarge(position))) {
      candidates.survey = surveyOf(position);
      if (!isLarge(position)) candidates.survey.lowerMerit(0);
      candidates.merit = position.merit;
      boundByMerit(position);
      position.isSurveyed = true;
    }
    candidates.restBound = position.lower;
    return candidates;
  }

  /** It is reserved. */
  copy(): Candidates {
    const copy = reserve(offsetof<Candidates>());
    memory.copy(copy, changetype<usize>(this), offsetof<Candidates>());
    return changetype<Candidates>(copy);
  }

  /** Moves on to the next batch. There is one if `restBound` is under `goal`, which never rises. */
  advance(goal: i32): void {
    const position = this.position;
    const isRanked = changetype<usize>(this.survey) === 0;
    if (changetype<usize>(this.batch) === 0) {
      if (isRanked || !isLarge(position)) this.distinct = distinctGuesses(position, isRanked);
      else if (question.isConsistent) this.distinct = maskOf(position.set, position.size);
      this.batch = Shortlist.reserve(this.places);
      if (!isRanked && isLarge(position)) {
        this.batch.stride = codes.answers;
        this.batch.merits = reserve(codes.answers * codes.count);
      }
    }
    const batch = this.batch;
    // A beam is chosen whatever the goal, or its cost would depend on who asks.
    batch.restart(this.places, isComplete(position) ? goal : i32.MAX_VALUE);
    const start = mark();
    if (isRanked) {
      rank(position, this.distinct, question.metric, boundsOfParts(position), batch);
      this.restBound = batch.leastRefused;
    } else if (isLarge(position)) {
      this.screen();
    } else {
      this.sift();
    }
    release(start);
  }

  private screen(): void {
    const position = this.position;
    const batch = this.batch;
    const open = this.survey.openUnder(batch.goal);
    const symmetries = Symmetries.of(position, true);
    symmetries.dropLaterMultisets(open);
    // The first guess of an orbit may lie in any of its multisets.
    if (!this.isOrdered) symmetries.dropImageMultisets(open);
    const bounds = boundsOfParts(position);
    Screening.of(this.survey, bounds, this.distinct, question.metric).run(batch.goal, open, batch);
    batch.sortFirst(this.isOrdered ? batch.count : MOST_SORTED);
    if (batch.count > 1) symmetries.dropImages(batch);
    this.restBound = NEVER;
    // The guesses that were screened out cost at least the goal.
    batch.leastRefused = batch.goal;
  }

  private sift(): void {
    const position = this.position;
    const batch = this.batch;
    const sieve = Sieve.of(this.survey, boundsOfParts(position), this.distinct, this.merit);
    const enough = this.isOrdered ? codes.count : SHORT_BATCH;
    this.multiset = sieve.sift(min(batch.goal, 1 << 30), batch, this.multiset, enough);
    if (this.multiset === 0) this.merit--;
    if (this.isOrdered) batch.sort();
    if (!isComplete(position)) this.places -= batch.count;
    else if (batch.count > 100) Symmetries.of(position, true).dropImages(batch);
    const isLast = this.merit < 2 || this.places === 0;
    this.restBound = isLast ? NEVER : 3 * position.size - this.merit;
    // The guesses that were sifted out cost at least the goal.
    batch.leastRefused = min(batch.goal, NEVER);
  }
}
