// What people call the two counts, in a header or beside a number.
import { wordSet } from "./tokens.js";

const PLACE = "(?:PLACE[DS]?|POS(?:ITION(?:S|ED)?)?|SPOTS?|LOCATIONS?|SLOTS?)";
const RIGHT = "RIGHT|CORRECT(?:LY)?|GOOD|WELL|BIEN|SAME";
const WRONG = `WRONG(?:LY)?|INCORRECT(?:LY)?|BAD(?:LY)?|(?:AN)?OTHER|MAL|MIS|OUT OF|NOT(?: IN)?(?: THE| ITS| THEIR)?(?: (?:${RIGHT}))?`;
const PARTIAL = `(?:${WRONG}) ?${PLACE}|(?:NOT|NON|IN) ?EXACT|COLOU?RS? ONLY|ONLY COLOU?RS?|(?:WHITE|PARTIAL|COW|BLOW|BALL|PICO|BLANC[AO]?|VACA)S?|PARTIALLY|NEAR|CLOSE|ALMOST|ELSEWHERE|WEISSE?|[○⚪⬜]`;
const EXACT = `(?:${RIGHT}|EXACT|IN(?: ITS| THEIR)?) ?${PLACE}|(?:BLACK|EXACT|BULL|RED|STRIKE|FERMI|NOIR|NEGR[AO]|TORO)S?|EXACTLY|PERFECT|SCHWARZE?|[●⚫⬛🔴]`;
const LABEL = new RegExp(`(?<!\\p{L})N?(?:(${PARTIAL})|${EXACT})(?:PEGS|KEYS)?(?!\\p{L})`, "gu");

/** The labels among these words in their order, as E and P. `Black (exact)` is one label. */
export function labelsOf(words: string): string {
  const labels = [...words.matchAll(LABEL)].map(([, partial]) => (partial ? "P" : "E"));
  return labels.join("").replace(/(.)\1+/g, "$1");
}

export function withoutLabels(words: string): string[] {
  return words.replace(LABEL, " ").split(" ").filter(Boolean);
}

/** Words that may stand around any answer, and say nothing. */
export const PADDING: ReadonlySet<string> =
  wordSet(`THE AND BUT IS ARE WAS YOU YOUR MY FOUND GOT GET GETS GAVE GIVES HAVE HAS HAD WITH THAT THERE
    ENTER RESULT RESULTS FEEDBACK ANSWER RESPONSE REPLY SCORE SCORED HINT HINTS CLUE CLUES
    KEY KEYS PEG PEGS PIN PINS MARKER MARKERS ! ?`);
/** Further words that may stand beside a label. */
const BESIDE = wordSet("IN AT OF HOW MANY GUESS GUESSED X × _ . &");
/** Alone, these may mean the exact pegs, or all that have a key. */
const PRAISE = wordSet("CORRECT RIGHT GOOD HIT HITS MATCH MATCHES");
const COUNTED = wordSet("COLOR COLORS COLOUR COLOURS DIGIT DIGITS NUMBER NUMBERS LETTER LETTERS");

export function speaksOfPegs(words: readonly string[]): boolean {
  return (
    words.some((word) => PRAISE.has(word) || COUNTED.has(word)) || labelsOf(words.join(" ")) !== ""
  );
}

/** `right` is exact if the other count is partial. `vague` could be either count, or their sum. */
export type Meaning = "exact" | "partial" | "right" | "vague" | "nothing";

/** What the words beside a number make of it. A single unknown word may turn that round. */
export function meaningOf(words: readonly string[]): Meaning | undefined {
  const text = words.join(" ");
  const rest = withoutLabels(text).filter((word) => !PADDING.has(word) && !BESIDE.has(word));
  if (!rest.every((word) => PRAISE.has(word) || COUNTED.has(word))) return undefined;
  const labels = labelsOf(text);
  if (labels) return { E: "exact" as const, P: "partial" as const }[labels];
  if (rest.length === 0) return "nothing";
  return rest.every((word) => PRAISE.has(word)) ? "right" : "vague";
}
