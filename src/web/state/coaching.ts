// The page's questions to the coach.
import { effect, untracked } from "@preact/signals";
import { totalsOf } from "../../coach/grades.js";
import type { Review } from "../../coach/review.js";
import { makePlainRow } from "../../formats/json.js";
import type { SavedGame } from "../../game/saved-game.js";
import type { Judged } from "../../game/session.js";
import { isAtStake, presumedFitting, rowsOf } from "../../game/session.js";
import { checkSize } from "../../rules/limits.js";
import { amendGame } from "../../store/games.js";
import { OUT_OF_WORK } from "../../words/coach.js";
import { spelled } from "../words.js";
import type { Coach, Findings, PlainGame } from "../workers/coach.js";
import type { Table } from "./table.js";
import { act, complain, narrate, refresh } from "./table.js";

/** The answer, or nothing if the question was dropped or has failed. The player hears of a failure. */
export async function askCoach<T>(
  table: Table,
  question: (coach: Coach) => Promise<T>,
): Promise<T | undefined> {
  table.openQuestions.value++;
  try {
    return await table.coach.ask(question);
  } catch (error) {
    const { name, message } = error as Error;
    complain(table, name === "Problem" ? message : `The solver has failed: ${message}`);
    // A worker remembers a failed import, so only a new one can try again.
    table.coach.drop();
    return undefined;
  } finally {
    table.openQuestions.value--;
  }
}

export function plainGame(table: Table): PlainGame {
  const rows = table.shownRows.value.map(makePlainRow);
  return { rules: table.session.value.rules, rows, exactColor: table.exactColor.value };
}

export const plainOf = (game: SavedGame): PlainGame => ({
  rules: game.rules,
  rows: rowsOf(game).map(makePlainRow),
});

export function presumed(game: SavedGame): Judged<SavedGame> {
  return { ...game, fitting: presumedFitting(game) };
}

/** The games, with how many of their rows fit. Only where a person gave the keys is that a question. */
export async function judged(
  table: Table,
  games: readonly SavedGame[],
): Promise<Judged<SavedGame>[]> {
  const all = games.map(presumed);
  for (const [at, game] of games.entries()) {
    if (game.mode === "play") continue;
    const found = await askCoach(table, (coach) => coach.fitting(plainOf(game)));
    if (!found) break;
    all[at] = { ...game, ...found };
  }
  return all;
}

/** Returns whether the finding has come, and what it is about has not changed meanwhile. */
async function find(
  table: Table,
  what: Exclude<keyof Findings, "isBlind">,
  code = "",
  nudges = [...table.session.value.nudges, table.shownRows.value.length],
): Promise<boolean> {
  const subject = (): string => table.position.value + (code && table.draft.value.pegs.join(""));
  const asked = subject();
  const game = plainGame(table);
  const found = await askCoach<Findings>(table, (coach) => {
    if (what === "nudge") return coach.nudge(game, nudges);
    return what === "why" || what === "trial" ? coach[what](game, code) : coach[what](game);
  });
  if (!found || asked !== subject()) return false;
  // The order of the findings is that of their coming.
  const { [what]: _, ...others } = table.findings.value;
  table.findings.value = { ...others, ...found };
  return true;
}

function saveLoss(table: Table, game: SavedGame, review: Review): void {
  if (game.mode !== "play" || game.loss) return;
  const { loss, proven } = totalsOf(review);
  amendGame(table.shelf, game.id, { loss: { total: loss, proven } });
  refresh(table);
}

async function review(table: Table): Promise<void> {
  if (checkSize(table.session.value.rules, "review") || !(await find(table, "review"))) return;
  if (table.findings.value.review)
    saveLoss(table, table.session.value, table.findings.value.review);
}

/** Reviews the finished games that were left before their review had come. */
export async function findLosses(
  table: Table,
  games: readonly SavedGame[],
  onFound: () => void,
): Promise<void> {
  for (const game of games) {
    if (game.mode !== "play" || game.loss || isAtStake(game) || checkSize(game.rules, "review"))
      continue;
    const found = await askCoach(table, (coach) => coach.review(plainOf(game)));
    if (!found) return;
    saveLoss(table, game, found.review);
    onFound();
  }
}

/** Asks for all that the position shows unbidden. */
export async function consult(table: Table): Promise<void> {
  const { mode, nudges, codemaker, done } = table.session.value;
  if (mode !== "play" && done > 0 && !(await find(table, "fitting"))) return;
  if (table.isWaiting.value) {
    await find(table, "diagnosis");
  } else if (table.isOver.value) {
    if (codemaker.kind !== "evil" || (await find(table, "master"))) await review(table);
  } else if (mode === "assist") {
    if (await find(table, "left")) await find(table, "hint");
  } else if (mode === "crack" && (await find(table, "guess"))) {
    if (table.draft.value.keys.length === 0) table.changedAt.value = performance.now();
    if (table.findings.value.isBlind) complain(table, OUT_OF_WORK);
    narrate(
      table,
      `My guess ${table.standing.value.game.turn}: ${spelled(table.session.value.rules, table.findings.value.guess ?? "")}.`,
    );
  }
  // The help that was given in this position is shown again.
  if (table.isRowOpen.value && nudges.at(-1) === table.shownRows.value.length)
    await find(table, "nudge", "", [...nudges]);
  const card = table.tab.read("card");
  for (const what of ["hint", "left"] as const)
    if (card === what + table.position.value) await find(table, what);
}

/** Brings back the latest nudge, with those before it. */
export function recallSteps(table: Table): Promise<boolean> {
  return find(table, "nudge", "", [...table.session.value.nudges]);
}

export function followPosition(table: Table): void {
  effect(() => {
    void table.position.value;
    untracked(() => {
      if (table.openQuestions.value > 0) table.coach.drop();
      void consult(table);
    });
  });
}

export async function askForHelp(
  table: Table,
  what: "hint" | "left" | "nudge" | "why" | "trial",
  code?: string,
): Promise<void> {
  refresh(table);
  if (table.isOver.value || table.isWaiting.value)
    return complain(table, "There is no next guess to help with.");
  narrate(table, "Thinking.");
  if (!(await find(table, what, code))) return;
  table.tab.write("card", what + table.position.value);
  act(table, { kind: what === "nudge" ? what : "help" });
}
