// Entering a row, or changing a played one. Nothing here changes the game.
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
import type { Table } from "./table.js";
import { complain, keysInWords, narrate, say, setEntry } from "./table.js";

export const CORRECT_FIRST = "Correct a row first, or undo the last step.";

function hasDraft(table: Table): boolean {
  if (table.isRowOpen.value || table.editing.value !== undefined) return true;
  if (table.isWaiting.value) complain(table, CORRECT_FIRST);
  return false;
}

function takesPegs(table: Table): boolean {
  return hasDraft(table) && table.session.value.mode !== "crack";
}

/** At a real board B can be a peg or a key. It is a peg while the cursor is on a position. */
export function expectsKeys(table: Table): boolean {
  const { mode } = table.session.value;
  return mode === "crack" || (mode === "assist" && !hasRoom(table.draft.value));
}

function setDraft(table: Table, next: Draft, narration: string): void {
  const { edit } = table.entry.value;
  if (table.isCrossing.value) switchCrossing(table);
  setEntry(
    table,
    edit
      ? { ...table.entry.value, edit: { ...edit, draft: next } }
      : { ...table.entry.value, next },
  );
  narrate(table, narration);
}

export function switchCrossing(table: Table): void {
  table.isCrossing.value = !table.isCrossing.value;
  say(
    table,
    table.isCrossing.value
      ? "Tap a colour to cross it out. Tap a position to place pegs again."
      : "",
  );
}

export function pickColor(table: Table, symbol: string): void {
  if (table.isCrossing.value) setEntry(table, withCrossSwitched(table.entry.value, symbol));
  else placePeg(table, symbol);
}

export function placePeg(table: Table, symbol: string): void {
  if (!takesPegs(table)) return;
  const { mode, rules } = table.session.value;
  const narration = `${spelled(rules, symbol)} in position ${table.draft.value.cursor + 1}.`;
  if (hasRoom(table.draft.value))
    setDraft(table, withPeg(table.draft.value, symbol, mode === "assist"), narration);
  else complain(table, "The row is full. Submit it, or pick a peg to change.");
}

function setKeys(table: Table, keys: readonly Key[]): void {
  setDraft(table, { ...table.draft.value, keys }, keysInWords(table, answerOf(keys)));
}

export function placeKey(table: Table, key: Key): void {
  if (!hasDraft(table)) return;
  const { keys, pegs } = table.draft.value;
  if (keys.length === pegs.length)
    complain(table, `A row has ${counted(pegs.length, "key")} at most.`);
  else setKeys(table, [...keys, key]);
}

/** Removes the peg that was picked, or else the last key, or else the last peg. */
export function erase(table: Table): void {
  if (!hasDraft(table)) return;
  const { keys, pegs, cursor } = table.draft.value;
  if (keys.length > 0 && !pegs[cursor]) setKeys(table, keys.slice(0, -1));
  else if (takesPegs(table)) {
    const next = withoutPeg(table.draft.value);
    setDraft(table, next, `Position ${next.cursor + 1} is empty.`);
  }
}

export function moveCursor(table: Table, to: number): void {
  if (!takesPegs(table)) return;
  const next = withCursor(table.draft.value, to);
  const peg = spelled(table.session.value.rules, next.pegs[next.cursor] ?? "") || "empty";
  setDraft(table, next, hasRoom(next) ? `Position ${next.cursor + 1}: ${peg}.` : "End.");
}

export function switchHold(table: Table): void {
  if (!takesPegs(table) || table.editing.value !== undefined) return;
  const at = nearestPeg(table.draft.value);
  if (at === undefined) {
    complain(table, "Place a peg first. Hold keeps it for the next rows.");
    return;
  }
  setDraft(table, withHoldSwitched(table.draft.value, at), "");
  say(
    table,
    `Position ${at + 1} ${table.draft.value.held.includes(at) ? "stays for the next rows" : "is free again"}.`,
  );
}

function fillRow(table: Table, code: string): void {
  if (!takesPegs(table)) return;
  setDraft(
    table,
    withCode(table.draft.value, code),
    `The row holds ${spelled(table.session.value.rules, code)}.`,
  );
}

export function copyLastRow(table: Table): void {
  const last = table.shownRows.value.at(-1);
  if (last) fillRow(table, String(last.guess));
  else complain(table, "There is no row to copy yet.");
}

export function playHint(table: Table): void {
  const { hint } = table.findings.value;
  if (hint) fillRow(table, hint.guess);
}

/** Starts to change a played row: the peg at `position`, or with none its keys. */
export function editRow(table: Table, index: number, position?: number): void {
  const row = table.shownRows.value[index];
  const { edit } = table.entry.value;
  if (!row) return;
  const old = edit && table.shownRows.value[edit.index];
  if (
    old &&
    edit.index !== index &&
    String([edit.draft.pegs, edit.draft.keys]) !== String([draftOf(old).pegs, draftOf(old).keys])
  ) {
    complain(table, `Save row ${edit.index + 1} first, or cancel.`);
    return;
  }
  const changed = edit?.index === index ? edit.draft : draftOf(row);
  setEntry(table, {
    ...table.entry.value,
    edit: { index, draft: withCursor(changed, position ?? changed.pegs.length) },
  });
  say(
    table,
    `Change the ${position === undefined ? "keys" : "pegs"} of row ${index + 1}, and save it.`,
  );
}

export function cancelEdit(table: Table): void {
  const { edit, ...rest } = table.entry.value;
  if (!edit) return;
  setEntry(table, rest);
  say(table, `Row ${edit.index + 1} stays as it was.`);
}
