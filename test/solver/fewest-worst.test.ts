import { createRules, solve, verify } from "mastermind";
import { expect, test } from "vitest";
import { withFewestWorst } from "../../src/solver/tree/fewest-worst.js";
import { plainFewestWorst } from "../support/plain-search.js";

test.each([
  [5, 2463, 5],
  // Within 5 guesses, classic costs one more.
  [6, 5625, 6],
])("4 pegs of %i colours keep their total of %i within %i", async (colors, total, worst) => {
  const rules = createRules({ colors, maxGuesses: null });
  const solution = await solve(rules, { threads: 1 });
  expect(solution.worst).toBe(6);
  expect(verify(rules, withFewestWorst(rules, solution.tree))).toMatchObject({ total, worst });
});

test.each([
  { pegs: 1, colors: 4 },
  { pegs: 2, colors: 4 },
  { pegs: 2, colors: 6 },
  { pegs: 2, colors: 7, repeats: "none" },
  { pegs: 3, colors: 3 },
  { pegs: 3, colors: 4 },
  { pegs: 3, colors: 5, repeats: "none" },
  { pegs: 3, colors: 4, repeats: "guesses" },
  { pegs: 5, colors: 2 },
])("%o has as few secrets at its worst case as a search with no pruning finds", async (options) => {
  const rules = createRules({ ...options, maxGuesses: null });
  const { total, worst, histogram, tree } = await solve(rules, { fewestWorst: true });
  expect({ total, worst, late: histogram.at(-1) }).toEqual(plainFewestWorst(rules));
  expect(verify(rules, tree)).toMatchObject({ histogram });
});

test("classic needs six guesses for just one secret, with any number of threads", async () => {
  const [one, two] = await Promise.all(
    [1, 2].map((threads) => solve(createRules(), { fewestWorst: true, threads })),
  );
  expect([one.total, one.worst, one.histogram.at(-1)]).toEqual([5625, 6, 1]);
  expect(two.tree).toEqual(one.tree);
});

test("it is only for the complete search", async () => {
  await expect(solve(createRules(), { strategy: "beam", fewestWorst: true })).rejects.toThrow(
    "fewestWorst is for strategy optimal.",
  );
});
