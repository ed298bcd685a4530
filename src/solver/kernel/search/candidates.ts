// The guesses that the search tries at a position, most promising first. Their order depends on
// the set alone, so every thread and every run sees the same one.
import { Metric } from "../memory/metric";
import { NEVER, Position } from "../memory/position";
import { Shortlist } from "../memory/shortlist";
import { mark, release, reserve, setInt } from "../memory/stack";
import { codes } from "../simd/codes";
import { rank } from "../simd/ranking";
import { Screening } from "../simd/screening";
import { Sieve } from "../simd/sifting";
import { canSurvey, Survey } from "../simd/survey";
import { countingBound } from "./bounds";
import { question } from "./question";
import { distinctGuesses, dropImages } from "./symmetry";

/** Up to this size, the number of a guess's parts says more than their sizes do. */
const SMALL = 60;

/** For sets of up to `most` codes. */
export function countingMetric(most: i32): Metric {
  const weights = reserve((<usize>(most + 1)) << 3);
  for (let size = 0; size <= most; size++) {
    store<f64>(weights + (size << 3), size ? countingBound(size, size, codes.answers + 2) : 0);
  }
  return Metric.reserve(weights, 1, 0, false);
}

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
function boundsOfParts(position: Position): usize {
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

function surveyOf(position: Position): Survey {
  return position.survey ? changetype<Survey>(position.survey) : Survey.of(position);
}

/** Raises the position's lower bound to the least that any guess costs by the sizes of its parts. */
export function lookAhead(position: Position): void {
  const start = mark();
  position.isSurveyed = true;
  if (canSurvey(position)) {
    surveyOf(position).findHighest();
    boundByMerit(position);
  } else {
    const best = Shortlist.reserve(1);
    rank(position, distinctGuesses(position, false), question.counting, 0, best);
    position.raise(position.size + <i32>best.at(0).weight);
  }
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

  static of(position: Position): Candidates {
    const candidates = changetype<Candidates>(reserve(offsetof<Candidates>()));
    candidates.position = position;
    candidates.places = isComplete(position) ? codes.count : min(question.width, codes.count);
    candidates.distinct = 0;
    candidates.batch = changetype<Shortlist>(0);
    candidates.survey = changetype<Survey>(0);
    if (canSurvey(position) && (isComplete(position) || !isLarge(position))) {
      candidates.survey = surveyOf(position);
      if (!isLarge(position)) candidates.survey.findHighest();
      candidates.merit = position.merit;
      boundByMerit(position);
      position.isSurveyed = true;
    }
    candidates.restBound = position.lower;
    return candidates;
  }

  /** Moves on to the next batch. There is one if `restBound` is under `goal`, which never rises. */
  advance(goal: i32): void {
    const position = this.position;
    const isRanked = changetype<usize>(this.survey) === 0;
    if (changetype<usize>(this.batch) === 0) {
      if (isRanked || !isLarge(position) || question.isConsistent)
        this.distinct = distinctGuesses(position, isRanked);
      this.batch = Shortlist.reserve(this.places);
    }
    const batch = this.batch;
    // A beam is chosen whatever the goal, or its cost would depend on who asks.
    batch.restart(this.places, isComplete(position) ? goal : i32.MAX_VALUE);
    const start = mark();
    if (isRanked) {
      rank(position, this.distinct, question.metric, boundsOfParts(position), batch);
      this.restBound = batch.leastRefused;
    } else {
      this.sift();
    }
    release(start);
  }

  private sift(): void {
    const position = this.position;
    const batch = this.batch;
    const bounds = boundsOfParts(position);
    const goal = min(batch.goal, 1 << 30);
    if (isLarge(position)) {
      Screening.of(this.survey, bounds, this.distinct, question.metric).run(goal, batch);
    } else {
      Sieve.of(this.survey, bounds, this.distinct, this.merit--).sift(goal, batch);
    }
    batch.sort();
    if (!isComplete(position)) this.places -= batch.count;
    else if (batch.count > (isLarge(position) ? 4 : 100)) dropImages(position, batch);
    const isLast = isLarge(position) || this.merit < 2 || this.places === 0;
    this.restBound = isLast ? NEVER : 3 * position.size - this.merit;
    // The guesses that were sifted out cost at least the goal.
    batch.leastRefused = min(batch.goal, NEVER);
  }
}
