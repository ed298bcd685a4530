import { expect, test } from "vitest";
import { MasterMind, viewOf } from "../../src/game/mastermind.js";
import { drawSecret, seededRandom } from "../../src/rules/random.js";
import { code, rowsAgainst, rulesFrom } from "../support/rules.js";

const rules = rulesFrom("--max-guesses 2");
const secret = code(rules, "CDAA");
const after = (...texts) =>
  new MasterMind(
    rules,
    rowsAgainst(
      secret,
      texts.map((text) => code(rules, text)),
    ),
  );

test("a right guess on the last turn wins, and a wrong one loses", () => {
  expect(after("AAAA").outcome).toBe("playing");
  expect(after("AAAA", "CDAA").outcome).toBe("found");
  expect(after("AAAA", "AABB").outcome).toBe("out-of-guesses");
});

test("a view has no master until the game is over", () => {
  expect(viewOf(after("AAAA"), secret).master).toBeUndefined();
  expect(viewOf(after("AAAA", "AABB"), secret).master).toBe(secret);
});

test("each number draws another secret, so a uniform number draws a uniform one", () => {
  const unique = rulesFrom("--rules unique");
  const draw = (number) =>
    drawSecret(unique, (bound) => {
      expect(bound).toBe(360);
      return number;
    });
  expect(new Set(Array.from({ length: 360 }, (_, number) => String(draw(number)))).size).toBe(360);
});

test("a seed names the same secret in every release", () => {
  const drawn = (flags, seed) => String(drawSecret(rulesFrom(flags), seededRandom(seed)));
  expect([
    drawn("", 0),
    drawn("", 1),
    drawn("", 2 ** 32 - 1),
    drawn("--rules bulls", 4),
    drawn("--pegs 10 --colors 10", 7),
  ]).toMatchInlineSnapshot(`
    [
      "EFEA",
      "CBFD",
      "BEBF",
      "6391",
      "CAFDJFBGJJ",
    ]
  `);
});
