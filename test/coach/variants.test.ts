// Keys by position, no leading zero and hard mode, held against a plain scorer and a search with no pruning.
import { describe, expect, test } from "vitest";
import { diagnose } from "../../src/coach/misjudged.js";
import { makePuzzle } from "../../src/coach/puzzle.js";
import { readPlainRow } from "../../src/formats/json.js";
import { codesLeft, createRules, drawSecret, hint, review, score, solve } from "../../src/index.js";
import { seededRandom } from "../../src/rules/random.js";
import { VARIANTS } from "../../src/rules/variants.js";

function wordsOf({ pegs, symbols, repeats, leadingZero }, role) {
  let words = [""];
  for (let at = 0; at < pegs; at++)
    words = words.flatMap((word) => [...symbols].map((symbol) => word + symbol));
  const mayRepeat = repeats === "all" || (repeats === "guesses" && role === "guess");
  return words.filter(
    (word) =>
      (mayRepeat || new Set(word).size === pegs) && !(leadingZero === false && word[0] === "0"),
  );
}

function plainKeys(rules, secret, guess) {
  const isExact = (at) => secret[at] === guess[at];
  const loose = (word, symbol) =>
    [...word].filter((other, at) => other === symbol && !isExact(at)).length;
  const keys = [...guess].map((symbol, at) => {
    if (isExact(at)) return "b";
    return loose(guess.slice(0, at), symbol) < loose(secret, symbol) ? "w" : ".";
  });
  return (rules.keys ? keys : keys.sort()).join("");
}

function leastTotal(rules, codes, known = new Map(), only = undefined) {
  if (codes.length === 0) return 0;
  if (!only && known.has(String(codes))) return known.get(String(codes));
  const totals = (only ? [only] : rules.hard ? codes : wordsOf(rules, "guess")).map((guess) => {
    const parts = {};
    for (const code of codes.filter((other) => other !== guess))
      parts[plainKeys(rules, code, guess)] = [
        ...(parts[plainKeys(rules, code, guess)] ?? []),
        code,
      ];
    if (Object.values(parts)[0]?.length === codes.length) return Infinity;
    return Object.values(parts).reduce(
      (sum, part) => sum + leastTotal(rules, part, known),
      codes.length,
    );
  });
  if (!only) known.set(String(codes), Math.min(...totals));
  return Math.min(...totals);
}

test("each variant's field is its word in camel case, and no two score or bar a symbol", () => {
  const camel = (word) => word.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  expect(VARIANTS.map(({ word }) => camel(word))).toEqual(VARIANTS.map(({ field }) => field));
  for (const trait of ["answers", "barredFirst"])
    expect(VARIANTS.filter((variant) => variant[trait])).toHaveLength(1);
});

test("against CDAA, the guess AADA gets w.wb", () => {
  expect(score(createRules({ keys: "position" }), "CDAA", "AADA")).toEqual({
    exact: 1,
    partial: 2,
    keys: "w.wb",
  });
});

describe.each([
  { pegs: 3, colors: 4, keys: "position" },
  { pegs: 2, colors: 7, keys: "position" },
  { pegs: 3, symbols: "1203", leadingZero: false },
  { pegs: 3, symbols: "01234", repeats: "none", leadingZero: false },
  { pegs: 3, colors: 5, hard: true },
  { pegs: 3, colors: 5, repeats: "guesses", hard: true },
  { pegs: 3, symbols: "0123", keys: "position", leadingZero: false, hard: true },
])("under %j", (options) => {
  const rules = createRules({ ...options, maxGuesses: null });
  const [secrets, guesses] = ["secret", "guess"].map((role) => wordsOf(rules, role));
  const rowOf = (secret, guess) => ({ guess, ...score(rules, secret, guess) });
  const fitting = (secret, played) =>
    secrets.filter((code) =>
      played.every((guess) => plainKeys(rules, code, guess) === plainKeys(rules, secret, guess)),
    );

  test("counts, hints and the review are those of the plain scorer", async () => {
    const [random, known] = [seededRandom(30), new Map()];
    const pick = (items) => items[random(items.length)];
    for (let seed = 0; seed < 12; seed++) {
      const secret = drawSecret(rules, { seed });
      const first = pick((rules.hard ? secrets : guesses).filter((guess) => guess !== secret));
      const codes = fitting(secret, [first]);
      expect(codes).toContain(secret);
      expect(await codesLeft(rules, [rowOf(secret, first)])).toEqual({
        count: codes.length,
        codes,
      });

      const best = leastTotal(rules, codes, known);
      const { guess, proven } = await hint(rules, [rowOf(secret, first)]);
      expect(rules.hard ? codes : guesses).toContain(guess);
      expect([proven, leastTotal(rules, codes, known, guess)]).toEqual([true, best]);

      const second = pick(codes);
      const [, row] = (await review(rules, [rowOf(secret, first), rowOf(secret, second)])).rows;
      expect(row).toMatchObject({
        before: codes.length,
        after: fitting(secret, [first, second]).length,
        proven: true,
      });
      expect(row.loss).toBeCloseTo((leastTotal(rules, codes, known, second) - best) / codes.length);
    }
  });

  const isOnlyHard = !options.keys && options.leadingZero === undefined;

  test.runIf(isOnlyHard)("solve finds the least total of the plain search", async () => {
    expect((await solve(rules)).total).toBe(leastTotal(rules, secrets));
  });

  test.skipIf(isOnlyHard)("solve refuses the rule by its name", async () => {
    await expect(solve(rules)).rejects.toThrow(
      /^(?:keys: "position"|leadingZero: false) does not go with/,
    );
  });
});

test("a key at the wrong peg is among the corrections", () => {
  const rules = createRules({ keys: "position" });
  const rows = ["AABB", "CDAB", "CDEA"].map((guess) => ({ guess, ...score(rules, "CDAA", guess) }));
  const wrong = rows.with(1, { ...rows[1], keys: ".bbb" });
  const { fixes } = diagnose(
    rules,
    wrong.map((row, at) => readPlainRow(rules, row, at)),
  );
  expect(fixes).toContainEqual({ row: 2, exact: 3, partial: 0, keys: "bbb." });
});

test("no row and no solution of a puzzle has a leading zero", () => {
  const rules = createRules({ rules: "bulls", pegs: 3, leadingZero: false });
  for (let origin = 0; origin < 8; origin++) {
    const { rows, solution } = makePuzzle(rules, { level: "easy", origin });
    const fits = (code) =>
      rows.every(
        ({ guess, answer }) =>
          String(Object.values(score(rules, code, String(guess)))) ===
          String(Object.values(answer)),
      );
    expect(wordsOf(rules, "secret").filter(fits)).toEqual([String(solution)]);
  }
});
