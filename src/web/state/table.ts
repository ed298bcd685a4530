// What lies on the table in this tab: one session, the row being entered, and the coach's findings.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { makePlainRow } from "../../formats/json.js";
import { masterOf } from "../../game/codemaker.js";
import { viewOf } from "../../game/mastermind.js";
import type { Action, Standing } from "../../game/session.js";
import { newSavedGame, rowsOf, standingOf, startSession, step } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { presetRules } from "../../rules/rules.js";
import { taskOf } from "../../words/game.js";
import { inWords, rowInWords } from "../words.js";
import type { Findings } from "../workers/coach.js";
import type { Draft, Key } from "./draft.js";
import { emptyDraft } from "./draft.js";
import { complain, narrate, notice, say } from "./status.js";
import type { StoredGame } from "./storage.js";
import { browserSettings, loadSession, saveSession, tabSettings } from "./storage.js";

/** This blank has no id and is never drawn: `openFirstGame` replaces it. */
export const session: Signal<StoredGame> = signal({
  ...newSavedGame(startSession("assist", presetRules("classic")), "table", new Date()),
  id: "",
});
export const standing: ReadonlySignal<Standing> = computed(() => standingOf(session.value));
/** The rows that fit, and then those that wait. */
export const shownRows: ReadonlySignal<readonly Row[]> = computed(() => [
  ...standing.value.game.rows,
  ...standing.value.waiting,
]);
export const isWaiting: ReadonlySignal<boolean> = computed(() => standing.value.waiting.length > 0);
export const isOver: ReadonlySignal<boolean> = computed(
  () => standing.value.game.outcome !== "playing",
);
export const draft: Signal<Draft> = signal(emptyDraft(session.value.rules));
export const keys: Signal<readonly Key[]> = signal([]);
/** The index of the played row that `keys` are for, while its answer is being corrected. */
export const editing: Signal<number | undefined> = signal();
/** Always about the rows of `session`. */
export const findings: Signal<Findings> = signal({});

function positionOf(game: StoredGame): string {
  return JSON.stringify([game.id, rowsOf(game).map(makePlainRow)]);
}

export const position: ReadonlySignal<string> = computed(() => positionOf(session.value));

/** Whether there is a current row. */
export const isRowOpen: ReadonlySignal<boolean> = computed(
  () => !isOver.value && !isWaiting.value && editing.value === undefined,
);

/** The code, once the game is over, if the program knows it. */
export const master: ReadonlySignal<string | undefined> = computed(() => {
  const { game } = standing.value;
  return viewOf(game, masterOf(session.value.codemaker, game)).master?.toString();
});

function show(next: StoredGame): void {
  batch(() => {
    const isMoved = positionOf(next) !== position.value;
    if (next.id !== session.value.id) draft.value = emptyDraft(next.rules);
    session.value = next;
    if (!isMoved) return;
    findings.value = {};
    narrate("");
    keys.value = [];
    editing.value = undefined;
    const last = shownRows.value.at(-1);
    say(last ? rowInWords(last, shownRows.value.length - 1) : taskOf(next));
  });
}

let hasWarned = false;

/** Stores a session before it is shown, so that what the player has seen survives a reload. */
export function keep(next: StoredGame): void {
  if (!saveSession(next) && !hasWarned) {
    hasWarned = true;
    notice.value =
      "The browser's storage is full or blocked. You can play on, but nothing is saved.";
  }
  tabSettings.set("current", next.id);
  browserSettings.set("current", next.id);
  show(next);
}

/** Takes over what another tab has done to this game. Every change starts from its result. */
export function refresh(): StoredGame {
  const stored = loadSession(session.value.id);
  if (stored?.ok) show(stored.value);
  return session.value;
}

export function update(next: StoredGame): void {
  keep({ ...next, updated: new Date().toISOString() });
}

/** Applies an action to the game that the player saw, unless another tab has moved it on. */
export function act(action: Action, seen: StoredGame = session.value): boolean {
  const now = refresh();
  if (position.value !== positionOf(seen)) {
    if (now.id === seen.id) complain("Another tab has changed this game. Look, and try again.");
    return false;
  }
  const next = step(now, action);
  if (next.ok) update(next.value);
  else complain(inWords(next));
  return next.ok;
}
