// Entering a row, or changing a played one. Nothing here changes the game.
import { type Signal, signal } from "@preact/signals";
import { counted } from "../../words/text.js";
import { spelled } from "../words.js";
import type { Draft, Key } from "./draft.js";
import {
  answerOf,
  draftOf,
  hasRoom,
  nearestPeg,
  withCode,
  withCrossSwitched,
  withCursor,
  withHoldSwitched,
  withoutPeg,
  withPeg,
} from "./draft.js";
import { complain, narrate, say } from "./status.js";
import {
  draft,
  editing,
  entry,
  findings,
  isRowOpen,
  isWaiting,
  keysInWords,
  session,
  setEntry,
  shownRows,
} from "./table.js";

export const CORRECT_FIRST = "Correct a row first, or undo the last step.";

function hasDraft(): boolean {
  if (isRowOpen.value || editing.value !== undefined) return true;
  if (isWaiting.value) complain(CORRECT_FIRST);
  return false;
}

function takesPegs(): boolean {
  return hasDraft() && session.value.mode !== "crack";
}

/** At a real board B can be a peg or a key. It is a peg while the cursor is on a position. */
export function expectsKeys(): boolean {
  const { mode } = session.value;
  return mode === "crack" || (mode === "assist" && !hasRoom(draft.value));
}

function setDraft(next: Draft, narration: string): void {
  const { edit } = entry.value;
  if (isCrossing.value) switchCrossing();
  setEntry(edit ? { ...entry.value, edit: { ...edit, draft: next } } : { ...entry.value, next });
  narrate(narration);
}

/** Whether a tap on a colour crosses it out. */
export const isCrossing: Signal<boolean> = signal(false);

export function switchCrossing(): void {
  isCrossing.value = !isCrossing.value;
  say(isCrossing.value ? "Tap a colour to cross it out. Tap a position to place pegs again." : "");
}

export function pickColor(symbol: string): void {
  if (isCrossing.value) setEntry(withCrossSwitched(entry.value, symbol));
  else placePeg(symbol);
}

export function placePeg(symbol: string): void {
  if (!takesPegs()) return;
  const { mode, rules } = session.value;
  const narration = `${spelled(rules, symbol)} in position ${draft.value.cursor + 1}.`;
  if (hasRoom(draft.value)) setDraft(withPeg(draft.value, symbol, mode === "assist"), narration);
  else complain("The row is full. Submit it, or pick a peg to change.");
}

function setKeys(keys: readonly Key[]): void {
  setDraft({ ...draft.value, keys }, keysInWords(answerOf(keys)));
}

export function placeKey(key: Key): void {
  if (!hasDraft()) return;
  const { keys, pegs } = draft.value;
  if (keys.length === pegs.length) complain(`A row has ${counted(pegs.length, "key")} at most.`);
  else setKeys([...keys, key]);
}

/** Removes the peg that was picked, or else the last key, or else the last peg. */
export function erase(): void {
  if (!hasDraft()) return;
  const { keys, pegs, cursor } = draft.value;
  if (keys.length > 0 && !pegs[cursor]) setKeys(keys.slice(0, -1));
  else if (takesPegs()) {
    const next = withoutPeg(draft.value);
    setDraft(next, `Position ${next.cursor + 1} is empty.`);
  }
}

export function moveCursor(to: number): void {
  if (!takesPegs()) return;
  const next = withCursor(draft.value, to);
  const peg = spelled(session.value.rules, next.pegs[next.cursor] ?? "") || "empty";
  setDraft(next, hasRoom(next) ? `Position ${next.cursor + 1}: ${peg}.` : "End.");
}

export function switchHold(): void {
  if (!takesPegs() || editing.value !== undefined) return;
  const at = nearestPeg(draft.value);
  if (at === undefined) {
    complain("Place a peg first. Hold keeps it for the next rows.");
    return;
  }
  setDraft(withHoldSwitched(draft.value, at), "");
  say(
    `Position ${at + 1} ${draft.value.held.includes(at) ? "stays for the next rows" : "is free again"}.`,
  );
}

function fillRow(code: string): void {
  if (!takesPegs()) return;
  setDraft(withCode(draft.value, code), `The row holds ${spelled(session.value.rules, code)}.`);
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

/** Starts to change a played row: the peg at `position`, or with none its keys. */
export function editRow(index: number, position?: number): void {
  const row = shownRows.value[index];
  const { edit } = entry.value;
  if (!row) return;
  const old = edit && shownRows.value[edit.index];
  if (
    old &&
    edit.index !== index &&
    String([edit.draft.pegs, edit.draft.keys]) !== String([draftOf(old).pegs, draftOf(old).keys])
  ) {
    complain(`Save row ${edit.index + 1} first, or cancel.`);
    return;
  }
  const own = edit?.index === index ? edit.draft : draftOf(row);
  setEntry({
    ...entry.value,
    edit: { index, draft: withCursor(own, position ?? own.pegs.length) },
  });
  say(`Change the ${position === undefined ? "keys" : "pegs"} of row ${index + 1}, and save it.`);
}

export function cancelEdit(): void {
  const { edit, ...rest } = entry.value;
  if (!edit) return;
  setEntry(rest);
  say(`Row ${edit.index + 1} stays as it was.`);
}
