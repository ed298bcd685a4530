// Through the built library, since worker threads need the built worker.
import { readFileSync } from "node:fs";
import { createRules, solve, verify } from "mastermind";
import { expect, test } from "vitest";
import cases from "../support/cases.json";
import { rulesFrom } from "../support/rules.js";

/** Solves, and has the referee confirm the whole tally. */
async function solved(rules, options) {
  const solution = await solve(rules, options);
  const { secrets, total, average, worst, histogram } = solution;
  expect(verify(rules, solution.tree)).toEqual({
    valid: true,
    secrets,
    total,
    average,
    worst,
    histogram,
  });
  return solution;
}

test.each([
  ...cases.optimalTotals,
  { pegs: 4, colors: 6, repeats: "all", total: 5625 },
  { pegs: 4, colors: 6, repeats: "all", maxGuesses: 5, total: 5626 },
  { pegs: 4, colors: 6, repeats: "none", total: 1446 },
  { pegs: 4, colors: 7, repeats: "all", total: 11228 },
  { pegs: 5, colors: 5, repeats: "all", total: 13496 },
  { pegs: 4, colors: 10, repeats: "none", total: 26274 },
])("$pegs x $colors, repeats $repeats, costs $total", async ({ total, ...options }) => {
  expect(await solved(createRules(options))).toMatchObject({ total, proven: true });
});

test.each(cases.heuristicTotals)(
  "$strategy under '$rules' costs $total",
  async ({ rules, ...expected }) => {
    const [flags, first] = rules.split(" --first ");
    const solution = await solved(rulesFrom(flags), { strategy: expected.strategy, first });
    expect(solution).toMatchObject({ ...expected, proven: false });
  },
);

test.each([
  [{ colors: 7 }, {}],
  [{ colors: 8, repeats: "guesses", maxGuesses: 6 }, { first: "AABC" }],
  [{ colors: 8 }, { strategy: "beam", width: 3, exact: 20 }],
  [{ pegs: 6, colors: 5 }, { strategy: "entropy" }],
])("%j with %j gives the same tree for any number of threads", async (options, how) => {
  const rules = createRules(options);
  const { tree } = await solved(rules, { ...how, threads: 1 });
  for (const threads of [2, 5])
    expect((await solve(rules, { ...how, threads })).tree).toEqual(tree);
});

test("a given first guess is played, and proven only among its own", async () => {
  expect(await solved(createRules(), { first: "abcd" })).toMatchObject({
    first: "ABCD",
    total: 5673,
    proven: true,
  });
});

test("a limit that can be kept only at a price raises the total", async () => {
  const totalWithin = async (maxGuesses) =>
    (await solved(createRules({ pegs: 5, colors: 3, maxGuesses }), { first: "AAAAB" })).total;
  expect([await totalWithin(4), await totalWithin(null)]).toEqual([883, 852]);
});

test("a first guess that tells nothing costs each secret one guess", async () => {
  const rules = createRules({ pegs: 4, colors: 4, repeats: "guesses" });
  expect((await solved(rules, { first: "AAAA" })).total).toBe(79 + 24);
});

test("a wider beam is never worse, and is not called proven", async () => {
  const totals = [];
  for (const width of [1, 2, 8, 2000]) {
    const solution = await solved(createRules(), { strategy: "beam", width });
    expect(solution.proven).toBe(false);
    totals.push(solution.total);
  }
  expect(totals).toEqual([...totals].sort((a, b) => b - a));
  expect(totals[0]).toBeGreaterThan(5625);
  expect(totals[3]).toBe(5625);
});

test.each([
  [4, "optimal"],
  [1, "beam"],
  [5, "most-parts"],
])("a limit of %i is too tight for %s", async (maxGuesses, strategy) => {
  await expect(solve(createRules({ maxGuesses }), { strategy })).rejects.toMatchObject({
    name: "GuessLimitError",
  });
});

test("a long search reports sound bounds, and stops when it is told to", async () => {
  const stop = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) && stop.abort();
  await expect(
    solve(createRules({ pegs: 5, colors: 7 }), { onProgress, signal: stop.signal }),
  ).rejects.toThrow("abort");
  expect(reports[0].lower).toBeGreaterThan(4 * 7 ** 5);
  expect(reports[0].upper ?? Number.POSITIVE_INFINITY).toBeGreaterThan(reports[0].lower);
});

test.each([
  ["bulls", "bulls", 26_274, 69],
  ["super", "super", 178_292, 593],
  ["super-aabbc", "super", 178_353, expect.any(Number)],
])("the stored strategy %s is a valid strategy file", (name, rules, total, sevens) => {
  const text = readFileSync(`src/solver/stored/${name}.json`, "utf8");
  const result = verify(createRules({ rules }), text);
  expect(result).toMatchObject({ valid: true, total, worst: 7 });
  expect(result.histogram[6]).toEqual(sevens);
});
