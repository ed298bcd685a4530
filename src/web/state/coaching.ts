// The page's questions to the web worker, which starts at the first one.
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { totalsOf } from "../../coach/grades.js";
import type { Notes } from "../../coach/reasoning/notes.js";
import type { Review } from "../../coach/review.js";
import type { StoredGame } from "../../formats/archive.js";
import { makePlainRow } from "../../formats/json.js";
import { gameOf } from "../../game/session.js";
import { checkSize } from "../../rules/limits.js";
import { OUT_OF_WORK } from "../../words/coach.js";
import { spelled } from "../words.js";
import type { Coach, Findings, PlainGame } from "../workers/coach.js";
import { complain, narrate } from "./status.js";
import { loadSession, saveSession } from "./storage.js";
import {
  act,
  changedAt,
  draft,
  findings,
  isOver,
  isWaiting,
  position,
  refresh,
  session,
  shownRows,
  standing,
} from "./table.js";

/** From scripts/build-web.js. */
declare const COACH_URL: string;

interface Line {
  readonly coach: Remote<Coach>;
  /** Resolves once the worker is gone. */
  readonly closed: Promise<undefined>;
  close(): void;
}

let line: Line | undefined;

export const openQuestions: Signal<number> = signal(0);

function openLine(): Line {
  const worker = new Worker(COACH_URL, { type: "module" });
  let resolveClosed: (nothing: undefined) => void;
  const closed = new Promise<undefined>((resolve) => {
    resolveClosed = resolve;
  });
  function close(): void {
    worker.onerror = null;
    worker.terminate();
    line = undefined;
    resolveClosed(undefined);
  }
  worker.onerror = () => {
    complain("The solver could not be loaded. Check the connection, and try again.");
    close();
  };
  return { coach: wrap<Coach>(worker), closed, close };
}

/** The answer, or nothing if the question was dropped or has failed. The player hears of a failure. */
export async function askCoach<T>(
  ask: (coach: Remote<Coach>) => Promise<T>,
): Promise<T | undefined> {
  line ??= openLine();
  const { coach, closed, close } = line;
  openQuestions.value++;
  try {
    return await Promise.race([ask(coach), closed]);
  } catch (error) {
    const { name, message } = error as Error;
    complain(name === "Problem" ? message : `The solver has failed: ${message}`);
    // A worker remembers a failed import, so only a new one can try again.
    close();
    return undefined;
  } finally {
    openQuestions.value--;
  }
}

/** A search cannot be interrupted, so the way to drop it is to end its worker. */
function dropQuestions(): void {
  if (openQuestions.value > 0) line?.close();
}

export function plainGame(): PlainGame {
  return { rules: session.value.rules, rows: shownRows.value.map(makePlainRow) };
}

/** The notes of the last nudge, and the game that they are about. */
let told: { id: string; notes: Notes } | undefined;

/** Returns whether the finding has come, and the game still stands where it did. */
async function find(what: Exclude<keyof Findings, "isBlind">, code = ""): Promise<boolean> {
  const asked = position.value;
  const { id } = session.value;
  const game = plainGame();
  const found = await askCoach<Findings>((coach) => {
    if (what === "nudge") return coach.nudge(game, told?.id === id ? told.notes : undefined);
    return what === "why" || what === "trial" ? coach[what](game, code) : coach[what](game);
  });
  if (found?.nudge) told = { id, notes: found.nudge.told };
  if (!found || asked !== position.value) return false;
  // The order of the findings is that of their coming.
  closeCard(what);
  findings.value = { ...findings.value, ...found };
  return true;
}

/** The game keeps its date, which orders the streaks. */
function saveLoss(id: string, review: Review): void {
  const stored = loadSession(id);
  if (!stored?.ok || stored.value.mode !== "play" || stored.value.loss) return;
  const { loss, proven } = totalsOf(review);
  saveSession({ ...stored.value, loss: { total: loss, proven } });
  refresh();
}

async function review(): Promise<void> {
  if (checkSize(session.value.rules, "review") || !(await find("review"))) return;
  if (findings.value.review) saveLoss(session.value.id, findings.value.review);
}

/** Reviews the finished games that were left before their review had come. */
export async function findLosses(games: readonly StoredGame[], onFound: () => void): Promise<void> {
  for (const game of games) {
    const { rules, rows, outcome } = gameOf(game);
    if (game.mode !== "play" || game.loss || outcome === "playing" || checkSize(rules, "review"))
      continue;
    const found = await askCoach((coach) => coach.review({ rules, rows: rows.map(makePlainRow) }));
    if (!found) return;
    saveLoss(game.id, found.review);
    onFound();
  }
}

export function closeCard(name: keyof Findings): void {
  const { [name]: _, ...others } = findings.value;
  findings.value = others;
}

/** Asks for all that the position shows unbidden. */
export async function consult(): Promise<void> {
  const { mode } = session.value;
  if (isWaiting.value) {
    await find("diagnosis");
  } else if (isOver.value) {
    await review();
  } else if (mode === "assist") {
    if (await find("left")) await find("hint");
  } else if (mode === "crack" && (await find("guess"))) {
    if (draft.value.keys.length === 0) changedAt.value = performance.now();
    if (findings.value.isBlind) complain(OUT_OF_WORK);
    narrate(
      `My guess ${standing.value.game.turn}: ${spelled(session.value.rules, findings.value.guess ?? "")}.`,
    );
  }
}

export function followPosition(): void {
  effect(() => {
    void position.value;
    untracked(() => {
      dropQuestions();
      void consult();
    });
  });
}

export async function askForHelp(
  what: "hint" | "left" | "nudge" | "why" | "trial",
  code?: string,
): Promise<void> {
  refresh();
  if (isOver.value || isWaiting.value) return complain("There is no next guess to help with.");
  narrate("Thinking.");
  if (await find(what, code)) act({ kind: "help" });
}
