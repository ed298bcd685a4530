// The one tokenizer of rows, answers and headers.
import { INVISIBLE, normalize } from "../../rules/text.js";

export interface Token {
  /** In capitals: a word of letters and digits, a run of dashes, or any other one character. */
  readonly text: string;
  /** What parts it from the token before: punctuation, else one space, else nothing. */
  readonly gap: string;
}

/** No row is as long as either. They bound the work that a line can cause. */
const MOST_LENGTH = 1000;
const MOST_TOKENS = 64;
/** Stands for the rest of a longer line. No rule of the grammar takes it. */
const CUT: Token = { text: "…", gap: " " };

const PUNCTUATION = /[\s,、;:=|/<>→⇒➡'"‘’“”`()[\]{}\u2500-\u257f]+/u;
/** Dashes that lead on to something. At the start they may be a sign, and at the end keys. */
const DASHES = /(?<!^)\p{Pd}+(?= *[\p{L}\p{N}._>(["'\p{ExtPict}\u25a0-\u25ff])/u;
const BOLD = /\*\*(?=[\p{L}\p{N}_\p{ExtPict}])|(?<=[\p{L}\p{N}_\p{ExtPict}])\*\*/u;
/** What a spreadsheet adds to a whole number. */
const DECIMAL = /(?<=\d)\.0(?![\p{L}\p{N}.])/u;
const PLURAL = /(?<=\p{L})\(E?S\)/u;
const GAP = [PLURAL, PUNCTUATION, DASHES, BOLD, DECIMAL].map(({ source }) => source).join("|");
const PIECE = new RegExp(`(${GAP})|[\\p{L}\\p{N}_]+|\\p{Pd}+|.`, "gsu");

export function tokensOf(line: string): Token[] {
  const squeezed = line.length > MOST_LENGTH ? line.replace(/([\s,;])\1+/g, "$1") : line;
  const text = normalize(squeezed.slice(0, MOST_LENGTH)).replace(INVISIBLE, "");
  const tokens: Token[] = [];
  let gap = "";
  PIECE.lastIndex = 0;
  for (let piece = PIECE.exec(text); piece; piece = PIECE.exec(text)) {
    if (piece[1]) gap += piece[1].replace(/\(E?S\)/, "");
    else if (tokens.length === MOST_TOKENS) return [...tokens, CUT];
    else {
      tokens.push({ text: piece[0], gap: gap.length > 1 ? gap.replaceAll(" ", "") || " " : gap });
      gap = "";
    }
  }
  return squeezed.length > MOST_LENGTH ? [...tokens, CUT] : tokens;
}

/** Whether the token starts another field, as after a colon or an arrow, and not another item. */
export function startsField({ gap }: Token): boolean {
  return gap.length > 0 && /[:=|>→⇒➡\t([│]/.test(gap);
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(" ");
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}
