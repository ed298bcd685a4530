// What the user says is obeyed, or refused by name.
import { beforeAll, expect, test } from "vitest";
import { fileWith, run, runJson, scratch } from "../support/command.js";

const env = {};
beforeAll(() => {
  env.MASTERMIND_HOME = scratch();
  run("play --secret CDAA", "\naabb\ncdaa\n", env);
  run("play --secret FEFE", "\nabcd\n", env);
});
const refused = (cause) => ({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
const SAVE = "test/fixtures/save-v1.json";

test.each([
  ["review --last --hard", "--hard"],
  ["review --last --keys position", "--keys position"],
  ["review --last --pegs 5", "--pegs 5"],
  [`review ${SAVE} --rules unique`, "--rules unique"],
  [`assist ${SAVE} --colors 8`, "--colors 8"],
  [`solve --from ${SAVE} --repeats none`, "--repeats none"],
  ["assist --game 2", "--game"],
  ["play --resume --rounds 4", "--rounds"],
  ["history --removed --import -", "--removed"],
  ["history --json --remove 2", "--json"],
  ["solve --openings --first AAAA", "--first"],
  ["proof proofs/super --job 037f6a934512 --out -", "--out"],
  ["proof proofs/super --fewest-worst", "--fewest-worst"],
])("%s is refused", (args, flag) => {
  expect(run(args, "", env)).toMatchObject(refused(flag));
});

test("review --last takes the last finished game, with another limit if one is given", () => {
  const { rules, solved } = runJson("review --last --pegs 4 --max-guesses 2", "", env);
  expect([rules.maxGuesses, solved]).toEqual([2, true]);
  expect(runJson("history", "", env).games.map(({ helped }) => helped)).toEqual([false, false]);
});

test("with no finished game, review --last names the command for the open one", () => {
  const own = { MASTERMIND_HOME: scratch() };
  run("play --secret FEFE", "\nabcd\n", own);
  const [{ id }] = runJson("history", "", own).games;
  expect(run("review --last", "", own)).toMatchObject(refused(`review --game ${id}`));
  expect(runJson("history", "", own).games[0].helped).toBe(false);
});

test("assist --hard takes no guess that is ruled out: typed, corrected or from a file", () => {
  const own = { MASTERMIND_HOME: scratch() };
  const { stdout } = run("assist --hard", "AABB 0 0\nAACD 1 0\nCCDD 1 0\nedit 2 CCAD\n", own);
  expect(stdout.match(/Row 1 rules out \w+/g)).toEqual([
    "Row 1 rules out AACD",
    "Row 1 rules out CCAD",
  ]);
  const { rules, rows } = runJson("review --last", "", own);
  expect([rules.hard, rows.map(({ guess }) => guess)]).toEqual([true, ["AABB", "CCDD"]]);
  expect(run(["assist", fileWith("AABB 0 0\nAACD 1 0\n"), "--hard"])).toMatchObject(
    refused("row 2: Row 1 rules out AACD"),
  );
});

test("a correction that rules out a later guess is taken, and the game can still be reviewed", () => {
  const own = { MASTERMIND_HOME: scratch() };
  run("assist --hard", "AABB 0 0\nCCDD 1 0\nedit 1 b\n", own);
  expect(run("review --last", "", own)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("without hard mode"),
  });
});

test("a rule that is not known is refused, and never dropped", () => {
  const rules = { pegs: 1, symbols: "AB", repeats: "all", maxGuesses: null, lies: 1 };
  const tree = { guess: "A", next: { "0,0": { guess: "B" } } };
  expect(run("verify -", JSON.stringify({ version: 1, rules, tree }))).toMatchObject(
    refused("rules.lies"),
  );
});
