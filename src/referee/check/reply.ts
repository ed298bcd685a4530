// What a codemaker's reply to a guess means. It is pure: a screen goes in, and a meaning comes out.

import type { Counts } from "../../rules/answer.js";
import { PHRASES } from "./phrases.js";
import type { Reader, Turn } from "./readers.js";

/** A closing message may hold the code or a board, so no answer is ever taken from it. */
export type MakerReply =
  | { readonly kind: "answer"; readonly answer: Counts; readonly isAssumed?: true }
  | { readonly kind: "won" | "lost" | "refused" }
  /** The game is over, and it does not say how. */
  | { readonly kind: "unclear" };

export interface Context {
  readonly pegs: number;
  readonly read: Reader;
  /**
   * What it showed before the first guess. Those lines are ignored in replies, as a prompt may
   * mention errors or winning every time.
   */
  readonly opening: string;
  readonly hasEnded: boolean;
}

export function replyTo(turn: Turn, { pegs, read, opening, hasEnded }: Context): MakerReply {
  const usual = new Set(opening.split("\n").map((line) => line.trim()));
  const lines = turn.text.split("\n").filter((line) => !usual.has(line.trim()));
  const says = (phrase: RegExp): boolean => lines.some((line) => phrase.test(line));
  if (says(PHRASES.win) !== says(PHRASES.loss)) return { kind: says(PHRASES.win) ? "won" : "lost" };
  const answer = turn.text.trim() ? read(turn) : undefined;
  if (hasEnded || says(PHRASES.again) || says(PHRASES.loss)) return { kind: "unclear" };
  if (answer?.exact === pegs) return { kind: "won" };
  if (says(PHRASES.refusal) && !(answer && answer.exact + answer.partial > 0))
    return { kind: "refused" };
  // Some programs print nothing, or a word of their own, where there are no keys.
  return answer
    ? { kind: "answer", answer }
    : { kind: "answer", answer: { exact: 0, partial: 0 }, isAssumed: true };
}
