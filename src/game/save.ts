// A saved game as data. docs/coach.md describes the format, which every later release must read.
import { accept, type Parsed, refuse } from "../rules/parsed.js";
import { PegArray } from "../rules/peg-array.js";
import type { Rules } from "../rules/rules.js";
import { isRecord, parseStoredRules } from "../rules/stored-rules.js";
import type { MasterMind } from "./mastermind.js";
import { makeStoredRows, parseStoredRows } from "./stored-rows.js";
import { type Format, parseVersioned } from "./versioned.js";
import { BOARDS, type Board } from "./view.js";

const FORMAT: Format = { version: 1, name: "saved game", reader: "program" };

/** Who answers. A `given` secret is one that the player chose or may know. */
export type Codemaker =
  | { readonly kind: "random" | "given"; readonly secret: PegArray; readonly seed?: number }
  | { readonly kind: "daily"; readonly secret: PegArray; readonly day: string }
  | { readonly kind: "evil"; readonly secret?: undefined };

export interface SavedGame {
  readonly game: MasterMind;
  readonly board: Board;
  readonly codemaker: Codemaker;
  /** Whether hint, left or undo was used. */
  readonly helped: boolean;
  /** In the form of Date.toISOString. */
  readonly started: string;
  readonly updated: string;
  /** The sum of the rows' losses, once the finished game has been reviewed. */
  readonly loss?: { readonly total: number; readonly proven: boolean };
}

export function isUnaided({ helped, codemaker }: SavedGame): boolean {
  return !helped && codemaker.kind !== "given";
}

export function makeSave({
  game,
  board,
  codemaker,
  helped,
  started,
  updated,
  loss,
}: SavedGame): string {
  return JSON.stringify({
    version: FORMAT.version,
    rules: game.rules,
    board,
    codemaker: { ...codemaker, secret: codemaker.secret?.toString() },
    rows: makeStoredRows(game.rows),
    helped,
    started,
    updated,
    loss,
  });
}

function parseCodemaker(rules: Rules, value: unknown): Codemaker | undefined {
  if (!isRecord(value)) return undefined;
  const { kind, day } = value;
  if (kind === "evil") return { kind };
  const secret = PegArray.parse(
    rules,
    "secret",
    typeof value.secret === "string" ? value.secret : "",
  );
  if (!secret.ok) return undefined;
  if (kind === "daily" && typeof day === "string") return { kind, secret: secret.value, day };
  const seed = typeof value.seed === "number" ? value.seed : undefined;
  return kind === "random" || kind === "given" ? { kind, secret: secret.value, seed } : undefined;
}

function parseDate(value: unknown): string | undefined {
  return typeof value === "string" ? (new Date(value).toJSON() ?? undefined) : undefined;
}

function parseFields(file: Record<string, unknown>): Parsed<SavedGame> {
  const rules = parseStoredRules(file.rules);
  if (!rules.ok) return refuse("its rules are damaged.");
  const codemaker = parseCodemaker(rules.value, file.codemaker);
  const board = BOARDS.find((name) => name === file.board);
  const [started, updated] = [parseDate(file.started), parseDate(file.updated)];
  const { rows, helped } = file;
  if (
    !codemaker ||
    !board ||
    !started ||
    !updated ||
    !Array.isArray(rows) ||
    typeof helped !== "boolean"
  ) {
    return refuse("one of its fields is missing or damaged.");
  }
  const game = parseStoredRows(rules.value, rows, codemaker.secret);
  if (!game.ok) return game;
  const { total, proven } = isRecord(file.loss) ? file.loss : ({} as Record<string, unknown>);
  const loss = typeof total === "number" ? { total, proven: proven === true } : undefined;
  return accept({ game: game.value, board, codemaker, helped, started, updated, loss });
}

/** Replays the rows. That some code fits the answers of an evil game is left to the caller. */
export function parseSave(text: string): Parsed<SavedGame> {
  const file = parseVersioned(text, FORMAT);
  return file.ok ? parseFields(file.value) : file;
}
