// The page's questions to the web worker, which starts at the first one.
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { totalsOf } from "../../coach/review.js";
import { makePlainRow } from "../../formats/json.js";
import { checkSize } from "../../rules/limits.js";
import { inWords, spelled } from "../words.js";
import type { Coach, Findings, PlainGame } from "../workers/coach.js";
import { complain, narrate } from "./status.js";
import {
  act,
  findings,
  isOver,
  isWaiting,
  position,
  refresh,
  session,
  shownRows,
  standing,
  update,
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

/** Returns whether the finding has come, and the game still stands where it did. */
async function find(what: keyof Findings): Promise<boolean> {
  const asked = position.value;
  const game = plainGame();
  const found = await askCoach<Findings>((coach) => coach[what](game));
  if (!found || asked !== position.value) return false;
  findings.value = { ...findings.value, ...found };
  return true;
}

async function review(): Promise<void> {
  if (checkSize(session.value.rules, "review") || !(await find("review"))) return;
  const now = refresh();
  if (now.mode !== "play" || now.loss || !findings.value.review) return;
  const { loss, proven } = totalsOf(findings.value.review);
  update({ ...now, loss: { total: loss, proven } });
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
    narrate(`My guess ${standing.value.game.turn}: ${spelled(findings.value.guess ?? "")}.`);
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

export async function askForHelp(what: "hint" | "left"): Promise<void> {
  const tooLarge = checkSize(refresh().rules, "The coach");
  if (tooLarge) return complain(inWords(tooLarge));
  if (isOver.value || isWaiting.value) return complain("There is no next guess to help with.");
  narrate("Thinking.");
  if (await find(what)) act({ kind: "help" });
}
