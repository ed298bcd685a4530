import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run, start } from "../support/command.js";

test("--help and --version", () => {
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("crack") });
  expect(run("--version").stdout.trim()).toBe(
    JSON.parse(readFileSync("package.json", "utf8")).version,
  );
});

test.each([
  ["--fast", "--fast"],
  ["paly", "paly"],
  ["play --pegs 17", "--pegs"],
  ["play --pegs 4.5", "--pegs"],
  ["play --rules chess", "--rules"],
  ["play --max-guesses 0", "--max-guesses"],
  ["play --seed x", "--seed"],
  ["play --secret ABCX", "--secret: X"],
  ["play --secret ABCD --seed 1", "--seed"],
  ["play --pegs 5 --colors 4 --repeats none", "without repeats"],
  ["play --evil --pegs 8 --colors 8", "10,000,000"],
  ["solve --pegs 2 --colors 17", "16 colours"],
  ["solve --pegs 2 --colors 11 --format knuth --out -", "ten digits"],
  ["crack --pegs 4 --colors 16 --strategy optimal", "65,535"],
  ["solve --pegs 8 --colors 4", "65,535"],
  ["solve --pegs 8 --colors 4 --strategy feasible", "65,535"],
  ["solve --pegs 6 --colors 7 --repeats guesses --strategy beam", "65,535"],
  ["solve --pegs 7 --colors 8 --strategy knuth", "1,000,000"],
  ["solve --first AAA", "--first"],
  ["solve --width 3", "--width"],
  ["solve --threads 0", "--threads"],
  ["solve --format dot", "--out"],
  ["solve --rules super --out no/such/folder.json", "no such file"],
  ["solve --rules super --out .", "folder"],
  ["verify no-such-file", "no-such-file"],
])("'%s' is refused at once, with status 2", (args, cause) => {
  const { status, stdout, stderr } = run(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a closed pipe ends it quietly", async () => {
  const game = start("play");
  await game.next();
  game.child.stdout.destroy();
  game.child.stdin.write("\nAAAA\n");
  expect(await game.ended).toMatchObject({ status: 0, stderr: "" });
});

test("Ctrl-C ends it with status 130", async () => {
  const game = start("play");
  await game.next();
  game.child.kill("SIGINT");
  expect(await game.ended).toMatchObject({ status: 130, stderr: "" });
});
