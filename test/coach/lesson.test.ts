// What the review tells a player must be true, and must agree with itself.
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawReview } from "../../src/cli/draw/review.js";
import { worstRowOf } from "../../src/coach/grades.js";
import { hintFor } from "../../src/coach/hint.js";
import { rateRows, tryGuess } from "../../src/coach/review.js";
import { textLinesOf } from "../../src/formats/text/cells.js";
import { makeGameText } from "../../src/formats/text/make-text.js";
import { statedRules } from "../../src/formats/text/rules-line.js";
import { fits } from "../../src/rules/answer.js";
import { drawSecret, seededRandom } from "../../src/rules/random.js";
import { lessonOf } from "../../src/words/lesson.js";
import { noteOf, trialOf, verdictOf } from "../../src/words/review.js";
import { run } from "../support/command.js";
import { partsOf } from "../support/plain-search.js";
import {
  anyGame,
  code,
  everyCode,
  plainFitting,
  playOut,
  rowsAgainst,
  rulesFrom,
} from "../support/rules.js";

const classic = rulesFrom();
const gameOf = (secret, texts) =>
  rowsAgainst(
    secret,
    texts.split(" ").map((text) => code(classic, text)),
  );

test("on the last row, every guess that can win is perfect, and the best one can win", async () => {
  const rows = gameOf(code(classic, "FBED"), `ABED CBED ${"AAAA ".repeat(7)}BBED`);
  const last = (await rateRows(classic, rows)).rows.at(-1);
  expect(last).toMatchObject({ best: "BBED", loss: 0, stakes: { chance: 0.25, bestChance: 0.25 } });
  expect(verdictOf(last)).toMatch(/^perfect/);
  expect(trialOf(await tryGuess(classic, rows.slice(0, 9), code(classic, "BAAF")))).toMatch(
    /hopeless.*chance to win in time is 0%, where the best guess gives 25%/,
  );
});

test("a game text and a transcript carry the guess limit", () => {
  const rules = rulesFrom("--max-guesses 7");
  const rulesIn = (text) => statedRules(textLinesOf(text).value).value.rules;
  const texts = [makeGameText(rules, []), run("play --max-guesses 7", "\n").stdout];
  expect(texts.map(rulesIn)).toEqual([rules, rules]);
  expect(rulesIn("# rules: classic")).toEqual(classic);
});

test("a chance that is called proven is that of a search with no pruning", async () => {
  let staked = 0;
  await fc.assert(
    fc.asyncProperty(anyGame(27, 3), fc.nat(2), async ({ rules: free, rows }, spare) => {
      const rules = { ...free, maxGuesses: Math.max(1, rows.length + spare) };
      const guesses = everyCode(rules, "guess");
      const after = (codes, guess, left) =>
        [...partsOf(codes, guess).values()]
          .filter(([first]) => String(first) !== String(guess))
          .reduce(
            (sum, part) => sum + most(part, left - 1),
            Number(codes.map(String).includes(String(guess))),
          );
      const most = (codes, left) =>
        left < 2 || codes.length <= left
          ? Math.min(left, codes.length)
          : Math.max(...guesses.map((guess) => after(codes, guess, left)));
      for (const [at, row] of (await rateRows(rules, rows)).rows.entries()) {
        const [codes, left] = [plainFitting(rules, rows.slice(0, at)), rules.maxGuesses - at];
        if (!row.proven || left > 3) continue;
        staked += Number(row.stakes !== undefined);
        const { chance = 1, bestChance = 1 } = row.stakes ?? {};
        expect([chance, bestChance, bestChance]).toEqual(
          [
            after(codes, rows[at].guess, left),
            after(codes, code(rules, row.best), left),
            most(codes, left),
          ].map((wins) => wins / codes.length),
        );
      }
    }),
  );
  expect(staked).toBeGreaterThan(30);
});

test.each([3, 4, 5])("within %i guesses, who follows the hints is never faulted", async (limit) => {
  const rules = rulesFrom(`--rules unique --max-guesses ${limit}`);
  for (let seed = 0; seed < 8; seed++) {
    const [secret, rows] = [drawSecret(rules, seededRandom(seed)), []];
    while (rows.length < limit && rows.at(-1)?.answer.exact !== 4)
      rows.push(...rowsAgainst(secret, [code(rules, (await hintFor(rules, rows)).guess)]));
    expect(lessonOf(await rateRows(rules, rows))).toMatch(/^(Every guess was|No guess was worse)/);
  }
});

