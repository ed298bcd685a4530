import { mistakes } from "../../coach/misjudged.js";
import { reviewGame, reviewOrDiagnose, totalsOf } from "../../coach/review.js";
import type { MasterMind } from "../../game/mastermind.js";
import type { SavedGame } from "../../game/session.js";
import { requireSize } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import { demand } from "../../rules/problem.js";
import { showDiagnosis, showFixes } from "../draw/coach.js";
import { drawReview } from "../draw/review.js";
import { nameOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import type { GameFile } from "../system/game-file.js";
import { loadGames, pickGame, readGame } from "../system/game-file.js";
import { say, sayJson } from "../system/output.js";

export interface ReviewFlags extends RulesFlags {
  readonly last?: boolean;
  readonly game?: string;
  readonly secret?: string;
  readonly json?: boolean;
}

async function savedGame(id: string | undefined): Promise<GameFile> {
  const game = pickGame(await loadGames(), id);
  if (!game) throw new UsageError("there is no saved game yet. mastermind play saves each game.");
  return game;
}

/** The review of a game that has just ended, and its loss. */
export async function reviewAfterPlay({
  rules,
  rows,
}: MasterMind): Promise<{ lines: string[]; loss: SavedGame["loss"] }> {
  const result = await reviewGame(rules, rows);
  const { loss, proven } = totalsOf(result);
  return { lines: drawReview(rules, result), loss: { total: loss, proven } };
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const isNamed = file !== undefined || flags.game !== undefined;
  if (isNamed === Boolean(flags.last))
    throw new UsageError("review takes a FILE, or --last, or --game ID.");
  const { rules, rows } = await (file === undefined
    ? savedGame(flags.game)
    : readGame(file, flags));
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
    showDiagnosis(rules, rows, result.contradiction, "--json");
    say("If you know the code, --secret CODE shows what was misjudged.");
  } else say(...drawReview(rules, result));
}
