// The one tokenizer of rows, answers and headers.
import { INVISIBLE } from "../../rules/text.js";

export interface Token {
  /** In capitals: a word of letters and digits, a run of dashes, or any other one character. */
  readonly text: string;
  /** The same in its own letter case. */
  readonly written: string;
  /** What parts it from the token before: punctuation other than quotes, else spaces, else nothing. */
  readonly gap: string;
}

/** No row is this long. It bounds the work that a line can cause. */
const MOST_LENGTH = 2000;
/** Stands for the rest of a longer line. No rule of the grammar takes it. */
export const CUT: Token = { text: "…", written: "…", gap: " " };

const PUNCTUATION = /[\s,、;:=|/<>→⇒➡'"‘’“”`()[\]{}\u2500-\u257f]+/u;
/** Dashes that lead on to something. Others are keys, or the sign of a count. */
const DASHES =
  /(?<!^)(?!(?<=[\s:=,;|(]|\+\d)-\d)\p{Pd}+(?= *[\p{L}\p{N}._+>(["'\p{ExtPict}\u25a0-\u25ff])/u;
const BOLD = /\*\*(?=[\p{L}\p{N}_\p{ExtPict}])|(?<=[\p{L}\p{N}_\p{ExtPict}])\*\*/u;
/** What a spreadsheet adds to a whole number. */
const DECIMAL = /(?<=\d)\.0(?![\p{L}\p{N}.])/u;
const GAP = [PUNCTUATION, DASHES, BOLD, DECIMAL].map(({ source }) => source).join("|");
const PIECE = new RegExp(`(${GAP})|[\\p{L}\\p{N}_]+|\\p{Pd}+|.`, "gsu");

export function tokensOf(line: string): Token[] {
  const squeezed = line.length > MOST_LENGTH ? line.replace(/([\s,;])\1+/g, "$1") : line;
  const text = squeezed
    .slice(0, MOST_LENGTH)
    .normalize("NFKC")
    .trim()
    .replace(INVISIBLE, "")
    .replace(/(?<=\p{L})\(E?S\)/giu, "")
    .replaceAll("−", "-");
  const tokens: Token[] = [];
  let gap = "";
  for (const [piece, between] of text.matchAll(PIECE)) {
    if (between) gap += between;
    else {
      tokens.push({
        text: piece.toUpperCase(),
        written: piece,
        gap: gap.replace(/[ "'`]/g, "") || gap.replace(/["'`]/g, " "),
      });
      gap = "";
    }
  }
  return squeezed.length > MOST_LENGTH ? [...tokens, CUT] : tokens;
}

/** Runs of spaces are alike unless one is twice as wide. */
export function areAlike(one = "", other = ""): boolean {
  if (!one.startsWith(" ") || !other.startsWith(" ")) return one === other;
  return Math.max(one.length, other.length) < 2 * Math.min(one.length, other.length);
}

/** Whether the token comes after a label, as it does after a colon or an arrow. */
export function endsLabel({ gap }: Token): boolean {
  return /[:=>→⇒➡]/.test(gap);
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(" ");
}
