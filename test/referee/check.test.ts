import { expect, test } from "vitest";
import { keysIn } from "../../src/referee/check/legend.js";
import { MISTAKES, mistakeOf } from "../../src/referee/check/mistakes.js";
import { drawProbe } from "../../src/referee/check/probes.js";
import { chooseReading } from "../../src/referee/check/readers.js";
import { replyTo } from "../../src/referee/check/reply.js";
import { fits, score } from "../../src/rules/answer.js";
import { seededRandom } from "../../src/rules/random.js";
import { code, everyCode, rulesFrom } from "../support/rules.js";

const rules = rulesFrom();
const codes = everyCode(rules);

/** The probes of a lost game against a program that scores with `scorer`. */
function probed(scorer, random) {
  const secret = codes[random(codes.length)];
  const rows = [];
  for (let fitting = codes; rows.length < 9; ) {
    const guess = drawProbe(
      rules,
      fitting,
      rows.map((row) => row.guess),
      random,
    );
    rows.push({ guess, answer: scorer(secret, guess) });
    fitting = fitting.filter((code) => fits(code, rows.at(-1)));
  }
  return { secret, rows };
}

test.each(Object.keys(MISTAKES))("the mistake '%s' is named", (name) => {
  const random = seededRandom(1);
  const games = Array.from({ length: 20 }, () => probed(MISTAKES[name], random));
  expect(mistakeOf(games.map(({ secret, rows }) => ({ rows, candidates: [secret] })))).toBe(name);
});

test("the probes have every pattern of repeats", () => {
  const random = seededRandom(2);
  const guesses = Array.from({ length: 56 }, () => probed(score, random).rows)
    .flat()
    .map(({ guess }) => String(guess));
  expect(
    new Set(guesses.map((guess) => [...guess].map((peg) => guess.indexOf(peg)).join(""))).size,
  ).toBe(15);
});

const turnOf = (guess, text) => ({ guess, words: [...String(guess)], text, paints: [] });

test.each([
  ["1 black, 2 white\nGuess: ", { kind: "answer", answer: { exact: 1, partial: 2 } }],
  ["Hmm.\nGuess: ", { kind: "answer", isAssumed: true }],
  ["Invalid guess: give 4 letters\nGuess: ", { kind: "refused" }],
  ["4 black, 0 white\nGuess: ", { kind: "won" }],
  ["Congratulations!", { kind: "won" }],
  ["1 black\nYou lose. It was RED RED BLUE", { kind: "lost" }],
  ["1 black\nPlay again?", { kind: "unclear" }],
  ["2 white\nYou must guess: ", { kind: "answer", answer: { exact: 0, partial: 2 } }],
])("the reply %j means %j", (text, meaning) => {
  const { rows } = probed(score, seededRandom(3));
  const lesson = rows.map(({ guess, answer }) =>
    turnOf(guess, `${answer.exact} black, ${answer.partial} white`),
  );
  const { read } = chooseReading(rules, codes, [lesson]);
  const context = { pegs: 4, read, opening: "You must guess: ", hasEnded: false };
  expect(replyTo(turnOf(code(rules, "ABCD"), text), context)).toMatchObject(meaning);
});

test.each([
  ["X = right place, O = wrong place", ["x", "o"]],
  [
    "A '+' is the right colour in the right position.\nA '-' is a colour that is not in its place.",
    ["+", "-"],
  ],
  ["White: right colour, right spot. Black: right colour, wrong spot.", ["white", "black"]],
  ["You get black and white keys for the right and the wrong place.", undefined],
])("%j announces the keys %j", (text, keys) => {
  expect(keysIn(text)).toEqual(keys);
});
