import { diagnose, mistakes } from "../coach/finder.js";
import { reviewGame } from "../coach/review.js";
import { totalsOf } from "../coach/verdicts.js";
import type { SavedGame } from "../game/save.js";
import type { Row } from "../rules/answer.js";
import { requireMovable } from "../rules/limits.js";
import { demand, UsageError } from "../rules/parsed.js";
import { PegArray } from "../rules/peg-array.js";
import type { Rules } from "../rules/rules.js";
import { someCodeFits } from "../solver/fitting.js";
import { adviserFor } from "./coaching.js";
import { showDiagnosis, showFixes } from "./diagnosis.js";
import { nameOf } from "./files.js";
import type { RulesFlags } from "./flags.js";
import { readGame } from "./game-file.js";
import { isTerminal, say, sayJson } from "./output.js";
import { showReview } from "./review-table.js";
import { loadSaves } from "./saves.js";

export interface ReviewFlags extends RulesFlags {
  readonly last?: boolean;
  readonly secret?: string;
  readonly json?: boolean;
}

async function lastGame(): Promise<{ rules: Rules; rows: readonly Row[] }> {
  const last = (await loadSaves()).at(-1);
  if (!last) throw new UsageError("there is no saved game yet. mastermind play saves each game.");
  return last.saved.game;
}

/** Reviews a game that has just ended, on screen if that is a terminal. Returns its loss. */
export async function reviewAfterPlay(
  rules: Rules,
  rows: readonly Row[],
): Promise<SavedGame["loss"]> {
  const result = reviewGame(await adviserFor(rules), rows);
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
  requireMovable(rules, "review");
  const secret =
    flags.secret === undefined
      ? undefined
      : demand(PegArray.parse(rules, "secret", flags.secret), "--secret");
  const wrong = secret ? mistakes(secret, rows) : [];

  if (secret && wrong.length > 0) {
    process.exitCode = 1;
    if (flags.json) return sayJson({ mistakes: wrong });
    say(`These answers do not fit ${secret}:`);
    showFixes(rules, rows, wrong, "should be");
  } else if (!someCodeFits(rules, rows)) {
    process.exitCode = 1;
    const contradiction = diagnose(rules, rows);
    if (flags.json) return sayJson({ contradiction });
    showDiagnosis(rules, rows, contradiction);
    say("If you know the code, --secret CODE shows what was misjudged.");
  } else {
    const result = reviewGame(await adviserFor(rules), rows);
    if (flags.json) return sayJson({ rules, ...result });
    showReview(rules, result);
  }
}
