import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIXTURES } from "../release/calls.js";
import cases from "../support/cases.json";
import { fileWith, run, runJson, scratch } from "../support/command.js";

test.each(cases.misread)("$text with '$flags'", ({ flags, text, rows, remaining }) => {
  expect(runJson(`review - ${flags}`, text)).toMatchObject({
    rows: rows.map(([guess, exact, partial]) => ({ guess, exact, partial })),
    remaining,
  });
});

test.each([
  ["123456", "--colors 8", { pegs: 3, symbols: "12345678", repeats: "none" }],
  ["321XYZ", "--colors 4", { pegs: 3, symbols: "321X", repeats: "none" }],
  ["123456", "--symbols 1239", { pegs: 3, symbols: "1239", repeats: "none" }],
  ["123456", "--repeats all", { pegs: 3, symbols: "123456", repeats: "all" }],
])("over the symbols %s, %s changes only its own field", (symbols, flags, rules) => {
  const text = `# rules: pegs=3 symbols=${symbols} repeats=none\n123 1 1`;
  expect(runJson(`review - ${flags}`, text).rules).toMatchObject(rules);
});

test("a dialogue is in one notation too", () => {
  expect(run("crack --rules bulls", "\n1A1B\n2B\n").stdout).toMatch(/^2\. \d{4} ww\.\.$/m);
  expect(run("assist", "ABCD 2B\nAABB 0A1B\n").stdout).toContain("a lone B was read as black");
  const assisted = run(["assist", fileWith("1234 1A"), "--rules", "bulls"], "5678 2B\n");
  expect(assisted.stdout).toContain("2. 5678 ww..");
});

const released = (name) => readFileSync(join(FIXTURES, "files", name), "utf8");
const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");

test.each([
  ["UTF-16LE", utf16],
  ["UTF-16BE", (text) => utf16(text).swap16()],
  ["UTF-8 with a mark", (text) => `\uFEFF${text}`],
])("every kind of file is read in %s", (_, encode) => {
  const file = (text) => fileWith(encode(text));
  expect(runJson(["review", file("ABCD\t1\t2\n")]).remaining).toBe(132);
  expect(runJson(["verify", file(released("unique.json"))]).total).toBe(1446);
  const checkpoint = file(released("optimal.ck"));
  expect(run(["solve", "--colors", "7", "--checkpoint", checkpoint]).stderr).toMatch(/^Going on/);
  const home = scratch();
  writeFileSync(join(home, "game.json"), encode(released("saves/given.json")));
  expect(runJson("stats", "", { MASTERMIND_HOME: home }).won).toBe(1);
});

test("a stray byte does no harm in a title, and is an error in a row", () => {
  const latin = (text) => ["review", fileWith(Buffer.from(text, "latin1"))];
  expect(runJson(latin("Partie de René\nABCD 1 2")).remaining).toBe(132);
  expect(run(latin("ABCD 1 2\nABCÉ 1 2")).stderr).toContain("line 2");
});
