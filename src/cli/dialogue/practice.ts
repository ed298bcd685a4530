// One position, asked again until it is played well.
import { isGood } from "../../coach/grades.js";
import type { Exercise } from "../../coach/practice.js";
import { tryGuess } from "../../coach/review.js";
import { MasterMind, viewOf } from "../../game/mastermind.js";
import { summarize } from "../../words/game.js";
import { attemptInWords, exerciseInWords } from "../../words/history.js";
import { showBoard } from "../draw/board.js";
import { showHint, showLeft, showNudge } from "../draw/coach.js";
import { say, styled, wrapped } from "../system/output.js";
import { orSay } from "./converse.js";
import type { Prompt } from "./prompt.js";
import { COMMON_WORDS, codeOrWord } from "./words.js";

const WORDS = ["nudge", "left", "hint", "skip", ...COMMON_WORDS] as const;
const HELP =
  "Type a guess to see how good it is. nudge reasons, left shows the codes that fit, hint a best guess. skip and quit leave.";

/** A position is learnt once it is played well without the hint. */
export async function practise(
  prompt: Prompt,
  exercise: Exercise,
  title: string,
): Promise<"learnt" | "left" | "quit"> {
  const { rules, rows, played } = exercise;
  const game = new MasterMind(rules, rows);
  say(styled("bold", wrapped(`${title}: ${summarize(rules, false)}`)));
  showBoard("keys", viewOf(game));
  say(wrapped(`${exerciseInWords(rows.length, played)} help lists the words.`));
  const nudges: number[] = [];
  for (let isHinted = false; ; ) {
    const line = await prompt.ask("Your guess -> ", (typed) =>
      codeOrWord(rules, "guess", WORDS, typed),
    );
    if (line === undefined || line === "quit") return "quit";
    if (line === "skip" || line === "new") return "left";
    isHinted ||= line === "hint";
    if (line === "help") say(wrapped(HELP));
    else if (line === "nudge") {
      await orSay(() => showNudge(game, nudges));
      nudges.push(rows.length);
    } else if (line === "left") showLeft(game);
    else if (line === "hint") await showHint(game);
    else {
      const trial = await orSay(() => tryGuess(rules, rows, line));
      if (!trial) continue;
      say(wrapped(attemptInWords(trial, played)), "");
      if (isGood(trial)) return isHinted ? "left" : "learnt";
    }
  }
}
