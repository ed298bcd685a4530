import fc from "fast-check";
import { expect, test } from "vitest";
import { drawStandings, makeCsv } from "../../src/cli/draw/standings.js";
import { makeGameLine, parseGameLine } from "../../src/formats/protocol.js";
import { drawSecrets } from "../../src/referee/match.js";
import { marginOf, rank } from "../../src/referee/standings.js";
import { PegArray } from "../../src/rules/pegs.js";
import { seededRandom } from "../../src/rules/random.js";
import { countCodes } from "../../src/rules/rules.js";
import { tallyOf } from "../../src/rules/strategy.js";
import { anyRules, rulesFrom } from "../support/rules.js";

const RUN = { rules: rulesFrom("--pegs 1 --colors 3"), sample: null, seed: 1, optimum: 6 };
const result = (name, found = [1, 1, 1]) => ({ name, found, played: 3, ms: 3 });

test("a game line reads back as its rules", () => {
  fc.assert(
    fc.property(anyRules(), (rules) => {
      expect(parseGameLine(makeGameLine(rules))).toEqual({ ok: true, value: rules });
    }),
  );
});

test("no secret is drawn twice, and a large sample is every secret", () => {
  fc.assert(
    fc.property(anyRules(300), fc.nat(), fc.nat(400), (rules, seed, count) => {
      const all = countCodes(rules, "secret");
      const secrets = [...drawSecrets(rules, seededRandom(seed), count)].map(String);
      expect(new Set(secrets).size).toBe(Math.min(all, count));
      expect(secrets.every((secret) => PegArray.parse(rules, "secret", secret).ok)).toBe(true);
    }),
  );
});

test("every order of the secrets occurs", () => {
  const orders = Array.from({ length: 100 }, (_, seed) => [
    ...drawSecrets(RUN.rules, seededRandom(seed)),
  ]);
  expect(new Set(orders.map(String)).size).toBe(6);
});

test("the margin shrinks as the sample nears the whole", () => {
  // Games of 1, 1, 3 and 3 guesses count as a variance of 5/3, and tables give 3.182 for t.
  const margin = 3.182 * Math.sqrt(5 / 3 / 4);
  expect(marginOf(tallyOf([2, 0, 2]), 0)).toBeCloseTo(margin, 1);
  expect(marginOf(tallyOf([2, 0, 2]), 0.75)).toBeCloseTo(margin / 2, 1);
  expect(marginOf(tallyOf([1]), 0.1)).toBeNull();
});

test.each([2, 3, 5, 10, 20])(
  "the margin of %i games covers the true average 19 times in 20",
  (games) => {
    const lengths = [1, 6, 62, 533, 694].flatMap((count, at) => Array(count).fill(at + 1));
    const truth = lengths.reduce((sum, length) => sum + length) / lengths.length;
    const random = seededRandom(games);
    const covered = Array.from({ length: 4000 }, () => {
      const found = [0, 0, 0, 0, 0];
      for (let game = 0; game < games; game++) found[lengths[random(lengths.length)] - 1]++;
      return tallyOf(found);
    }).filter((tally) => Math.abs(tally.average - truth) <= marginOf(tally, 0));
    expect(covered.length / 4000).toBeGreaterThan(0.95);
  },
);

test("forfeits count before the total, and equal players share a rank", () => {
  const results = [result("quits", [1]), result("slow", [0, 0, 3]), result("a"), result("b")];
  const { players } = rank(RUN, results);
  expect(players.map(({ rank, name, excess }) => [rank, name, excess])).toEqual([
    [1, "a", 0],
    [1, "b", 0],
    [3, "slow", 3],
    [4, "quits", null],
  ]);
});

test("luck in the draws takes nobody below the optimum", () => {
  const lucky = { ...result("lucky", [1, 2]), redrawn: { otherGames: 3, forfeits: 0 } };
  const standings = rank(RUN, [result("optimal"), lucky]);
  expect(standings.players).toMatchObject([
    { name: "optimal", rank: 1, total: 6, margin: null },
    { name: "lucky", rank: 1, total: 6, average: 2, excess: 0, margin: expect.any(Number) },
  ]);
  expect(drawStandings(standings, []).join(" ")).toMatch(/lucky +6 +2.0000 +±/);
});

test("wide names keep the table in line and within 80 columns", () => {
  const lines = drawStandings(rank(RUN, [result("王".repeat(60)), result("ana")]), []);
  const widths = lines.map((line) => line.replaceAll("王", "xx").length);
  expect(widths.slice(3, 6)).toEqual([80, 80, 80]);
  expect(Math.max(...widths)).toBe(80);
});

test.each([
  ["=1+1", `"'=1+1"`],
  ["@ana", `"'@ana"`],
  ['say "a,b"', '"say ""a,b"""'],
  ["cd x;=1", '"cd x;=1"'],
  ["a\nb", "aU+000Ab"],
])("the name %j stays text in a CSV", (name, cell) => {
  expect(makeCsv(rank(RUN, [result(name)]))).toBe(
    "rank,name,secrets,total,average,margin,worst,forfeits,excess,msPerGame,found1,found2,found3\n" +
      `1,${cell},3,6,2,,3,0,0,1,1,1,1\n`,
  );
});