/** Each rule is a pattern in the lesson, and what must then be so of the row that it is about. */
const RULES = [
  [/was already ruled out/, ({ row, couldWin }) => !couldWin(row.guess) && couldWin(row.best)],
  [/told too little\./, ({ row }) => row.expectedLeft > row.bestExpectedLeft && !row.isWin],
  [/not just for one that fits/, ({ row, couldWin }) => couldWin(row.guess)],
  [/could have won at once/, ({ row, couldWin }) => couldWin(row.best) && !couldWin(row.guess)],
  [/won, but/, ({ row, worst }) => row.isWin && worst === undefined],
  [/almost perfectly/, ({ row, worst }) => row.loss < 0.05 && worst === undefined],
  [/risked the game/, ({ row }) => row.stakes.chance < row.stakes.bestChance],
  [/only \w+ still fitted/, ({ row, couldWin }) => row.before === 1 && couldWin(row.best)],
  [/was certain/, ({ row }) => row.before === row.after],
  [/./, ({ row, couldWin, lesson }) => couldWin(row.best) !== /could not be the code/.test(lesson)],
];

async function check(rules, rows, used = new Set()) {
  const review = await rateRows(rules, rows);
  const [lesson, worst] = [lessonOf(review), worstRowOf(review)];
  for (const [at, row] of review.rows.entries()) {
    const isPraised = /perfect|best/.test(verdictOf(row)) || /good probe/.test(noteOf(row));
    const isFaulted = /weak|costly|risky|hopeless|nothing/.test(verdictOf(row));
    expect(isPraised && (at === worst || isFaulted)).toBe(false);
    expect(at === worst && row.exact === rules.pegs).toBe(false);
    if (at + 1 === rules.maxGuesses)
      expect([row.bestPossible, isPraised]).toEqual([true, row.possible]);
  }
  const at = /^Open/.test(lesson) ? 0 : / in row (\d+)/.exec(lesson)?.[1] - 1;
  if (Number.isNaN(at)) return expect(review.rows.filter(({ loss }) => loss > 0)).toEqual([]);
  expect(worst ?? at).toBe(at);
  const row = { ...review.rows[at], isWin: rows[at].answer.exact === rules.pegs };
  const couldWin = (text) => rows.slice(0, at).every((earlier) => fits(code(rules, text), earlier));
  for (const [pattern, holds] of RULES.filter(([some]) => some.test(lesson))) {
    used.add(pattern);
    expect(holds({ row, couldWin, worst, lesson }), `${pattern}: ${lesson}`).toBe(true);
  }
}

test.each([
  [51, "BADF FCBE ADAC", /ADAC in row 3 won, but it was a gamble/],
  [106, "BFBD DBDF DDAF FBDA", /Like DDAF, DAFC could not be the code, but/],
])("the lesson of seed %i", async (seed, guesses, lesson) => {
  const rows = gameOf(drawSecret(classic, seededRandom(seed)), guesses);
  const review = await rateRows(classic, rows);
  await check(classic, rows);
  expect(lessonOf(review)).toMatch(lesson);
  expect(drawReview(classic, review).join("\n")).not.toMatch(/bbbb.*worst/);
});

test("the lessons of 1,400 games of careless players keep the rules of consistency", async () => {
  const used = new Set();
  const kinds = [
    ["", 20],
    ["--rules unique --max-guesses 6", 60],
    ["--pegs 3 --colors 4 --max-guesses 4", 520],
    ["--pegs 3 --colors 5 --max-guesses none", 400],
    ["--pegs 4 --colors 3 --max-guesses 6", 400],
  ];
  for (const [flags, games] of kinds) {
    const rules = rulesFrom(flags);
    const [all, random] = [everyCode(rules), seededRandom(games)];
    function careless(rows) {
      const heeded = rows.filter(() => random(5) > 0);
      const codes = all.filter((some) => heeded.every((row) => fits(some, row)));
      return codes[random(codes.length)];
    }
    for (let game = 0; game < games; game++)
      await check(rules, playOut(rules, careless, all[random(all.length)]), used);
  }
  expect(used.size).toBe(RULES.length);
});
