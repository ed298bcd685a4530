import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileWith, run, runJson, start } from "../support/command.js";

const ARENA = ["arena", "--no-sandbox", "--pegs", "1", "--colors", "5"];
const bad = (fault, log = "") => `"${process.execPath}" test/support/bad-bot.js ${fault} ${log}`;
const linesOf = (file) => readFileSync(file, "utf8").split("\n").filter(Boolean);

/** The row of a bot that plays beside a sound player, whose row must not suffer. */
function rowOf(command, ...flags) {
  const { players } = runJson([...ARENA, "--bot", command, "simple", ...flags]);
  expect(players.find(({ name }) => name === "simple")).toMatchObject({ total: 15, forfeits: 0 });
  return players.find(({ name }) => name !== "simple");
}

test.each(["crlf", "flood-stderr"])("%s does no harm", (fault) => {
  expect(rowOf(bad(fault))).toMatchObject({ total: 15, forfeits: 0, firstForfeit: null });
});

test.each([
  [bad("crash"), "exited with status 3", []],
  ["no-such-program-here", "exited with status 127", []],
  [bad("endless-line"), "longer than 1,000,000", []],
  [bad("hang"), "No guess came within 0.3 s", ["--timeout", "0.3"]],
  [bad("flood-comments"), "No guess came within 0.5 s", ["--timeout", "0,5"]],
])("%s forfeits three games and then the rest", (command, cause, flags) => {
  expect(rowOf(command, ...flags)).toMatchObject({
    rank: 2,
    secrets: 5,
    forfeits: 5,
    unplayed: 2,
    total: 0,
    average: null,
    histogram: [],
    firstForfeit: { cause: expect.stringContaining(cause) },
  });
});

test("a bot that varies its guesses has a margin, and no total below the optimum", () => {
  const { total, ...row } = rowOf(bad("varies"));
  expect(row).toMatchObject({ secrets: 5, forfeits: 0, margin: expect.any(Number) });
  expect(total).toBeGreaterThanOrEqual(15);
});

test("an illegal guess forfeits one game, which stays out of the tally", () => {
  const { firstForfeit, ...row } = rowOf(bad("illegal"));
  expect(row).toMatchObject({
    rank: 2,
    forfeits: 3,
    unplayed: 0,
    total: 3,
    average: 1.5,
    excess: null,
  });
  expect(firstForfeit.secret).toMatch(/^[CDE]$/);
  expect(firstForfeit.exchange.map(({ text }) => text).join("|")).toBe(
    "game pegs=1 symbols=ABCDE repeats=all max-guesses=10|A|0 0|B|0 0|Z|lost",
  );
});

test("a flood of guesses is read one at a time, up to the 100 of rules with no limit", () => {
  const row = rowOf(bad("flood-guesses"), "--max-guesses", "none");
  expect(row).toMatchObject({ forfeits: 4, total: 1 });
  expect(row.firstForfeit.cause).toContain("within 100 guesses");
});

test("a bot is started anew after a crash, and only crashes in a row end its match", () => {
  const { players } = runJson(["arena", "--pegs", "1", "--colors", "10", "--bot", bad("one-game")]);
  expect(players[0]).toMatchObject({ forfeits: 5, unplayed: 0 });
  expect(players[0].firstForfeit.hint).toContain("game after game");
});

test("a bot hears the rules, the answers, lost and the end of input, and nothing else", () => {
  const log = fileWith("");
  run([...ARENA, "--max-guesses", "2", "--bot", bad("log", log)]);
  const heard = linesOf(log);
  expect(heard.pop()).toBe("the end");
  const games = heard.join("|").split("game pegs=1 symbols=ABCDE repeats=all max-guesses=2|");
  expect(games.map((game) => game.replace(/\|$/, "")).sort()).toEqual([
    "",
    "0 0|1 0",
    "0 0|lost",
    "0 0|lost",
    "0 0|lost",
    "1 0",
  ]);
});

test("the help for a failing bot is plain text of 80 columns", () => {
  const bots = ["crash", "nonsense"].flatMap((fault) => ["--bot", bad(fault)]);
  const { stdout, status } = run([...ARENA, ...bots]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Secret +[A-E]\n +Exchange +> game pegs=1/);
  expect(stdout).toContain("lastU+0008 words");
  expect(stdout).toContain("< My guess: U+001B[2J");
  expect(stdout).not.toMatch(/[^\P{C}\n]|.{81}/u);
  expect(stdout.match(/early/g).length).toBeLessThan(10);
});

test("a silent bot is told to flush, on stderr where stdout holds a CSV", () => {
  const { stdout, stderr } = run([...ARENA, "--bot", bad("hang"), "--timeout", "0.1", "--csv"]);
  expect(stderr).toContain("flush");
  expect(stdout.trim().split("\n")).toHaveLength(2);
});

/** A killed process that nobody has waited for yet still takes a signal, but it is a zombie. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
  } catch {
    return false;
  }
  if (process.platform === "linux") return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  return !String(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout).includes("Z");
}

async function expectAllEnded(log, count) {
  expect(linesOf(log)).toHaveLength(count);
  await expect.poll(() => linesOf(log).filter(isRunning), { timeout: 10_000 }).toEqual([]);
}

test.each([
  ["parent", 2, { forfeits: 0 }],
  ["parent-crash", 6, { firstForfeit: { cause: "The bot exited with status 1." } }],
])("%s is ended with its children", async (fault, count, row) => {
  const log = fileWith("");
  expect(rowOf(bad(fault, log))).toMatchObject(row);
  await expectAllEnded(log, count);
});

test.each([
  ["SIGINT", { status: 130 }],
  ["SIGTERM", { signal: "SIGTERM" }],
  ["SIGHUP", { signal: "SIGHUP" }],
])("%s leaves no process behind", async (signal, ending) => {
  const log = fileWith("");
  const arena = start([...ARENA, "--bot", bad("parent-hang", log), "--timeout", "100"]);
  await expect.poll(() => linesOf(log), { timeout: 60_000 }).toHaveLength(2);
  expect(linesOf(log).every(isRunning)).toBe(true);
  arena.child.kill(signal);
  expect(await arena.ended).toMatchObject(ending);
  await expectAllEnded(log, 2);
});
