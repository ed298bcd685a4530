// The web worker. Everything that lists codes or searches runs here, so the page never waits for it.
import { expose } from "comlink";
import type { CodesLeft, Hint } from "../../coach/hint.js";
import { codesLeft, hintFor } from "../../coach/hint.js";
import type { Diagnosis } from "../../coach/misjudged.js";
import { diagnose } from "../../coach/misjudged.js";
import type { Review } from "../../coach/review.js";
import { reviewGame } from "../../coach/review.js";
import { readPlainRow } from "../../formats/json.js";
import { evilAnswer } from "../../game/codemaker.js";
import { MasterMind } from "../../game/mastermind.js";
import type { PlainRow } from "../../rules/answer.js";
import { requireSize } from "../../rules/limits.js";
import { ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { codeOfText, toPegArray } from "../../solver/codes/code.js";
import { someCodeFits } from "../../solver/codes/fitting.js";
import { inWords } from "../words.js";

/** A game without classes, which a message cannot carry. */
export interface PlainGame {
  readonly rules: Rules;
  readonly rows: readonly PlainRow[];
}

/** What is known of a position beyond its rows. */
export interface Findings {
  readonly diagnosis?: Diagnosis;
  /** The program's own next guess. */
  readonly guess?: string;
  readonly hint?: Hint;
  readonly left?: CodesLeft;
  readonly review?: Review;
}

/** Only an error's name and message reach the page, so a problem gets its words here. */
function question<T>(
  answer: (game: MasterMind, text: string) => T | Promise<T>,
): (plain: PlainGame, text?: string) => Promise<T> {
  return async ({ rules, rows }, text = "") => {
    try {
      requireSize(rules, "The coach");
      return await answer(
        new MasterMind(
          rules,
          rows.map((row, at) => readPlainRow(rules, row, at)),
        ),
        text,
      );
    } catch (error) {
      throw error instanceof ProblemError
        ? Object.assign(new Error(inWords(error)), { name: "Problem" })
        : error;
    }
  };
}

/** Only a stored evil game that was tampered with can fail this. */
function sound(game: MasterMind): MasterMind {
  if (someCodeFits(game.rules, game.rows)) return game;
  throw new ProblemError({ code: "no-code-fits" });
}

const coach = {
  diagnosis: question(({ rules, rows }) => ({ diagnosis: diagnose(rules, rows) })),
  guess: question(async ({ rules, rows }) => ({ guess: (await hintFor(rules, rows)).guess })),
  hint: question(async ({ rules, rows }) => ({ hint: await hintFor(rules, rows) })),
  left: question(({ rules, rows }) => ({ left: codesLeft(rules, rows) })),
  review: question(async (game) => ({ review: await reviewGame(game.rules, sound(game).rows) })),
  evilAnswer: question((game, guess) =>
    evilAnswer(sound(game), toPegArray(game.rules, codeOfText(game.rules, guess))),
  ),
};

export type Coach = typeof coach;

expose(coach);
