// A game in progress, in any mode, for the terminal and the page. docs/cleanroom.md has the proofs.
import type { Row } from "../rules/answer.js";
import { fits, isWin } from "../rules/answer.js";
import type { Parsed, Problem } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { someCodeMayFit } from "../solver/codes/fitting.js";
import type { Codemaker } from "./codemaker.js";
import type { Board } from "./mastermind.js";
import { MasterMind } from "./mastermind.js";

export const MODES = ["play", "crack", "assist"] as const;
export type Mode = (typeof MODES)[number];

/** Rows count from 0. */
export type Edit =
  | { readonly kind: "add"; readonly row: Row }
  | { readonly kind: "change"; readonly index: number; readonly row: Row };

export type Action = Edit | { readonly kind: "undo" | "redo" | "help" };

export interface Session {
  readonly mode: Mode;
  readonly rules: Rules;
  /** A person, unless the mode is "play". */
  readonly codemaker: Codemaker;
  /** Each is allowed after those before it. The first `done` are in force; the rest can be redone. */
  readonly edits: readonly Edit[];
  readonly done: number;
  /** Whether the codebreaker of "play" had help, which an undo is too. */
  readonly helped: boolean;
}

export function startSession(
  mode: Mode,
  rules: Rules,
  codemaker: Codemaker = { kind: "person" },
): Session {
  return { mode, rules, codemaker, edits: [], done: 0, helped: false };
}

/** Every row that was judged, whether or not a code fits it. */
export function rowsOf({ edits, done }: Session): Row[] {
  const rows: Row[] = [];
  for (const edit of edits.slice(0, done)) {
    rows[edit.kind === "add" ? rows.length : edit.index] = edit.row;
  }
  return rows;
}

function problemOf(session: Session, action: Action): Problem | undefined {
  const { rules, codemaker, edits, done } = session;
  const rows = rowsOf(session);
  const isFull = rows.length === rules.maxGuesses || rows.some((row) => isWin(rules, row.answer));
  switch (action.kind) {
    case "add":
      if (isFull) return { code: "game-over" };
      return codemaker.secret && !fits(codemaker.secret, action.row)
        ? { code: "untrue-answer" }
        : undefined;
    case "change":
      if (session.mode === "play") return { code: "untrue-answer" };
      return rows[action.index] ? undefined : { code: "no-such-row", rows: rows.length };
    case "undo":
      if (done === 0) return { code: "nothing-to-undo" };
      return session.mode === "play" && isFull ? { code: "game-over" } : undefined;
    case "redo":
      return done === edits.length ? { code: "nothing-to-redo" } : undefined;
    case "help":
      return undefined;
  }
}

/** The one transition. What else a face keeps in its session is passed on as it is. */
export function step<S extends Session>(session: S, action: Action): Parsed<S> {
  const problem = problemOf(session, action);
  if (problem) return refuse(problem);
  const { edits, done } = session;
  const helped = session.mode === "play";
  switch (action.kind) {
    case "help":
      return accept({ ...session, helped });
    case "undo":
      return accept({ ...session, helped, done: done - 1 });
    case "redo":
      return accept({ ...session, done: done + 1 });
    default:
      return accept({ ...session, edits: [...edits.slice(0, done), action], done: done + 1 });
  }
}

/** All of the actions, or none. */
export function steps<S extends Session>(session: S, actions: readonly Action[]): Parsed<S> {
  return actions.reduce((now, action) => (now.ok ? step(now.value, action) : now), accept(session));
}

export interface Standing {
  /** As many of the rows as some code fits, from the first, and up to a win. */
  readonly game: MasterMind;
  /** The rows from the first that leaves no code on. They wait for a correction. */
  readonly waiting: readonly Row[];
}

function countFitting(rules: Rules, rows: readonly Row[]): number {
  if (someCodeMayFit(rules, rows)) return rows.length;
  let fitting = 0;
  for (let failing = rows.length; failing - fitting > 1; ) {
    const middle = Math.ceil((fitting + failing) / 2);
    if (someCodeMayFit(rules, rows.slice(0, middle))) fitting = middle;
    else failing = middle;
  }
  return fitting;
}

const standings = new WeakMap<Session, Standing>();

/** Rows after a win that fits are in neither part, but stay in the session for an undo. */
export function standingOf(session: Session): Standing {
  const known = standings.get(session);
  if (known) return known;
  const { rules, mode } = session;
  const rows = rowsOf(session);
  const win = rows.findIndex((row) => isWin(rules, row.answer));
  const played = win < 0 ? rows : rows.slice(0, win + 1);
  const fitting = mode === "play" ? played.length : countFitting(rules, played);
  const game = new MasterMind(rules, rows.slice(0, fitting));
  const standing = { game, waiting: fitting < played.length ? rows.slice(fitting) : [] };
  standings.set(session, standing);
  return standing;
}

export function gameOf(session: Session): MasterMind {
  return standingOf(session).game;
}

/** Whether the player has yet to finish breaking the program's code. Any coaching on it is help. */
export function isAtStake(session: Session): boolean {
  return session.mode === "play" && gameOf(session).outcome === "playing";
}

/** A session, with what is kept beside it on disk or in a browser. */
export interface SavedGame extends Session {
  readonly board: Board;
  /** In the form of Date.toISOString. */
  readonly started: string;
  readonly updated: string;
  /** The sum of the rows' losses, once the finished game has been reviewed. */
  readonly loss?: { readonly total: number; readonly proven: boolean };
}

export function newSavedGame(session: Session, board: Board, now: Date): SavedGame {
  return { ...session, board, started: now.toISOString(), updated: now.toISOString() };
}
