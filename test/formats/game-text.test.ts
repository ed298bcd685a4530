import fc from "fast-check";
import { expect, test } from "vitest";
import { readGameText } from "../../src/formats/text/game-text.js";
import { makeGameText } from "../../src/formats/text/make-text.js";
import { anyGame, readText, rulesFrom } from "../support/rules.js";

const NAMED = "--colors red,blue,green,yellow,black,white";
const listed = (rows) => rows?.map((row) => row.join(" "));

/** The rows if the text is sure, and else why it is not. */
function read(text, flags = "") {
  const { kind, rows, cause } = readText(text, flags);
  return kind === "sure" ? listed(rows) : cause;
}

test.each([
  "ABCD 1 1\nEABD 0 0",
  "```text\nABCD 1 1\nEABD 0 0\n```",
  "\uFEFFMy game on the train\r\n\r\n1. abcd wb..\r\n2) eabd ....  # ouch\r\n",
  "row,guess,exact,partial\n1,ABCD,1,1\n,,,\n2,EABD,0,0",
  'sep=;\n"guess";"black";"white"\r"ABCD";"1";"1"\r"EABD";"0";"0";;',
  "A\tB\tC\tD\t1.0\t1.0\nE\tA\tB\tD\t0.0\t0.0",
  "Guess 1: A-B-C-D -> 1b1w\nGuess 2: [E, A, B, D] => (0, 0)",
  "| guess | keys |\n| --- | --- |\n| ABCD | b w |\n| EABD | . |",
  "- ＡＢＣＤ　１１\n- EABD – 00",
  "╭──╮\n│ MASTER  *** *** *** ***  Exact  Partial │\n│ GUESS │\n│   1      A   B   C   D     1       1 │\n│   2      E   A   B   D     0       0 │\n│   3          0       0 │\n│   4          0       0 │\n╰──╯",
])("%j is the same game", (text) => {
  expect(read(text)).toEqual(["ABCD 1 1", "EABD 0 0"]);
});

test.each(["1234 0 3", "1. 1234 www.", "1 1 2 3 4 0 3", "1,2,3,4,0,3", "1234 03", "1:1234:www"])(
  "%j is one row of digits",
  (text) => {
    expect(read(text, "--rules unique")).toEqual(["1234 0 3"]);
  },
);

test("with one digit a code, a table's unplayed rows are still blank", () => {
  expect(
    read("MASTER *** Exact Partial\nGUESS\n1  4  0 0\n2    0 0", "--rules unique --pegs 1"),
  ).toEqual(["4 0 0"]);
});

test.each([
  ["1,2,3,4,Black,White\n3,4,5,6,1,2", "--rules unique", "3456 1 2"],
  ["Peg 1;Peg 2;Peg 3;Peg 4;White;Red\nBlack;White;Red;Red;2;1", NAMED, "KWRR 1 2"],
  ["P1,P2,P3,P4,K1,K2,K3,K4\nA,B,C,D,B,W,,", "", "ABCD 1 1"],
  ["Date,Guess,Black,White,Notes\n1/2/2026,ABCD,1,2,lucky\n", "", "ABCD 1 2"],
  ["Black;White;P1;P2;P3;P4\n1;2;3;4;0;5", "--rules bulls", "3405 1 2"],
  ["Enter guess: CDEF\n\nBlack peg(s): 1\n\nWhite peg(s): 2. Try again!", "", "CDEF 1 2"],
  ["Guess: CDEF\nOne peg is in its place.\nTwo pegs are in the wrong place.", "", "CDEF 1 2"],
  ["Guess: CDEF\nBlack\nWhite\nWhite", "", "CDEF 1 2"],
  ["Enter guess: cdef\nYour guess: ['C', 'D', 'E', 'F']\nAll colours are wrong", "", "CDEF 0 0"],
  ["Guess W B\n3. CCCC 0 1\n2. BBBB 0 0\n1. AAAA 0 2", "", "AAAA 2 0,BBBB 0 0,CCCC 1 0"],
  ["ABCD bw--\nEEFF ----", "", "ABCD 1 1,EEFF 0 0"],
  ["1 2 3 4 1 0", "--rules unique", "1234 1 0"],
  ["1: 2 3 4 1 0", "--rules bulls", "2341 0 0"],
  ["Guess: ABCD\nBlack: 1\nWhite: 2\nGuess: ABDC\nYou won in 2 guesses!", "", "ABCD 1 2,ABDC 4 0"],
  ["[18:20] Ann Lee: aabb\n[18:21] Dad: bw\n[18:22] Ann Lee: hmm, that was close", "", "AABB 1 1"],
  [
    "Good luck!\nGuess 1 of 10\nType 4 letters (A-F): AABB\n1 0\nGuess 2 of 10\nType 4 letters (A-F): CCDD\n0 1",
    "",
    "AABB 1 0,CCDD 0 1",
  ],
  ["Guess,White,Black\nABCD,2/1\nAABB 1 0", "", "ABCD 1 2,AABB 0 1"],
  [",guess,black,white\n0,ABCD,1,2\n1,AABB,1,0", "", "ABCD 1 2,AABB 1 0"],
  ["White Black\nABCD 2 1", "", "ABCD 1 2"],
  ["Guess: ABCD\nb\n9 guesses left\nGuess: AABB\nw\n8 guesses left", "", "ABCD 1 0,AABB 0 1"],
  ["10 tries left > AABB\nb\n9 tries left > CCDD\nw", "", "AABB 1 0,CCDD 0 1"],
  ["Bulls and Cows, 12 March 2026\n1234 1 bull", "--rules bulls", "1234 1 0"],
])("%j under '%s' is sure of %s", (text, flags, rows) => {
  expect(String(read(text, flags))).toBe(rows);
});

