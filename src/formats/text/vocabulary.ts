// The words of Mastermind, as people and programs write them. Game texts, prompts and `check` share them.

function wordSet(words: string): ReadonlySet<string> {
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

export const LETTERS: Readonly<Record<string, Meaning>> = {
  ...{ A: "A", S: "A", B: "B", O: "absent", OUT: "absent", OUTS: "absent" },
  ...{ R: "exact", K: "exact", E: "exact", W: "partial", C: "partial", P: "partial" },
};

const PLACE = "(?:PLACE[DS]?|POS(?:ITION(?:S|ED)?)?|SPOTS?|LOCATIONS?|SLOTS?)";
const RIGHT = "RIGHT|CORRECT(?:LY)?|GOOD|WELL|BIEN|SAME";
const WRONG = `WRONG(?:LY)?|INCORRECT(?:LY)?|BAD(?:LY)?|(?:AN)?OTHER|MAL|MIS|OUT OF|NOT(?: IN)?(?: THE| ITS| THEIR)?(?: (?:${RIGHT}))?`;
const PARTIAL = `(?:${WRONG}) ?${PLACE}|(?:NOT|NON|IN) ?EXACT|COLOU?RS? ONLY|ONLY COLOU?RS?|(?:WHITE|PARTIAL|COW|BLOW|BALL|PICO|BLANC[AO]?|VACA)S?|PARTIALLY|NEAR|CLOSE|ALMOST|ELSEWHERE|WEISSE?|[○⚪⬜]`;
const EXACT = `(?:${RIGHT}|EXACT|IN(?: ITS| THEIR)?) ?${PLACE}|(?:BLACK|EXACT|BULL|RED|STRIKE|FERMI|NOIR|NEGR[AO]|TORO)S?|EXACTLY|PERFECT|SCHWARZE?|[●⚫⬛🔴]`;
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
const VAGUE = wordSet("COLOR COLORS COLOUR COLOURS LETTER LETTERS MISS MISSES");

/** Words that lead to a guess or its number, and further words that may stand among them. */
export const TURN_WORDS = wordSet(
  "GUESS GUESSED ROW TURN ROUND ATTEMPT TRY TRIED MOVE ENTER TYPE INPUT",
);
export const LEAD_WORDS = wordSet("I MY YOUR YOU THE NO NR NUMBER OF IS WAS CODE HINT CLUE");

export const PHRASES = {
  win: /congrat|nice work|well done|\byou(?:['’]ve| have)? (?:win|won)\b(?! \d)|\byou(?:['’]ve| have)? (?:got|found|cracked|broken?|guessed|solved) (?:it\b(?! wrong)|(?:the|my) (?:\w+ )?(?:code|number)\b)|\b(?:cracked|solved|found)(?: it)? in \d|^\W*(?:correct|solved|winner|victory)\s*!/im,
  loss: /\byou(?:['’]ve| have)? (?:lose|lost|failed)|\bout of (?:guesses|tries|turns|attempts|moves|chances)|\bunable to|\bno (?:more )?(?:guesses|tries|turns|attempts)\b|better luck|\bI win\b/i,
  again: /play again|another (?:game|round)|new game|game over|thanks for playing|good ?bye/i,
  secret:
    /^(?!.*\b(?:enter|type|guess)\b.*[:>]).*\b(?:secret|solution|hidden|master|(?:code|answer|number) (?:was|is))\b/i,
  refusal:
    /\b(?:error|invalid|illegal|bad (?:input|guess)|not (?:a )?(?:valid|allowed)|must|only use|use only|wrong (?:length|input|format)|too (?:short|long|many|few)|do(?:n['’]t| not) understand)/i,
  example: /\b(?:example|e\.g|such as|like|ex|suppose|if)\b/i,
  instruction: /\b(?:enter|type|choose|pick|must|invalid)\b/i,
  /** A number beside these counts no keys. */
  progress:
    /\b(?:left|remain\w*|guess(?:es)?|tr(?:y|ies)|attempts?|turns?|rounds?|lives|chances|games?|time|points)\b/i,
} as const;

/** The labels among these words in their order, as E and P. `Black (exact)` is one label. */
export function labelsOf(words: string): string {
  const labels = [...words.matchAll(LABEL)].map(([, partial]) => (partial ? "P" : "E"));
  return labels.join("").replace(/(.)\1+/g, "$1");
}

export function withoutLabels(words: string): string[] {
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
