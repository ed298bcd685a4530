// solve's --from, --consistent, --max-guesses least and --best, and Knuth's notation.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createRules, solve, verify } from "mastermind";
import { expect, test, vi } from "vitest";
import { fileWith, run, runJson, scratch, start } from "../support/command.js";
import { tableSearch } from "../support/plain-search.js";
import { plainFitting, rowsFrom, rulesFrom } from "../support/rules.js";

test.each([
  ["--pegs 3 --consistent", { total: 864, proven: true }],
  ["--rules unique --consistent", { total: 1453 }],
  ["--max-guesses least", { total: 5626, rules: { maxGuesses: 5 } }],
  ["--colors 8 --max-guesses least", { total: 20473, rules: { maxGuesses: 6 } }],
  ["--colors 8 --max-guesses 6", { total: 20473, worst: 6 }],
  ["--pegs 5 --colors 4 --max-guesses least", { rules: { maxGuesses: 5 }, worst: 5 }],
])("solve %s gives %j", (flags, expected) => {
  expect(runJson(`solve ${flags}`)).toMatchObject(expected);
});

test.each([
  ["AABBC 3 0", 386, 1457],
  ["AABBC 1 1\nCDDEF 0 3", 505, 1815],
  ["AABBC 1 1\nCDDEF 1 2", 529, 1922],
])("super after %j has %i codes that cost %i", (text, secrets, total) => {
  const [from, out] = [fileWith(text), join(scratch(), "tree.json")];
  const solved = runJson(["solve", "--rules", "super", "--from", from, "--out", out]);
  expect(solved).toMatchObject({ secrets, total, proven: true });
  expect(runJson(["verify", out])).toMatchObject({ valid: true, secrets, total });
});

test("a guess that leaves a part of over 255 codes does not pass for a likely one", () => {
  const solved = runJson("solve --colors 8 --max-guesses 7 --threads 1 --from -", "ABCD 1 0");
  expect(solved).toMatchObject({ secrets: 500, total: 1994 });
  // To search such a guess first takes over 70,000.
  expect(solved.nodes).toBeLessThan(2000);
});

test.each([false, true])(
  "after rows, with consistent: %s, every limit agrees with a plain search",
  async (consistent) => {
    const rows = [
      { guess: "AABC", exact: 1, partial: 1 },
      { guess: "ABDE", exact: 2, partial: 0 },
    ];
    const plain = tableSearch(rulesFrom(), consistent);
    const set = plain.setOf(
      plainFitting(rulesFrom(), rowsFrom(rulesFrom(), ["AABC 1 1", "ABDE 2 0"])),
    );
    for (const maxGuesses of [2, 4, 5, 6, 10]) {
      const rules = createRules({ maxGuesses });
      const found = await solve(rules, { rows, consistent }).then(
        ({ tree }) => verify(rules, tree, { rows }).total,
        (error) => error.code === "guess-limit" && Infinity,
      );
      expect(found).toBe(plain.least(set, maxGuesses - 2));
    }
  },
);

test("a heuristic can be consistent too", async () => {
  const { tree } = await solve(createRules(), { strategy: "knuth", consistent: true });
  const isConsistent = (node, lines) =>
    plainFitting(rulesFrom(), rowsFrom(rulesFrom(), lines)).map(String).includes(node.guess) &&
    (lines.length === 2 ||
      Object.entries(node.next ?? {}).every(([key, next]) =>
        isConsistent(next, [...lines, `${node.guess} ${key}`]),
      ));
  expect(isConsistent(tree, [])).toBe(true);
});

test.each([
  ["--from -", "AAAA 0 1", 1, "No code fits"],
  ["--from -", "AAAA 4 0", 2, "over"],
  ["--from - --consistent --first AAAA", "AABB 0 0", 2, "--first: that guess cannot be the code"],
  ["--max-guesses least --below 6000", "", 2, "--below cannot be used"],
  ["--max-guesses least --strategy knuth", "", 2, "optimal, beam or feasible"],
  ["--colors 7 --consistent --checkpoint test/fixtures/checkpoint-v2.json", "", 2, "--consistent"],
])("solve %s with %j is refused", (flags, input, status, cause) => {
  expect(run(`solve ${flags}`, input)).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
});

test("a beam that is stopped leaves its best strategy, which a worse run does not replace", async () => {
  const file = join(scratch(), "best.json");
  const flags = [
    "solve",
    "--pegs",
    "5",
    "--colors",
    "7",
    "--strategy",
    "beam",
    "--best",
    file,
    "--json",
  ];
  const search = start([...flags, "--width", "2000"]);
  await vi.waitUntil(() => existsSync(file), { timeout: 60_000 });
  await setTimeout(500);
  search.child.kill("SIGINT");
  const { bestTotal } = JSON.parse(await search.next());
  await search.ended;
  const { valid, total } = runJson(["verify", file]);
  expect({ valid, total }).toEqual({ valid: true, total: bestTotal });
  const kept = readFileSync(file, "utf8");
  expect(
    JSON.parse(run([...flags, "--width", "1", "--first", "AAAAA"]).stdout).total,
  ).toBeGreaterThan(total);
  expect(readFileSync(file, "utf8")).toBe(kept);
});

test.each([
  "",
  "--rules bulls",
  "--pegs 1",
  "--pegs 7 --colors 2",
  "--pegs 3 --repeats guesses --symbols XYZW",
])("under '%s' Knuth's notation is read back with the same tally", (flags) => {
  const file = join(scratch(), "tree.txt");
  const { histogram } = runJson(`solve ${flags} --strategy entropy --format knuth --out ${file}`);
  expect(runJson(`verify ${file} ${flags}`).histogram).toEqual(histogram);
  expect(runJson(`arena ${file} ${flags}`).players[0].histogram).toEqual(histogram);
});

const SMALL = "verify - --pegs 2 --colors 3";

test.each([
  "9(12: 1,2,1; 4(13); 1)",
  "9 (12: 1, 2 (23), 1; 0, 4A; 1)\r\n\r\nA = (13: 0, 1, 1; 0, 1; 1) ",
])("%j is a strategy", (text) => {
  expect(runJson(SMALL, text)).toMatchObject({ valid: true, total: 21 });
});

test.each([
  ["9(12: 1,2,1;\n 5(13); 1)", 1, "line 2, column 2: the file says 5 codes, and there are 4."],
  ["9(12: 1,2,1; 4(11); 1)", 1, "the file says 1 code, and there are 2"],
  ["9(12: 1,2,1; 4; 1)", 1, "4 codes need a guess"],
  ["9(12: 1,2; 4(13); 1)", 1, "3 1 1 slots"],
  ["9(14: 1,2,1; 4(13); 1)", 1, "14 has a colour beyond"],
  ["9(12: 1,2,1;\n4B; 1) A = (13)", 2, "line 2, column 1: the letter B has no definition."],
  ["9(12: 1,2,1; 4A; 1) A = (13) A = (13)", 2, "defined twice"],
  ["9(12: 1,2,1; 4A; 1) A = (33: 0,0,4A; 0; 0)", 1, "the file says"],
  ["9(12: 1,2,1; 4(13", 2, "ends too early"],
])("%j is refused with its place", (text, status, cause) => {
  const result = run(SMALL, text);
  expect(result.stdout + result.stderr).toContain(cause);
  expect(result.status).toBe(status);
});
