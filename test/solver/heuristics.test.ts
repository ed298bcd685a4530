import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/rules/random.js";
import { codeText, toCode } from "../../src/solver/codes/code.js";
import { firstFitting, fittingCodes } from "../../src/solver/codes/fitting.js";
import { kernelModule } from "../../src/solver/engine/kernel-module.js";
import { METRICS } from "../../src/solver/engine/metrics.js";
import { Analyst } from "../../src/solver/move/analyst.js";
import { kernelWith, poserFor } from "../support/kernel.js";
import { plainHeuristic } from "../support/plain-search.js";
import { anyGame, everyCode, plainFitting, rulesFrom } from "../support/rules.js";

test("the codes that fit are those that a plain filter keeps", () => {
  fc.assert(
    fc.property(anyGame(3000), ({ rules, rows }) => {
      const expected = plainFitting(rules, rows).map(toCode);
      expect([...fittingCodes(rules, rows)]).toEqual(expected);
      expect(firstFitting(rules, rows)).toBe(expected[0]);
    }),
  );
});

test.each(["knuth", "most-parts", "expected-size", "entropy"])(
  "%s picks what its definition picks, ties included",
  (name) => {
    fc.assert(
      fc.property(anyGame(1100), ({ rules, rows }) => {
        const guess = new Analyst(rules).lightest(fittingCodes(rules, rows), name);
        expect(codeText(rules, guess)).toBe(
          String(plainHeuristic(rules, name, plainFitting(rules, rows))),
        );
      }),
      { numRuns: 60 },
    );
  },
);

test.each(Object.entries(METRICS))(
  "%s is convex, within the error that it declares",
  (_, metric) => {
    const rules = rulesFrom("--rules super");
    const bent = [];
    for (let size = 2; size < 40_000; size++) {
      const [below, at, above] = [size - 1, size, size + 1].map((other) =>
        metric.weight(other, rules),
      );
      if (below + above - 2 * at < -4 * (metric.error ?? 0) * size) bent.push(size);
    }
    expect(bent).toEqual([]);
  },
);

test.each(Object.entries(METRICS))("under %s no bonus makes up for a pair", (_, metric) => {
  const [one, two] = [1, 2].map((size) => metric.weight(size, rulesFrom("--pegs 10 --colors 2")));
  expect(two - metric.bonus).toBeGreaterThan(metric.takesMost ? one : 2 * one);
});

/** The first small set, of those that one guess might tell apart, for which the kernel picks another guess than the definition. */
function firstWrongPick(module) {
  const rules = rulesFrom("--pegs 3 --colors 5");
  const [all, pose, random] = [everyCode(rules), poserFor(rules, module), seededRandom(3)];
  for (let at = 0; at < 200; at++) {
    const drawn = Array.from({ length: 4 + (at % 5) }, () => random(at % 2 ? all.length : 30));
    const set = [...new Set(drawn)].sort((one, other) => one - other);
    const metric = at % 4 < 2 ? "knuth" : "expected-size";
    const guess = pose(set, { method: { kind: "greedy", metric }, guessesLeft: null }).guess();
    const secrets = set.map((index) => all[index]);
    if (codeText(rules, guess) !== String(plainHeuristic(rules, metric, secrets))) return set;
  }
  return undefined;
}

test("small sets get the guess of the definition", () => {
  expect(firstWrongPick(kernelModule())).toBeUndefined();
});

test.each([
  ["the first separator", "findSeparator(true)", "findSeparator(false)"],
  ["the floor", "least(1, size - 1, 1)", "least(1, size - 1, 1) + 2"],
])("%s is caught when it is too eager", async (_, ...change) => {
  expect(firstWrongPick(await kernelWith(["search/greedy.ts", ...change]))).toBeDefined();
});
