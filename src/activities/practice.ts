// Positions that are asked again until they are played well, for both faces. The face asks the coach,
// who may take a while, and passes on what came back.

import type { Rating } from "../coach/grades.js";
import { isGood, worstRowOf } from "../coach/grades.js";
import type { Exercise } from "../coach/practice.js";
import type { Review } from "../coach/review.js";
import type { Row } from "../rules/answer.js";
import { rulesAsPlayed } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";

export interface PracticeState {
  readonly exercises: readonly Exercise[];
  /** The index of the current one. It is past the end when all are done. */
  readonly at: number;
  /** The nudges in the current one, as a session keeps them. */
  readonly nudges: readonly number[];
  readonly isHinted: boolean;
  /** The keys of those that were played well without the hint, the latest last. */
  readonly learnt: readonly string[];
}

export type PracticeAction =
  { readonly kind: "nudge" | "hint" | "next" } | { readonly kind: "try"; readonly rating: Rating };

export function startPractice(exercises: readonly Exercise[], at = 0): PracticeState {
  return { exercises, at, nudges: [], isHinted: false, learnt: [] };
}

export function stepPractice(state: PracticeState, action: PracticeAction): PracticeState {
  const { exercises, at, nudges, isHinted, learnt } = state;
  const exercise = exercises[at];
  if (!exercise) return state;
  const { key, rows } = exercise;
  switch (action.kind) {
    case "nudge":
      return { ...state, nudges: [...nudges, rows.length] };
    case "hint":
      return { ...state, isHinted: true };
    case "next":
      return { ...startPractice(exercises, at + 1), learnt };
    case "try": {
      const isLearnt = key !== undefined && isGood(action.rating) && !isHinted;
      return isLearnt && !learnt.includes(key) ? { ...state, learnt: [...learnt, key] } : state;
    }
  }
}

/** The position before the row that cost most, if one is worth another try. It has no key, so it is never learnt. */
export function worstRowExercise(
  rules: Rules,
  rows: readonly Row[],
  review: Review,
): Exercise | undefined {
  const worst = worstRowOf(review);
  if (worst === undefined) return undefined;
  return {
    rules: rulesAsPlayed(rules, rows),
    rows: rows.slice(0, worst),
    played: review.rows[worst],
  };
}
