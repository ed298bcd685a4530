import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dailySecret, localDay } from "../../src/game/codemaker.js";
import { fileWith, run, runJson, scratch, start } from "../support/command.js";
import { rulesFrom } from "../support/rules.js";

/** Under these rules a guess with a repeat never wins, whatever the secret. */
const NO_WIN = "--repeats guesses";
const newHome = () => ({ MASTERMIND_HOME: scratch() });
const savesIn = ({ MASTERMIND_HOME: home }) =>
  readdirSync(home).map((name) => JSON.parse(readFileSync(join(home, name), "utf8")));

test("a killed game goes on at its next guess, and ends in the same file", async () => {
  const home = newHome();
  const game = start("play --rules unique --secret 3451", home);
  await game.next();
  await game.type("");
  await game.type("1234");
  game.child.kill("SIGKILL");
  await game.ended;
  expect(run("play --resume", "3451\n", home).stdout).toMatch(
    /^1\. 1234 www\.\nGuess 2\n[\s\S]*in 2 guesses/,
  );
  expect(savesIn(home)).toHaveLength(1);
  expect(runJson("review --last", "", home).solved).toBe(true);
  expect(run("play --resume", "", home)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no unfinished game"),
  });
});

test.each(["", "--daily", "--evil", "--seed 1"])(
  "a game with '%s' is one file, through every row and a resume",
  (flags) => {
    const home = newHome();
    run(`play ${NO_WIN} ${flags}`, "\naaaa\nbbbb\n", home);
    run("play --resume", "cccc\nundo\ndddd\n", home);
    expect(savesIn(home).map(({ rows }) => rows.length)).toEqual([3]);
  },
);

test("--resume with --daily passes over a later game of another kind", () => {
  const home = newHome();
  run(`play ${NO_WIN} --daily --board keys`, "\naaaa\n", home);
  run(`play ${NO_WIN} --evil --board keys`, "\nbbbb\n", home);
  expect(run("play --resume --daily", "", home).stdout).toMatch(/^1\. AAAA/);
});

test("two processes that resume one game both keep their rows", async () => {
  const home = newHome();
  run("play --secret CDAA", "\naaaa\n", home);
  const games = [start("play --resume", home), start("play --resume", home)];
  await Promise.all(games.map((game) => game.next()));
  await games[0].type("bbbb");
  await games[1].type("cccc");
  await games[0].type("dddd");
  await Promise.all(games.map((game) => game.type("quit")));
  const played = savesIn(home).map(({ rows }) => rows.map((row) => row.guess).join(" "));
  expect(played.sort()).toEqual(["AAAA BBBB DDDD", "AAAA CCCC"]);
});

test("a damaged save and a later version's are skipped with a warning, and left alone", () => {
  const home = newHome();
  run("play --seed 4 --rules bulls", "\n6391\n", home);
  const strangers = { "cut.json": '{"version":1,"ru', "later.json": '{"version":3}' };
  for (const [name, text] of Object.entries(strangers))
    writeFileSync(join(home.MASTERMIND_HOME, name), text);
  const { stdout, stderr, status } = run("stats --json", "", home);
  expect(JSON.parse(stdout)).toMatchObject({
    played: 1,
    won: 1,
    byRules: [{ streak: 1, histogram: [1] }],
  });
  expect(stderr).toMatch(/cut\.json.*\n.*later\.json.*version 3/);
  expect(status).toBe(0);
  for (const [name, text] of Object.entries(strangers))
    expect(readFileSync(join(home.MASTERMIND_HOME, name), "utf8")).toBe(text);
});

test("where it cannot save, it warns once and plays on", () => {
  const { stdout, stderr } = run("play --secret CDAA", "\naaaa\nbbbb\ncdaa\n", {
    MASTERMIND_HOME: fileWith("a file"),
  });
  expect(stderr.match(/warning/g)).toHaveLength(1);
  expect(stdout).toContain("in 3 guesses");
});

test.each([
  ["", 1],
  ["hint\n", 0],
  ["left\n", 0],
  ["aaaa\nundo\n", 0],
])("a daily game after %j has a streak of %i", (help, streak) => {
  const home = newHome();
  run(`play ${NO_WIN} --daily --max-guesses 3`, `\n${help}`.concat("aaab\n"), home);
  const [{ codemaker }] = savesIn(home);
  expect(codemaker.secret).toBe(String(dailySecret(rulesFrom(NO_WIN), codemaker.day)));
  expect(codemaker.day).toBe(localDay(new Date(savesIn(home)[0].started)));
  run("play --resume", `${codemaker.secret}\n`, home);
  const [stats] = runJson("stats", "", home).byRules;
  expect(stats).toMatchObject({
    played: 1,
    won: 1,
    streak,
    meanLoss: streak ? expect.any(Number) : null,
  });
});

test("a saved game of version 1 can be reviewed by its name", () => {
  expect(runJson("review test/fixtures/save-v1.json").rows.map((row) => row.guess)).toEqual([
    "AABC",
    "DDDD",
    "EEFF",
    "CDAA",
  ]);
});

