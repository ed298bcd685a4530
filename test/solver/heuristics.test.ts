import fc from "fast-check";
import { expect, test } from "vitest";
import { codeText, toCode } from "../../src/solver/codes/code.js";
import { firstFitting, fittingCodes } from "../../src/solver/codes/fitting.js";
import { METRICS } from "../../src/solver/engine/metrics.js";
import { Analyst } from "../../src/solver/move/analyst.js";
import { plainHeuristic } from "../support/plain-search.js";
import { anyGame, plainFitting, rulesFrom } from "../support/rules.js";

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
