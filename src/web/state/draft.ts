// The row that is being entered. Unlike a PegArray it may have holes, and may break the rules.
import type { Answer } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";

export interface Draft {
  /** A symbol for each position, or "" for a hole. */
  readonly pegs: readonly string[];
  /** Where the next peg goes. It is past the end only if there is no hole. */
  readonly cursor: number;
}

export type Key = keyof Answer;

export function emptyDraft({ pegs }: Rules): Draft {
  return { pegs: new Array<string>(pegs).fill(""), cursor: 0 };
}

export function draftOf(code: PegArray | string): Draft {
  const pegs = [...String(code)];
  return { pegs, cursor: pegs.length };
}

export function hasRoom({ pegs, cursor }: Draft): boolean {
  return cursor < pegs.length;
}

/** For a draft that has room. Changing a peg of a full row goes on to the next peg. */
export function withPeg({ pegs, cursor }: Draft, symbol: string): Draft {
  const placed = pegs.with(cursor, symbol);
  const hole = [placed.indexOf("", cursor), placed.indexOf("")].find((at) => at >= 0);
  return { pegs: placed, cursor: hole ?? (pegs[cursor] ? cursor + 1 : pegs.length) };
}

/** Removes the peg at the cursor, or else the nearest before it, or else the last. */
export function withoutPeg(draft: Draft): Draft {
  const { pegs, cursor } = draft;
  const before = pegs.slice(0, cursor + 1).findLastIndex(Boolean);
  const at = before >= 0 ? before : pegs.findLastIndex(Boolean);
  return at < 0 ? draft : { pegs: pegs.with(at, ""), cursor: at };
}

export function withCursor({ pegs }: Draft, cursor: number): Draft {
  const last = pegs.length - (pegs.includes("") ? 1 : 0);
  return { pegs, cursor: Math.max(0, Math.min(last, cursor)) };
}

export function answerOf(keys: readonly Key[]): Answer {
  const exact = keys.filter((key) => key === "exact").length;
  return { exact, partial: keys.length - exact };
}

export function keysOf({ exact, partial }: Answer): Key[] {
  return [...new Array<Key>(exact).fill("exact"), ...new Array<Key>(partial).fill("partial")];
}
