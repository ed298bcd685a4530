// `solve --best` never loses work.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fileWith, run, runJson, scratch, start } from "../support/command.js";
import { hasScript, openTerminal } from "../support/terminal.js";

const textOf = (file) => readFileSync(file, "utf8");
const POOR = "--strategy beam --width 1";

test.each([
  ["--consistent", 5660],
  ["--max-guesses least", 5626],
  ["--format braces", 5625],
])("with %s a poorer run leaves the file, and a better one replaces it", (flags, total) => {
  const file = join(scratch(), "best");
  const totalAfter = (more) => {
    expect(run(`solve ${flags} --best ${file} ${more}`).status).toBe(0);
    return runJson(["verify", file]).total;
  };
  expect(totalAfter(POOR)).toBeGreaterThan(total);
  expect([totalAfter(""), totalAfter(POOR), totalAfter(`${POOR} --out ${file}`)]).toEqual([
    total,
    total,
    total,
  ]);
});

const made = (flags) => run(`solve --out - ${flags}`).stdout;

test.each([
  ["notes", () => "my notes", ""],
  ["a checkpoint", () => textOf("test/fixtures/checkpoint-v2.json"), "--colors 7"],
  ["a strategy of other rules", () => made("--colors 5"), ""],
  ["one of another limit", () => made("--max-guesses 5"), ""],
  ["one that did not seek the least limit", () => made(""), "--max-guesses least"],
  ["one of other rules in braces", () => made("--colors 5 --format braces"), ""],
  ["one of the whole game", () => made("--format braces"), "--from -"],
])("a file with %s is refused, and left alone", (_, content, flags) => {
  const file = fileWith(content());
  const before = textOf(file);
  expect(run(`solve ${flags} --best ${file}`, "AABB 0 0")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Name another file"),
  });
  expect(textOf(file)).toBe(before);
});

test("runs that share the file leave the best of all", async () => {
  const file = join(scratch(), "best.json");
  const slow = start(`solve --colors 9 --first AAAA --threads 1 --best ${file}`);
  const { total } = runJson(`solve --colors 9 --strategy beam --best ${file}`);
  await slow.ended;
  expect(runJson(["verify", file]).total).toBe(total);
});

test.runIf(hasScript)("a terminal that goes away stops a search as SIGTERM does", async () => {
  const [best, checkpoint] = ["best", "checkpoint"].map((name) => join(scratch(), name));
  const terminal = await openTerminal();
  await terminal.run(`solve --rules super --best ${best} --checkpoint ${checkpoint}`, /nodes/);
  terminal.hangUp();
  await vi.waitUntil(() => existsSync(best) && existsSync(checkpoint), { timeout: 60_000 });
  expect(runJson(["verify", best]).valid).toBe(true);
});

test.runIf(hasScript)("SIGHUP takes a game off the alternate screen", async () => {
  const terminal = await openTerminal();
  const file = join(scratch(), "pid");
  await terminal.type("echo before\r", /before/);
  await terminal.type(`sh -c 'echo $$ > ${file}; exec "$@"' - ${terminal.command} play\r`, /Enter/);
  await terminal.type("\r", /Guess 1/);
  process.kill(Number(textOf(file)), "SIGHUP");
  await terminal.shows(/\$$/);
  expect(terminal.history()).toMatch(/before/);
});
