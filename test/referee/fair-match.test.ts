import { expect, test } from "vitest";
import { playFairMatch } from "../../src/referee/fair-match.js";
import { drawSecrets, playMatch } from "../../src/referee/match.js";
import { rank } from "../../src/referee/standings.js";
import { seededRandom } from "../../src/rules/random.js";
import { rulesFrom } from "../support/rules.js";

/** With one peg, any order of guesses that has no repeat takes 10.5 guesses on average. */
const rules = rulesFrom("--pegs 1 --colors 20 --max-guesses none");
const listed = () => drawSecrets(rules, seededRandom(1));

/** `orderFor` is given the secrets that the player has found so far. */
function playerWith(orderFor) {
  const found = [];
  let [order, guess] = [[], ""];
  return {
    guess(answer) {
      if (!answer) order = orderFor(found);
      guess = order.shift() ?? "?";
      return guess;
    },
    end: (answer) => found.push(answer && guess),
  };
}

async function placingOf(orderFor, play = playFairMatch) {
  const match = await play(rules, playerWith(orderFor), listed());
  const run = { rules, sample: null, seed: 1, optimum: null };
  return rank(run, [{ name: "", ms: 0, ...match }]).players[0];
}

test("a fixed strategy plays each secret once, and its total is exact", async () => {
  let games = 0;
  const placing = await placingOf(() => ++games && [...rules.symbols]);
  expect({ games, ...placing }).toMatchObject({ games: 20, total: 210, margin: null });
});

test.each([
  [
    "tries earlier secrets last",
    (found) => [...rules.symbols].sort((a, b) => found.lastIndexOf(a) - found.lastIndexOf(b)),
  ],
  [
    "knows the seed",
    (found) => [...new Set([String([...listed()][found.length % 20]), ...rules.symbols])],
  ],
])("a player that %s gains nothing", async (_, orderFor) => {
  expect((await placingOf(orderFor, playMatch)).average).toBeLessThan(7);
  let sum = 0;
  for (let run = 0; run < 200; run++) sum += (await placingOf(orderFor)).average;
  // The standard error is 0.09.
  expect(Math.abs(sum / 200 - 10.5)).toBeLessThan(0.6);
});

test("a player that varies its guesses and misses one secret always forfeits", async () => {
  const known = [...rules.symbols].slice(1);
  for (let run = 0; run < 40; run++) {
    const placing = await placingOf(({ length }) => (length % 2 ? known.toReversed() : [...known]));
    expect(placing.firstForfeit.secret).toBe("A");
    expect(placing.forfeits).toBeGreaterThan(0);
    expect(placing.histogram.reduce((sum, count) => sum + count, placing.forfeits)).toBe(
      placing.secrets,
    );
  }
});
