// A row that is being entered. Unlike a PegArray it may have holes, and may break the rules.

import * as v from "valibot";
import type { Answer, Row } from "../../rules/answer.js";
import { answerOfKeys } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import { hasKeysByPosition } from "../../rules/variants.js";
import { drawnKeys } from "../words.js";

/** A key is `none` only where keys go by position. */
export type Key = "exact" | "partial" | "none";

const LETTERS = { exact: "b", partial: "w", none: "." };

export interface Draft {
  /** A symbol for each position, or "" for a hole. */
  readonly pegs: readonly string[];
  /** Where the next peg goes. It is past the end only if there is no hole. */
  readonly cursor: number;
  readonly keys: readonly Key[];
  /** The positions whose pegs stay for the next row. */
  readonly held: readonly number[];
  /** Whether the keys were touched last, and not the pegs. */
  readonly isAtKeys?: boolean;
}

/** All that has been entered in a game and not yet submitted. */
export interface Entry {
  readonly next: Draft;
  /** A played row that is being changed. The next row waits meanwhile. */
  readonly edit?: { readonly index: number; readonly draft: Draft };
  /** The symbols that the player has crossed out. */
  readonly crossed?: string;
}

export function withCrossSwitched(entry: Entry, symbol: string): Entry {
  const { crossed = "" } = entry;
  return {
    ...entry,
    crossed: crossed.includes(symbol) ? crossed.replace(symbol, "") : crossed + symbol,
  };
}

export function emptyDraft({ pegs }: Rules): Draft {
  return { pegs: new Array<string>(pegs).fill(""), cursor: 0, keys: [], held: [] };
}

export function draftOf({ guess, answer }: Row): Draft {
  const pegs = [...String(guess)];
  return { pegs, cursor: pegs.length, keys: keysOf(answer), held: [] };
}

export function hasRoom({ pegs, cursor }: Draft): boolean {
  return cursor < pegs.length;
}

/** A peg that changes is no longer held. */
function withPegs(draft: Draft, pegs: readonly string[], cursor: number): Draft {
  const held = draft.held.filter((at) => pegs[at] === draft.pegs[at]);
  return { ...draft, pegs, cursor, held, isAtKeys: undefined };
}

/** Whether it holds more than the pegs that stay from row to row. */
export function isBegun({ pegs, keys, held }: Draft): boolean {
  return keys.length > 0 || pegs.some((symbol, at) => symbol && !held.includes(at));
}

export function withCode(draft: Draft, code: string): Draft {
  return withPegs(draft, [...code], code.length);
}

/**
 * For a draft that has room. Changing a peg of a full row goes on to the next peg, unless keys come
 * next: then a typed B has to be a key.
 */
export function withPeg(draft: Draft, symbol: string, areKeysNext = false): Draft {
  const { pegs, cursor } = draft;
  const placed = pegs.with(cursor, symbol);
  const hole = [placed.indexOf("", cursor), placed.indexOf("")].find((at) => at >= 0);
  return withPegs(draft, placed, hole ?? (pegs[cursor] && !areKeysNext ? cursor + 1 : pegs.length));
}

/** The position of the peg at the cursor, or else of the nearest before it, or else of the last. */
export function nearestPeg({ pegs, cursor }: Draft): number | undefined {
  return [pegs.slice(0, cursor + 1), pegs]
    .map((some) => some.findLastIndex(Boolean))
    .find((at) => at >= 0);
}

export function withoutPeg(draft: Draft): Draft {
  const at = nearestPeg(draft);
  return at === undefined ? draft : withPegs(draft, draft.pegs.with(at, ""), at);
}

export function withCursor(draft: Draft, cursor: number): Draft {
  const last = draft.pegs.length - (draft.pegs.includes("") ? 1 : 0);
  return { ...draft, cursor: Math.max(0, Math.min(last, cursor)), isAtKeys: undefined };
}

function atFirstHole(draft: Draft): Draft {
  const hole = draft.pegs.indexOf("");
  return { ...draft, cursor: hole < 0 ? draft.pegs.length : hole };
}

/** Holds the peg, or lets it go. The cursor leaves it, so that the next peg does not replace it. */
export function withHoldSwitched(draft: Draft, at: number): Draft {
  const others = draft.held.filter((position) => position !== at);
  return atFirstHole({
    ...draft,
    held: others.length < draft.held.length ? others : [...others, at],
  });
}

export function draftAfter({ pegs, held }: Draft): Draft {
  const kept = pegs.map((symbol, at) => (held.includes(at) ? symbol : ""));
  return atFirstHole({ pegs: kept, cursor: 0, keys: [], held });
}

export function answerOf(rules: Rules, keys: readonly Key[]): Answer {
  const { keys: inOrder, ...counts } = answerOfKeys(
    keys
      .map((key) => LETTERS[key])
      .join("")
      .padEnd(rules.pegs, "."),
  );
  return hasKeysByPosition(rules) ? { ...counts, keys: inOrder } : counts;
}

export function keysOf(answer: Answer): Key[] {
  return [...drawnKeys(answer)].map((letter) =>
    letter === "b" ? "exact" : letter === "w" ? "partial" : "none",
  );
}

/** A stored entry, or an empty one if that does not suit a game of these rules and so many rows. */
export function readEntry(value: unknown, rules: Rules, rows: number): Entry {
  const upTo = (most: number) => v.picklist([...new Array(most + 1).keys()]);
  const draft = v.object({
    pegs: v.pipe(v.array(v.picklist(["", ...rules.symbols])), v.length(rules.pegs)),
    cursor: upTo(rules.pegs),
    keys: v.pipe(v.array(v.picklist(["exact", "partial", "none"])), v.maxLength(rules.pegs)),
    held: v.array(upTo(rules.pegs - 1)),
    isAtKeys: v.optional(v.boolean()),
  });
  const edit = v.fallback(v.optional(v.object({ index: upTo(rows - 1), draft })), undefined);
  const entry = v.safeParse(
    v.object({ next: draft, edit, crossed: v.optional(v.string()) }),
    value,
  );
  return entry.success ? entry.output : { next: emptyDraft(rules) };
}
