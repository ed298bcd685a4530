// What lies on the table in this tab: one session, the row being entered, and the coach's findings.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { StoredGame } from "../../formats/archive.js";
import { makePlainRow } from "../../formats/json.js";
import { masterOf } from "../../game/codemaker.js";
import { viewOf } from "../../game/mastermind.js";
import type { Action, Standing } from "../../game/session.js";
import { newSavedGame, rowsOf, standingOf, startSession, step } from "../../game/session.js";
import type { Answer, Row } from "../../rules/answer.js";
import { withoutBlank } from "../../rules/colors.js";
import { presetRules } from "../../rules/rules.js";
import { taskOf } from "../../words/game.js";
import { inWords, spelled } from "../words.js";
import type { Findings } from "../workers/coach.js";
import type { Draft, Entry } from "./draft.js";
import { draftAfter, emptyDraft, readEntry } from "./draft.js";
import { ownSet } from "./own-set.js";
import { complain, narrate, notice, say } from "./status.js";
import {
  askToLast,
  browserSettings,
  entries,
  loadSession,
  saveSession,
  tabSettings,
} from "./storage.js";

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
export const entry: Signal<Entry> = signal({ next: emptyDraft(session.value.rules) });
/** The row that takes the input: a played one while it is being changed, and else the next. */
export const draft: ReadonlySignal<Draft> = computed(
  () => entry.value.edit?.draft ?? entry.value.next,
);
export const editing: ReadonlySignal<number | undefined> = computed(() => entry.value.edit?.index);
/** Always about the rows of `session`. */
export const findings: Signal<Findings> = signal({});

function positionOf(game: StoredGame): string {
  return JSON.stringify([game.id, rowsOf(game).map(makePlainRow)]);
}

export const position: ReadonlySignal<string> = computed(() => positionOf(session.value));

/** The rows that the coach's latest card speaks of. */
export const citedRows: ReadonlySignal<readonly number[]> = computed(() => {
  const latest = Object.keys(findings.value).at(-1);
  return (latest === "nudge" || latest === "why" ? findings.value[latest]?.rows : undefined) ?? [];
});

/** Whether there is a current row. */
export const isRowOpen: ReadonlySignal<boolean> = computed(
  () => !isOver.value && !isWaiting.value && editing.value === undefined,
);

/** The code, once the game is over, if the program knows it. */
export const master: ReadonlySignal<string | undefined> = computed(() => {
  const { game } = standing.value;
  return viewOf(game, masterOf(session.value.codemaker, game)).master?.toString();
});

/** The colour of an exact key. It is red in games with the colours of a set that has red keys. */
export const exactColor: ReadonlySignal<"black" | "red"> = computed(() => {
  const set = ownSet.value;
  return set?.hasRedKeys &&
    withoutBlank(set.rules.symbols) === withoutBlank(session.value.rules.symbols)
    ? "red"
    : "black";
});

export function keysInWords({ exact, partial }: Answer): string {
  return exact + partial === 0 ? "no keys" : `${exact} ${exactColor.value}, ${partial} white`;
}

export function rowInWords({ guess, answer }: Row, index: number): string {
  return `Row ${index + 1}, ${spelled(session.value.rules, guess)}: ${keysInWords(answer)}.`;
}

/** When the last submit, or the program, brought up the current row. Any entry clears it. */
export const changedAt: Signal<number | undefined> = signal();

function show(next: StoredGame): void {
  batch(() => {
    const isMoved = positionOf(next) !== position.value;
    session.value = next;
    entry.value = readEntry(entries.getJson(next.id), next.rules, shownRows.value.length);
    if (!isMoved) return;
    findings.value = {};
    narrate("");
    const last = shownRows.value.at(-1);
    say(last ? rowInWords(last, shownRows.value.length - 1) : taskOf(next));
  });
}

let hasWarned = false;

/** The game becomes the current one of its mode, in this tab and for the next visit. */
function afterSaving({ id, mode }: StoredGame, isSaved: boolean): void {
  if (!isSaved && !hasWarned) {
    hasWarned = true;
    notice.value =
      "The browser's storage is full or blocked. You can play on, but nothing is saved. History can export your games.";
  }
  for (const settings of [tabSettings, browserSettings]) {
    settings.set("current", id);
    settings.set(`current:${mode}`, id);
  }
}

/** Stores a session before it is shown, so that what the player has seen survives a reload. */
export function keep(next: StoredGame): void {
  afterSaving(next, saveSession(next));
  show(next);
}

function saveEntry(id: string, next: Entry): boolean {
  const isEmpty =
    !next.edit &&
    !next.crossed &&
    !next.next.pegs.some(Boolean) &&
    next.next.keys.length + next.next.cursor === 0;
  if (isEmpty) entries.delete(id);
  return isEmpty || entries.set(id, JSON.stringify(next));
}

export function setEntry(next: Entry): void {
  afterSaving(session.value, saveEntry(session.value.id, next));
  entry.value = next;
  changedAt.value = undefined;
}

/** Takes over what another tab has done to this game. Every change starts from its result. */
export function refresh(): StoredGame {
  const stored = loadSession(session.value.id);
  if (stored?.ok) show(stored.value);
  return session.value;
}

/** The next row outlasts a correction or an undo, unless its keys were for the program's guess. */
function entryAfter({ mode }: StoredGame, { kind }: Action): Entry {
  const { next, crossed } = entry.value;
  if (kind === "help") return entry.value;
  return { next: kind === "add" || mode === "crack" ? draftAfter(next) : next, crossed };
}

/** Applies an action to the game that the player saw, unless another tab has moved it on. */
export function act(action: Action, seen: StoredGame = session.value): boolean {
  const now = refresh();
  if (position.value !== positionOf(seen)) {
    if (now.id === seen.id) complain("Another tab has changed this game. Look, and try again.");
    return false;
  }
  const next = step(now, action);
  if (!next.ok) {
    complain(inWords(next));
    return false;
  }
  saveEntry(now.id, entryAfter(now, action));
  keep({ ...next.value, updated: new Date().toISOString() });
  askToLast();
  return true;
}
