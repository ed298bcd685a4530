// The search for any strategy within a limit, against one with no pruning.
import { createRules, solve, verify } from "mastermind";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/rules/random.js";
import { kernelModule } from "../../src/solver/engine/kernel-module.js";
import { tallyOfPlan } from "../../src/solver/engine/plan.js";
import { kernelWith, poserFor } from "../support/kernel.js";
import { plainFeasibility } from "../support/plain-search.js";
import { everyCode, rulesFrom } from "../support/rules.js";

/** Pairs of random sets at the very edge: one fits, and with one more code it mostly fails. */
function edgesOf(flags, limit, count, consistent = false) {
  const rules = rulesFrom(flags);
  const plain = plainFeasibility(rules, consistent);
  const random = seededRandom(limit);
  const secrets = everyCode(rules);
  const questions = Array.from({ length: count }, (_, at) => {
    const few = secrets.filter(({ pegs }) =>
      pegs.every(({ color }) => color < rules.symbols.length - (at % 3)),
    );
    const pool = plain.setOf(few.length > 20 ? few : secrets);
    const order = Array.from({ length: pool.length }, () => pool.splice(random(pool.length), 1)[0]);
    const first = (size) => order.slice(0, size).sort((one, other) => one - other);
    let [low, high] = [1, Math.min(order.length, 70)];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (plain.fits(first(middle), limit)) low = middle;
      else high = middle;
    }
    return [first(low), first(high)].map((codes) => ({ codes, fits: plain.fits(codes, limit) }));
  });
  return { flags, rules, limit, consistent, questions: questions.flat() };
}

const CASES = [
  edgesOf("--pegs 1 --colors 9", 4, 2),
  edgesOf("--pegs 2 --colors 7", 2, 40),
  edgesOf("--pegs 2 --colors 7", 3, 40),
  edgesOf("--pegs 2 --colors 7", 4, 4),
  edgesOf("--pegs 2 --colors 12", 3, 20),
  edgesOf("--pegs 3 --colors 5", 2, 60),
  edgesOf("--pegs 3 --colors 5", 3, 20),
  edgesOf("--pegs 3 --colors 5", 3, 20, true),
  edgesOf("--pegs 3 --colors 6 --repeats none", 3, 12),
  edgesOf("--pegs 3 --colors 5 --repeats guesses", 3, 6),
  edgesOf("--pegs 4 --colors 4", 2, 60),
  edgesOf("--pegs 4 --colors 4", 2, 20, true),
  edgesOf("--pegs 4 --colors 3", 3, 4),
  edgesOf("--pegs 5 --colors 3", 2, 40),
  edgesOf("--pegs 8 --colors 2", 2, 20),
];

function firstFault(module, cases = CASES) {
  for (const { flags, rules, limit, consistent, questions } of cases) {
    const pose = poserFor(rules, module);
    for (const { codes, fits } of questions) {
      const engine = pose(codes, { method: { kind: "feasible" }, guessesLeft: limit, consistent });
      const total = engine.total();
      if (Number.isFinite(total) !== fits)
        return `${flags}: ${codes} ${fits ? "fits" : "fails"} in ${limit}`;
      if (fits) expect(tallyOfPlan(engine.plan()).worst).toBeLessThanOrEqual(limit);
    }
  }
  return undefined;
}

test.each(CASES)("$flags within $limit agrees with the plain search", (one) => {
  expect(new Set(one.questions.map(({ fits }) => fits))).toEqual(new Set([true, false]));
  expect(firstFault(kernelModule(), [one])).toBeUndefined();
});

const ALWAYS_SURVEYS = ["search/feasible.ts", "position.size <= 2 * codes.answers", "false"];

test("the test by colours, which serves larger sets, is held to it on small ones", async () => {
  expect(firstFault(await kernelWith(ALWAYS_SURVEYS))).toBeUndefined();
});

test.each([
  [
    "the merit that two guesses need",
    "search/feasible.ts",
    "position.merit < size",
    "position.merit <= size",
  ],
  [
    "a guess outside the set",
    "simd/survey.ts",
    "this.rate(multiset) < size",
    "this.rate(multiset) <= size",
  ],
  ["a guess of the set that leaves a pair", "simd/survey.ts", " && !position.holds(guess)", ""],
  [
    "the overflow of a group",
    "simd/survey.ts",
    "this.surpluses(this.position.merit)",
    "this.surpluses(this.position.merit - 3)",
  ],
  [
    "looking ahead",
    "search/feasible.ts",
    "lookAhead(position);",
    "{ lookAhead(position); position.merit -= 2; }",
  ],
  ["the guesses after the first few", "search/feasible.ts", "few.count === FIRST_FEW", "false"],
])("%s is caught when it is too eager", async (_, ...change) => {
  expect(firstFault(await kernelWith(ALWAYS_SURVEYS, change))).toMatch(/fits|fails/);
});

test.each([
  [{ pegs: 3, colors: 4 }, 4],
  [{}, 5],
  [{ colors: 8 }, 6],
  [{ rules: "unique" }, 5],
  [{ rules: "bulls" }, 7],
  [{ colors: 9 }, 7],
  [{ pegs: 5 }, 6],
])("%o needs %i guesses at worst", async (options, least) => {
  const rules = createRules({ ...options, maxGuesses: least });
  const found = await solve(rules, { strategy: "feasible", threads: 1 });
  expect(found.proven).toBe(false);
  expect(verify(rules, found.tree)).toMatchObject({ valid: true, total: found.total });
  const again = await solve(
    { ...rules, maxGuesses: null },
    { strategy: "feasible", maxGuesses: "least", threads: 2 },
  );
  expect([again.rules.maxGuesses, again.tree]).toEqual([least, found.tree]);
  await expect(
    solve({ ...rules, maxGuesses: least - 1 }, { strategy: "feasible" }),
  ).rejects.toThrow(`No strategy finds every code within ${least - 1} guesses`);
});

test("a position that none of its most promising guesses fits has its strategy", async () => {
  const rules = createRules({ pegs: 3, colors: 5, maxGuesses: 4 });
  const rows = [{ guess: "ACE", exact: 0, partial: 1 }];
  expect(await solve(rules, { strategy: "feasible", rows })).toMatchObject({
    secrets: 30,
    worst: 3,
  });
});
