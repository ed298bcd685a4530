import * as mastermind from "mastermind";
import { expect, test } from "vitest";
import { run, runJson } from "./support/command.js";

const { codesLeft, createRules, drawSecret, hint, review, score, solve, verify } = mastermind;
const rules = createRules();
const row = (guess, exact, partial) => ({ guess, exact, partial });

test("it exports what the manual lists", () => {
  expect(Object.keys(mastermind).sort().join(" ")).toBe(
    "codesLeft createRules drawSecret hint review score solve verify",
  );
});

test("a seed draws the code of play --seed, and no seed draws every code", () => {
  expect(run("play --seed 99", `\n${drawSecret(rules, { seed: 99 })}\n`).stdout).toContain(
    "in 1 guess",
  );
  const small = createRules({ pegs: 2, colors: 3 });
  expect(new Set(Array.from({ length: 500 }, () => drawSecret(small))).size).toBe(9);
});

test("codesLeft counts all codes, and lists the first 100", async () => {
  const { count, codes } = await codesLeft(rules, [row("aabb", 0, 0)]);
  expect([count, codes.length, codes[0], codes[99]]).toEqual([256, 100, "CCCC", "DECF"]);
  expect(await codesLeft(rules, [row("AAAA", 0, 1)])).toEqual({ count: 0, codes: [] });
});

test("a hint says whether it is proven", async () => {
  expect(await hint(rules, [])).toEqual({
    guess: "AABC",
    proven: true,
    reason: expect.stringContaining("4.34"),
  });
  expect(await hint(createRules({ rules: "super" }), [])).toMatchObject({
    guess: "AABCD",
    proven: true,
  });
  expect(await hint(createRules({ pegs: 5, colors: 9 }), [])).toMatchObject({ proven: false });
});

test.each([[row("ABCD", 1, 1)], [row("AAAA", 0, 1)]])(
  "the review of %j is the command's",
  async (own) => {
    expect(await review(rules, [own])).toEqual(runJson("review -", Object.values(own).join(" ")));
  },
);

test.each([
  [() => createRules({ pegs: 0 }), "out-of-range", "pegs is"],
  [() => createRules({ maxGuesses: 0 }), "out-of-range", "maxGuesses is"],
  [() => createRules({ colours: 8 }), "unknown-option", "colours"],
  [() => createRules({ symbols: ["A", "B"] }), "bad-field", "symbols"],
  [() => createRules("unique"), "bad-field", "options"],
  [() => score(rules, ["A", "B", "C", "D"], "ABCD"), "bad-field", "secret"],
  [() => score(createRules({ rules: "unique" }), "1234", "1123"), "repeated-symbol", "guess: "],
  [() => score(undefined, "ABCD", "ABCD"), "bad-field", "rules"],
  [() => drawSecret(rules, { seed: -1 }), "out-of-range", "seed"],
  [() => drawSecret(rules, { sede: 1 }), "unknown-option", "sede"],
  [() => codesLeft(rules), "bad-field", "rows"],
  [() => codesLeft(rules, [row("ABCD", 3, 1)]), "impossible-answer", "rows: row 1"],
  [() => solve(createRules({ pegs: 10 })), "too-many-codes", "65,535"],
  [() => hint(rules, [row("AAAA", 0, 1)]), "no-code-fits", "No code fits"],
  [() => hint(rules, [row("AAAA", 4, 0)]), "game-over", "rows"],
  [() => review(rules, [row("AAAA", 4, 0), row("AAAA", 4, 0)]), "row-after-win", "row 2"],
  [() => solve(rules, { width: 2 }), "unsuited-option", "width"],
  [() => solve(rules, { first: "AB" }), "wrong-length", "first"],
  [() => solve(rules, { thread: 2 }), "unknown-option", "thread"],
  [() => verify(rules, 5), "bad-field", "strategy"],
])("%s is refused with a code, and names no flag", async (call, code, named) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect(error).toMatchObject({
    name: "UsageError",
    code,
    message: expect.stringContaining(named),
  });
  expect(error.message).not.toContain("--");
});
