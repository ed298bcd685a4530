// A bold guess at the counts in words that the grammar does not know. It only serves proposals.

import type { Rules } from "../../rules/rules.js";
import { itemsOf, numberOf } from "./answer-text.js";
import type { Token } from "./tokens.js";
import { labelsOf, phrasesOf, speaksOfPegs } from "./vocabulary.js";

/** What some words say of an answer. A count that they do not speak of is absent. */
export interface GuessedCounts {
  readonly exact?: number;
  readonly partial?: number;
  /** A count without a label, such as the 2 of “correct colour: 2”. */
  readonly other?: number;
}

const SYNONYMS: Record<string, string> = { NEITHER: "0", ANOTHER: "1", SINGLE: "1" };
/** A number beside these counts no keys. */
const PROGRESS =
  /^(?:LEFT|REMAIN|GUESS(?:ES)?$|TR(?:Y|IES)|ATTEMPT|TURN|ROUND|ROW|LIVES|CHANCE|GAME|GO(?:ES)?$|TIME|POINT)/;

/** The numbers that can count keys, and the labels as E and P. */
function marksOf({ pegs }: Rules, tokens: readonly Token[]): (number | string)[] {
  const phrases = phrasesOf(itemsOf(tokens).join(" ").replace(/N T\b/g, " NOT"));
  return phrases.flatMap((phrase, at): number | string | [] => {
    const number = numberOf(SYNONYMS[phrase] ?? phrase);
    if (number === undefined) return labelsOf(phrase) || [];
    const isOfKeys =
      labelsOf(phrases[at + 1] ?? "") ||
      ![phrases[at - 1], phrases[at + 1]].some((word) => PROGRESS.test(word ?? ""));
    return number <= pegs && isOfKeys ? number : [];
  });
}

/** Each number takes the label after it, or where the words start with a label, the one before it. */
export function guessCounts(rules: Rules, all: readonly Token[]): GuessedCounts | undefined {
  const remark = all.findIndex(({ gap }, at) => at > 1 && gap.includes("("));
  const marks = marksOf(
    rules,
    remark > 0 && marksOf(rules, all.slice(0, remark)).length > 1 ? all.slice(0, remark) : all,
  );
  const step = typeof marks[0] === "string" && typeof marks.at(-1) === "number" ? -1 : 1;
  const counts = marks.flatMap((mark, at) =>
    typeof mark === "number" ? { number: mark, label: marks[at + step] } : [],
  );
  const [exact, partial] = ["E", "P"].map(
    (wanted) => counts.findLast(({ label }) => label === wanted)?.number,
  );
  const [other, second] = counts
    .filter(({ label }) => typeof label !== "string")
    .map(({ number }) => number);
  const words = all.map(({ text }) => text);
  if (exact !== undefined && partial !== undefined) return { exact, partial };
  if (exact === undefined && partial === undefined) {
    if (second !== undefined) return { exact: other, other: second };
    const isNone =
      other === 0
        ? speaksOfPegs(words)
        : /\b(?:ALL|EVERY\w*)\b.*\b(?:WRONG|INCORRECT)\b/.test(words.join(" "));
    return isNone ? { exact: 0, partial: 0 } : other === undefined ? undefined : { other };
  }
  // In “three are right, two of them in the right place”, the first number is a total.
  const labelled = exact ?? partial ?? 0;
  const isTotal =
    other !== undefined &&
    other === counts[0]?.number &&
    other >= labelled &&
    speaksOfPegs(words.slice(0, 5));
  if (!isTotal) return { exact, partial, other: other || undefined };
  return exact === undefined
    ? { exact: other - labelled, partial }
    : { exact, partial: other - labelled };
}
