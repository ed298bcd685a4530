import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIXTURES } from "../release/calls.js";
import cases from "../support/cases.json";
import { fileWith, run, runJson, scratch } from "../support/command.js";

test.each(cases.misread.filter(({ text }) => /rules/i.test(text)))(
  "$text with '$flags'",
  ({ flags, text, rows, remaining }) => {
    expect(runJson(`review - ${flags}`, text)).toMatchObject({
      rows: rows.map(([guess, exact, partial]) => ({ guess, exact, partial })),
      remaining,
    });
  },
);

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

test.each([
  ["--rules bulls", "1234 3A1B", 2, "with all pegs but one exact, the last has no other place"],
  ["", "682 1 0\n614 0 1", 2, "read with --pegs 3 --symbols 0123456789."],
  ["", "red blue green green 1 2", 2, "read with --colors red,blue,green,yellow,black,white."],
  ["", "🟣🟠🟢🟢 ⚫", 2, "read with --colors red,orange,yellow,green,blue,purple."],
  ["", "AB_D 1 0", 2, "read with --blanks."],
  ["", "ABCD 1 0\nEFGH 1 0", 2, "read with --colors 8."],
  ["", "1122 1 0", 2, "read with --symbols 123456."],
  ["--rules unique", "1122 1 0", 2, "read with --repeats all."],
  ["", "Enter guess: 12345\n1 bull, 2 cows", 2, "read with --pegs 5 --symbols 123456."],
  ["--rules bulls", "1234 0 0\n5678 0 1\n7890 1 2", 1, "20 codes do if colours may repeat"],
  ["--colors 2", "AAAA 1 0\nBBBB 2 0", 1, "12 codes do if holes may be blank (--blanks)"],
])("under '%s', %j leads on", (flags, text, status, cause) => {
  const result = run(`review - ${flags}`, text);
  expect(result.stdout + result.stderr).toContain(cause);
  expect(result.status).toBe(status);
  const advice = /read with (--.*?)\.( |$)/m.exec(result.stderr)?.[1];
  if (advice) expect(run(`review - ${flags} ${advice}`, text).status).toBe(0);
});

test.each([
  [
    "play --secret CDAA",
    "\naaax\naabb\nhelp\nhint\nleft\nabcd\nundo\nccdd\ncdaa\n",
    "AABB CCDD CDAA",
  ],
  ["play --rules unique --secret 3451", "\n1234\n3521\nleft\nhint\nquit\n", "1234 3521"],
  ["play --colors 8 --secret ABCD --max-guesses 2", "\naabb\naabb\n", "AABB AABB"],
  ["", "2\n2\n\nwww.\n....\nwww.\nwbb.\nbbbb\n", "1234 2345 4521 4513"],
  ["crack --strategy simple", "\n0 0\n1 0\nedit 1 b\n", "AAAA BBBB"],
  ["crack --colors red,white,black --strategy simple", "\n0 0\nrr\n", "RRRR WWWW"],
  ["assist --rules unique", "www.\n3521 2 1\n5316 0 3\n", "1234 3521 5316"],
])("the transcript of '%s' is a game text, with its rules", (args, input, guesses) => {
  const { rules, rows } = runJson("review -", run(args, input).stdout);
  expect(rows.map(({ guess }) => guess).join(" ")).toBe(guesses);
  expect(rules.repeats).toBe(/^\d/.test(guesses) ? "none" : "all");
  if (args.includes("--colors 8")) expect(rules.symbols).toBe("ABCDEFGH");
});

test("a note goes to stderr, and leaves the JSON whole", () => {
  const { stdout, stderr } = run("review - --json", "ABCD 1 1\nABCD 1 1\n");
  expect(JSON.parse(stdout).rows).toHaveLength(2);
  expect(stderr).toContain("line 2: this row is the same as line 1");
});

test("the lines that are skipped as talk are listed in one line", () => {
  const { stderr } = run("review - --json", "Monday\nRain\nABCD 1 1\n\nthe end\n");
  expect(stderr).toBe("warning: stdin: Skipped as talk: lines 1-2, 5.\n");
});
