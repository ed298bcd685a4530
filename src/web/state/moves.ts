// The changes to a game: a row added, corrected or taken back.
import { conflictsOf } from "../../coach/conflicts.js";
import type { Session } from "../../game/session.js";
import type { Answer, Row } from "../../rules/answer.js";
import { checkAnswer, score } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed } from "../../rules/problem.js";
import { counted } from "../../words/text.js";
import { inWords } from "../words.js";
import { askCoach, askForHelp, consult, openQuestions, plainGame } from "./coaching.js";
import { answerOf } from "./draft.js";
import { CORRECT_FIRST, cancelEdit } from "./entry.js";
import { DOUBLE_TAP_MS } from "./pointer.js";
import { complain, say } from "./status.js";
import { browserSettings } from "./storage.js";
import {
  act,
  changedAt,
  draft,
  editing,
  findings,
  isOver,
  isWaiting,
  position,
  rowInWords,
  session,
  shownRows,
} from "./table.js";

let lastInput: Promise<void> = Promise.resolve();

/** Runs an input after all earlier ones, so that none is lost while the evil codemaker thinks. */
export function inOrder(input: () => void | Promise<void>): void {
  lastInput = lastInput.then(input).catch(reportError);
}

function orComplain<T>(parsed: Parsed<T>): T | undefined {
  return parsed.ok ? parsed.value : void complain(inWords(parsed));
}

/** The program's guess in crack, and else the pegs that were placed. It complains if there is none. */
function enteredGuess({ mode, rules }: Session): PegArray | undefined {
  const own = editing.value === undefined ? findings.value.guess : undefined;
  const holes = draft.value.pegs.filter((symbol) => !symbol).length;
  if (mode === "crack" && !own && holes > 0) {
    // With no question open, the last one has failed.
    if (openQuestions.value === 0) void consult();
    return void complain("Wait for my guess.");
  }
  if (!own && holes > 0) return void complain(`The row needs ${counted(holes, "more peg")}.`);
  return orComplain(PegArray.parse(rules, "guess", String(own ? [...own] : draft.value.pegs)));
}

function enteredAnswer({ rules }: Session): Answer | undefined {
  return orComplain(checkAnswer(rules, answerOf(draft.value.keys)));
}

async function answerTo(guess: PegArray, seen: Session): Promise<Answer | undefined> {
  const { kind, secret } = seen.codemaker;
  if (secret) return score(secret, guess);
  if (kind === "person") return enteredAnswer(seen);
  return askCoach((coach) => coach.evilAnswer(plainGame(), String(guess)));
}

export function correct(index: number, row: Row): void {
  if (act({ kind: "change", index, row })) say(rowInWords(row, index));
}

export function askAboutRow(what: "why" | "trial"): void {
  const guess = enteredGuess(session.value);
  if (guess) void askForHelp(what, String(guess));
}

let warned: string | undefined;

/** With the warning on, every guess has had help, and one that cannot be the code is submitted twice. */
function isWarnedOf(guess: PegArray): boolean {
  if (session.value.mode !== "play" || browserSettings.get("warn") !== "on") return false;
  act({ kind: "help" });
  const [conflict] = conflictsOf(guess, shownRows.value);
  if (!conflict || warned === `${position.value} ${guess}`) return false;
  warned = `${position.value} ${guess}`;
  changedAt.value = performance.now();
  findings.value = {
    why: {
      text: `Row ${conflict.row} rules this guess out. Submit it again to play it all the same.`,
      rows: [conflict.row],
    },
  };
  return true;
}

export async function submit(): Promise<void> {
  const seen = session.value;
  const index = editing.value;
  if (index === undefined && isWaiting.value) return complain(CORRECT_FIRST);
  if (index === undefined && isOver.value) return;
  // A second Enter would submit a row that the player has not yet seen.
  if (performance.now() - (changedAt.value ?? -Infinity) < DOUBLE_TAP_MS) {
    return seen.mode === "crack"
      ? complain("Look at my guess first. If it earns no keys, submit again.")
      : undefined;
  }
  const guess = enteredGuess(seen);
  if (guess && isWarnedOf(guess)) return;
  const answer = guess && (await answerTo(guess, seen));
  if (!guess || !answer) return;
  if (index === undefined) act({ kind: "add", row: { guess, answer } }, seen);
  else correct(index, { guess, answer });
  changedAt.value = performance.now();
}

export function undo(): void {
  if (editing.value !== undefined) {
    cancelEdit();
    return;
  }
  const { edits, done } = session.value;
  const edit = edits[done - 1];
  const what =
    edit?.kind === "change"
      ? `The correction of row ${edit.index + 1}`
      : `Row ${shownRows.value.length}`;
  if (act({ kind: "undo" })) say(`${what} is taken back.`);
}

export function redo(): void {
  const { edits, done } = session.value;
  const edit = edits[done];
  if (act({ kind: "redo" }) && edit?.kind === "change") say(rowInWords(edit.row, edit.index));
}
