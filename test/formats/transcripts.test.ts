import { expect, test } from "vitest";
import { parseGameText } from "../../src/formats/text/game-text.js";
import { causeIn, rulesFrom } from "../support/rules.js";

const NAMED = "--colors red,blue,green,yellow,black,white";

/** The rows and then the notes, or the cause of the refusal. */
function read(text, flags = "") {
  const game = parseGameText(rulesFrom(flags), text);
  if (!game.ok) return causeIn(game);
  const { rows, notes } = game.value;
  return [
    ...rows.map(({ guess, answer }) => `${guess} ${answer.exact}${answer.partial}`),
    ...notes.map(({ code, line }) => `${code}@${line}`),
  ].join(", ");
}

test.each([
  ["1,2,3,4,Black,White\n3,4,5,6,1,2", "--rules unique", "3456 12"],
  ["Turn,A,B,C,D,W,B\n1,F,E,D,D,2,1", "", "FEDD 12"],
  ["red, blue, green, yellow, black, white\nRBGG 1 2", NAMED, "RBGG 12"],
  ["Peg 1;Peg 2;Peg 3;Peg 4;White;Red\nBlack;White;Red;Red;2;1", NAMED, "KWRR 12"],
  ["P1,P2,P3,P4,K1,K2,K3,K4\nA,B,C,D,B,W,,", "", "ABCD 11"],
  ['Date,Guess,Black,White,Notes\n1/2/2026,ABCD,1,2,"so, 3 are in"', "", "ABCD 12"],
  ["red blue green yellow black white\nred red red red 1 0", NAMED, "RBGY 11, RRRR 10"],
  ["A B C D b w\nE E F F none", "", "ABCD 11, EEFF 00"],
  ["Week 0\nBlack and white\nABCD-(1, 2)", "", "ABCD 12"],
  ["White,Black,Guess\n2,1,ABCD", "", "ABCD 12"],
  ["Black;White;P1;P2;P3;P4\n1;2;3;4;0;5", "--rules bulls", "3405 12"],
  ["Enter guess: CDEF\n\nBlack peg(s): 1\n\nWhite peg(s): 2. Try again!", "", "CDEF 12"],
  ["Enter guess: CDEF\nBlack: 1\nWhite: 2 (9 guesses left)\nEnter 4 colours:", "", "CDEF 12"],
  ["Guess: CDEF\nOne peg is in its place.\nTwo pegs are in the wrong place.", "", "CDEF 12"],
  ["Guess: CDEF\nBlack\nWhite\nWhite", "", "CDEF 12"],
  ["Guess: CDEF\nYou got it wrong. 1 black, 2 white", "", "CDEF 12"],
  ["Guess: CDEF\n1 2\nOut of guesses! Secret code: CAFE\nYou won 0 of 1 games.", "", "CDEF 12"],
  ["Enter guess: cdef\nYour guess: ['C', 'D', 'E', 'F']\nAll colours are wrong", "", "CDEF 00"],
  ["Enter guess: cdef\nGuess: White: Black:\nCDEF 2 1", "", "CDEF 12"],
  ["For example:\nGuess: ABDF\n2 1\nGo!\nEnter guess: CDEF\n1 2", "", "CDEF 12, example-row@2"],
  ["Guess W B\n3. CCCC 0 1\n2. BBBB 0 0\n1. AAAA 0 2", "", "AAAA 20, BBBB 00, CCCC 10"],
  ["ABCD bw--\nEEFF ----", "", "ABCD 11, EEFF 00"],
  ["1 2 3 4 1 0", "--rules unique", "1234 10"],
  ["1: 2 3 4 1 0", "--rules bulls", "2341 00"],
  ["1st guess: ABCD, 1 black.\nTurn 2/10: AABB 0 1\nThe code was AFFC.", "", "ABCD 10, AABB 01"],
  ["Guess: ABCD\nBlack: 1\nWhite: 2\nGuess: ABDC\nCongratulations!", "", "ABCD 12, ABDC 40"],
  [
    "Your guess: ABCD\nExact: 1\nGuesses left: 3\nYour guess: EEEE",
    "",
    "ABCD 10, guess-left-out@4",
  ],
  ["1. ABCD b\nMore?\n1. ABCD b\n2. AAAA b\nMore?\n1. ABCD b", "", "ABCD 10, row-replaced@4"],
  ["ABCD 1 0\n\nABCD 1 0\nAAAA 1 0", "", "ABCD 10, AAAA 10"],
  ["ABCD 1 0\nABCD 1 0\nAAAA 1 0", "", "ABCD 10, ABCD 10, AAAA 10, row-repeated@2"],
  ["Guess White Black\n1 ABCD 2 1\nNext!\n1 ABCD 2 1\n2 AAAA 0 1", "", "ABCD 12, AAAA 10"],
  ["[18:20] Ann Lee: aabb\n[18:21] Dad: bw\n[18:22] Ann Lee: hmm", "", "AABB 11"],
  [
    "1. Play\n2. Quit\nGuess (A,B,C,D,E,F): abc\nInvalid!\nGuess: abcd\nBlack: 1, White: 1",
    "",
    "ABCD 11",
  ],
  [
    "When I say:  That means:\nPico  One digit is misplaced.\nGuess #1:\n> 1234\nPico",
    "--rules bulls",
    "1234 01",
  ],
  ["ABCD 1 1\n#2 AAAA 1 0", "", "ABCD 11"],
])("%j under '%s' is %s", (text, flags, game) => {
  expect(read(text, flags)).toBe(game);
});

