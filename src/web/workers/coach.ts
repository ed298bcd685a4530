// Everything that lists codes or searches. It runs in a web worker, so the page never waits for it.
import { conflictsOf } from "../../coach/conflicts.js";
import { notesAfter, nudge } from "../../coach/deduce.js";
import type { CodesLeft, Hint } from "../../coach/hint.js";
import { codesLeft, hintFor } from "../../coach/hint.js";
import type { Diagnosis } from "../../coach/misjudged.js";
import { diagnose } from "../../coach/misjudged.js";
import type { Exercise, PastGame } from "../../coach/practice.js";
import { exercisesFor, keyOf } from "../../coach/practice.js";
import { makePuzzle } from "../../coach/puzzle.js";
import type { Step } from "../../coach/reasoning/explain.js";
import { isSolved } from "../../coach/reasoning/notes.js";
import type { Review, Trial } from "../../coach/review.js";
import { reviewGame, tryGuess } from "../../coach/review.js";
import { makePlainRow, readPlainRow } from "../../formats/json.js";
import { parseGameText } from "../../formats/text/game-text.js";
import { rulesThatRead } from "../../formats/text/other-rules.js";
import { rulesOfGameText } from "../../formats/text/rules-line.js";
import { evilAnswer } from "../../game/codemaker.js";
import { MasterMind } from "../../game/mastermind.js";
import type { PlainRow } from "../../rules/answer.js";
import { rulesAsPlayed } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Problem } from "../../rules/problem.js";
import { accept, ProblemError } from "../../rules/problem.js";
import type { PuzzleName } from "../../rules/puzzle-name.js";
import type { Rules } from "../../rules/rules.js";
import { presetRules } from "../../rules/rules.js";
import { someCodeMayFit } from "../../solver/codes/fitting.js";
import { chooserFor } from "../../solver/move/chooser.js";
import { chooseMove } from "../../solver/move/move.js";
import { notesInWords } from "../../words/claims.js";
import { stuckOf, trialOf, whyOf } from "../../words/review.js";
import { stepInWords } from "../../words/steps.js";
import { inWords, PAGE } from "../words.js";

/** A game without classes, which a message cannot carry. */
export interface PlainGame {
  readonly rules: Rules;
  readonly rows: readonly PlainRow[];
}

/** Sentences, with the rows that they cite and what is known after them. */
export interface Remark {
  readonly text: string;
  readonly rows?: readonly number[];
  readonly notes?: readonly string[];
}

export interface PlainPuzzle {
  readonly rows: readonly PlainRow[];
  readonly solution: string;
  readonly steps: readonly Remark[];
}

export type PlainExercise = PlainGame & Pick<Exercise, "played">;

/** What is known of a position beyond its rows. */
export interface Findings {
  readonly diagnosis?: Diagnosis;
  /** The program's own next guess. */
  readonly guess?: string;
  /** Whether it made that guess after a search that found no code, and was not complete. */
  readonly isBlind?: boolean;
  readonly hint?: Hint;
  readonly left?: CodesLeft;
  readonly review?: Review;
  readonly nudge?: Remark;
  readonly why?: Remark;
  readonly trial?: Remark & Trial;
}

function gameOf({ rules, rows }: PlainGame): MasterMind {
  return new MasterMind(
    rules,
    rows.map((row, at) => readPlainRow(rules, row, at)),
  );
}

/** Only an error's name and message reach the page, so a problem gets its words here. */
function question<T, Given extends unknown[]>(
  answer: (game: MasterMind, ...given: Given) => T | Promise<T>,
): (plain: PlainGame, ...given: Given) => Promise<T> {
  return async (plain, ...given) => {
    try {
      return await answer(gameOf(plain), ...given);
    } catch (error) {
      throw error instanceof ProblemError
        ? Object.assign(new Error(inWords(error)), { name: "Problem" })
        : error;
    }
  };
}

const pegsOf = (rules: Rules, code: string): PegArray =>
  PegArray.of(
    rules,
    Array.from(code, (symbol) => rules.symbols.indexOf(symbol)),
  );

