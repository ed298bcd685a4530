// The changes to a game: a row added, corrected or taken back.
import { batch } from "@preact/signals";
import type { Session } from "../../game/session.js";
import type { Answer } from "../../rules/answer.js";
import { checkAnswer, score } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed } from "../../rules/problem.js";
import { counted } from "../../words/text.js";
import { inWords, keysInWords, rowInWords } from "../words.js";
import { askCoach, consult, openQuestions, plainGame } from "./coaching.js";
import { answerOf, emptyDraft } from "./draft.js";
import { CORRECT_FIRST, editRow } from "./entry.js";
import { complain, say } from "./status.js";
import {
  act,
  draft,
  editing,
  findings,
  isOver,
  isWaiting,
  keys,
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
  const { guess: own } = findings.value;
  const holes = draft.value.pegs.filter((symbol) => !symbol).length;
  if (mode === "crack" && !own) {
    // With no question open, the last one has failed.
    if (openQuestions.value === 0) void consult();
    return void complain("Wait for my guess.");
  }
  if (!own && holes > 0) return void complain(`The row needs ${counted(holes, "more peg")}.`);
  return orComplain(PegArray.parse(rules, "guess", String(own ? [...own] : draft.value.pegs)));
}

function enteredAnswer({ rules }: Session): Answer | undefined {
  return orComplain(checkAnswer(rules, answerOf(keys.value)));
}

async function answerTo(guess: PegArray, seen: Session): Promise<Answer | undefined> {
  const { kind, secret } = seen.codemaker;
  if (secret) return score(secret, guess);
  if (kind === "person") return enteredAnswer(seen);
  return askCoach((coach) => coach.evilAnswer(plainGame(), String(guess)));
}

export function correct(index: number, answer: Answer): void {
  const guess = shownRows.value[index]?.guess;
  if (!guess || !act({ kind: "change", index, row: { guess, answer } })) return;
  editRow();
  say(`Row ${index + 1} now has ${keysInWords(answer)}.`);
}

export async function submit(): Promise<void> {
  const seen = session.value;
  if (editing.value !== undefined) {
    const answer = enteredAnswer(seen);
    return answer && correct(editing.value, answer);
  }
  if (isWaiting.value) return complain(CORRECT_FIRST);
  const guess = isOver.value ? undefined : enteredGuess(seen);
  const answer = guess && (await answerTo(guess, seen));
  if (!guess || !answer) return;
  batch(() => {
    if (act({ kind: "add", row: { guess, answer } }, seen)) draft.value = emptyDraft(seen.rules);
  });
}

export function undo(): void {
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
