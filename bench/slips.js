// How often the finder ranks the right fix first, on simulated slips. docs/methods.md has the models.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { codesLeft, createRules, drawSecret, hint, review, score } from "../dist/index.js";
import { printHeader, printRow } from "./process.js";

const GAMES = 2000;

/** Each kind of slip gives the answers that it can turn the right one into. */
const KINDS = {
  fewer: ({ exact, partial }) => [
    [exact - 1, partial],
    [exact, partial - 1],
  ],
  more: ({ exact, partial }) => [
    [exact + 1, partial],
    [exact, partial + 1],
  ],
  color: ({ exact, partial }) => [
    [exact + 1, partial - 1],
    [exact - 1, partial + 1],
  ],
  twice: ({ exact }, secret, guess) => [
    [exact, [...guess].filter((peg) => secret.includes(peg)).length - exact],
  ],
  any: () => Array.from({ length: 25 }, (_, at) => [at % 5, Math.floor(at / 5)]),
};
const MODELS = { "usual slips": ["fewer", "more", "color", "twice"], "any wrong answer": ["any"] };

function slip(kinds, secret, guess, pick) {
  const right = score(RULES, secret, guess);
  const isWrong = ([exact, partial]) =>
    exact >= 0 &&
    partial >= 0 &&
    exact + partial <= 4 &&
    exact + partial / 2 < 3.5 &&
    (exact !== right.exact || partial !== right.partial);
  const ways = kinds.map((kind) => KINDS[kind](right, secret, guess).filter(isWrong));
  const [exact, partial] = pick(pick(ways.filter((answers) => answers.length > 0)));
  return { exact, partial };
}

const RULES = createRules({ maxGuesses: null });
const hints = new Map();

async function nextGuess(rows) {
  const key = JSON.stringify(rows);
  if (!hints.has(key)) hints.set(key, (await hint(RULES, rows)).guess);
  return hints.get(key);
}

/** Follows the hints, with one slip in any row before the last, until no code fits. */
async function misjudgedGame(kinds, seed, pick) {
  const secret = drawSecret(RULES, { seed });
  const wrong = pick([0, 1, 2, 3, 4]);
  const rows = [];
  do {
    const guess = await nextGuess(rows);
    if (guess === secret && rows.length <= wrong) return undefined;
    const answer =
      rows.length === wrong ? slip(kinds, secret, guess, pick) : score(RULES, secret, guess);
    rows.push({ guess, ...answer });
  } while ((await codesLeft(RULES, rows)).count > 0);
  const { fixes } = (await review(RULES, rows)).contradiction;
  return { fixes, right: { row: wrong + 1, ...score(RULES, secret, rows[wrong].guess) } };
}

const inRowOrder = (one, other) =>
  one.row - other.row || one.exact - other.exact || one.partial - other.partial;

export async function benchSlips() {
  printHeader("slips", "games", "fixes", "ranked: first", "in three", "by row: first", "in three");
  for (const [name, kinds] of Object.entries(MODELS)) {
    const generator = mersenne(1);
    const pick = (items) => items[uniformInt(generator, 0, items.length - 1)];
    const games = [];
    for (let seed = 0; games.length < GAMES; seed++) {
      const game = await misjudgedGame(kinds, seed, pick);
      if (game) games.push(game);
    }
    const share = (order, most) => {
      const hits = games.filter(({ fixes, right }) =>
        order(fixes)
          .slice(0, most)
          .some((fix) => inRowOrder(fix, right) === 0),
      );
      return `${Math.round((100 * hits.length) / GAMES)}%`;
    };
    const orders = [(fixes) => fixes, (fixes) => fixes.toSorted(inRowOrder)];
    const mean = games.reduce((sum, { fixes }) => sum + fixes.length, 0) / GAMES;
    printRow(
      name,
      GAMES,
      mean.toFixed(1),
      ...orders.flatMap((order) => [share(order, 1), share(order, 3)]),
    );
  }
}
