import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGameText } from "../../src/formats/text/game-text.js";
import { makeGameText } from "../../src/formats/text/make-text.js";
import { rulesOfGameText } from "../../src/formats/text/rules-line.js";
import { anyGame, causeIn, rulesFrom } from "../support/rules.js";

function read(text, flags = "") {
  const rows = parseGameText(rulesFrom(flags), text);
  return rows.ok
    ? rows.value.rows.map(({ guess, answer }) => `${guess} ${answer.exact} ${answer.partial}`)
    : causeIn(rows);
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
  "- ＡＢＣＤ　１１\n- EABD – 0A0B",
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

test.each(
  [
    ["ABCD 1 1\nEABX 1 0", "line 2: X is not one of"],
    ["ABCD 1 1\nEABD", "line 2: The guess EABD has no answer"],
    ["ABCD 1 1\nEABD,,2", "line 2: Give two numbers"],
    ["ABCD 1 1\nEABD --", "line 2: + - o x"],
    ["ABCD 4 0\nABCD 4 0", "line 2: This row comes after the winning one"],
    ["ABX 1 1\nEABD 1 0", "line 1"],
    ["ABCG 1 2 oops\nEABD 1 0", "line 1: G is not"],
    ["Face off\nEABD 1 0", "start it with #"],
    ["1. ABCD\n2. EABD 1 0", "line 1"],
    ["2. EABD 1 0\n1. ABCD 1 1", "Row 1 is missing"],
    ["ABCD 1A1B\nEABD 1b1w\nAAAB 2B", "line 3: B is exact in some rows"],
    ["ABCD,#DIV/0!,1\nEABD,1,0", "line 1"],
    ["ABCD,1,1\n#N/A,1,0", "line 2"],
    ["ABCD,,\nEABD,1,0", "line 1: The guess ABCD has no answer"],
    ["ABCD 1 1\nEABD 1 0 hmm", "goes on after its answer"],
    [
      "MASTER *** Exact Partial\n1 ABCD 4 0\nMASTER *** Exact Partial\n1 AAAA 0 0",
      "line 4: A second game",
    ],
    ["Dear diary\nxyz 12", "line 2: X is not one of"],
    ["AAAA 0 0\n".repeat(1001), "line 1001: A game is limited to 1,000 rows"],
    [`ABCD 1 1\nABCD${"-".repeat(1e6)}`, "line 2"],
  ].map(([text, cause]) => ({ text, cause })),
)("no row is skipped in silence: $cause", ({ text, cause }) => {
  expect(read(text)).toContain(cause);
});

test("a game that is written reads back, with its rules", () => {
  fc.assert(
    fc.property(anyGame(Number.POSITIVE_INFINITY, 12), ({ rules, rows }) => {
      const text = makeGameText(rules, rows);
      expect(rulesOfGameText(text).value).toEqual(rules);
      expect(parseGameText(rules, text).value.rows).toEqual(rows);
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
  (cells) => cells.join("   "),
  (cells) => `| ${cells.join(" | ")} |`,
  (cells, at) => `${at || "#"};${cells.join(";")}`,
  (cells, at) => `${at ? "" : "# "}${cells.join(", ")}`,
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
  "Peg 1,Peg 2,Peg 3,Peg 4,White,Black\nA,B,C,D,2,1",
  "Versuch;Weiß;Schwarz\nABCD;2;1",
  "Guess,White,Black\nABCD,ww,b",
  "Guess,Result\nABCD,1 2",
  "Cows and Bulls\nGuess Bulls Cows\nABCD 1 2",
  "# cows and bulls on the train\nABCD 1 2",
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
  expect(read(`${header}\nABCD,2,1`)).toContain("line 1: Which number is exact");
  expect(read(`${header}\nABCD,bww`)).toEqual(["ABCD 1 2"]);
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
  const text = `${line}\nABGH 1 1`;
  const { value } = rulesOfGameText(text);
  expect(value).toEqual({ pegs: 4, symbols: "ABCDEFGH", repeats: "all", maxGuesses: null });
  expect(parseGameText(value, text).value.rows).toHaveLength(1);
});

test.each([
  "# rules: pegs=four",
  "# rules: pegs=4 symbls=ABCDEFGH",
  "# rules: eight colours",
  "# rules: pegs=4 pegs=5",
  "# rules: pegs=4\n# rules: pegs=5",
])("%j is an error, not a comment", (line) => {
  expect(causeIn(rulesOfGameText(`${line}\nABCD 1 1`))).toMatch(/^line \d/);
});
