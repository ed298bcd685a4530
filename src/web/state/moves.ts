// The changes to a game: a row added, corrected or taken back.

import { conflictsOf } from "../../coach/conflicts.js";
import type { Session } from "../../game/session.js";
import type { Answer, Row } from "../../rules/answer.js";
import { checkAnswer, checkHard, scoreUnder } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed } from "../../rules/problem.js";
import { counted } from "../../words/text.js";
import { inWords } from "../words.js";
import { askCoach, askForHelp, consult, plainGame } from "./coaching.js";
import { answerOf } from "./draft.js";
import { CORRECT_FIRST, cancelEdit, stepDraft, stopCrossing } from "./entry.js";
import type { Table } from "./table.js";
import { act, complain, rowInWords, say } from "./table.js";

/** Two taps within this time are one, as they are for a double click. */
export const DOUBLE_TAP_MS = 500;

/** Runs an input after all earlier ones, so that none is lost while the evil codemaker thinks. */
export function inOrder(table: Table, input: () => void | Promise<void>): void {
  table.lastInput = table.lastInput.then(input).catch((error) => reportError(error));
}

function orComplain<T>(table: Table, parsed: Parsed<T>): T | undefined {
  return parsed.ok ? parsed.value : void complain(table, inWords(parsed, table.exactColor.value));
}

/** The program's guess in crack, and else the pegs that were placed. It complains if there is none. */
function enteredGuess(table: Table, { mode, rules }: Session): PegArray | undefined {
  const offered = table.editing.value === undefined ? table.findings.value.guess : undefined;
  const holes = table.draft.value.pegs.filter((symbol) => !symbol).length;
  if (mode === "crack" && !offered && holes > 0) {
    // With no question open, the last one has failed.
    if (table.openQuestions.value === 0) void consult(table);
    return void complain(table, "Wait for my guess.");
  }
  if (!offered && holes > 0)
    return void complain(table, `The row needs ${counted(holes, "more peg")}.`);
  return orComplain(
    table,
    PegArray.parse(rules, "guess", String(offered ? [...offered] : table.draft.value.pegs)),
  );
}

function enteredAnswer(table: Table, { rules }: Session): Answer | undefined {
  return orComplain(table, checkAnswer(rules, answerOf(rules, table.draft.value.keys)));
}

async function answerTo(table: Table, guess: PegArray, seen: Session): Promise<Answer | undefined> {
  const { kind, secret } = seen.codemaker;
  if (secret) return scoreUnder(seen.rules, secret, guess);
  if (kind === "person") return enteredAnswer(table, seen);
  return askCoach(table, (coach) => coach.evilAnswer(plainGame(table), String(guess)));
}

export function correct(table: Table, index: number, row: Row): void {
  if (act(table, { kind: "change", index, row })) say(table, rowInWords(table, row, index));
}

export function askAboutRow(table: Table, what: "why" | "trial"): void {
  const guess = enteredGuess(table, table.session.value);
  if (guess) void askForHelp(table, what, String(guess));
}

/** With the warning on, every guess has had help, and one that cannot be the code is submitted twice. */
function isWarnedOf(table: Table, guess: PegArray): boolean {
  if (table.session.value.mode !== "play" || !table.warns.value) return false;
  act(table, { kind: "help" });
  const [conflict] = conflictsOf(guess, table.shownRows.value);
  if (!conflict || table.warned === `${table.position.value} ${guess}`) return false;
  table.warned = `${table.position.value} ${guess}`;
  table.changedAt.value = performance.now();
  table.findings.value = {
    why: {
      text: `Row ${conflict.row} rules this guess out. Submit it again to play it all the same.`,
      rows: [conflict.row],
    },
  };
  return true;
}

export async function submit(table: Table): Promise<void> {
  const seen = table.session.value;
  const index = table.editing.value;
  stopCrossing(table);
  if (index === undefined && table.isWaiting.value) return complain(table, CORRECT_FIRST);
  if (index === undefined && table.isOver.value) return;
  // A second Enter would submit a row that the player has not yet seen.
  if (performance.now() - (table.changedAt.value ?? -Infinity) < DOUBLE_TAP_MS) {
    return seen.mode === "crack"
      ? complain(table, "Look at my guess first. If it earns no keys, submit again.")
      : undefined;
  }
  const guess = enteredGuess(table, seen);
  const refusal =
    guess && seen.mode === "play" && checkHard(seen.rules, table.shownRows.value, guess);
  if (refusal) return complain(table, inWords(refusal));
  if (guess && isWarnedOf(table, guess)) return;
  const answer = guess && (await answerTo(table, guess, seen));
  if (!guess || !answer) return;
  if (index === undefined) act(table, { kind: "add", row: { guess, answer } }, seen);
  else correct(table, index, { guess, answer });
  table.changedAt.value = performance.now();
}

export function undo(table: Table): void {
  if (table.editing.value !== undefined) {
    cancelEdit(table);
    return;
  }
  if (stepDraft(table, "undo")) return;
  const { edits, done } = table.session.value;
  const edit = edits[done - 1];
  const what =
    edit?.kind === "change"
      ? `The correction of row ${edit.index + 1}`
      : `Row ${table.shownRows.value.length}`;
  if (act(table, { kind: "undo" })) say(table, `${what} is taken back.`);
}

export function redo(table: Table): void {
  if (stepDraft(table, "redo")) return;
  const { edits, done } = table.session.value;
  const edit = edits[done];
  if (act(table, { kind: "redo" }) && edit?.kind === "change")
    say(table, rowInWords(table, edit.row, edit.index));
}