test.each(
  [
    ["ABCD 1 1\nEABX 1 0", "line 2: X is not one of"],
    ["ABCD 1 1\nEABD", "line 2: The guess EABD has no answer"],
    ["ABCD 1 1\nEABD,,2", "line 2: Give two numbers"],
    ["ABCD 1 1\nEABD --", "line 2: + - o x"],
    ["ABCD 4 0\nABCD 4 0", "line 2: This row comes after the winning one"],
    ["Face off\nEABD 1 0", "line 1"],
    ["1. ABCD\n2. EABD 1 0", "line 1: The guess ABCD has no answer"],
    ["1. EABD 1 0\n1. ABCD 1 1", "line 2: Row 2 should come here"],
    ["ABCD 1A1B\nEABD 1b1w\nAAAB 2B", "line 3: B is exact in some rows"],
    ["ABCD,#DIV/0!,1\nEABD,1,0", "line 1"],
    ["ABCD,1,1\n#N/A,1,0", "line 2"],
    ["ABCD 1 1\nEABD 1 0 or so", "goes on after its answer"],
    ["ABCD 1 0\nABCD 1 0", "line 2: This row is the same as line 1"],
    ["Guess: AABB\n1 0\nPlay again? y\nGuess: DDEE\n1 0", "line 4: A second game"],
    ["Guess: AABB\nGuesses left: 10\nGuess: DDEE\n1 0", "line 2"],
    ["Type A-H: AABB\n1 0\nType A-H: DDEE\n1 0", "line 1: What stands before"],
    ["Guess: AABB\nThat is not correct", "line 2"],
    ["Guess: ABCC\n1 black\n3 colours", "line 3"],
    ["ABCD 2 pigs", "“2 pigs” is no known answer"],
    ["Turn,Guess,Black,White\n1,none played,1,0\n2,AABB,0,1", "line 2: No code can be read"],
    ["ABCD bw\nEFGH ....\nCCEF b", "line 2"],
    ["abcd bw\ngghh +-\nccef b", "line 2"],
    ["Gok Wit Zwart\nABCD 2 1\nAABB 1 0", "line 1: Which number is exact"],
    ["Letters go up to H\nABCD 1 1", "line 1"],
    ["The code has no doubles\nABCD 1 1", "line 1"],
    ["There is no F in it\nABCD 1 1", "line 1"],
    ["Player,Guess,Black,White\nAnn,ABCD,1,1\nBob,AABB,0,1", "line 3: What stands before"],
    ["AABB 0 1\n256 left\nCCDD 1 0\n18 left", "line 4: “18” could matter"],
    ["Played at the cafe\nABCD 1 1", "line 1: “cafe” could matter"],
    ["Dear diary", "There is no row"],
    ["AAAA 0 0\n".repeat(1001), "line 1001: A game is limited to 1,000 rows"],
    ["x\n".repeat(10_001), "limited to 10,000 lines"],
    [`ABCD 1 1\nABCD${"-".repeat(1e6)}`, "line 2"],
    ["red blue gren green: 1 1", "Did you mean green?", NAMED],
    ["red blue pink green 1 1", "PINK is not one of red, blue", NAMED],
    ["2019-01\n1234 1 0", "line 1", "--rules bulls"],
    ["1 2 3: 4 0", "A code has 4 pegs, not 3.", "--rules bulls"],
    ["A,B,C,D,b,w\nE,E,F,F,0,0", "line 1: Which number is exact"],
  ].map(([text, cause, flags]) => ({ text, cause, flags })),
)("a doubt names its line and its cause: $cause", ({ text, cause, flags }) => {
  expect(read(text, flags)).toContain(cause);
});

