import { parseAnswer } from "../../formats/answer-text.js";
import type { Session } from "../../game/session.js";
import { gameOf, startSession } from "../../game/session.js";
import { requireSize } from "../../rules/limits.js";
import type { Parsed } from "../../rules/problem.js";
import type { StrategyName } from "../../rules/strategy.js";
import { codebreakerFor } from "../../solver/tree/codebreaker.js";
import { endingOf } from "../../words/game.js";
import type { Command, Question } from "../dialogue/converse.js";
import { converse } from "../dialogue/converse.js";
import { introduce } from "../dialogue/intro.js";
import { Judging } from "../dialogue/judging.js";
import type { Prompt } from "../dialogue/prompt.js";
import { paintCode } from "../draw/board.js";
import { withProgress } from "../draw/progress.js";
import type { RulesFlags } from "../flags.js";
import { boardOf, rulesOf } from "../flags.js";
import { say } from "../system/output.js";

export interface CrackFlags extends RulesFlags {
  readonly strategy?: StrategyName;
}

/** Mode 2: the program breaks the player's code. */
export async function crack(prompt: Prompt, flags: CrackFlags): Promise<void> {
  const rules = rulesOf(flags);
  requireSize(rules, "crack");
  const { strategy } = flags;
  const codebreaker = await withProgress((onProgress) =>
    codebreakerFor(rules, { strategy, onProgress }),
  );
  const start = startSession("crack", rules);
  if (!(await introduce(prompt, start))) return;

  const judging = new Judging(start, boardOf(flags));
  const end = await converse(prompt, start, {
    words: judging.words,
    changed: (session) => judging.changed(session),
    pose(session: Session): Question {
      const { rows, turn } = gameOf(session);
      const guess = judging.explain(session) ?? codebreaker(rows);
      say(`My guess ${turn}: ${paintCode(rules, guess)}`);
      function parse(line: string): Parsed<Command> {
        const answer = parseAnswer(rules, line, judging.forms);
        return answer.ok ? judging.offer(session, { guess, answer: answer.value }) : answer;
      }
      return { text: "Your key pegs -> ", parse };
    },
  });
  if (gameOf(end).outcome !== "playing") say(endingOf("crack", gameOf(end)));
}
