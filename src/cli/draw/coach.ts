// What the coach says during a game.
import type { CodesLeft } from "../../coach/hint.js";
import { codesLeft, hintFor } from "../../coach/hint.js";
import type { Diagnosis, Fix } from "../../coach/misjudged.js";
import type { MasterMind } from "../../game/mastermind.js";
import type { Row } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import { requireSize } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { fewCodes, habitsOf, reasonOf } from "../../words/coach.js";
import { say, wrapped } from "../system/output.js";
import { paintCode } from "./board.js";
import { hanging } from "./layout.js";

export function showCodes(rules: Rules, left: CodesLeft): void {
  say(left.count === 1 ? "1 code fits" : `${left.count} codes fit`);
  const codes = fewCodes(left).map((code) => paintCode(rules, code));
  if (codes.length > 0) say(...hanging("  ", codes.join(" ")));
}

export function showLeft({ rules, rows }: MasterMind): void {
  requireSize(rules, "left");
  const left = codesLeft(rules, rows);
  showCodes(rules, left);
  say(...left.symbols.map((symbols, index) => `Position ${index + 1}: ${[...symbols].join(" ")}`));
}

export async function showHint({ rules, rows }: MasterMind, label = "Hint"): Promise<string> {
  requireSize(rules, "hint");
  const hint = await hintFor(rules, rows);
  say(`${label}: ${paintCode(rules, hint.guess)}`, wrapped(reasonOf(hint)));
  return hint.guess;
}

/** A line for each fix: the row as it was judged, and the other answer. */
export function showFixes(
  rules: Rules,
  rows: readonly Row[],
  fixes: readonly Fix[],
  verb: string,
): void {
  for (const fix of fixes) {
    const row = rows[fix.row - 1];
    if (!row) continue;
    const judged = `${paintCode(rules, row.guess)} ${makeKeys(rules, row.answer)}`;
    const other = `${makeKeys(rules, fix)} (${fix.exact} exact, ${fix.partial} partial)`;
    say(`  Row ${fix.row}: ${judged} ${verb} ${other}`);
  }
}

export function showDiagnosis(rules: Rules, rows: readonly Row[], diagnosis: Diagnosis): void {
  const { fixes } = diagnosis;
  say("No code fits these answers.");
  say(
    fixes.length > 0
      ? "If just one answer is wrong, it is among these:"
      : "More than one row is wrong.",
  );
  showFixes(rules, rows, fixes, "could be");
  say(...habitsOf(diagnosis).map(wrapped));
}
