// Every flag that writes replaces only an empty file or our own output of that kind.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { replaceFile, requireReplaceable } from "../../src/cli/system/replace.js";
import { strategyKind } from "../../src/cli/system/strategy-file.js";
import { scratch, shell } from "../support/command.js";
import { rulesFrom } from "../support/rules.js";

let folder = "";
beforeEach(() => {
  folder = scratch();
});
const sh = (line, home = "home") => shell(line, folder, { MASTERMIND_HOME: join(folder, home) });
const read = (name) => readFileSync(join(folder, name), "utf8");
const write = (name, content) => writeFileSync(join(folder, name), content);
const fixture = (name) => readFileSync(`test/fixtures/a1284c5/files/${name}`, "utf8");
const refused = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });

const SOLVE = "mastermind solve --pegs 2 --colors 3";
const CHECK = `mastermind check ${resolve("examples/class/right")} --no-sandbox --games 1`;

test.each([
  [`${SOLVE} --out notes`, "notes", "results.json"],
  [`${SOLVE} --best notes`, "notes", "optimal.ck"],
  [`${SOLVE} --checkpoint notes`, "notes", "unique.json"],
  ["mastermind proof p --pegs 2 --colors 3 --out notes", "notes", "backup.json"],
  ["mastermind proof .", "asked.txt", "unique.braces"],
  [`${SOLVE} --out s; mastermind proof . --pegs 2 --colors 3 --start s`, "start.txt", "optimal.ck"],
  ["mastermind history --export notes", "notes", "saves/given.json"],
  [`${CHECK} --gradescope notes`, "notes", "unique.json"],
  [`${CHECK} --report .`, "index.html", "results.json"],
  [`${CHECK} --report .`, "right.html", "results.json"],
])("%s keeps another's %s and our %s, and takes an empty one", (line, name, otherKind) => {
  for (const content of ["milk\n", fixture(otherKind)]) {
    write(name, content);
    expect(sh(line)).toMatchObject(refused("It is left as it is"));
    expect(read(name)).toBe(content);
  }
  write(name, "");
  expect(sh(line).status).toBe(0);
  expect(read(name)).not.toBe("");
});

test.each([
  ["a word in capitals", "TODO\n"],
  ["a picture", "\x89PNG\0\0"],
  ["other JSON", '{"version":1,"name":"mine"}'],
  ["a graph", "digraph strategy {\n  a -> b;\n}\n"],
  ["a tree that was typed in braces", "{ AB: { 00: CC } }\n"],
  ["a tree that was typed in Knuth's notation", "9(12: 1,2,1;\n  4(13); 1)\n"],
])("--out keeps %s", (_, content) => {
  write("out", content);
  expect(sh(`${SOLVE} --out out`)).toMatchObject({ status: 2, stdout: "" });
  expect(read("out")).toBe(content);
});

test("a strategy of any format replaces one of any other, down to a single guess", () => {
  const formats = ["json", "dot", "knuth", "braces"];
  write("one", "AB 0 2\n");
  const lines = ["", "--from one"].flatMap((from) =>
    [...formats, "json"].map((format) => `${SOLVE} ${from} --out out --format ${format}`),
  );
  expect(sh(lines.join(" && ")).status).toBe(0);
});

test("a file that appears during the work is kept too", async () => {
  const [file, kind] = [join(folder, "out"), strategyKind(rulesFrom())];
  await requireReplaceable(file, kind);
  write("out", "milk\n");
  await expect(replaceFile(file, kind, "ABCD\n")).rejects.toThrow("left as it is");
  expect(read("out")).toBe("milk\n");
});

const play = (flags, rows) => `printf '${rows}' | mastermind play ${flags}`;
const EXPORT = "mastermind history --export backup";

test("an export replaces a backup only if it loses none of its games", () => {
  expect(sh(`${play("--secret CDAA", "\\naaaa\\n")}; ${EXPORT}`).stderr).toBe("Exported 1 game.\n");
  sh("cp -r home behind");
  expect(sh(`${play("--resume", "cdaa\\n")}; ${play("", "\\naaaa\\n")}; ${EXPORT}`).status).toBe(0);
  const full = read("backup");
  expect(sh(EXPORT, "new")).toMatchObject(refused("lacks 2 games"));
  expect(sh(EXPORT, "behind")).toMatchObject(refused("lacks 2 games"));
  expect(read("backup")).toBe(full);
  expect(sh(`mastermind history --import backup && ${EXPORT}`, "new").status).toBe(0);
  write("backup", full.replace('"guess":"CDAA"', '"guess":"XXXX"'));
  expect(sh(EXPORT)).toMatchObject(refused("lacks 1 game"));
});

test("--removed exports the removed games", () => {
  write("games", fixture("backup.json"));
  sh("mastermind history --import games; mastermind history --remove hard");
  const { games } = JSON.parse(sh("mastermind history --removed --export -").stdout);
  expect(games.map(({ id }) => id)).toEqual(["hard"]);
});

test("an import counts only the games that were stored", () => {
  write("games", fixture("backup.json"));
  const result = sh("(ulimit -f 0; mastermind history --import games) | cat; exit $PIPESTATUS");
  expect(result).toMatchObject({ status: 2, stdout: expect.stringMatching(/^8 games could not/) });
  expect(sh("mastermind history --import games").stdout).toBe("Imported 8 games.\n");
});

test("an export of 22 MB is read back, and nothing is written that is too large to read", async () => {
  const game = { ...JSON.parse(fixture("saves/given.json")), imports: ["x".repeat(2 ** 20)] };
  sh("mkdir home");
  for (let at = 0; at < 22; at++) write(`home/${at}.json`, JSON.stringify(game));
  expect(JSON.parse(sh(`${EXPORT}; mastermind history backup --json`).stdout).games).toHaveLength(
    22,
  );
  expect(statSync(join(folder, "backup")).size).toBeGreaterThan(22 * 2 ** 20);

  const kind = { name: "a note", mostBytes: 2 ** 20 };
  await expect(replaceFile(join(folder, "note"), kind, "é".repeat(2 ** 20))).rejects.toThrow(
    "1 MB",
  );
});
