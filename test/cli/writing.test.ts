import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { run, runJson, scratch, shell } from "../support/command.js";

let folder = "";
beforeEach(() => {
  folder = scratch();
});
const sh = (line) => shell(line, folder, { MASTERMIND_HOME: folder });
const read = (name) => readFileSync(join(folder, name), "utf8");
const refused = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });
const SMALL = "mastermind solve --pegs 1 --colors 2 --format braces";

test("on a full disk the old strategy stays, and the figures are still shown", () => {
  const result = sh("echo '{A:{00:C}}' > s.json; ulimit -f 8; mastermind solve --out s.json");
  expect(result).toMatchObject(refused("cannot write s.json: file too large"));
  expect(result.stdout).toContain("5625");
  expect(readdirSync(folder)).toEqual(["s.json"]);
  expect(read("s.json")).toBe("{A:{00:C}}\n");
});

test.each([
  "ulimit -f 8; mastermind solve --out - > s.json",
  "ulimit -f 1; mastermind arena --rules unique --json > s.json",
  "ulimit -f 1; mastermind solve --help > s.json",
])("%s fails, and says so", (line) => {
  expect(sh(line)).toMatchObject(refused("cannot write stdout: file too large"));
});

test("a checkpoint that does not fit leaves no cut file to block the next run", () => {
  const solve = "mastermind solve --colors 7 --checkpoint c.ck --json";
  expect(sh(`ulimit -f 8; ${solve}`).stderr).toContain("cannot write c.ck: file too large");
  expect(readdirSync(folder)).toEqual([]);
  expect(JSON.parse(sh(solve).stdout).total).toBe(11228);
});

test("a save that outgrows the disk keeps the rows that fitted", () => {
  const play = "mastermind play --secret CDAA --max-guesses 50";
  const { stderr } = sh(`ulimit -f 1; (echo; yes aaaa | head -40) | ${play}`);
  expect(stderr).toMatch(/^warning: this cannot be saved.*file too large\.\n$/);
  expect(runJson("history", "", { MASTERMIND_HOME: folder }).games[0].rows.length).toBeGreaterThan(
    10,
  );
});

test.each(["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"])(
  "--out %s adds to the log",
  (out) => {
    expect(sh(`echo old > log; ${SMALL} --out ${out}`).status).toBe(0);
    expect(read("log")).toMatch(/^old\n\{A:\{00:B\}\}\n/);
  },
);

test("a pipe is written to", () => {
  expect(sh(`${SMALL} --out /dev/stdout | head -1`).stdout).toBe("{A:{00:B}}\n");
  sh(`mkfifo pipe; cat pipe > got & ${SMALL} --out pipe; wait`);
  expect(read("got")).toBe("{A:{00:B}}\n");
});

test.each(["echo '{A:{00:C}}' > real;", ""])("after '%s' a link is written through", (before) => {
  sh(`${before} ln -s real link; ${SMALL} --out link`);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(read("real")).toBe("{A:{00:B}}\n");
});

test("a read-only file is left alone", () => {
  expect(sh(`echo old > s; chmod 444 s; ${SMALL} --out s`)).toMatchObject(refused("read-only"));
  expect(read("s")).toBe("old\n");
});

test.each([
  ["ln -s c.ck out", "out"],
  ["touch c.ck; ln c.ck out", "out"],
  ["ln -s . here", "here/c.ck"],
])("after %s, --out %s is known for the checkpoint", (before, out) => {
  expect(sh(`${before}; mastermind solve --checkpoint c.ck --out ${out}`)).toMatchObject(
    refused("the same file"),
  );
});

test.each(["solve --out", "solve --checkpoint", "solve --symbols", "arena --bot"])(
  "%s --json has left out a value",
  (call) => {
    expect(run(`${call} --json`)).toMatchObject(refused("needs a value before --json"));
  },
);
