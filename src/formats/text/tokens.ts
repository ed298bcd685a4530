// The one tokenizer of rows, answers and headers.
import { INVISIBLE, normalize } from "../../rules/text.js";

export interface Token {
  /** In capitals: a word of letters and digits, a run of dashes, or any other one character. */
  readonly text: string;
  /** What parts it from the token before: punctuation, else spaces, else nothing. */
  readonly gap: string;
}

/** Stands for an empty cell of a table. */
export const HOLE = "∅";

/** No row is as long as either. They bound the work that a line can cause. */
const MOST_LENGTH = 1000;
const MOST_TOKENS = 64;
/** Stands for the rest of a longer line. No rule of the grammar takes it. */
const CUT: Token = { text: "…", gap: " " };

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
  const text = normalize(squeezed.slice(0, MOST_LENGTH))
    .replace(INVISIBLE, "")
    .replace(/(?<=\p{L})\(E?S\)/gu, "")
    .replaceAll("−", "-");
  const tokens: Token[] = [];
  let gap = "";
  for (const [piece, between] of text.matchAll(PIECE)) {
    if (between) gap += between;
    else if (tokens.length === MOST_TOKENS) return [...tokens, CUT];
    else {
      tokens.push({ text: piece, gap: gap.replaceAll(" ", "") || gap });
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

/** Whether the token starts another field, as after a colon or an arrow, and not another item. */
export function startsField({ gap }: Token): boolean {
  return /[:=|>→⇒➡\t│]/.test(gap);
}

export function endsLabel({ gap }: Token): boolean {
  return /[:=>→⇒➡]/.test(gap);
}

/** Whether a bar parts the tokens, as on a board. */
export function hasBar(tokens: readonly Token[]): boolean {
  return tokens.some(({ gap }, at) => at > 0 && /[|│]/.test(gap));
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(" ");
}
