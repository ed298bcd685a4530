import { totalsOf, worstRowOf } from "../../coach/grades.js";
import { mistakes } from "../../coach/misjudged.js";
import type { Review } from "../../coach/review.js";
import { reviewGame, reviewOrDiagnose } from "../../coach/review.js";
import type { MasterMind } from "../../game/mastermind.js";
import type { SavedGame } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { rulesAsPlayed } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import { demand } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { lessonOf } from "../../words/lesson.js";
import { practise } from "../dialogue/practice.js";
import { withPrompt } from "../dialogue/prompt.js";
import { showDiagnosis, showFixes } from "../draw/coach.js";
import { drawOutline, drawReview } from "../draw/review.js";
import { nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import type { GameFile } from "../system/game-file.js";
import { loadGames, pickGame, readGame } from "../system/game-file.js";
import { say, sayJson, wrapped } from "../system/output.js";
import { noteHelp } from "../system/saves.js";

export interface ReviewFlags extends RulesFlags {
  readonly last?: boolean;
  readonly retry?: boolean;
  readonly game?: string;
  readonly secret?: string;
  readonly json?: boolean;
}

async function savedGame(id: string | undefined): Promise<GameFile> {
  const game = pickGame(await loadGames(), id);
  if (!game) throw new UsageError("there is no saved game yet. mastermind play saves each game.");
  return game;
}

interface Afterword {
  readonly lesson: string[];
  readonly lines: string[];
  readonly loss: SavedGame["loss"];
}

/** The review of a game that has just ended. */
export async function reviewAfterPlay({ rules, rows }: MasterMind): Promise<Afterword> {
  const result = await reviewGame(rules, rows);
  const { loss, proven } = totalsOf(result);
  const retry =
    worstRowOf(result) === undefined
      ? []
      : ["mastermind review --last --retry lets you try that row again."];
  return {
    lesson: [wrapped(lessonOf(result)), ...retry],
    lines: drawReview(rules, result),
    loss: { total: loss, proven },
  };
}

/** Goes back to the row that cost most. */
async function retry(rules: Rules, rows: readonly Row[], result: Review): Promise<void> {
  const worst = worstRowOf(result);
  say("");
  if (worst === undefined) return say("There is no row to try again.");
  const exercise = {
    rules: rulesAsPlayed(rules, rows),
    rows: rows.slice(0, worst),
    played: result.rows[worst],
  };
  await withPrompt(async (prompt) => void (await practise(prompt, exercise, "Your worst row")));
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const isNamed = file !== undefined || flags.game !== undefined;
  if (isNamed === Boolean(flags.last))
    throw new UsageError("review takes a FILE, or --last, or --game ID.");
  const { rules, rows } = await (file === undefined
    ? savedGame(flags.game)
    : readGame(file, flags));
  if (file !== undefined && rows.length === 0) throw new UsageError(`${nameOf(file)} has no rows.`);
  await noteHelp(rules, rows);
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
    showDiagnosis(rules, rows, result.contradiction, "--json");
    say("If you know the code, --secret CODE shows what was misjudged.");
  } else if ("certainty" in result) {
    say(...drawOutline(rules, result));
  } else {
    say(wrapped(lessonOf(result)), "", ...drawReview(rules, result));
    if (flags.retry) await retry(rules, rows, result);
  }
}
