// Writes the fixtures from a built checkout of the release:  npx tsx test/release/record.ts DIR
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium, rowsOf } from "../browser/chromium.js";
import { CALLS, call, FIXTURES, nameOf, onDay, USES, use } from "./calls.js";

const dist = resolve(process.argv[2], "dist");
const command = join(dist, "mastermind.js");
const files = resolve(FIXTURES, "files");

/** An entry a line, so that a difference is easy to find. */
function write(name, entries) {
  const lines = entries.map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  writeFileSync(join(FIXTURES, name), `{\n${lines.join(",\n")}\n}\n`);
}

function run(args, input = "", day = "2025-01-01", home = files) {
  const env = { ...process.env, MASTERMIND_HOME: home };
  return spawnSync(process.execPath, [...onDay(day), command, ...args.split(" ")], {
    cwd: files,
    input,
    env,
    encoding: "utf8",
  }).stdout;
}

function recordFiles() {
  mkdirSync(join(files, "saves"), { recursive: true });
  const games = [
    ["random", "--seed 7", "aabc\ncdde\nundo\n"],
    ["daily", "--daily --rules super", "aabbc\n"],
    ["evil", "--evil --rules unique", "1234\n"],
    ["lost", "--seed 4 --symbols RGBYOW", "rrgb\n".concat("owrg\n".repeat(9))],
    ["given", "--secret CDAA --board keys", "aabb\ncdaa\n"],
  ];
  for (const [at, [name, flags, input]] of games.entries()) {
    run(`play ${flags}`, `\n${input}`, `2025-01-0${at + 1}`);
    const saved = readdirSync(files).find((file) => file.endsWith(".json"));
    renameSync(join(files, saved), join(files, "saves", `${name}.json`));
  }
  run("solve --rules unique --out unique.json");
  run("solve --rules unique --out unique.braces --format braces");
  run("solve --rules unique --out unique.knuth --format knuth");
  const proof = "proof proof --rules unique --jobs 2 --start unique.braces";
  for (let jobs = run(proof); jobs; jobs = run(proof)) spawnSync("sh", ["-c", jobs]);
  const train = (input) => run("train", input, undefined, join(files, "learnt"));
  train(`${/\b[A-F]{4}\b/.exec(train("hint\n").split("-> ")[1])}\n`);
  run("solve --colors 7 --threads 1 --checkpoint optimal.ck");
  run("solve --colors 7 --threads 1 --strategy beam --width 4 --checkpoint beam.ck");
}

/** Plays a game of each kind, and keeps the storage, each game's rows, the links and the exported file. */
async function recordPage() {
  const server = spawn(process.execPath, [command, "web", "--port", "0"]);
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  const browser = await launchChromium();
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(address);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const [rows, links] = [{}, {}];
  const games = [
    ["You guess", ["Classic"], ["aabc", "cdde"]],
    ["You guess", ["Super", "Daily"], ["aabbc", "defgh"]],
    ["You guess", ["Unique", "Evil"], ["1234", "3456"]],
    ["I guess", ["Unique"], ["www", "www", "wbb", "bbbb"]],
    ["Real board", ["Bulls"], ["0123bw"]],
    ["Real board", ["Classic"], ["aaaabb", "bbbbbb", "ccccb"]],
  ];
  for (const [mode, choices, lines] of games) {
    await press(mode);
    await press("New game");
    for (const name of choices) await page.getByRole("radio", { name }).first().check();
    await press("Start");
    for (const [at, line] of lines.entries()) {
      await page.waitForTimeout(1000);
      await page.keyboard.type(`${line}\n`);
      await page.locator(".played").nth(at).waitFor();
    }
    const id = await page.evaluate(() => sessionStorage.getItem("mastermind:current"));
    rows[id] = await rowsOf(page);
    if (mode !== "You guess") continue;
    await press("Share");
    links[new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash] = rows[id];
    await press("Close");
  }
  await press("History");
  const download = page.waitForEvent("download");
  await press("Export");
  cpSync(await (await download).path(), join(files, "export.json"));
  await press("Close");
  await press("Switch theme");
  const storage = await page.evaluate(() => ({ ...localStorage }));
  write("page.json", Object.entries({ storage, rows, links }));
  await browser.close();
  server.kill();
}

rmSync(FIXTURES, { recursive: true, force: true });
recordFiles();
await recordPage();
write(
  "calls.json",
  CALLS.map((one) => [nameOf(one), call(dist, one)]),
);
const library = await import(pathToFileURL(join(dist, "index.js")).href);
const uses = Object.keys(USES).map(async (name) => [name, await use(library, name)]);
write("library.json", await Promise.all(uses));
