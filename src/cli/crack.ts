import { move, playGame } from "../game/loop.js";
import { MasterMind } from "../game/mastermind.js";
import { viewOf } from "../game/view.js";
import { requireMovable } from "../rules/limits.js";
import { parseAnswer } from "../rules/parse-answer.js";
import { counted } from "../rules/text.js";
import { namedCodebreaker } from "../solver/named-codebreaker.js";
import type { StrategyName } from "../solver/strategies.js";
import { showBoard } from "./boards.js";
import { boardOf, type RulesFlags, rulesOf } from "./flags.js";
import { introduce } from "./intro.js";
import { Judging } from "./judging.js";
import { say } from "./output.js";
import { paintCode } from "./paint.js";
import { withProgress } from "./progress.js";
import type { Prompt } from "./prompt.js";
import { askTurn } from "./turn.js";

export interface CrackFlags extends RulesFlags {
  readonly strategy?: StrategyName;
}

/** Mode 2: the program breaks the player's code. */
export async function crack(prompt: Prompt, flags: CrackFlags): Promise<void> {
  const rules = rulesOf(flags);
  requireMovable(rules, "crack");
  const { strategy } = flags;
  const codebreaker = await withProgress((onProgress) =>
    namedCodebreaker(rules, { strategy, onProgress }),
  );
  if (!(await introduce(prompt, rules, "Think of a code, and judge each of my guesses."))) return;

  const judging = new Judging(rules);
  const end = await playGame(MasterMind.start(rules), {
    breaker: (game) => move(judging.doubted ?? codebreaker(game.rows)),
    async maker(game, guess) {
      judging.explain(game);
      say(`My guess ${game.turn}: ${paintCode(rules, guess)}`);
      const parse = (line: string) => parseAnswer(rules, line, judging.forms);
      const turn = await askTurn(prompt, game, "Your key pegs -> ", parse, judging.words);
      return turn.kind === "move" ? judging.offer(game, { guess, answer: turn.value }) : turn;
    },
    changed(game) {
      if (!judging.doubted) showBoard(boardOf(flags), viewOf(game));
    },
  });

  if (end.outcome === "found") {
    say(`I found your code in ${counted(end.rows.length, "guess", "guesses")}.`);
  } else if (end.outcome === "out-of-guesses") {
    say("Out of guesses. You win!");
  }
}
