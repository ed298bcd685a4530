// The keys that play the game, wherever the focus is.

import { BLANK } from "../../rules/colors.js";
import { normalize } from "../../rules/text.js";
import { hasKeysByPosition } from "../../rules/variants.js";
import { table } from "../page.js";
import { askForHelp } from "../state/coaching.js";
import {
  cancelEdit,
  copyLastRow,
  erase,
  expectsKeys,
  moveCursor,
  placeKey,
  placePeg,
  playHint,
  switchHold,
} from "../state/entry.js";
import { inOrder, redo, submit, undo } from "../state/moves.js";
import { complain } from "../state/table.js";
import { forgetTap } from "./pointer.js";

type Input = () => void | Promise<void>;

const INPUTS: Record<string, Input> = {
  Enter: () => submit(table),
  Backspace: () => erase(table),
  Delete: () => erase(table),
  ArrowLeft: () => moveCursor(table, table.draft.value.cursor - 1),
  ArrowRight: () => moveCursor(table, table.draft.value.cursor + 1),
  ArrowUp: () => copyLastRow(table),
  ArrowDown: () => playHint(table),
  Escape: () => cancelEdit(table),
  ".": () =>
    hasKeysByPosition(table.session.value.rules) && expectsKeys(table)
      ? placeKey(table, "none")
      : switchHold(table),
  _: () => type(BLANK),
  "-": () => type(BLANK),
  "?": () => void askForHelp(table, "hint"),
  "!": () => void askForHelp(table, "nudge"),
  "=": () => void askForHelp(table, "left"),
};

function type(symbol: string): void {
  const { symbols } = table.session.value.rules;
  if (!expectsKeys(table)) {
    if (symbols.includes(symbol)) placePeg(table, symbol);
    else complain(table, `${symbol} is not one of ${[...symbols].join(", ")}.`);
  } else if ("BKR".includes(symbol)) placeKey(table, "exact");
  else if (symbol === "W") placeKey(table, "partial");
  else
    complain(
      table,
      `Type ${table.exactColor.value === "red" ? "R for a red" : "B for a black"} key, and W for a white one.`,
    );
}

function inputOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Input | undefined {
  if (ctrlKey || metaKey) {
    const letter = key.toLowerCase();
    return letter === "z" || letter === "y"
      ? () => (letter === "y" || shiftKey ? redo : undo)(table)
      : undefined;
  }
  if (altKey || (table.isOver.value && table.editing.value === undefined)) return undefined;
  return /^[\p{L}\p{Nd}]$/u.test(key) ? () => type(normalize(key)) : INPUTS[key];
}

/** Enter presses a focused button, and the arrows scroll a focused panel. */
function belongsToFocus({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === "Enter") return target.matches("button:not(#submit), summary");
  return (key === "ArrowUp" || key === "ArrowDown") && target.matches("[tabindex='0']");
}

export function onKeyDown(event: KeyboardEvent): void {
  const input = inputOf(event);
  if (!input || document.querySelector("dialog[open]") || belongsToFocus(event)) return;
  event.preventDefault();
  // A held Enter would answer guess after guess with no keys.
  if (event.repeat && event.key === "Enter") return;
  if (event.key !== "Enter") forgetTap();
  // Whoever has begun to type means the next Enter for the row.
  document.getElementById("submit")?.focus();
  inOrder(table, input);
}

/** Where the control that has the focus goes away, the focus moves to what has come instead. */
export function keepFocus(): void {
  let focused: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    focused = target instanceof Element ? target : undefined;
  });
  new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>("main .landing, #submit")?.focus();
  }).observe(document.body, { childList: true, subtree: true });
}
