import { mistakes } from "../../coach/misjudged.js";
import { reviewGame, reviewOrDiagnose, totalsOf } from "../../coach/review.js";
import type { MasterMind } from "../../game/mastermind.js";
import type { SavedGame } from "../../game/session.js";
import { gameOf } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { requireSize } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import { demand } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { showDiagnosis, showFixes } from "../draw/coach.js";
import { showReview } from "../draw/review.js";
import { nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { readGame } from "../system/game-file.js";
import { isTerminal, say, sayJson } from "../system/output.js";
import { loadSaves } from "../system/saves.js";

export interface ReviewFlags extends RulesFlags {
  readonly last?: boolean;
  readonly secret?: string;
  readonly json?: boolean;
}

async function lastGame(): Promise<{ rules: Rules; rows: readonly Row[] }> {
  const last = (await loadSaves()).at(-1);
  if (!last) throw new UsageError("there is no saved game yet. mastermind play saves each game.");
  return gameOf(last.saved);
}

/** Reviews a game that has just ended, on screen if that is a terminal. Returns its loss. */
export async function reviewAfterPlay({ rules, rows }: MasterMind): Promise<SavedGame["loss"]> {
  const result = await reviewGame(rules, rows);
  if (isTerminal) {
    say("");
    showReview(rules, result);
  }
  const { loss, proven } = totalsOf(result);
  return { total: loss, proven };
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  if ((file === undefined) === !flags.last) throw new UsageError("review takes a FILE, or --last.");
  const { rules, rows } = await (file === undefined ? lastGame() : readGame(file, flags));
  if (file !== undefined && rows.length === 0) throw new UsageError(`${nameOf(file)} has no rows.`);
  requireSize(rules, "review");
  const secret =
    flags.secret === undefined
      ? undefined
      : demand(PegArray.parse(rules, "secret", flags.secret), { of: "secret" });
  const wrong = secret ? mistakes(secret, rows) : [];

  if (secret && wrong.length > 0) {
    process.exitCode = 1;
    if (flags.json) return sayJson({ mistakes: wrong });
    say(`These answers do not fit ${secret}:`);
    showFixes(rules, rows, wrong, "should be");
    return;
  }
  const result = await reviewOrDiagnose(rules, rows);
  if ("contradiction" in result) process.exitCode = 1;
  if (flags.json) sayJson(result);
  else if ("contradiction" in result) {
    showDiagnosis(rules, rows, result.contradiction);
    say("If you know the code, --secret CODE shows what was misjudged.");
  } else showReview(rules, result);
}
