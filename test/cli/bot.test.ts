import { expect, test } from "vitest";
import { run } from "../support/command.js";

const GAME = "game pegs=2 symbols=XYZ repeats=all max-guesses=none";

test("it is silent after a win or lost, ignores unknown pairs and follows new rules", () => {
  const other = "game round=2 max-guesses=3 repeats=none symbols=123 pegs=3";
  const lines = [GAME, "0 0", "2 0", "", GAME, "lost", other, "1 2", "lost", ""];
  expect(run("bot --strategy simple", `\uFEFF${lines.join("\r\n")}`)).toMatchObject({
    status: 0,
    stdout: "XX\nYY\nXX\n123\n132\n",
    stderr: "",
  });
});

test.each([
  ["an answer before a game", "1 0", 2, "no game is on"],
  ["half a game line", "game pegs=4", 2, "symbols="],
  ["rules with no code", GAME.replace("=2", "=17"), 2, "pegs"],
  ["nonsense", `${GAME}\nhello`, 2, "the answer to"],
  ["an endless line", "A".repeat(2_000_000), 2, "1,000,000 characters"],
  ["a contradiction", `${GAME}\n0 0\n0 0\n0 0`, 1, "No code fits"],
])("%s ends it with the cause", (_, input, status, cause) => {
  expect(run("bot", input)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
