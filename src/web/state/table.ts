// What lies on the table in this tab: one game, the row being entered, and the coach's findings. Every
// function of this folder is given that state, and none touches the DOM.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { makePlainRow, readRules, shaped } from "../../formats/json.js";
import { makeSave } from "../../formats/save.js";
import { viewOf } from "../../game/mastermind.js";
import type { SavedGame } from "../../game/saved-game.js";
import { newSavedGame, withTime } from "../../game/saved-game.js";
import type { Action, Standing } from "../../game/session.js";
import { presumedFitting, rowsOf, standingOf, startSession, step } from "../../game/session.js";
import { Stopwatch } from "../../game/stopwatch.js";
import type { Answer, Row } from "../../rules/answer.js";
import { isByPosition } from "../../rules/answer.js";
import { withoutBlank } from "../../rules/colors.js";
import { attempt } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { presetRules } from "../../rules/rules.js";
import { addTime, followGame, saveGame } from "../../store/games.js";
import type { Shelf } from "../../store/shelf.js";
import { readJson } from "../../store/shelf.js";
import { keysInOrder, taskOf } from "../../words/game.js";
import { inWords, spelled } from "../words.js";
import type { Coach, Findings } from "../workers/coach.js";
import type { Draft, Entry } from "./draft.js";
import { draftAfter, emptyDraft, isBegun, readEntry } from "./draft.js";

/** A message is a new object each time, so a repeat is announced too. */
export interface Announcement {
  readonly text: string;
  readonly isComplaint?: boolean;
}

/** The player's real set. */
export interface OwnSet {
  readonly rules: Rules;
  readonly hasRedKeys: boolean;
}

/** A way to ask the coach, who may work in another thread. */
export interface CoachLine {
  /** Resolves to nothing if the question is dropped. */
  ask<T>(question: (coach: Coach) => Promise<T>): Promise<T | undefined>;
  drop(): void;
}

function positionOf(game: SavedGame): string {
  return JSON.stringify([
    game.id,
    rowsOf(game).map(makePlainRow),
    game.isGivenUp,
    game.rules.maxGuesses,
  ]);
}

export class Table {
  /** This blank is never drawn: `openFirstGame` replaces it. */
  readonly session: Signal<SavedGame> = signal(
    newSavedGame(startSession("assist", presetRules("classic")), "table"),
  );
  readonly entry: Signal<Entry> = signal({ next: emptyDraft(this.session.value.rules) });
  /** Always about the rows of `session`. */
  readonly findings: Signal<Findings> = signal({});
  readonly ownSet: Signal<OwnSet | undefined> = signal();
  /** Whether a tap on a colour crosses it out. */
  readonly isCrossing: Signal<boolean> = signal(false);
  /** Whether a guess that cannot be the code is held back once. */
  readonly warns: Signal<boolean> = signal(false);
  readonly hasClock: Signal<boolean> = signal(false);
  /** Whether the review names the best guesses, though there is a row to try again. */
  readonly isAnswerShown: Signal<boolean> = signal(false);
  readonly openQuestions: Signal<number> = signal(0);
  /** When the last submit, or the program, brought up the current row. Any entry clears it. */
  readonly changedAt: Signal<number | undefined> = signal();
  /** The line above the controls. */
  readonly status: Signal<Announcement> = signal({ text: "" });
  /** For screen readers only: what others see on the board. */
  readonly narration: Signal<Announcement> = signal({ text: "" });
  /** Trouble with a link or with storage, which stays until it is dismissed. */
  readonly notice: Signal<string> = signal("");
  /** The position and the guess of the last warning. */
  warned = "";
  /** The states of the current row that Undo and Redo lead to, the nearest last. */
  drafts: Record<"undo" | "redo", Draft[]> = { undo: [], redo: [] };
  /** The time that the game on the table has yet to be charged. */
  readonly watch: Stopwatch = new Stopwatch();
  lastInput: Promise<void> = Promise.resolve();

