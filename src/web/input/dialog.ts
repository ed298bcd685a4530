// One dialog at a time. It has an entry in the browser's history, so Back closes it and a reload keeps it.
import { type Signal, signal } from "@preact/signals";

export type DialogName =
  | "New game"
  | "Your set"
  | "History"
  | "Paste a game"
  | "How to play"
  | "Statistics"
  | "Share"
  | "Coach"
  | "Set a code"
  | "The match"
  | "Menu"
  | "Tools"
  | "Review"
  | "Puzzles"
  | "Practice"
  | "Your worst row";

export const openDialog: Signal<DialogName | undefined> = signal();

/** Whether the page itself is going back, to drop the entry of a dialog that was closed. */
let isGoingBack = false;

export function showDialog(name: DialogName): void {
  openDialog.value = name;
  if (!isGoingBack) history[history.state ? "replaceState" : "pushState"](name, "");
}

/** Through the element, which then gives the focus back to where it was. */
function hide(): void {
  document.querySelector("dialog")?.close();
  openDialog.value = undefined;
}

export function closeDialog(): void {
  hide();
  if (!history.state || isGoingBack) return;
  isGoingBack = true;
  history.back();
}

export function onPopState(): void {
  const name = isGoingBack && openDialog.value;
  isGoingBack = false;
  if (name) showDialog(name);
  else hide();
}

export function restoreDialog(): void {
  openDialog.value ??= history.state ?? undefined;
}
