import { expect, test } from "vitest";
import { fileWith, run, runJson } from "../support/command.js";

const BRACES = "{AB:{00:CC,01:{CA:{01:BC}},02:BA,10:{CB:{00:AA,01:AC,10:BB}}}}";
const VERIFY = "verify - --pegs 2 --colors 3";
const RULES = { pegs: 1, symbols: "XY", repeats: "all", maxGuesses: null };
const json = (tree, version = 1) => JSON.stringify({ version, rules: RULES, tree }, null, 1);
const JSON_FILE = json({ guess: "X", next: { "0,0": { guess: "Y" } } });

test.each([BRACES, `\uFEFF${BRACES.replace(/[{,]/g, "$&\r\n\t")}\r\n`, BRACES.toLowerCase()])(
  "%j is valid",
  (text) => {
    expect(runJson(VERIFY, text)).toMatchObject({
      valid: true,
      secrets: 9,
      total: 21,
      worst: 3,
      histogram: [1, 4, 4],
    });
  },
);

test("a strategy file of version 1 opens", () => {
  expect(runJson("verify test/fixtures/strategy-v1.json")).toMatchObject({
    valid: true,
    total: 21,
  });
});

test("a json file brings its own rules, which flags may repeat but not contradict", () => {
  expect(runJson("verify -", `\uFEFF${JSON_FILE}`)).toMatchObject({ valid: true, total: 3 });
  expect(run("verify - --pegs 1 --colors 2", JSON_FILE).status).toBe(0);
  expect(run("verify - --max-guesses 1", JSON_FILE).status).toBe(1);
  expect(run("verify - --rules unique", JSON_FILE).status).toBe(2);
  expect(run("verify - --colors 3", JSON_FILE).status).toBe(2);
});

test.each([
  [BRACES.replace("02:BA,", ""), "", "secret BA is missed"],
  [BRACES.replace("CC", "CD"), "", "guess CD"],
  [BRACES.replace("00:CC", "00:CC,11:X"), "", "guess X"],
  [BRACES, "--max-guesses 2", "not found within 2 guesses"],
  [BRACES, "--repeats none", "guess CC"],
])("%s %s is wrong, with status 1", (text, flags, problem) => {
  const { status, stdout } = run(`${VERIFY} ${flags} --json`, text);
  expect(JSON.parse(stdout)).toMatchObject({
    valid: false,
    problem: expect.stringContaining(problem),
  });
  expect(status).toBe(1);
});

test.each([
  ["an empty file", "", "line 1, column 1"],
  [
    "cut-off braces",
    BRACES.slice(0, 20),
    "column 20: expected an answer of two digits, but the file ends",
  ],
  ["a doubled answer", "{AB:{00:CC,\n00:CC}}", "line 2"],
  ["text after the tree", `${BRACES}\n}`, "line 2"],
  ["deep braces", "{AB:{00:".repeat(200_000), "100 guesses deep"],
  ["cut-off JSON", JSON_FILE.slice(0, -12), "ends in the middle"],
  ["broken JSON", JSON_FILE.replace('"Y"', "Y"), "line 13"],
  [
    "deep JSON",
    json("@").replace(
      '"@"',
      `${'{"guess":"X","next":{"0,0":'.repeat(200_000)}1${"}}".repeat(200_000)}`,
    ),
    "100 guesses deep",
  ],
  ["a node with no guess", json({ guess: "X", next: { "0,0": {} } }), "after the answers 0,0"],
  ["a later version", json({ guess: "X" }, 2), "version"],
  ["UTF-16 with no mark", Buffer.from("{AB}", "utf16le"), "UTF-8"],
])("%s cannot be read, with status 2", (_, text, place) => {
  const { status, stderr } = run(VERIFY, text);
  expect(stderr).toContain(place);
  expect(status).toBe(2);
});

test.each(["digraph {\n  a -> b\n}\n", "guess;answer\nAABB;0 0\n"])(
  "a file in another format is told which formats are read",
  (text) => {
    const { status, stderr } = run(["verify", fileWith(text)]);
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/json.*knuth/is),
    });
    expect(stderr).not.toContain("U+");
  },
);
