import { expect, test } from "vitest";
import { makeKeys } from "../../src/rules/answer.js";
import { run, start } from "../support/command.js";
import { partsOf } from "../support/plain-search.js";
import { code, everyCode, rulesFrom } from "../support/rules.js";

const guessIn = (text) => /My guess \d+: (\w+)/.exec(text)[1];

/** Visits every position in one dialogue, going back by undo, and sums the guesses. */
async function totalByDialogue(flags) {
  const rules = rulesFrom(flags);
  const game = start(`crack --board keys ${flags}`);
  async function visit(guess, secrets) {
    let total = secrets.length;
    for (const [key] of partsOf(secrets, code(rules, guess))) {
      const [exact, partial] = key.split(",").map(Number);
      if (exact === rules.pegs) continue;
      const next = guessIn(await game.type(makeKeys(rules, { exact, partial })));
      total += await visit(next, partsOf(secrets, code(rules, guess)).get(key));
      expect(guessIn(await game.type("undo"))).toBe(guess);
    }
    return total;
  }
  await game.next();
  const total = await visit(guessIn(await game.type("")), everyCode(rules));
  await game.type("quit");
  return total;
}

test.each([
  ["--rules unique", 1446],
  ["", 5625],
  ["--max-guesses 5", 5626],
])("through its own dialogue, '%s' needs %i guesses in all", async (flags, total) => {
  expect(await totalByDialogue(flags)).toBe(total);
});

test("it is reached from the menu, and ends only on all exact", () => {
  const { stdout, status } = run("", "2\n2\n\nbbbb\n");
  expect(stdout).toContain(
    "My guess 1: 1234\nYour key pegs -> \n1. 1234 bbbb\nI found your code in 1 guess.\n",
  );
  expect(status).toBe(0);
});

test("an impossible answer is bad input, and one that no code fits is not recorded", () => {
  const { stdout } = run("crack --rules unique", "\nbbbw\nbbwww\n....\nwww.\n");
  expect(stdout.split("ERROR: Bad input, try again.")).toHaveLength(3);
  expect(stdout).toMatch(
    /No code fits these answers\.[\s\S]*My guess 1: 1234[\s\S]*1\. 1234 www\.\nMy guess 2/,
  );
});

test("the player wins at the guess limit, and the master stays hidden", () => {
  const { stdout } = run("crack --max-guesses 1", "\n1 1\n");
  expect(stdout).toMatch(/MASTER {2}\*\*\*.*\nGUESS\n.*\nOut of guesses\. You win!\n$/);
});

test("--strategy picks another codebreaker", () => {
  expect(guessIn(run("crack --strategy knuth", "\n").stdout)).toBe("AABB");
  expect(guessIn(run("crack --strategy simple", "\n").stdout)).toBe("AAAA");
});
