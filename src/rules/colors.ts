// The colours of real sets. Each has a letter, so rules that name colours need no special case: the
// letters are their symbols.

/** An empty hole, which is one more colour where the rules have it. */
export const BLANK = "_";

/** For each letter, its name and then the other ways to write it. */
const SPELLINGS: Readonly<Record<string, string>> = {
  R: "red 🔴 🟥 ❤",
  O: "orange 🟠 🟧 🧡",
  Y: "yellow 🟡 🟨 💛",
  G: "green 🟢 🟩 💚",
  B: "blue 🔵 🟦 💙",
  P: "purple violet 🟣 🟪 💜",
  I: "pink 🩷",
  N: "brown 🟤 🟫 🤎",
  K: "black ⚫ ⬛ 🖤",
  W: "white ⚪ ⬜ 🤍",
  E: "grey gray 🩶",
  C: "cyan turquoise 🩵",
  M: "magenta",
  [BLANK]: "blank blanks empty",
};

export const COLOR_LETTERS: string = withoutBlank(Object.keys(SPELLINGS).join(""));

/** The colours of sets that are often met. */
export const COMMON_SETS = { six: "RBGYKW", rainbow: "ROYGBP", eight: "RBGYKWON" } as const;

const LETTERS = new Map(
  Object.entries(SPELLINGS).flatMap(([letter, spellings]) =>
    spellings.split(" ").map((spelling) => [spelling.toUpperCase(), letter]),
  ),
);

export function withoutBlank(symbols: string): string {
  return symbols.replace(BLANK, "");
}

/** The letter of a name in capitals, or of an emoji. */
export function letterOf(name: string): string | undefined {
  return LETTERS.get(name);
}

/** The colour's name that a word in capitals misses by one slip of the finger, after its first letter. */
export function nearestColor(word: string): string | undefined {
  const shortened = (text: string): string[] =>
    [...text].map((_, at) => text.slice(0, at + 1) + text.slice(at + 2));
  const slips = word.length > 2 && word.length < 12 ? shortened(word) : [];
  const isNear = (name: string): boolean =>
    name[0] === word[0] && shortened(name).some((text) => slips.includes(text));
  return [...LETTERS.keys()].find(isNear)?.toLowerCase();
}

export function colorName(letter: string): string | undefined {
  return SPELLINGS[letter]?.split(" ")[0];
}

/** Whether every symbol names a colour. Codes can then be typed, and are spelled out, by name. */
export function areNamed(symbols: string): boolean {
  return [...symbols].every((symbol) => symbol in SPELLINGS);
}
