// Two players, the variants and the time.
import { expect, test } from "vitest";
import { run } from "../support/command.js";
import {
  hasRows,
  linkTo,
  newContext,
  open,
  press,
  rowsOf,
  sees,
  startGame,
  visit,
} from "./page.js";

async function setCode(page, code) {
  await sees(page, "dialog .actions", "Hide it");
  await page.keyboard.type(`${code}\n`);
}

test("two players take turns, also after a reload, and their names stay text", async () => {
  const page = await open();
  await press(page, "New game");
  await page.getByRole("radio", { name: "Two players" }).check();
  await page.getByLabel("Name 1").fill("<i>Ann");
  await press(page, "Start");
  await setCode(page, "cdaa");
  await sees(page, ".master", /Round 1 of 2: Player 2 guesses.*\?{4}/);
  await page.keyboard.type("aabb\ncdaa\n");
  await sees(page, ".aside", /^<i>Ann has 2 points, and Player 2 has 0. Time: 0:\d\d$/);
  await press(page, "Next round");
  await page.reload();
  await setCode(page, "ffee");
  await sees(page, ".master", "Round 2 of 2");
  await page.keyboard.type("ffee\n");
  await press(page, "See the match");
  await sees(page, "dialog", /<i>Ann wins!.*<i>Ann lost .* luck saved.*Player 2 lost/);
});

test("a code goes to a friend, and the rows come back to the page and the terminal", async () => {
  const page = await open();
  await startGame(page, "By link");
  await setCode(page, "cdaa");
  const friend = await visit(await newContext(), await page.getByRole("textbox").inputValue());
  await friend.keyboard.type("aabb\ncdaa\n");
  await press(friend, "Send it back");
  const back = await friend.getByRole("textbox", { name: "Your rows" }).inputValue();
  const again = await visit(page.context(), back);
  await sees(again, ".outcome", "Your friend found the code in 2 guesses.");
  expect(run(["open", back]).stdout).toContain("Your friend found the code in 2 guesses.");
});

test("keys by position and hard mode hold in a game and at a real board", async () => {
  const page = await open(linkTo());
  await press(page, "New game");
  for (const name of ["Keys by position", "Hard mode"])
    await page.getByRole("checkbox", { name }).check();
  await press(page, "Start");
  await page.keyboard.type("aaaa\naaaa\n");
  await sees(page, "[role=status]", "Row 1 rules out AAAA");
  await hasRows(page, 1);
  await press(page, "Real board");
  await page.keyboard.type("aadaw.wb\n");
  await sees(page, ".hint", "9 codes fit");
  expect(await rowsOf(page)).toEqual(["A A D A: white, none, white, black"]);
  expect(await page.locator(".played .socket .key").count()).toBe(3);
});