test.each([
  ["Enter guess: CDEF\nBlack: 1\nWhite: 2 (9 guesses left)\nEnter 4 colours:", "CDEF 1 2"],
  ["Guess: CDEF\n1 2\nOut of guesses! Secret code: CAFE\nYou won 0 of 1 games.", "CDEF 1 2"],
  ["1. ABCD b\nMore?\n1. ABCD b\n2. AAAA b\nMore?\n1. ABCD b", "ABCD 1 0"],
  ["ABCD 1 0\n\nABCD 1 0\nAAAA 1 0", "ABCD 1 0,AAAA 1 0"],
  [
    "1. Play\n2. Quit\nGuess (A,B,C,D,E,F): abc\nInvalid!\nGuess: abcd\nBlack: 1, White: 1",
    "ABCD 1 1",
  ],
  ["Answers are (white, black).\nGuess: CDEF\n(2, 1)", "CDEF 1 2"],
  ["Guess: ABCD\nCorrect place: 2\nCorrect colour: 4\nGuess: ABDC\nYou win!", "ABCD 2 2,ABDC 4 0"],
  ["ABCD 1 1 AABB 0 1", "ABCD 1 1,AABB 0 1"],
  ["806 One number is correct but isn't in the right place", "806 0 1"],
  [
    "One is well placed\n682\nOne is wrongly placed\n614\nNothing is correct\n738",
    "682 1 0,614 0 1,738 0 0",
  ],
  ["Turn 3 - 2 1 6 - bulls: 0, cows: 2", "216 0 2"],
])("%j is proposed as %s", (text, rows) => {
  const proposal = readText(text);
  expect([proposal.kind, String(listed(proposal.rows))]).toEqual(["proposed", rows]);
});

test.each([
  ["682 1 0\n614 0 1", "", { pegs: 3, symbols: "0123456789", repeats: "all" }],
  ["6,8,2: 1 0\n6,1,4: 0 1", "--repeats none", { pegs: 3, symbols: "0123456789", repeats: "none" }],
  ["Digits 1 to 6\n1122 1 0", "", { pegs: 4, symbols: "123456" }],
  ["red blue green green 1 2", "", { symbols: "RBGYKW" }],
  ["🟣🟠🟢🟢 ⚫", "", { symbols: "ROYGBP" }],
  ["AB_D 1 0", "", { symbols: "ABCDEF_" }],
  ["ABCD 1 0\nEFGH 1 0", "", { symbols: "ABCDEFGH" }],
  ["No repeats\n123 1 0", "", { pegs: 3, symbols: "0123456789", repeats: "none" }],
])("%j with '%s' is proposed under %j", (text, flags, rules) => {
  expect(readText(text, flags)).toMatchObject({ kind: "proposed", rules });
});

test("a game that is written reads back, with its rules", () => {
  fc.assert(
    fc.property(anyGame(Number.POSITIVE_INFINITY, 12), ({ rules, rows }) => {
      expect(readGameText(makeGameText(rules, rows), rulesFrom()).value.game).toMatchObject({
        rules,
        rows,
      });
    }),
  );
});

