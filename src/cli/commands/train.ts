import { exercisesFor, keyOf } from "../../coach/practice.js";
import { gameOf } from "../../game/session.js";
import { MOVE_LIMIT, requireSize } from "../../rules/limits.js";
import { haveSameCodes } from "../../rules/rules.js";
import { addLearnt, gamesToPractise, loadLearnt } from "../../store/learning.js";
import { counted } from "../../words/text.js";
import { practise } from "../dialogue/practice.js";
import type { Prompt } from "../dialogue/prompt.js";
import type { RulesFlags } from "../flags.js";
import { namesRules, rulesOf } from "../flags.js";
import { openHome } from "../system/folder.js";
import { say, wrapped } from "../system/output.js";

export async function train(prompt: Prompt, flags: RulesFlags): Promise<void> {
  const rules = rulesOf(flags);
  requireSize(rules, "train", MOVE_LIMIT);
  const home = await openHome();
  const games = gamesToPractise(home)
    .filter((game) => !namesRules(flags) || haveSameCodes(game.rules, rules))
    .map((game) => ({ ...gameOf(game), loss: game.loss }));
  const exercises = await exercisesFor(games, new Set(loadLearnt(home)), rules);
  if (!exercises[0]?.played) {
    say(
      wrapped(
        `${games.length > 0 ? "Your games have no costly guess left" : "You have no games yet"}, so here are common positions.`,
      ),
    );
  }
  let count = 0;
  for (const [at, exercise] of exercises.entries()) {
    const outcome = await practise(prompt, exercise, `Position ${at + 1} of ${exercises.length}`);
    if (outcome === "quit") break;
    if (outcome !== "learnt") continue;
    addLearnt(home, keyOf(exercise));
    count++;
  }
  say(
    `You played ${counted(count, "position")} well.${count < exercises.length ? " The others will come again." : ""}`,
  );
}