test.each([
  ["--daily", "left\naaaa", ""],
  ["--daily", "aaaa", "--max-guesses 9"],
  ["--seed 7", "aaaa", ""],
])("a code of %s that was met with %s is not won unaided later", (flags, input, later) => {
  const home = newHome();
  run(`play ${NO_WIN} ${flags}`, `\n${input}\n`, home);
  run(`play ${NO_WIN} ${flags} ${later}`, `\n${savesIn(home)[0].codemaker.secret}\n`, home);
  expect(runJson("stats", "", home).byRules).toMatchObject([{ won: 1, unaided: 0 }]);
});

test("a row that was taken back can be redone after a resume", () => {
  const home = newHome();
  run("play --secret CDAA --board keys", "\naabb\nundo\n", home);
  expect(run("play --resume", "redo\n", home).stdout).toContain("1. AABB ww..");
});

test.each([
  ["review --game 2", ""],
  ["review - --json", "AABB 0 2"],
  ["assist -", "AABB 0 2"],
  ["solve --from -", "AABB 0 2"],
])("%s on an unfinished game is help, also while that game is open", async (args, input) => {
  const env = { MASTERMIND_HOME: scratch() };
  const game = start("play --secret CDAA", env);
  await game.next();
  await game.type("");
  await game.type("AABB");
  expect(run(args, input, env).stderr).toContain("played with help");
  await game.type("CDAA");
  await game.ended;
  expect(runJson("history", "", env).games).toMatchObject([{ outcome: "found", helped: true }]);
});

test("other rows are no help, and train leaves an unfinished game alone", () => {
  const env = { MASTERMIND_HOME: scratch() };
  run("play --secret CDAA", "\nAABB\nAABB\n", env);
  run("review -", "AABB 0 2", env);
  expect(run("train", "", env).stdout).not.toContain("You played AABB");
  expect(runJson("history", "", env).games).toMatchObject([{ helped: false }]);
});

test.each([
  ["crack --strategy simple", "\n0 0\n", "crack --resume --strategy simple", "My guess 2: BBBB"],
  ["assist", "AABB 1 ?\n", "assist --resume", "1. AABB b???"],
])("a game of %s is stored, and goes on", (args, input, resume, shown) => {
  const home = newHome();
  run(args, input.slice(0, -4), home);
  expect(runJson("history", "", home).games).toEqual([]);
  run(args, input, home);
  expect(runJson("history", "", home).games).toMatchObject([{ mode: args.split(" ")[0] }]);
  expect(run(resume, "", home).stdout).toContain(shown);
});

test("processes that move at the same moment lose no move", async () => {
  const home = newHome();
  run("play --secret CDAA", "\naaaa\n", home);
  const guesses = ["BBBB", "CCCC", "DDDD", "EEEE"];
  const games = guesses.map(() => start("play --resume", home));
  await Promise.all(games.map((game) => game.next()));
  await Promise.all(games.map((game, at) => game.type(guesses[at])));
  await Promise.all(games.map((game) => game.type("exit")));
  const stored = runJson("history", "", home).games;
  expect(stored.map(({ rows }) => rows[1].guess).sort()).toEqual(guesses);
  expect(stored.filter(({ copy }) => copy)).toHaveLength(3);
});

test("give up shows the code, new keeps the game, and a mistyped word gets a suggestion", () => {
  const home = newHome();
  const input = "\ngive up\n1234\nhnit\n?\nnew\n1234\n1235\nGive  Up\n";
  const { stdout } = run("play --rules unique --max-guesses 9 --secret 3451", input, home);
  expect(stdout).toMatch(/Make a guess first[\s\S]*Did you mean hint\?[\s\S]*give up +ends/);
  expect(stdout).not.toContain("is not one of");
  // The second code is a random one, and may be found by chance.
  expect(stdout).toMatch(/You gave up. The master code was \d{4}\.|Nice work/);
  expect(runJson("history", "", home).games).toMatchObject([
    { rules: { maxGuesses: 9 } },
    { outcome: "playing" },
  ]);
  expect(run("paly").stderr).toContain("Did you mean play?");
});

test("a folder in place of learnt.txt does not stop train, and a name prints no escape code", () => {
  const home = newHome();
  mkdirSync(join(home.MASTERMIND_HOME, "learnt.txt"));
  copyFileSync("test/fixtures/save-v1.json", join(home.MASTERMIND_HOME, "\x1b[2J.json"));
  expect(run("train", "", home)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Position 1"),
  });
  expect(run("history", "", home).stdout).toMatch(/^[\P{C}\n]*4 rows so far[\P{C}\n]*$/u);
});

test("games go from one folder to another, and a removed one comes back", () => {
  const [one, other] = [newHome(), newHome()];
  run("play --secret CDAA", "\naabb\n", one);
  const file = run("history --export -", "", one).stdout;
  expect(run("history --import -", file, other).stdout).toBe("Imported 1 game.\n");
  run("history --remove 2", "", other);
  expect(runJson("history", "", other).games).toEqual([]);
  run("history --restore 2", "", other);
  expect(runJson("history", "", other)).toEqual(runJson("history", "", one));
});
