import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeSave, parseSave } from "../../src/formats/save.js";
import { dailySecret, localDay } from "../../src/game/codemaker.js";
import { statsOf } from "../../src/game/stats.js";
import { causeIn, rulesFrom } from "../support/rules.js";

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
const V1 = fixture("save-v1");
const parse = (change) => parseSave(JSON.stringify({ ...V1, ...change }));

test.each(["save-v1", "save-v1-evil"])(
  "%s opens whole, and is written in the newest version",
  (name) => {
    expect(JSON.parse(makeSave(parseSave(JSON.stringify(fixture(name))).value))).toMatchObject({
      ...fixture(name),
      version: 2,
    });
  },
);

test.each([
  [{ version: 3 }, "version 3"],
  [{ rules: { pegs: 4 } }, "rules"],
  [{ codemaker: { kind: "random", secret: "XXXX" } }, "X is not one of"],
  [{ updated: "yesterday" }, "updated is"],
  [{ rows: [{ guess: "AABC", exact: 1, partial: 1 }] }, "row 1"],
  [{ rows: [{ guess: "BAAC", exact: 4, partial: 0 }, V1.rows[0]] }, "row 2"],
])("%j is refused", (change, cause) => {
  expect(causeIn(parse(change))).toContain(cause);
});

test("the daily code depends on the day and the rules, but not on the limit", () => {
  const daily = (flags, day) => String(dailySecret(rulesFrom(flags), day));
  expect([
    daily("", "2027-01-01"),
    daily("", "2027-01-02"),
    daily("--rules unique", "2027-01-01"),
  ]).toMatchInlineSnapshot(`
    [
      "BBBE",
      "AFFC",
      "3615",
    ]
  `);
  expect(daily("--max-guesses 3", "2027-01-01")).toBe(daily("", "2027-01-01"));
  expect(localDay(new Date(2027, 0, 1, 23, 59))).toBe("2027-01-01");
});

test("aided games are counted, but kept out of streaks and averages", () => {
  const miss = V1.rows[0];
  const win = { guess: "BAAC", exact: 4, partial: 0 };
  const daily = { kind: "daily", secret: "BAAC", day: "2027-01-01" };
  const games = [
    { rows: [miss, win], loss: { total: 1, proven: true } },
    { rows: [win], helped: true, loss: { total: 9, proven: true } },
    { rows: [miss, miss, miss, win], codemaker: daily, loss: { total: 2, proven: true } },
    { rows: [win], codemaker: daily },
    { rows: new Array(10).fill(miss) },
    { rows: [win], codemaker: { kind: "given", secret: "BAAC" } },
    { rows: [miss] },
  ].map((change, day) => parse({ helped: false, updated: `2027-01-0${day + 1}`, ...change }).value);
  expect(statsOf(games.reverse())).toMatchObject({
    played: 6,
    won: 5,
    byRules: [
      { unaided: 3, streak: 0, bestStreak: 2, average: 3, meanLoss: 1.5, histogram: [3, 1, 0, 1] },
    ],
  });
});