test.each(
  [
    ["red blue green: black white", NAMED, "A code has 4 pegs, not 3."],
    ["🔴🔵🟢 ⚫⚪", NAMED, "A code has 4 pegs, not 3."],
    ["🔴 🔵 🟢 ⚫⚪", NAMED, "A code has 4 pegs, not 3."],
    ["🔴🔵🟢🟡⚫ ⚪", NAMED, "A code has 4 pegs, not 5."],
    ["1 2 3: 4 0", "--rules bulls", "A code has 4 pegs, not 3."],
    ["red blue gren green black white\nRRRR 0 0", NAMED, "line 1"],
    ["red blue pink green 1 1", NAMED, "PINK is not one of red, blue"],
    ["ABCD 🔴⚪⚫⚫", "", "line 1"],
    ["ABCD 1 right place, 3 right colour", "", "mean different counts"],
    ["guess,exact,partial\nn/a,2,?\nABCD,1,?", "", "line 2"],
    ["ABCD 2 correct colours", "", "mean different counts"],
    ["ABCD 1 1\nGuess 2: AABB.", "", "line 2: The guess AABB has no answer"],
    ["Guess: ABCD\nExact: 1\nSomewhere else: 2\nGuess: AAAA\n1 0", "", "line 3: Type keys"],
    ["Guess: ABCX\n1 0\nGuess: AAAA\n1 0", "", "line 1: X is not"],
    ["1. ABCD b\nGo on\n1. ABCD b\n2. AAXA b\n3. BBBB .", "", "line 4: X is not"],
    ["Guess: CDEF\nYou guessed the position of 1 and the colour of 2.", "", "line 2"],
    ["Guess: CDEF\n1 in the right place.\n2 colours belong somewhere else.", "", "line 2"],
    ["Answers are (white, black).\nGuess: CDEF\n(2, 1)", "", "Which number is exact"],
    ["Guess: AABB\n1 0\nPlay again? y\nGuess: DDEE\n1 0", "", "line 4: A second game"],
    ["Guess: AABB\n1 0\nAnother go CDEF\nOne black and two white.", "", "line 4: This answer"],
    ["Enter guess: AABB\nXOO", "", "line 2: The answer to AABB cannot be read. + - o x"],
    ["1. ABCD b\n1. AAAA b", "", "line 2: Row 1 comes after row 1"],
    ["1. ABCD b\n2. AAAA b\nGame two\n1. BBBB .", "", "line 4: A second game"],
    ["x\n".repeat(10_001), "", "limited to 10,000 lines"],
  ].map(([text, flags, cause]) => ({ text, flags, cause })),
)("a refusal names its cause: $cause", ({ text, flags, cause }) => {
  expect(read(text, flags)).toContain(cause);
});
