import fc from "fast-check";
import { expect, test } from "vitest";
import { PegArray } from "../../src/rules/pegs.js";
import { attempt } from "../../src/rules/problem.js";
import { countCodes } from "../../src/rules/rules.js";
import { allCodes, toCode, toPegArray } from "../../src/solver/codes/code.js";
import { anyRules, causeIn, everyCode, rulesFrom } from "../support/rules.js";

test.each([
  ["", 4, "ABCDEF", "all", 10, 1296],
  ["--rules unique", 4, "123456", "none", null, 360],
  ["--rules super", 5, "ABCDEFGH", "all", 12, 32768],
  ["--rules bulls", 4, "0123456789", "none", null, 5040],
  ["--rules Unique --colors 10 --max-guesses 7", 4, "1234567890", "none", 7, 5040],
  ["--symbols rgbyow --max-guesses none --repeats guesses", 4, "RGBYOW", "guesses", null, 360],
  ["--pegs 10 --colors 10", 10, "ABCDEFGHIJ", "all", 10, 1e10],
])("'%s' gives its rules", (flags, pegs, symbols, repeats, maxGuesses, secrets) => {
  expect(rulesFrom(flags)).toEqual({ pegs, symbols, repeats, maxGuesses });
  expect(countCodes(rulesFrom(flags), "secret")).toBe(secrets);
});

test.each([
  ["--pegs 5 --colors 4 --repeats none", "5 pegs from 4 colours"],
  ["--symbols RGBr", "R twice"],
  ["--symbols RG*", "not *"],
  ["--symbols R", "2 to 20"],
  ["--symbols RGB --colors 3", "only one"],
])("'%s' is refused", (flags, cause) => {
  expect(causeIn(attempt(() => rulesFrom(flags)))).toContain(cause);
});

test("the codes are numbered in symbol order, each once, and all are valid", () => {
  fc.assert(
    fc.property(anyRules(800), fc.constantFrom("secret", "guess"), (rules, role) => {
      const codes = everyCode(rules, role);
      const numbers = codes.map(toCode);
      expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
      expect(numbers).toEqual([...allCodes(rules, role)]);
      expect(codes.every((pegs) => PegArray.parse(rules, role, String(pegs)).ok)).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test("symbols that would compose stay apart in the program's own guesses", () => {
  const rules = rulesFrom("--pegs 2 --symbols ㄱ,ㅏ");
  expect(toCode(toPegArray(rules, 0x01))).toBe(0x01);
});
