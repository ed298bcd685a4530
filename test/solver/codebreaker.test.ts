import fc from "fast-check";
import { expect, test } from "vitest";
import { hintFor } from "../../src/coach/hint.js";
import { drawSecret, seededRandom } from "../../src/rules/random.js";
import { allCodes, toPegArray } from "../../src/solver/codes/code.js";
import { fittingCodes } from "../../src/solver/codes/fitting.js";
import { bookFor } from "../../src/solver/move/book.js";
import { codebreakerFor } from "../../src/solver/tree/codebreaker.js";
import { partsOf } from "../support/plain-search.js";
import {
  anyGame,
  code,
  everyCode,
  playOut,
  rowsAgainst,
  rowsFrom,
  rulesFrom,
} from "../support/rules.js";

/** Plays every secret, and asks the codebreaker once for each position. */
function tally(rules, codebreaker, secrets = everyCode(rules), rows = []) {
  const guess = codebreaker(rows);
  const sums = { total: secrets.length, worst: rows.length + 1 };
  for (const [key, part] of partsOf(secrets, guess)) {
    if (key === `${rules.pegs},0`) continue;
    const below = tally(rules, codebreaker, part, [...rows, ...rowsAgainst(part[0], [guess])]);
    sums.total += below.total;
    sums.worst = Math.max(sums.worst, below.worst);
  }
  return sums;
}

test.each([
  ["--rules unique", 1446, 5],
  ["", 5625, 6],
  ["--max-guesses 5", 5626, 5],
  ["--rules bulls", 26274, 7],
  ["--symbols RGBYOWPCKM --repeats none --max-guesses 7", 26274, 7],
])("the strongest under '%s' needs %i guesses in all", async (flags, total, worst) => {
  const rules = rulesFrom(flags);
  expect(tally(rules, await codebreakerFor(rules))).toEqual({ total, worst });
});

test("the strongest under super needs what its stored tree does", async () => {
  const rules = rulesFrom("--rules super");
  const strongest = await codebreakerFor(rules);
  const book = await bookFor(rules);
  expect(book.lookUp(allCodes(rules, "secret"))).toMatchObject({ total: 178_292, worst: 7 });
  const rows = rowsFrom(rules, ["AABCD 2 1"]);
  const codes = fittingCodes(rules, rows);
  const { total } = tally(
    rules,
    strongest,
    Array.from(codes, (own) => toPegArray(rules, own)),
    rows,
  );
  expect(total).toBe(book.lookUp(codes).total);
});

test.each([
  ["knuth", 5801],
  ["simple", 7471],
  ["optimal", 5625],
])("--strategy %s needs %i", async (strategy, total) => {
  const rules = rulesFrom();
  expect(tally(rules, await codebreakerFor(rules, { strategy })).total).toBe(total);
});

test("it goes on from rows that left its stored tree", async () => {
  const rules = rulesFrom("--rules bulls");
  const secret = code(rules, "9071");
  const strongest = await codebreakerFor(rules);
  const opening = (rows) => (rows.length === 0 ? code(rules, "9876") : strongest(rows));
  expect(playOut(rules, opening, secret, 7).at(-1).guess).toEqual(secret);
});

test.each([
  "--pegs 7 --colors 10",
  "--pegs 10 --colors 5",
  "--pegs 10 --colors 10 --repeats none",
  "--pegs 6 --colors 7",
  "--pegs 5 --colors 8 --repeats guesses",
])("under %s it finds a code, with the same guesses whatever it played before", async (flags) => {
  const rules = rulesFrom(`${flags} --max-guesses 20`);
  const secret = drawSecret(rules, seededRandom(3));
  const rows = playOut(rules, await codebreakerFor(rules), secret);
  expect(rows.at(-1).guess).toEqual(secret);
  expect((await codebreakerFor(rules))(rows.slice(0, 3))).toEqual(rows[3].guess);
});

test.each([undefined, "knuth", "optimal"])(
  "a last guess of %s always fits the rows",
  async (strategy) => {
    const rules = rulesFrom("--max-guesses 3");
    const codebreaker = await codebreakerFor(rules, { strategy });
    const first = codebreaker([]);
    for (const part of partsOf(everyCode(rules), first).values()) {
      const rows = rowsAgainst(part[0], [first]);
      const second = codebreaker(rows);
      for (const codes of partsOf(part, second).values()) {
        const last = codebreaker([...rows, ...rowsAgainst(codes[0], [second])]);
        expect(codes.map(String)).toContain(String(last));
      }
    }
  },
);

test("a hint is the codebreaker's own guess, unless no guess is sure to win in time", async () => {
  await fc.assert(
    fc.asyncProperty(anyGame(700), fc.integer({ min: 1, max: 5 }), async (game, more) => {
      const rules = { ...game.rules, maxGuesses: game.rows.length + more };
      const guess = String((await codebreakerFor(rules))(game.rows));
      const hint = await hintFor(rules, game.rows);
      if (hint.chance === undefined || more === 1) expect(hint.guess).toBe(guess);
    }),
    { numRuns: 40 },
  );
});
