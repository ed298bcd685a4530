// A saved game, and the page's record of a game. docs/coach.md and docs/web.md describe the formats,
// which every later release must read.

import * as v from "valibot";
import { BOARDS } from "../game/mastermind.js";
import type { Edit, SavedGame, Session } from "../game/session.js";
import { MODES, newSavedGame, rowsOf, startSession, step, steps } from "../game/session.js";
import { MAX_SEED } from "../rules/limits.js";
import { PegArray } from "../rules/pegs.js";
import type { Parsed } from "../rules/problem.js";
import { attempt, demand, ProblemError } from "../rules/problem.js";
import {
  makePlainRow,
  PLAIN_ROW,
  readPlainRow,
  readRules,
  readVersioned,
  requireVersion,
  shaped,
} from "./json.js";

const DATE = v.pipe(
  v.string(),
  v.transform((text) => new Date(text).toJSON()),
  v.string(),
);
const SEED = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED));

const PROGRESS = v.object({
  rules: v.unknown(),
  rows: v.array(PLAIN_ROW),
  history: v.optional(
    v.object({
      edits: v.array(v.object({ ...PLAIN_ROW.entries, row: v.optional(v.number()) })),
      done: v.number(),
    }),
  ),
  updated: DATE,
});

const SAVE = v.object({
  ...PROGRESS.entries,
  board: v.picklist(BOARDS),
  codemaker: v.variant("kind", [
    v.object({ kind: v.picklist(["random", "given"]), secret: v.string(), seed: v.optional(SEED) }),
    v.object({ kind: v.literal("daily"), secret: v.string(), day: v.string() }),
    v.object({ kind: v.literal("evil") }),
  ]),
  helped: v.boolean(),
  started: DATE,
  loss: v.optional(v.object({ total: v.number(), proven: v.boolean() })),
});

type Progress = v.InferOutput<typeof PROGRESS>;

/** The history is left out where it is just the rows, each added in turn. */
function makeProgress(saved: SavedGame): object {
  const { rules, done, updated } = saved;
  const rows = rowsOf(saved).map(makePlainRow);
  const edits = saved.edits.map((edit) => ({
    row: edit.kind === "change" ? edit.index + 1 : undefined,
    ...makePlainRow(edit.row),
  }));
  return {
    rules,
    rows,
    history: edits.length > rows.length ? { edits, done } : undefined,
    updated,
  };
}

/** Replays every edit. That some code fits the answers of an evil game is left to the caller. */
function replayed(start: Session, { rows, history }: Progress): Session {
  const { edits, done } = history ?? { edits: rows, done: rows.length };
  let session = start;
  for (const [at, plain] of edits.entries()) {
    const row = readPlainRow(start.rules, plain, at);
    const index = "row" in plain && typeof plain.row === "number" ? plain.row - 1 : undefined;
    const edit: Edit = index === undefined ? { kind: "add", row } : { kind: "change", index, row };
    session = demand(step(session, edit), { row: at + 1 });
  }
  if (!history) return session;
  session = demand(
    steps(
      session,
      edits.slice(done).map(() => ({ kind: "undo" })),
    ),
  );
  const own = rows.map((row, at) => readPlainRow(start.rules, row, at));
  if (JSON.stringify(rowsOf(session)) === JSON.stringify(own)) return session;
  throw new ProblemError({ code: "bad-field", field: "history" });
}

function saveOf(saved: SavedGame): object {
  const { board, helped, started, loss } = saved;
  const codemaker = { ...saved.codemaker, secret: saved.codemaker.secret?.toString() };
  return { version: 1, board, codemaker, ...makeProgress(saved), helped, started, loss };
}

export function readSave(value: unknown): SavedGame {
  const save = shaped(SAVE, value);
  const { board, codemaker: own, helped, started, updated, loss } = save;
  const rules = readRules(save.rules);
  const codemaker =
    own.kind === "evil"
      ? own
      : { ...own, secret: demand(PegArray.parse(rules, "secret", own.secret), { of: "secret" }) };
  const session = replayed(startSession("play", rules, codemaker), save);
  return { ...session, board, helped, started, updated, loss };
}

export function makeSave(saved: SavedGame): string {
  return JSON.stringify(saveOf(saved));
}

export function parseSave(text: string): Parsed<SavedGame> {
  return attempt(() => readSave(readVersioned(text, "saved game")));
}

export function recordOf(saved: SavedGame): object {
  const { mode, codemaker } = saved;
  if (mode !== "play") return { version: 1, mode, ...makeProgress(saved) };
  const { seed, ...rest } = { seed: undefined, ...codemaker };
  return { version: 1, mode, seed, save: saveOf({ ...saved, codemaker: rest }) };
}

export function readRecord(value: unknown): SavedGame {
  const record = shaped(v.looseObject({ mode: v.picklist(MODES) }), requireVersion(value, "game"));
  if (record.mode !== "play") {
    const progress = shaped(PROGRESS, record);
    const session = replayed(startSession(record.mode, readRules(progress.rules)), progress);
    return newSavedGame(session, "table", new Date(progress.updated));
  }
  const saved = readSave(requireVersion(record.save, "saved game"));
  const { codemaker } = saved;
  if (codemaker.kind !== "random") return saved;
  return {
    ...saved,
    codemaker: { ...codemaker, seed: shaped(v.optional(SEED), record.seed, "seed") },
  };
}

export function makeRecord(saved: SavedGame): string {
  return JSON.stringify(recordOf(saved));
}

export function parseRecord(text: string): Parsed<SavedGame> {
  return attempt(() => readRecord(readVersioned(text, "game")));
}
