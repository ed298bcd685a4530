// Writes the fixtures from a built checkout of the release:  npx tsx test/release/record.ts DIR
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium, rowsOf } from "../browser/chromium.js";
import { CALLS, call, FIXTURES, FRIEND, nameOf, onDay, USES, use } from "./calls.js";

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
  run("solve --pegs 3 --consistent --threads 1 --checkpoint consistent.ck");
  run("solve --max-guesses least --best least.json");
  const feasible = "proof feasible --colors 7 --max-guesses 5 --strategy feasible --jobs 2";
  for (let jobs = run(feasible); jobs; jobs = run(feasible)) spawnSync("sh", ["-c", jobs]);
}

/** Games of the other modes and variants, a removed one, their export, and a puzzle that was begun. */
function recordMore() {
  const home = join(files, "more");
  mkdirSync(home);
  const sent = /#(\S+)/.exec(
    run(`open ${FRIEND}`, "\naabb\ncdaa\n", undefined, join(home, "x")),
  )[1];
  rmSync(join(home, "x"), { recursive: true });
  const games = [
    ["gone", "play --seed 1", "\naaaa\n"],
    ["hard", "play --hard --secret CDAA", "\naabb\n"],
    ["keys", "play --keys position --secret CDAA", "\naada\nnudge\nhint\ncdaa\n"],
    ["zero", "play --rules bulls --no-leading-zero --seed 7", "\n1234\ngive up\n"],
    ["crack", "crack", "\n1 0\n0 1\nedit 1 w\n"],
    ["assist", "assist --rules unique", "1234 www\n3521 2 1\n"],
    ["breach", "assist --hard", "AABB 0 0\nAACD 1 0\n"],
    ["match", "play --friend --names Ann,Bob", "cdaa\naabb\ncdaa\n"],
    ["sent", `open ${sent}`, ""],
  ];
  for (const [at, [name, args, input]] of games.entries()) {
    const before = readdirSync(home);
    run(args, input, `2025-02-0${at + 1}`, home);
    const saved = readdirSync(home).find((file) => !before.includes(file));
    renameSync(join(home, saved), join(home, `${name}.json`));
  }
  run("history --remove gone", "", undefined, home);
  run("history --export backup.json", "", undefined, home);
  // Only a person's puzzle is kept, so this needs a terminal.
  const typing = "sleep 2; echo nudge; sleep 1; echo quit; sleep 1";
  const puzzle = `script -qc '"${process.execPath}" "${command}" puzzle --seed 3' /dev/null`;
  spawnSync("sh", ["-c", `(${typing}) | ${puzzle}`], {
    env: { ...process.env, MASTERMIND_HOME: home },
  });
}

function recordClass() {
  cpSync(join(dist, "../examples/class/right"), join(files, "pupil"), { recursive: true });
  writeFileSync(
    join(files, "assignment.toml"),
    `${readFileSync(join(dist, "../examples/assignment.toml"), "utf8")}\n[pupils."pupil"]\nrun = "node main.mjs"\n`,
  );
  run(
    "check pupil --assignment assignment.toml --no-sandbox --games 16 --report report --gradescope results.json",
  );
}

/** Plays a game of each kind, and keeps the storage, each game's rows, the links and the exported file. */
async function recordPage() {
  const server = spawn(process.execPath, [command, "web", "--port", "0"]);
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  process.on("exit", () => server.kill());
  const browser = await launchChromium();
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(address);
  async function press(name) {
    if (["History", "Share", "Switch theme"].includes(name)) await press("Menu");
    // A quicker second tap would be dropped.
    await page.waitForTimeout(600);
    const place = page.locator("dialog").or(page.locator("body")).last();
    await place.getByRole("button", { name, exact: true }).first().click();
  }
  const [rows, links] = [{}, {}];
  const games = [
    ["You guess", ["Classic"], ["aabc", "cdde"]],
    ["You guess", ["Super", "Daily"], ["aabbc", "defgh"]],
    ["You guess", ["Unique", "Evil"], ["1234", "3456"]],
    ["I guess", ["Unique"], ["www", "www", "wbb", "bbbb"]],
    ["Real board", ["Bulls"], ["0123bw"]],
    ["Real board", ["Classic"], ["aaaabb", "bbbbbb", "ccccb"]],
    ["Real board", ["My set", "Red keys"], ["rrggb"]],
    ["You guess", ["Classic", "Random", "Keys by position"], ["aabc", "cdde"]],
  ];
  for (const [mode, choices, lines] of games) {
    await press(mode);
    await press("New game");
    for (const name of choices)
      await page
        .getByRole("radio", { name })
        .or(page.getByRole("checkbox", { name }))
        .first()
        .check();
    await press("Start");
    for (const [at, line] of lines.entries()) {
      await page.waitForTimeout(2000);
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
  await page.keyboard.type("ab");
  await press("More tools");
  for (const name of ["Warn", "Clock"]) await page.getByRole("checkbox", { name }).check();
  await press("Close");
  await press("History");
  const download = page.waitForEvent("download");
  await press("Export");
  cpSync(await (await download).path(), join(files, "export.json"));
  await press("Close");
  await press("Puzzles");
  await press("New puzzle");
  await press("Nudge");
  const puzzle = new URL(await page.locator("textarea").inputValue()).hash;
  await press("Close");
  await press("Switch theme");
  const storage = await page.evaluate(() => ({ ...localStorage }));
  write("page.json", Object.entries({ storage, rows, links, puzzle }));
  await browser.close();
  server.kill();
}

rmSync(FIXTURES, { recursive: true, force: true });
recordFiles();
recordMore();
recordClass();
await recordPage();
write(
  "calls.json",
  CALLS.map((one) => [nameOf(one), call(dist, one)]),
);
const library = await import(pathToFileURL(join(dist, "index.js")).href);
const uses = Object.keys(USES).map(async (name) => [name, await use(library, name)]);
write("library.json", await Promise.all(uses));
