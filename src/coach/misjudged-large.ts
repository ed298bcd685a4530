// The finder of misjudged answers, where codes cannot be listed. It searches once without each row.

import type { Row } from "../rules/answer.js";
import { score } from "../rules/answer.js";
import { PegArray } from "../rules/pegs.js";
import type { Rules } from "../rules/rules.js";
import { answerKey } from "../rules/strategy.js";
import { sampleAfter } from "../solver/codes/fitting.js";
import { BRIEF, isWhole } from "../solver/large/sampler.js";
import type { Fix } from "./slips.js";
import { weightOfSlip } from "./slips.js";

/** Of a longer game, only the last rows are doubted. */
const MOST_DOUBTED = 30;

export function searchFixes(
  rules: Rules,
  rows: readonly Row[],
): { fixes: Fix[]; isIncomplete?: true } {
  const weighed = new Map<string, { fix: Fix; weight: number }>();
  let isComplete = rows.length <= MOST_DOUBTED;
  for (const [at, { guess, answer }] of [...rows.entries()].slice(-MOST_DOUBTED)) {
    const sample = sampleAfter(rules, rows.toSpliced(at, 1), BRIEF);
    isComplete &&= isWhole(sample);
    for (const colors of sample.codes) {
      const whole = score(PegArray.of(rules, [...colors]), guess);
      const right = answer.partial === null ? { exact: whole.exact, partial: null } : whole;
      const key = `${at} ${answerKey(right)}`;
      const entry = weighed.get(key) ?? { fix: { row: at + 1, ...right }, weight: 0 };
      entry.weight +=
        (weightOfSlip(rules.pegs, answer, right) * sample.count) / sample.codes.length;
      weighed.set(key, entry);
    }
  }
  const fixes = [...weighed.values()].sort((one, other) => other.weight - one.weight);
  return { fixes: fixes.map(({ fix }) => fix), ...(!isComplete && { isIncomplete: true }) };
}
