import { expect, test } from "vitest";
import { isSlowSearch } from "../../src/solver/tree/options.js";
import { COMMAND, fileWith, run, runJson } from "../support/command.js";
import { rulesFrom } from "../support/rules.js";
import { CONFINED } from "../support/sandbox.js";

const OWN_BOT = `"${process.execPath}" "${COMMAND}" bot`;
const BRACES = "{AB:{00:CC,01:{CA:{01:BC}},02:BA,10:{CB:{00:AA,01:AC,10:BB}}}}";
const SMALL = ["--pegs", "2", "--colors", "3"];
const solved = (flags) => fileWith(run(`solve ${flags} --out -`).stdout, "tree.json");
const rowsOf = ({ players }) => players.map(({ name, total, forfeits }) => [name, total, forfeits]);

test("with no player named, the built-in strategies are ranked", () => {
  const { optimum, players } = runJson("arena");
  expect(optimum).toBe(5625);
  expect(players).toHaveLength(7);
  expect(players[0]).toMatchObject({ name: "optimal", secrets: 1296, total: 5625, excess: 0 });
  expect(players.at(-2)).toMatchObject({ name: "knuth", total: 5801, worst: 5, excess: 176 });
  expect(players.at(-1)).toMatchObject({ name: "simple", total: 7471, rank: 7 });
});

test("searches that would take minutes are left out, and no optimum is claimed", () => {
  expect(isSlowSearch(rulesFrom("--rules bulls"), "optimal")).toBe(false);
  expect(isSlowSearch(rulesFrom("--rules super"), "optimal")).toBe(true);
  const { stdout } = run("arena --pegs 6 --colors 6 --repeats guesses");
  expect(stdout).toMatch(/Left out .*: optimal\./);
  expect(stdout).not.toContain("Excess");
});

test("the stored bulls tree is the optimum only under a limit that it keeps", () => {
  const optimum = (limit) =>
    runJson(`arena simple --rules bulls --symbols ABCDEFGHIJ --max-guesses ${limit}`).optimum;
  expect([optimum(7), optimum(6)]).toEqual([26274, null]);
});

test("optimal plays super from the stored tree, and is not left out", () => {
  const { optimum, players } = runJson("arena --rules super --sample 3 --seed 1");
  expect(optimum).toBe(178_292);
  expect(players.map(({ name }) => name)).toContain("optimal");
});

test("a strategy, files and bots play side by side", () => {
  const [whole, holed] = [BRACES, BRACES.replace("02:BA,", "")].map((text) => fileWith(text));
  const standings = runJson([
    "arena",
    holed,
    whole,
    "KNUTH",
    ...CONFINED,
    "--bot",
    OWN_BOT,
    ...SMALL,
  ]);
  expect(rowsOf(standings)).toEqual([
    [whole, 21, 0],
    [OWN_BOT, 21, 0],
    ["knuth", runJson(["solve", "--strategy", "knuth", ...SMALL]).total, 0],
    [holed, 19, 1],
  ]);
  expect(standings.players[3].firstForfeit.secret).toBe("BA");
});

test("a built-in strategy forfeits the games that pass the limit", () => {
  const [knuth, simple] = runJson("arena knuth simple --max-guesses 5").players;
  const { histogram } = runJson("solve --strategy simple");
  expect(knuth).toMatchObject({ forfeits: 0, excess: 5801 - 5626 });
  expect(simple.histogram).toEqual(histogram.slice(0, 5));
  expect(runJson("arena optimal --max-guesses 4")).toMatchObject({
    optimum: null,
    players: [{ worst: 4, excess: null }],
  });
});

test("json files bring their rules, and none tightens the limit for the others", () => {
  const [tight, loose] = [3, 8].map((limit) =>
    solved(`--pegs 2 --colors 3 --max-guesses ${limit}`),
  );
  expect(runJson(["arena", tight, loose]).rules).toMatchObject({ pegs: 2, maxGuesses: 8 });
  expect(runJson(["arena", loose, "--max-guesses", "2"]).players[0].forfeits).toBe(4);
  expect(run(["arena", tight, solved("--pegs 3 --colors 3")]).status).toBe(2);
});

test("a sample is the same for all players, and for the same seed", () => {
  const sampled = (seed) =>
    runJson([
      "arena",
      "knuth",
      ...CONFINED,
      "--bot",
      `${OWN_BOT} --strategy knuth`,
      "--sample=200",
      seed,
    ]);
  const [{ players }, again, other] = ["--seed=1", "--seed=1", "--seed=2"].map(sampled);
  const [{ histogram, average, margin }] = players;
  expect(players[1]).toMatchObject({ rank: 1, secrets: 200, histogram, excess: null });
  expect(again.players[0].histogram).toEqual(histogram);
  expect(other.players[0].histogram).not.toEqual(histogram);
  expect(Math.abs(average - 5801 / 1296)).toBeLessThan(margin);
  expect(margin).toBeLessThan(0.1);
});

test("our bot is optimal on classic, and the TypeScript example is the strategy simple", () => {
  const example = `"${process.execPath}" --import tsx examples/bots/bot.ts`;
  expect(
    rowsOf(
      runJson([
        "arena",
        ...CONFINED,
        "--bot",
        example,
        ...CONFINED,
        "--bot",
        OWN_BOT,
        "--timeout=60",
      ]),
    ),
  ).toEqual([
    [OWN_BOT, 5625, 0],
    [example, 7471, 0],
  ]);
});

test.each([
  ["arena knut", "neither a file nor one of optimal"],
  ["arena examples/bots/bot.py", "--bot"],
  ["arena --bot=", "needs a command"],
  ["arena --timeout 0", "--timeout"],
  ["arena --sample 0", "--sample"],
  ["arena --json --csv", "--csv"],
  ["arena --pegs 7 --colors 8", "1,000,000"],
  ["arena knuth beam --pegs 6 --colors 10", "65,535"],
])("'%s' is refused at once", (args, cause) => {
  expect(run(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
