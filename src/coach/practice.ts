// Positions to practise: those in which the player's own guesses cost most, or else common ones.

import type { Row } from "../rules/answer.js";
import { checkHardGame, isByPosition, isWin } from "../rules/answer.js";
import { checkSize, isListed, MOVE_LIMIT } from "../rules/limits.js";
import type { Rules } from "../rules/rules.js";
import { nameOfCodes } from "../rules/rules.js";
import { answerKey } from "../rules/strategy.js";
import { toPegArray } from "../solver/codes/code.js";
import { fittingCodes } from "../solver/codes/fitting.js";
import { partsOf } from "../solver/codes/parts.js";
import { chooserFor } from "../solver/move/chooser.js";
import type { Rating } from "./grades.js";
import { byCost, GOOD_LOSS, riskOf } from "./grades.js";
import { rateRows } from "./review.js";

export interface Exercise {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** What the player guessed here, and what that cost. */
  readonly played?: Rating;
  /** Under it the position is stored once it is learnt. */
  readonly key?: string;
}

export interface PastGame extends Exercise {
  readonly loss?: { readonly total: number };
}

/** Of the latest games, so that a start takes a second or two. */
const MOST_GAMES = 20;

/** The same for the same rows in any order. */
function keyOf({ rules, rows }: Exercise): string {
  const texts = rows.map(
    ({ guess, answer }) => `${guess}:${isByPosition(answer) ? answer.keys : answerKey(answer)}`,
  );
  return [nameOfCodes(rules), ...texts.sort()].join(" ");
}

const withKey = (exercise: Exercise): Exercise => ({ ...exercise, key: keyOf(exercise) });

/** For games with the latest last. The costliest come first, and `learnt` are left out. */
async function ownExercises(
  games: readonly PastGame[],
  learnt: ReadonlySet<string>,
): Promise<Exercise[]> {
  const worth = games.filter(
    ({ rules, rows, loss }) =>
      !checkHardGame(rules, rows) &&
      rows.length > 0 &&
      isListed(rules, rows) &&
      (loss?.total ?? 1) >= GOOD_LOSS &&
      !checkSize(rules, "train", MOVE_LIMIT),
  );
  const found: (Exercise & { played: Rating })[] = [];
  for (const { rules, rows } of worth.slice(-MOST_GAMES)) {
    for (const [at, played] of (await rateRows(rules, rows)).rows.entries()) {
      // An estimate may be off by a few hundredths.
      if (riskOf(played) > 0 || played.loss >= (played.proven ? 1 : 2) * GOOD_LOSS)
        found.push({ rules, rows: rows.slice(0, at), played });
    }
  }
  const seen = new Set(learnt);
  return found
    .sort((one, other) => byCost(one.played, other.played))
    .filter((exercise) => !seen.has(keyOf(exercise)) && seen.add(keyOf(exercise)));
}

/** Where the best opening leads most often, and the best guess after that. */
async function commonExercises(rules: Rules): Promise<Exercise[]> {
  const chooser = await chooserFor(rules);
  function likeliest(rows: readonly Row[], count: number): Row[][] {
    const codes = fittingCodes(rules, rows);
    const { guess } = chooser.choose(codes);
    const parts = partsOf(rules, codes, guess).filter(
      ({ answer, size }) => size > 2 && !isWin(rules, answer),
    );
    const largest = parts.sort((one, other) => other.size - one.size).slice(0, count);
    return largest.map(({ answer }) => [...rows, { guess: toPegArray(rules, guess), answer }]);
  }
  const seconds = likeliest([], 5);
  const all = [...seconds.flatMap((rows) => [rows, ...likeliest(rows, 1)]), []];
  return all.map((rows) => ({ rules: { ...rules, maxGuesses: null }, rows }));
}

/** Once all is learnt, the common positions of `rules` stay good practice. */
export async function exercisesFor(
  games: readonly PastGame[],
  learnt: ReadonlySet<string>,
  rules: Rules,
): Promise<Exercise[]> {
  const costly = await ownExercises(games, learnt);
  if (costly.length > 0) return costly.map(withKey);
  const common = await commonExercises(rules);
  const fresh = common.filter((exercise) => !learnt.has(keyOf(exercise)));
  return (fresh.length > 0 ? fresh : common).map(withKey);
}