function remarkOn(rules: Rules, step: Step): Remark {
  return {
    ...stepInWords(rules, step),
    notes: "clash" in step.after ? [] : notesInWords(rules, step.after),
  };
}

/** Only a stored evil game that was tampered with can fail this. */
function sound(game: MasterMind): MasterMind {
  if (someCodeMayFit(game.rules, game.rows)) return game;
  throw new ProblemError({ code: "no-code-fits" });
}

/** The rows of a pasted text, or why it has none and the rules that would read it. */
export type Pasted =
  | (PlainGame & { readonly notes: string[] })
  | { readonly refusal: string; readonly others: Rules[] };

async function readPasted(given: Rules, text: string, isChosen: boolean): Promise<Pasted> {
  const named = isChosen ? accept(undefined) : rulesOfGameText(text);
  if (!named.ok) return { refusal: inWords(named), others: [] };
  const rules = named.value ?? given;
  const game = parseGameText(rules, text);
  if (!game.ok)
    return {
      refusal: inWords(game),
      others: rulesThatRead(rules, text).map((other) => other.rules),
    };
  const { rows, notes, talk } = game.value;
  const skipped: Problem[] = talk.length > 0 ? [{ code: "talk-skipped", lines: talk }] : [];
  return {
    rules: rulesAsPlayed(rules, rows),
    rows: rows.map(makePlainRow),
    notes: [...notes.slice(0, 5), ...skipped].map((problem) => inWords({ problem })),
  };
}

export const coach = {
  readPasted,
  diagnosis: question(({ rules, rows }) => ({ diagnosis: diagnose(rules, rows) })),
  guess: question(async ({ rules, rows }) => {
    const { guess, remaining } = chooseMove(await chooserFor(rules), rows);
    return { guess: String(guess), isBlind: remaining.count === 0 };
  }),
  hint: question(async ({ rules, rows }) => ({ hint: await hintFor(rules, rows) })),
  left: question(({ rules, rows }) => ({ left: codesLeft(rules, rows) })),
  review: question(async (game) => ({ review: await reviewGame(game.rules, sound(game).rows) })),
  evilAnswer: question((game, guess: string) => evilAnswer(sound(game), pegsOf(game.rules, guess))),
  nudge: question(({ rules, rows }, earlier: readonly number[]) => {
    const { step, notes, isComplete } = nudge(rules, rows, notesAfter(rules, rows, earlier));
    const stuck = {
      text: stuckOf(rows.length, isComplete, isSolved(notes)),
      notes: notesInWords(rules, notes),
    };
    return { nudge: step ? remarkOn(rules, step) : stuck };
  }),
  why: question(({ rules, rows }, code: string) => {
    const conflicts = conflictsOf(pegsOf(rules, code), rows);
    return { why: { text: whyOf(code, conflicts, PAGE), rows: conflicts.map(({ row }) => row) } };
  }),
  trial: question(async ({ rules, rows }, guess: string) => {
    const trial = await tryGuess(rules, rows, pegsOf(rules, guess));
    return { trial: { ...trial, text: trialOf(trial) } };
  }),
  puzzle: question(({ rules }, name: PuzzleName): PlainPuzzle => {
    const { rows, solution, steps } = makePuzzle(rules, name);
    return {
      rows: rows.map(makePlainRow),
      solution: String(solution),
      steps: steps.map((step) => remarkOn(rules, step)),
    };
  }),
  async exercises(
    games: readonly (PlainGame & Pick<PastGame, "loss">)[],
    learnt: readonly string[],
  ) {
    const past = games.map((game) => ({ ...gameOf(game), loss: game.loss }));
    const exercises = await exercisesFor(past, new Set(learnt), presetRules("classic"));
    return exercises.map((exercise) => ({
      ...exercise,
      rows: exercise.rows.map(makePlainRow),
      key: keyOf(exercise),
    }));
  },
};

export type Coach = typeof coach;
