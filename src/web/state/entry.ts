// Entering a row. Nothing here changes the game.
import { counted } from "../../words/text.js";
import { keysInWords, spelled } from "../words.js";
import type { Key } from "./draft.js";
import { answerOf, draftOf, hasRoom, keysOf, withCursor, withoutPeg, withPeg } from "./draft.js";
import { complain, narrate, say } from "./status.js";
import {
  draft,
  editing,
  findings,
  isRowOpen,
  isWaiting,
  keys,
  session,
  shownRows,
} from "./table.js";

export const CORRECT_FIRST = "Correct a row first, or undo the last step.";

function takesPegs(): boolean {
  return isRowOpen.value && session.value.mode !== "crack";
}

function takesKeys(): boolean {
  return session.value.mode !== "play" && (isRowOpen.value || editing.value !== undefined);
}

/** At a real board B can be a peg or a key. It is a peg until the row is full. */
export function expectsKeys(): boolean {
  return session.value.mode !== "play" && !(takesPegs() && hasRoom(draft.value));
}

function refuseEntry(): void {
  if (editing.value !== undefined) complain(`Give row ${editing.value + 1} its keys first.`);
  else if (isWaiting.value) complain(CORRECT_FIRST);
}

export function placePeg(symbol: string): void {
  const { cursor } = draft.value;
  if (!takesPegs()) refuseEntry();
  else if (!hasRoom(draft.value)) complain("The row is full. Submit it, or pick a peg to change.");
  else {
    draft.value = withPeg(draft.value, symbol);
    narrate(`${symbol} in position ${cursor + 1}.`);
  }
}

function setKeys(next: readonly Key[]): void {
  keys.value = next;
  narrate(keysInWords(answerOf(next)));
}

export function placeKey(key: Key): void {
  const { pegs } = session.value.rules;
  if (!takesKeys()) refuseEntry();
  else if (keys.value.length === pegs) complain(`A row has ${counted(pegs, "key")} at most.`);
  else setKeys([...keys.value, key]);
}

export function erase(): void {
  if (keys.value.length > 0) setKeys(keys.value.slice(0, -1));
  else if (takesPegs()) {
    draft.value = withoutPeg(draft.value);
    narrate(`Position ${draft.value.cursor + 1} is empty.`);
  }
}

export function moveCursor(to: number): void {
  if (!takesPegs()) return;
  draft.value = withCursor(draft.value, to);
  const { pegs, cursor } = draft.value;
  narrate(hasRoom(draft.value) ? `Position ${cursor + 1}: ${pegs[cursor] || "empty"}.` : "End.");
}

function fillRow(code: string): void {
  if (!takesPegs()) refuseEntry();
  else {
    draft.value = draftOf(code);
    narrate(`The row holds ${spelled(code)}.`);
  }
}

export function copyLastRow(): void {
  const last = shownRows.value.at(-1);
  if (last) fillRow(String(last.guess));
  else complain("There is no row to copy yet.");
}

export function playHint(): void {
  const { hint } = findings.value;
  if (hint) fillRow(hint.guess);
}

/** Starts to correct the answer of a played row, or with no row gives that up. */
export function editRow(index?: number): void {
  const row = index === undefined ? undefined : shownRows.value[index];
  editing.value = index;
  keys.value = row ? keysOf(row.answer) : [];
  say(index === undefined ? "" : `Set the keys of row ${index + 1}, and submit them.`);
}
