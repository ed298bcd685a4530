import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose } from "../../src/coach/misjudged.js";
import { searchFixes } from "../../src/coach/misjudged-large.js";
import { fits, score } from "../../src/rules/answer.js";
import { PegArray } from "../../src/rules/pegs.js";
import { drawSecret, seededRandom } from "../../src/rules/random.js";
import { toCode } from "../../src/solver/codes/code.js";
import { fittingCodes } from "../../src/solver/codes/fitting.js";
import { sampleOfList } from "../../src/solver/codes/sample.js";
import { Phases } from "../../src/solver/large/phases.js";
import { pickGuess } from "../../src/solver/large/pick.js";
import { Sampler } from "../../src/solver/large/sampler.js";
import { Analyst } from "../../src/solver/move/analyst.js";
import { Chooser } from "../../src/solver/move/chooser.js";
import { chooseMove } from "../../src/solver/move/move.js";
import { codebreakerFor } from "../../src/solver/tree/codebreaker.js";
import {
  anyGame,
  code,
  plainFitting,
  playOut,
  rowsAgainst,
  rowsFrom,
  rulesFrom,
} from "../support/rules.js";

const pegsOf = (rules, colors) => PegArray.of(rules, [...colors]);
const textsOf = (rules, codes) => codes.map((colors) => String(pegsOf(rules, colors))).sort();

/** Games in which an answer may be untrue, or lack its partial count. */
const anyRows = fc
  .tuple(anyGame(2500, 5), fc.array(fc.nat(5), { minLength: 5, maxLength: 5 }))
  .map(([{ rules, rows }, changes]) => ({
    rules,
    rows: rows.map(({ guess, answer }, at) => ({
      guess,
      answer:
        [
          { exact: answer.exact, partial: null },
          { exact: answer.partial, partial: answer.exact },
        ][changes[at]] ?? answer,
    })),
  }));

test("by levels and by depth, the search finds just the codes that fit", () => {
  fc.assert(
    fc.property(anyRows, ({ rules, rows }) => {
      const fitting = plainFitting(rules, rows).map(String).sort();
      const { codes, count, certainty } = new Sampler(rules, rows).sample();
      expect([textsOf(rules, codes), count, certainty]).toEqual([fitting, fitting.length, "exact"]);
      const listed = new Phases(rules, rows, { work: 0 }).list(2500, Infinity);
      expect(textsOf(rules, listed)).toEqual(fitting);
      expect(fittingCodes(rules, rows).length).toBe(fitting.length);
    }),
    { numRuns: 150 },
  );
});

test.each(["", "--repeats none"])("a sample of 6 pegs %s is fair, and so is its count", (flags) => {
  const rules = rulesFrom(`--pegs 6 --colors 10 ${flags}`);
  const rows = rowsFrom(rules, ["ABCDEF 1 3"]);
  const all = fittingCodes(rules, rows);
  const { codes, count, certainty } = new Sampler(rules, rows).sample();
  expect(certainty).toBe("estimate");
  expect(Math.abs(count / all.length - 1)).toBeLessThan(0.07);
  const whole = sampleOfList(rules, all).codes;
  const share = (list, peg, color) => list.filter((own) => own[peg] === color).length / list.length;
  for (let at = 0; at < 60; at++) {
    const cell = [at % 6, Math.floor(at / 6)];
    expect(Math.abs(share(codes, ...cell) - share(whole, ...cell))).toBeLessThan(0.035);
  }
});

test("a search that runs out refutes nothing", () => {
  const rules = rulesFrom("--pegs 16 --colors 10");
  const random = seededRandom(2);
  const secret = drawSecret(rules, random);
  const rows = Array.from({ length: 30 }, () => drawSecret(rules, random)).map((guess) => ({
    guess,
    answer: { exact: score(secret, guess).exact, partial: null },
  }));
  const search = new Sampler(rules, rows, { content: 0, most: 4000 });
  expect(search.isRefuted()).toBe(false);
  expect(search.sample()).toEqual({ codes: [], count: 0, certainty: "least" });
});

test.each([
  ["ABCDEFGHIJKLMNOP 1 5", "ABCDEFGHIJKLMNOP 2 4"],
  ["ABCDEFGHIJKLMNOP 3 ?", "ABCDEFGHIJKLMNOA 5 ?"],
  ["AAAAAAAAAAAAAAAA 9 0", "BBBBBBBBBBBBBBBB 8 0"],
])("of 16 pegs, no code fits %s and %s", (...lines) => {
  const rules = rulesFrom("--pegs 16 --colors 20");
  expect(new Sampler(rules, rowsFrom(rules, lines)).isRefuted()).toBe(true);
});

test("a total that the pick calls least is that of the complete search", () => {
  let claims = 0;
  fc.assert(
    fc.property(anyGame(1300, 3), ({ rules, rows }) => {
      const codes = fittingCodes(rules, rows);
      fc.pre(codes.length <= 30);
      const { guess, optimum } = pickGuess(rules, sampleOfList(rules, codes), {});
      if (optimum === undefined) return;
      const analyst = new Analyst(rules);
      expect(analyst.best(codes).total).toBe(optimum);
      expect(analyst.totalAfter(codes, toCode(pegsOf(rules, guess)))).toBe(optimum);
      claims += Number(codes.length > 2);
    }),
    { numRuns: 80 },
  );
  expect(claims).toBeGreaterThan(10);
});

test("the finder for large games offers the fixes of the one that lists", () => {
  const rules = rulesFrom();
  const rows = rowsFrom(rules, ["AAAA 2 0", "BBBB 2 0", "CCCC 1 0"]);
  const sorted = ({ fixes }) => fixes.map((fix) => JSON.stringify(fix)).sort();
  expect(sorted(searchFixes(rules, rows))).toEqual(sorted(diagnose(rules, rows)));
});

test.each([
  "--pegs 3 --colors 20 --repeats guesses",
  "--pegs 9 --colors 12 --repeats none",
  "--pegs 16 --colors 3",
])("under %s the code is found, and the same rows bring the same guess", async (flags) => {
  const rules = rulesFrom(`${flags} --max-guesses 20`);
  const secret = drawSecret(rules, seededRandom(1));
  const rows = playOut(rules, await codebreakerFor(rules), secret);
  expect(rows.at(-1).guess).toEqual(secret);
  for (const { guess } of rows) expect(code(rules, String(guess))).toEqual(guess);
  expect(chooseMove(new Chooser(rules), rows.slice(0, 3)).guess).toEqual(rows[3].guess);
});

test("a last guess fits the rows", () => {
  const rules = rulesFrom("--pegs 12 --colors 15 --max-guesses 3");
  const [secret, ...guesses] = [1, 2, 3].map((seed) => drawSecret(rules, seededRandom(seed)));
  const rows = rowsAgainst(secret, guesses);
  const { guess } = chooseMove(new Chooser(rules), rows);
  expect(rows.every((row) => fits(guess, row))).toBe(true);
});

test("no total is called least that rests on later answers, or that the limit does not allow", () => {
  const rules = rulesFrom();
  const open = rowsFrom(rules, ["FDAC 0 ?", "ABBE 3 ?", "DCEC 1 ?"]);
  expect(chooseMove(new Chooser(rules), open)).toMatchObject({
    remaining: { count: 3 },
    total: undefined,
  });
  const tight = rulesFrom("--pegs 11 --colors 2 --max-guesses 2");
  const rows = rowsFrom(tight, ["AAAAAAAAAAA 10 0"]);
  expect(chooseMove(new Chooser(tight), rows).total).toBeUndefined();
});
