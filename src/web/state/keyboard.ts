// The keys that play the game, wherever the focus is.
import { normalize } from "../../rules/text.js";
import { askForHelp } from "./coaching.js";
import {
  copyLastRow,
  editRow,
  erase,
  expectsKeys,
  moveCursor,
  placeKey,
  placePeg,
  playHint,
} from "./entry.js";
import { inOrder, redo, submit, undo } from "./moves.js";
import { complain } from "./status.js";
import { draft, editing, isOver, session } from "./table.js";

type Input = () => void | Promise<void>;

const INPUTS: Record<string, Input> = {
  Enter: submit,
  Backspace: erase,
  Delete: erase,
  ArrowLeft: () => moveCursor(draft.value.cursor - 1),
  ArrowRight: () => moveCursor(draft.value.cursor + 1),
  ArrowUp: copyLastRow,
  ArrowDown: playHint,
  Escape: () => (editing.value === undefined ? undefined : editRow()),
  "?": () => void askForHelp("hint"),
  "=": () => void askForHelp("left"),
};

function type(symbol: string): void {
  const { symbols } = session.value.rules;
  if (!expectsKeys()) {
    if (symbols.includes(symbol)) placePeg(symbol);
    else complain(`${symbol} is not one of ${[...symbols].join(", ")}.`);
  } else if (symbol === "B") placeKey("exact");
  else if (symbol === "W") placeKey("partial");
  else complain("Type B for a black key, and W for a white one.");
}

function inputOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Input | undefined {
  if (ctrlKey || metaKey) {
    const letter = key.toLowerCase();
    return letter === "z" ? (shiftKey ? redo : undo) : letter === "y" ? redo : undefined;
  }
  if (altKey || (isOver.value && editing.value === undefined)) return undefined;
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
  // Whoever has begun to type means the next Enter for the row.
  document.getElementById("submit")?.focus();
  inOrder(input);
}

/** A clicked control does not take the focus, so that Enter still submits the row. */
export function onMouseDown(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest("main button, nav button"))
    return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
