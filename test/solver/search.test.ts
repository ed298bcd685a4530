// The search against a plain one that prunes nothing.

import fc from "fast-check";
import { expect, test } from "vitest";
import { fits } from "../../src/rules/answer.js";
import { toCode, toPegArray } from "../../src/solver/codes/code.js";
import { Analyst } from "../../src/solver/move/analyst.js";
import { partsOf, plainSearch } from "../support/plain-search.js";
import { anyCode, anyRules, everyCode, rowsAgainst, rulesFrom } from "../support/rules.js";

const codesOf = (secrets) => Float64Array.from(secrets, toCode);

function expectSameAsPlain(rules, secrets, limits) {
  const plain = plainSearch(rules);
  const analyst = new Analyst(rules);
  for (const left of limits) {
    const least = plain.least(secrets, left ?? undefined);
    const { total, guess } = analyst.best(codesOf(secrets), left);
    expect(total, `${secrets} within ${left}`).toBe(least);
    if (left === null) expect(plain.after(secrets, toPegArray(rules, guess))).toBe(least);
    else expect(guess === undefined).toBe(least === Number.POSITIVE_INFINITY);
  }
}

const SMALL = ["1 2", "1 6", "1 10", "2 2", "2 3", "2 4", "2 5", "3 2", "3 3", "4 2", "5 2"]
  .map((size) => `${size} all`)
  .concat([
    "2 5 none",
    "3 3 none",
    "3 4 none",
    "4 4 none",
    "2 5 guesses",
    "3 3 guesses",
    "3 4 guesses",
  ]);

test.each(SMALL)("pegs, colours and repeats %s, with every limit", (size) => {
  const [pegs, colors, repeats] = size.split(" ");
  const rules = rulesFrom(`--pegs ${pegs} --colors ${colors} --repeats ${repeats}`);
  expectSameAsPlain(rules, everyCode(rules), [null, 1, 2, 3, 4, 5]);
});

test.each(["--pegs 3 --colors 4", "--pegs 4 --colors 3", "--pegs 6 --colors 2"])(
  "%s, which has more than 60 codes and so is sifted by part sizes",
  (flags) => {
    const rules = rulesFrom(flags);
    expectSameAsPlain(rules, everyCode(rules), [null, 3, 4]);
  },
);

test("random sets, with and without a limit", () => {
  const sets = anyRules(260).chain((rules) =>
    fc.tuple(
      fc.constant(rules),
      fc.subarray(everyCode(rules), {
        minLength: 1,
        maxLength: Math.min(11, everyCode(rules).length),
      }),
    ),
  );
  fc.assert(
    fc.property(sets, fc.integer({ min: 1, max: 4 }), ([rules, secrets], left) => {
      expectSameAsPlain(rules, secrets, [null, left]);
    }),
    { numRuns: 120 },
  );
});

test("positions from real games, which are full of symmetries", () => {
  const games = anyRules(400).chain((rules) =>
    fc.tuple(
      fc.constant(rules),
      anyCode(rules, "secret"),
      fc.array(anyCode(rules), { minLength: 6, maxLength: 6 }),
    ),
  );
  fc.assert(
    fc.property(games, fc.integer({ min: 2, max: 4 }), ([rules, secret, guesses], left) => {
      let secrets = everyCode(rules);
      for (const row of rowsAgainst(secret, guesses)) {
        if (secrets.length > 16) secrets = secrets.filter((other) => fits(other, row));
      }
      fc.pre(secrets.length <= 16);
      expectSameAsPlain(rules, secrets, [null, left]);
      const total = new Analyst(rules).totalAfter(codesOf(secrets), toCode(guesses[5]));
      expect(total).toBe(plainSearch(rules).after(secrets, guesses[5]));
    }),
    { numRuns: 80 },
  );
});

test("a guess within one of perfect by its number of parts can still leave a part of three", () => {
  const rules = rulesFrom("--pegs 1");
  const secrets = everyCode(rules).slice(0, 4);
  expect(partsOf(secrets, secrets[0]).get("0,0")).toHaveLength(3);
  expect(new Analyst(rules).best(codesOf(secrets)).total).toBe(1 + 2 + 3 + 4);
});
