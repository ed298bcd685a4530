import { expect, test } from "vitest";
import { paintOf } from "../../src/words/game.js";
import { run, runJson } from "../support/command.js";
import { rulesFrom } from "../support/rules.js";

const SIX = "--colors red,blue,green,yellow,black,white";

test.each([
  [SIX, "RBGYKW"],
  ["--colors Violet,gray,turquoise,pink,brown,magenta,orange", "PECINMO"],
  ["--colors 🔴🟦,blank", "RB_"],
  ["--rules unique --blanks", "123456_"],
])("%s is --symbols %s", (flags, symbols) => {
  expect(rulesFrom(flags).symbols).toBe(symbols);
});

test.each([
  ["--colors red,bleu", "“bleu” is none of them"],
  ["--colors purple,violet", "has purple twice"],
  ["--colors red", "2 or more names"],
  ["--colors 20 --blanks", "A blank counts as a colour"],
])("%s is refused", (flags, cause) => {
  expect(run(`play ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test.each([
  ["", "RGBYMC"],
  ["--blanks", "RGBYMC_"],
  ["--symbols RBGYKWN", "RBGYKWN"],
  ["--symbols XRB1", "GRBY"],
])("under '%s' the pegs are painted %s", (flags, paints) => {
  const rules = rulesFrom(flags);
  expect([...rules.symbols].map((symbol) => paintOf(rules, symbol)).join("")).toBe(paints);
});

test("codes are typed as names, letters or emoji, and suggestions are spelled out", () => {
  const input = "\nred blue gren green\n🔴🔵🟢🟢\nhint\nBlack, white, white, red\n";
  const { stdout } = run(`play ${SIX} --board keys --secret ⚫⚪⚪🔴`, input);
  expect(stdout).toMatch(
    /GREN is not one of red, blue[\s\S]*1\. RBGG w\.\.\.[\s\S]*Hint: \w{4}\nIn colours: /,
  );
  expect(stdout).toContain("in 2 guesses.\nIn colours: black, white, white, red");
  expect(run(`crack ${SIX} --strategy knuth`, "\n").stdout).toContain(
    "RRBB\nIn colours: red, red, blue, blue",
  );
});

test("a word that is a code in the symbols stays that code", () => {
  expect(run("play --symbols PINK --secret pink", "\nPINK\n").stdout).toContain("in 1 guess");
});

test("a line that could be pegs or keys is asked about", () => {
  const { stdout } = run(`assist ${SIX}`, "red red white white\nbbww\n");
  expect(stdout).toMatch(/could be pegs or keys[\s\S]*Read as .*: 2 exact, 2 partial/);
});

test("edit mends a row's pegs, its keys, or both, and undo takes that back", () => {
  const input = "ABCD 1 1\nedit 1 abce\nedit 1 bbbb\n";
  expect(run("assist", input).stdout).toMatch(/1\. ABCE wb\.\.[\s\S]*1\. ABCE bbbb/);
  const both = run("assist", "ABCD 1 1\nedit 1 ffee 0 1\nundo\n").stdout;
  expect(both).toMatch(/1\. FFEE w\.\.\.[\s\S]*1\. ABCD wb\.\./);
});

test("three fixes are shown, and the word fixes lists all", () => {
  const { stdout } = run("assist", "AAAA 2 0\nBBBB 2 0\nCCCC 1 0\nfixes\n");
  const [first, all] = stdout.slice(stdout.indexOf("No code fits")).split("Row 3 -> ");
  expect([first, all].map((text) => text.match(/could be/g).length)).toEqual([3, 5]);
});

test("the menu leads to assist, with a set of one's own", () => {
  const { stdout } = run("", "3\n3 pegs red, pink and grey\npink grey red 3 0\n");
  expect(stdout).toMatch(/3 pegs from RIE[\s\S]*Solved in 1 guess/);
});

test.each(["json", "braces", "knuth"])("a strategy with blanks is read back as %s", (format) => {
  const flags = "--pegs 2 --colors red,blue --blanks";
  const { stdout } = run(`solve ${flags} --out - --format ${format}`);
  expect(runJson(`verify - ${flags}`, stdout)).toMatchObject({ valid: true, total: 21 });
});

test("a game with blanks is saved and resumed", () => {
  run("play --blanks --secret A_BC", "\nblank a b c\n");
  expect(run("play --resume --blanks", "a_bc\n").stdout).toContain("in 2 guesses");
});