  /** The search for a code that fits is the coach's, as it can take seconds. */
  private readonly fitting: ReadonlySignal<number> = computed(
    () => this.findings.value.fitting ?? presumedFitting(this.session.value),
  );
  readonly standing: ReadonlySignal<Standing> = computed(() =>
    standingOf({ ...this.session.value, fitting: this.fitting.value }),
  );
  /** The rows that fit, and then those that wait. */
  readonly shownRows: ReadonlySignal<readonly Row[]> = computed(() => [
    ...this.standing.value.game.rows,
    ...this.standing.value.waiting,
  ]);
  readonly isWaiting: ReadonlySignal<boolean> = computed(
    () => this.standing.value.waiting.length > 0,
  );
  readonly isOver: ReadonlySignal<boolean> = computed(
    () => this.standing.value.game.outcome !== "playing",
  );
  /** The row that takes the input: a played one while it is being changed, and else the next. */
  readonly draft: ReadonlySignal<Draft> = computed(
    () => this.entry.value.edit?.draft ?? this.entry.value.next,
  );
  readonly editing: ReadonlySignal<number | undefined> = computed(
    () => this.entry.value.edit?.index,
  );
  readonly position: ReadonlySignal<string> = computed(() => positionOf(this.session.value));
  /** Whether there is a current row. */
  readonly isRowOpen: ReadonlySignal<boolean> = computed(
    () => !this.isOver.value && !this.isWaiting.value && this.editing.value === undefined,
  );
  /** The rows that the coach's latest card speaks of. */
  readonly citedRows: ReadonlySignal<readonly number[]> = computed(() => {
    const latest = Object.keys(this.findings.value).at(-1);
    return (
      (latest === "nudge" || latest === "why" ? this.findings.value[latest]?.rows : undefined) ?? []
    );
  });
  /** The code, once the game is over, if the program knows it. */
  readonly master: ReadonlySignal<string | undefined> = computed(() => {
    const { master } = viewOf(this.standing.value.game, this.session.value.codemaker.secret);
    return master?.toString() ?? this.findings.value.master;
  });
  /** The colour of an exact key. It is red in games with the colours of a set that has red keys. */
  readonly exactColor: ReadonlySignal<"black" | "red"> = computed(() => {
    const set = this.ownSet.value;
    const isRed =
      set?.hasRedKeys &&
      withoutBlank(set.rules.symbols) === withoutBlank(this.session.value.rules.symbols);
    return isRed ? "red" : "black";
  });

  /** `shelf` is shared by all tabs, and `tab` lasts as long as this one. */
  constructor(
    readonly shelf: Shelf,
    readonly tab: Shelf,
    readonly coach: CoachLine,
  ) {}
}

export function say(table: Table, text: string): void {
  table.status.value = { text };
}

export function complain(table: Table, text: string): void {
  table.status.value = { text, isComplaint: true };
}

/** A complaint is about the last attempt, so it goes with the next step that works. */
export function narrate(table: Table, text: string): void {
  table.narration.value = { text };
  if (table.status.value.isComplaint) say(table, "");
}

export function keysInWords(table: Table, answer: Answer): string {
  const { exact, partial } = answer;
  const exacts = `${exact} ${table.exactColor.value}`;
  if (partial === null) return `${exacts}, whites unknown`;
  if (exact + partial === 0) return "no keys";
  return isByPosition(answer)
    ? keysInOrder(answer.keys, table.exactColor.value)
    : `${exacts}, ${partial} white`;
}

export function rowInWords(table: Table, { guess, answer }: Row, index: number): string {
  return `Row ${index + 1}, ${spelled(table.session.value.rules, guess)}: ${keysInWords(table, answer)}.`;
}

export function closeCards(table: Table, ...names: (keyof Findings)[]): void {
  const all = Object.entries(table.findings.value);
  const kept = all.filter(([name]) => !names.some((closed) => closed === name));
  if (kept.length < all.length) table.findings.value = Object.fromEntries(kept);
}

const SETTINGS = { warn: "warns", clock: "hasClock" } as const;

export function switchSetting(table: Table, name: keyof typeof SETTINGS): void {
  const setting = table[SETTINGS[name]];
  setting.value = !setting.value;
  table.shelf.write(name, setting.value ? "on" : "off");
}

export function loadSettings(table: Table): void {
  for (const [name, field] of Object.entries(SETTINGS))
    table[field].value = table.shelf.read(name) === "on";
  const set = attempt(() => {
    const { rules, hasRedKeys } = shaped(
      v.object({ rules: v.unknown(), hasRedKeys: v.boolean() }),
      readJson(table.shelf, "set"),
    );
    return { rules: readRules(rules), hasRedKeys };
  });
  table.ownSet.value = set.ok ? set.value : undefined;
}

