// Practice in the terminal.

import type { PracticeAction, PracticeState } from "../../activities/practice.js";
import { startPractice, stepPractice } from "../../activities/practice.js";
import { isGood } from "../../coach/grades.js";
import type { Exercise } from "../../coach/practice.js";
import { tryGuess } from "../../coach/review.js";
import { MasterMind, viewOf } from "../../game/mastermind.js";
import { PegArray } from "../../rules/pegs.js";
import { mapped } from "../../rules/problem.js";
import { addLearnt } from "../../store/learning.js";
import { summarize } from "../../words/game.js";
import { attemptInWords, exerciseInWords } from "../../words/history.js";
import { showBoard } from "../draw/board.js";
import { showHint, showLeft, showNudge } from "../draw/coach.js";
import { openHome } from "../system/folder.js";
import { say, styled, wrapped } from "../system/output.js";
import type { Command, Question, Word } from "./converse.js";
import { converse, plainWord, QUIT } from "./converse.js";
import type { Prompt } from "./prompt.js";

const HELP =
  "Type a guess to see how good it is. nudge reasons, left shows the codes that fit, hint a best guess. skip and quit leave.";

/** A word that shows something about the current position, and then does these actions. */
function word(
  usage: string,
  show: (game: MasterMind, state: PracticeState) => unknown,
  ...actions: PracticeAction[]
): Word<PracticeState, PracticeAction> {
  return plainWord(usage, "", async (state) => {
    const exercise = state.exercises[state.at];
    if (exercise) await show(new MasterMind(exercise.rules, exercise.rows), state);
    return actions;
  });
}

const WORDS = [
  word("nudge", (game, { nudges }) => showNudge(game, nudges), { kind: "nudge" }),
  word("left", showLeft),
  word("hint", (game) => showHint(game), { kind: "hint" }),
  ...["skip", "new"].map((usage) => word(usage, () => {}, { kind: "next" })),
  word("help", () => say(wrapped(HELP))),
  QUIT,
];

/** A guess that is good leads on to the next position. */
function askGuess({ rules, rows, played }: Exercise): Question<PracticeAction> {
  const rate =
    (guess: PegArray): Command<PracticeAction> =>
    async () => {
      const rating = await tryGuess(rules, rows, guess);
      say(wrapped(attemptInWords(rating, played)), "");
      return isGood(rating)
        ? [{ kind: "try", rating }, { kind: "next" }]
        : [{ kind: "try", rating }];
    };
  return {
    rules,
    text: "Your guess -> ",
    parse: (line) => mapped(PegArray.parse(rules, "guess", line), rate),
  };
}

function present({ exercises, at }: PracticeState, title?: string): void {
  const exercise = exercises[at];
  if (!exercise) return;
  const { rules, rows, played } = exercise;
  const name = title ?? `Position ${at + 1} of ${exercises.length}`;
  say(styled("bold", wrapped(`${name}: ${summarize(rules, false)}`)));
  showBoard("keys", viewOf(new MasterMind(rules, rows)));
  say(wrapped(`${exerciseInWords(rows.length, played)} help lists the words.`));
}

/** Returns how many of the positions were learnt. */
export async function practise(
  prompt: Prompt,
  exercises: readonly Exercise[],
  title?: string,
): Promise<number> {
  const start = startPractice(exercises);
  present(start, title);
  const [{ learnt }] = await converse(prompt, start, {
    words: WORDS,
    step: stepPractice,
    pose: ({ at }) => exercises[at] && askGuess(exercises[at]),
    async settle(before, after): Promise<PracticeState> {
      for (const key of after.learnt.slice(before.learnt.length)) addLearnt(await openHome(), key);
      if (after.at !== before.at) present(after, title);
      return after;
    },
  });
  return learnt.length;
}
