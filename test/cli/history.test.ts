import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileWith, run, runJson, scratch } from "../support/command.js";

const ARCHIVE = "test/fixtures/archive-v1.json";

test("history lists the saved games, the latest first, and review takes the start of an id", () => {
  const env = { MASTERMIND_HOME: scratch() };
  run("play --secret CDAA", "\naabb\ncdaa\n", env);
  run("play --secret FEFE", "\nabcd\n", env);
  const { games } = runJson("history", "", env);
  expect(games).toMatchObject([
    { outcome: "playing", rows: [{ guess: "ABCD" }] },
    { outcome: "found" },
  ]);
  expect(JSON.stringify(games)).not.toContain("FEFE");
  const [, id] = /^(\S+) .*won in 2 guesses/m.exec(run("history", "", env).stdout);
  expect(runJson(`review --game ${id}`, "", env).solved).toBe(true);
  expect(run("review --game 2", "", env).stderr).toContain("more than one game has the id 2");
  expect(run("review --game x", "", env)).toMatchObject({ status: 2 });
});

test("a version 1 file of the page's games is read by history, stats, review and assist", () => {
  expect(runJson(`history ${ARCHIVE}`).games.map(({ id }) => id)).toEqual([
    "open",
    "board",
    "evil",
    "daily",
  ]);
  expect(runJson(`stats ${ARCHIVE}`)).toMatchObject({ played: 1, won: 1 });
  expect(run(`review ${ARCHIVE}`)).toMatchObject({
    stdout: expect.stringContaining("AABC"),
    stderr: expect.stringContaining("has 4 games, and this is the latest"),
  });
  expect(run(`assist ${ARCHIVE} --game board`).stdout).toContain("256 codes fit");
});

test("one damaged game of a file costs no other", () => {
  const file = fileWith(readFileSync(ARCHIVE, "utf8").replace('"AABB"', '"AABX"'));
  const { stdout, stderr } = run(["history", file, "--json"]);
  expect(JSON.parse(stdout).games).toHaveLength(3);
  expect(stderr).toContain("skipped 1 game");
});