const HEADERS = [
  ["Black", "White"],
  ["#Black", "#White"],
  ["black_pegs", "white_pegs"],
  ["numBlack", "numWhite"],
  ["Red", "White"],
  ["Bulls", "Cows"],
  ["Correct", "Misplaced"],
  ["Right place", "Wrong place"],
  ["Correct position", "Incorrect position"],
  ['"Right colour, right place"', '"Right colour, wrong place"'],
  ["Black (exact)", "White (partial)"],
  ["Hits", "Blows"],
  ["Bien placés", "Mal placés"],
  ["⚫", "⚪"],
  ["B", "W"],
  ["A", "B"],
  ["B", "C"],
];
const STYLES = [
  (cells) => cells.join(","),
  (cells) => cells.join("\t"),
  (cells) => cells.join("   ").replace(/[",]/g, ""),
  (cells) => `| ${cells.join(" | ")} |`,
  (cells, at) => `${at || "#"};${cells.join(";")}`,
  (cells, at) =>
    `${at ? "" : "# "}${cells.map((cell) => String(cell).replace(/[",]/g, "")).join(", ")}`,
];

test.each(HEADERS)("a header with %s and %s says which column is which", (exact, partial) => {
  for (const style of STYLES) {
    const table = (...lines) => `My game\n${lines.map(style).join("\n")}`;
    const usual = table(["Guess", exact, partial], ["ABCD", 1, 2], ["BADC", 1, 3]);
    const swapped = table(["Guess", partial, exact], ["ABCD", 2, 1], ["BADC", 3, 1]);
    for (const text of [usual, swapped]) expect(read(text), text).toEqual(["ABCD 1 2", "BADC 1 3"]);
  }
});

test.each([
  "Guess White Black\nABCD 2 1",
  "Guess W B\nABCD 2 1",
  "Guess,Result (W/B)\nABCD,2/1",
  "White,Black,Guess\n2,1,ABCD",
  "Peg 1,Peg 2,Peg 3,Peg 4,White,Black\nA,B,C,D,2,1",
  "Versuch;Weiß;Schwarz\nABCD;2;1",
  "Guess,White,Black\nABCD,ww,b",
  "Guess,Result\nABCD,1 2",
  "# bulls and cows on the train, 3 to go\nABCD 1 2",
  "Guess the code\nABCD 1 2",
  "Monday's game,,\nABCD,1,2",
])("%j has 1 exact and 2 partial", (text) => {
  expect(read(text)).toEqual(["ABCD 1 2"]);
});

test.each([
  "Guess,Correct colour,Correct position",
  "Guess,Exact,Total",
  "Guess,Colour,Place",
  "Guess,X,O",
  "Poging,Goed,Bijna",
  "Cows and Bulls",
  "Poging   Wit   Zwart",
  "# Columns are white then black",
])("%j could mean either order, and is asked about", (header) => {
  expect(read(`${header}\nABCD,2,1`)).toMatch(/^line 1: /);
  expect(listed(readText(`${header}\nABCD,bww`).rows)).toEqual(["ABCD 1 2"]);
});

test.each([
  ["1234 2B\n4321 2A", "1234 0 2"],
  ["1234 4B\n4321 4A0B", "1234 0 4"],
  ["1234 2B\n4321 1C", "1234 2 0"],
  ["1234 2B", "1234 2 0"],
  ["1234 2 bulls\n4321 2A", "1234 2 0"],
])("%j is read in one notation", (text, first) => {
  expect(read(text, "--rules bulls")[0]).toBe(first);
});

test.each([
  "#RULES : Symbols = a, b, c, d, e, f, g, h ; Pegs = 4",
  '"# rules: repeats=ALL, colours=8",,',
  "Rules: 4 pegs from ABCDEFGH, repeats allowed, no guess limit.",
  "# rules: super pegs=4 max-guesses=none",
  "**Rules:** colors=8",
  "// rule - colors=8",
  "# pegs=4\n# colors=8",
  "colors: 8",
  "Mastermind (colors=8)",
  "4 pegs, 8 colours",
  "# rules pegs=4 symbols=ABCDEFGH repeats=all (Tom's set)",
])("%j names 4 pegs of 8 colours", (line) => {
  const rules = { pegs: 4, symbols: "ABCDEFGH", repeats: "all", maxGuesses: null };
  expect(readText(`${line}\nABGH 1 1`)).toEqual({ kind: "sure", rules, rows: [["ABGH", 1, 1]] });
});

test.each([
  "# rules: pegs=four",
  "# rules: pegs=4 symbls=ABCDEFGH",
  "# rules: eight colours",
  "# rules: pegs=4 pegs=5",
  "# rules: pegs=4\n# rules: pegs=5",
])("%j is an error, not a comment", (line) => {
  expect(readText(`${line}\nABCD 1 1`)).toEqual({
    kind: "refused",
    cause: expect.stringMatching(/^line \d/),
  });
});
