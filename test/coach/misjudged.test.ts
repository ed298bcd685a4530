import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose } from "../../src/coach/misjudged.js";
import { score } from "../../src/rules/answer.js";
import cases from "../support/cases.json";
import {
  anyCode,
  anyRules,
  everyCode,
  plainFitting,
  rowsFrom,
  rulesFrom,
} from "../support/rules.js";

const classic = rulesFrom();
const textOf = ({ row, exact, partial }) => `${row} -> ${exact},${partial}`;

test.each(cases.contradictions)("$rows", ({ rows, fixes }) => {
  expect(diagnose(classic, rowsFrom(classic, rows)).fixes.map(textOf).sort()).toEqual(fixes);
});

function pegByPeg(secret, guess) {
  const { exact } = score(secret, guess);
  return {
    exact,
    partial: [...String(guess)].filter((symbol) => String(secret).includes(symbol)).length - exact,
  };
}

test("it agrees with brute force on rows that were judged against different secrets", () => {
  const games = anyRules(300).chain((rules) =>
    fc.tuple(
      fc.constant(rules),
      fc.array(fc.tuple(anyCode(rules, "secret"), anyCode(rules)), { minLength: 2, maxLength: 4 }),
      fc.boolean(),
    ),
  );
  const seen = new Set();
  fc.assert(
    fc.property(games, ([rules, pairs, isLoose]) => {
      const rows = pairs.map(([secret, guess]) => ({
        guess,
        answer: isLoose ? pegByPeg(pairs[0][0], guess) : score(secret, guess),
      }));
      const anyFits = (others) => plainFitting(rules, others).length > 0;
      // A last row that has won names the code, and is tested on its own.
      fc.pre(!anyFits(rows) && rows.at(-1).answer.exact < rules.pegs);
      const fixes = [];
      for (const [index, { guess }] of rows.entries()) {
        for (let exact = 0; exact <= rules.pegs; exact++) {
          for (let partial = 0; exact + partial <= rules.pegs; partial++) {
            if (anyFits(rows.with(index, { guess, answer: { exact, partial } })))
              fixes.push({ row: index + 1, exact, partial });
          }
        }
      }
      const fitsSwapped = anyFits(
        rows.map(({ guess, answer }) => ({
          guess,
          answer: { exact: answer.partial, partial: answer.exact },
        })),
      );
      const fitsPegByPeg = everyCode(rules).some((secret) =>
        rows.every(
          ({ guess, answer }) => JSON.stringify(pegByPeg(secret, guess)) === JSON.stringify(answer),
        ),
      );
      const countUnder = (other) => plainFitting({ ...rules, ...other }, rows).length || undefined;
      const { fixes: ranked, ...rest } = diagnose(rules, rows);
      expect(ranked.map(textOf).sort()).toEqual(fixes.map(textOf).sort());
      expect(rest).toEqual({
        fitsSwapped,
        fitsPegByPeg,
        withRepeats: countUnder({ repeats: "all" }),
        withBlanks:
          rules.symbols.length < 10 ? countUnder({ symbols: `${rules.symbols}_` }) : undefined,
      });
      seen.add(`swapped ${fitsSwapped}`).add(`loose ${fitsPegByPeg}`);
    }),
  );
  expect(seen.size).toBe(4);
});

test("a row that was given twice cannot be the one mistake, and later rows keep their numbers", () => {
  const rows = rowsFrom(classic, [...new Array(4).fill("AAAA 0 0"), "AAAA 1 0"]);
  expect(diagnose(classic, rows).fixes.map(textOf)).toEqual(["5 -> 0,0"]);
});

test("fixes go by how people slip, and then by the codes that they leave", () => {
  const ranked = (...lines) => diagnose(classic, rowsFrom(classic, lines)).fixes.map(textOf);
  // One black too many leaves 12, 12 and 6 codes. Two too many is no usual slip.
  expect(ranked("AAAA 2 0", "BBBB 2 0", "CCCC 1 0").join(" ")).toBe(
    "1 -> 1,0 2 -> 1,0 3 -> 0,0 1 -> 0,0 2 -> 0,0",
  );
  // Against AFFF, the second A of row 2 was counted too.
  expect(ranked("ABCD 1 0", "AAEE 1 1", "AFFF 4 0")[0]).toBe("2 -> 1,0");
});
