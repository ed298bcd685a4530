// The words of an answer, as people and programs write them. Game texts, prompts and `check` share them.

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

/** Words and signs of which each stands for one key. Black and red are both exact. */
export const KEYS: Readonly<Record<"black" | "red" | "white" | "dot", ReadonlySet<string>>> = {
  black: wordSet("B K BLACK FERMI ● • ◆ ■ ⬤ ⚫ ⬛"),
  red: wordSet("R RED 🔴 🟥"),
  white: wordSet("W WHITE PICO ○ ◦ ◇ □ ◯ ⚪ ⬜"),
  dot: wordSet(". 。 · BAGEL BAGELS"),
};

export const NOTHING = wordSet("NO NONE NOTHING NIL ZERO");
export const NUMBERS: readonly string[] = [
  ...wordSet("ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN"),
];

/**
 * What a count can be. `right` is exact beside a partial count. `total` holds the other counts. `vague`
 * means different counts to different people. `B` is partial beside an `A` count, and else exact.
 */
export type Meaning =
  "exact" | "partial" | "absent" | "right" | "total" | "vague" | "nothing" | "A" | "B";

const LETTERS: Readonly<Record<string, Meaning>> = {
  ...{ A: "A", S: "A", B: "B", O: "absent", OUT: "absent", OUTS: "absent" },
  ...{ R: "exact", K: "exact", E: "exact", W: "partial", C: "partial", P: "partial" },
};

const PLACE = "(?:PLACE[DS]?|POS(?:ITION(?:S|ED)?)?|SPOTS?|LOCATIONS?|SLOTS?)";
const RIGHT = "RIGHT|CORRECT(?:LY)?|GOOD|WELL|BIEN|SAME";
const WRONG = `WRONG(?:LY)?|INCORRECT(?:LY)?|BAD(?:LY)?|(?:AN)?OTHER|MAL|MIS|OUT OF|NOT(?: IN)?(?: THE| ITS| THEIR)?(?: (?:${RIGHT}))?`;
const PARTIAL = `(?:${WRONG}) ?${PLACE}|(?:NOT|NON|IN) ?EXACT|COLOU?RS? ONLY|ONLY COLOU?RS?|(?:WHITE|PARTIAL|COW|BLOW|BALL|PICO|BLANC[AO]?|VACA)S?|PARTIALLY|NEAR|CLOSE|ALMOST|ELSEWHERE|WEISSE?|[○⚪⬜]`;
const EXACT = `(?:(?:${RIGHT})(?: COLOU?RS? AND)?|EXACT|IN(?: ITS| THEIR)?) ?${PLACE}|(?:BLACK|EXACT|BULL|RED|STRIKE|FERMI|NOIR|NEGR[AO]|TORO)S?|EXACTLY|PERFECT|SCHWARZE?|[●⚫⬛🔴]`;
const LABEL = new RegExp(`(?<!\\p{L})N?(?:(${PARTIAL})|${EXACT})(?:PEGS|KEYS)?(?!\\p{L})`, "gu");

/** Words that may stand around any answer, and say nothing. */
export const PADDING =
  wordSet(`THE AND BUT IS ARE WAS YOU YOUR MY FOUND GOT GET GETS GAVE GIVES HAVE HAS HAD WITH THAT THERE
    ENTER RESULT RESULTS FEEDBACK ANSWER RESPONSE REPLY SCORE SCORED HINT HINTS CLUE CLUES
    KEY KEYS PEG PEGS PIN PINS MARKER MARKERS ! ?`);
const BESIDE = wordSet("IN AT OF HOW MANY GUESS GUESSED X × _ . & BOTH ALL THEM WHICH THESE");
export const PRAISE = wordSet("CORRECT RIGHT GOOD HIT HITS MATCH MATCHES");
/** Games of digits count the exact ones among their “correct numbers”. Games of colours may not. */
const DIGITS = wordSet("DIGIT DIGITS NUMBER NUMBERS");
const VAGUE = wordSet("COLOR COLORS COLOUR COLOURS LETTER LETTERS MISS MISSES INCORRECT");

/** The labels among these words in their order, as E and P. `Black (exact)` is one label. */
export function labelsOf(words: string): string {
  const labels = [...words.matchAll(LABEL)].map(([, partial]) => (partial ? "P" : "E"));
  return labels.join("").replace(/(.)\1+/g, "$1");
}

/** The words, with each label as one of them, so that “right place” stays together. */
export function phrasesOf(words: string): string[] {
  return words.match(new RegExp(`${LABEL.source}|\\S+`, "gu")) ?? [];
}

function withoutLabels(words: string): string[] {
  return words.replace(LABEL, " ").split(" ").filter(Boolean);
}

const isCounted = (word: string): boolean =>
  PRAISE.has(word) || DIGITS.has(word) || VAGUE.has(word);

export function speaksOfPegs(words: readonly string[]): boolean {
  return words.some(isCounted) || labelsOf(words.join(" ")) !== "";
}

/** What the words beside a number make of it. A single unknown word may turn that round. */
export function meaningOf(words: readonly string[]): Meaning | undefined {
  const text = words.join(" ");
  const letter = LETTERS[words.filter((word) => !PADDING.has(word)).join(" ")];
  const rest = withoutLabels(text).filter((word) => !PADDING.has(word) && !BESIDE.has(word));
  if (letter || !rest.every(isCounted)) return letter;
  const labels = labelsOf(text);
  if (labels) return { E: "exact" as const, P: "partial" as const }[labels];
  if (rest.length === 0) return "nothing";
  if (rest.some((word) => VAGUE.has(word))) return "vague";
  return rest.some((word) => DIGITS.has(word)) ? "total" : "right";
}