export function saveOwnSet(table: Table, set: OwnSet): void {
  table.shelf.write("set", JSON.stringify(set));
  table.ownSet.value = set;
}

function show(table: Table, next: SavedGame): void {
  batch(() => {
    const isMoved = positionOf(next) !== table.position.value;
    if (isMoved) table.findings.value = {};
    table.session.value = next;
    const rows = table.shownRows.value;
    const before = JSON.stringify(table.entry.value.next.pegs);
    table.entry.value = readEntry(
      readJson(table.shelf, `entry:${next.id}`),
      next.rules,
      rows.length,
    );
    // Another tab may have changed the row.
    if (isMoved || before !== JSON.stringify(table.entry.value.next.pegs)) {
      table.drafts = { undo: [], redo: [] };
      closeCards(table, "why", "trial");
    }
    if (!isMoved) return;
    table.isAnswerShown.value = false;
    table.isCrossing.value = false;
    narrate(table, "");
    const last = rows.at(-1);
    say(table, last ? rowInWords(table, last, rows.length - 1) : taskOf(next));
  });
}

/** The game becomes the current one of its mode, in this tab and for the next visit. One with no row is kept only as that. */
function makeCurrent({ shelf, tab }: Table, game: SavedGame): void {
  for (const place of [tab, shelf]) {
    place.write("current", game.id);
    place.write(`current:${game.mode}`, game.id);
    if (game.edits.length === 0)
      place.write(`unbegun:${game.mode}`, `${game.id} ${makeSave(game)}`);
  }
}

/** For when the player leaves the game or the page. */
export function chargeTime(table: Table): void {
  const ms = table.watch.lap();
  if (!table.isOver.value) addTime(table.shelf, table.session.value.id, ms);
}

/** Puts a game on the table. */
export function lay(table: Table, game: SavedGame): void {
  if (game.id !== table.session.value.id) chargeTime(table);
  makeCurrent(table, game);
  show(table, game);
}

/** Stores a game before it is shown, so that what the player has seen survives a reload. */
export function keep(table: Table, before: SavedGame, after: SavedGame): void {
  lay(table, saveGame(table.shelf, before, after));
}

function saveEntry({ shelf }: Table, id: string, entry: Entry): void {
  const { next, edit, crossed } = entry;
  const isEmpty =
    !edit && !crossed && !next.pegs.some(Boolean) && next.keys.length + next.cursor === 0;
  if (isEmpty) shelf.remove(`entry:${id}`);
  else shelf.write(`entry:${id}`, JSON.stringify(entry));
}

export function setEntry(table: Table, next: Entry): void {
  // The time of a game starts with its first peg.
  if (table.session.value.edits.length === 0 && !isBegun(table.entry.value.next)) table.watch.lap();
  saveEntry(table, table.session.value.id, next);
  makeCurrent(table, table.session.value);
  table.entry.value = next;
  table.changedAt.value = undefined;
}

/** Takes over what another tab has done to this game. Every change starts from its result. */
export function refresh(table: Table): SavedGame {
  const now = followGame(table.shelf, table.session.value);
  if (now.id === table.session.value.id) show(table, now);
  else {
    lay(table, now);
    table.notice.value =
      "Another tab has moved at the same moment, so your move has gone into a copy of the game.";
  }
  return now;
}

/** The next row outlasts a correction or an undo, unless its keys were for the program's guess. */
function entryAfter(entry: Entry, { mode }: SavedGame, { kind }: Action): Entry {
  const { next, crossed } = entry;
  if (kind === "help" || kind === "nudge") return entry;
  return { next: kind === "add" || mode === "crack" ? draftAfter(next) : next, crossed };
}

/** Applies an action to the game that the player saw, unless another tab has moved it on. */
export function act(table: Table, action: Action, seen: SavedGame = table.session.value): boolean {
  const now = refresh(table);
  if (table.position.value !== positionOf(seen)) {
    if (now.id === seen.id)
      complain(table, "Another tab has changed this game. Look, and try again.");
    return false;
  }
  const next = step(now, action);
  if (next.ok) {
    saveEntry(table, now.id, entryAfter(table.entry.value, now, action));
    keep(table, now, withTime(next.value, table.watch.lap()));
  } else complain(table, inWords(next));
  return next.ok;
}
