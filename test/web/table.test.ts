// The page's state, with no DOM, and with the coach in this thread.
import { expect, test } from "vitest";
import { listGames } from "../../src/store/games.js";
import { askForHelp, consult } from "../../src/web/state/coaching.js";
import { placeKey, placePeg } from "../../src/web/state/entry.js";
import { openFirstGame, startGame, switchMode } from "../../src/web/state/games.js";
import { submit } from "../../src/web/state/moves.js";
import { act, Table } from "../../src/web/state/table.js";
import { coach } from "../../src/web/workers/coach.js";
import { rulesFrom } from "../support/rules.js";
import { browserShelf } from "../support/shelves.js";

/** A new tab, or with the same `tab` a reload. */
function open(shelf = browserShelf(), tab = browserShelf()) {
  const table = new Table(shelf, tab, { ask: (question) => question(coach), drop() {} });
  openFirstGame(table);
  return table;
}

async function enter(table, pegs, ...keys) {
  for (const symbol of pegs) placePeg(table, symbol);
  for (const key of keys) placeKey(table, key);
  await submit(table);
}

test("a game with no row is in no history, but its pegs and its code outlast a reload", () => {
  const table = open();
  placePeg(table, "C");
  switchMode(table, "crack");
  switchMode(table, "play");
  const again = open(table.shelf, table.tab);
  expect(table.shelf.list("game")).toEqual([]);
  expect(again.draft.value.pegs).toEqual(["C", "", "", ""]);
  expect(again.session.value.codemaker).toEqual(table.session.value.codemaker);
});

test("a nudge is shown again after a reload, and the next one goes on from it", async () => {
  const table = open();
  startGame(table, "play", rulesFrom(), { kind: "random", seed: 7 });
  await enter(table, "CCDD");
  await enter(table, "AAEE");
  await askForHelp(table, "nudge");
  const again = open(table.shelf, table.tab);
  await consult(again);
  expect(again.findings.value.nudge).toEqual(table.findings.value.nudge);
  await askForHelp(again, "nudge");
  expect(again.findings.value.nudge.text).not.toBe(table.findings.value.nudge.text);
});

test("a real board can go on past the guess limit", async () => {
  const table = open();
  startGame(table, "assist", rulesFrom("--max-guesses 1"), { kind: "evil" });
  await enter(table, "AABB", "exact");
  expect(table.isOver.value).toBe(true);
  act(table, { kind: "go-on" });
  await enter(table, "CCDD", "partial");
  expect(listGames(table.shelf).games).toMatchObject([{ done: 2, rules: { maxGuesses: null } }]);
});
