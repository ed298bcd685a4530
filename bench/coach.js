import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  converse,
  inSeconds,
  medianTime,
  ours,
  printHeader,
  printRow,
  scratch,
} from "./process.js";

const TEN_ROWS =
  "ABCD 1 1\nEABD 1 0\nCABD 2 0\nCEED 1 0\nCFAD 1 0\nCDBD 2 0\nBDAD 0 1\nCABE 2 0\nCBBB 3 0\nCBBC 4 0\n";
const LARGEST = "--pegs 7 --colors 10";

/** A hint before each guess. */
async function slowestHint(flags, guesses) {
  const game = converse(`play ${flags}`);
  await game.type();
  await game.type("");
  const times = [];
  for (const guess of guesses) {
    const { text, seconds } = await game.type("hint");
    if (!text.includes("Hint:")) throw new Error(`no hint under ${flags}`);
    times.push(seconds);
    await game.type(guess);
  }
  game.close();
  return inSeconds(Math.max(...times));
}

/** Lines that make the reader try many readings, each repeated up to the limit of size. */
function slowestText() {
  const lines = [
    "",
    "#",
    "# pegs=4",
    "x",
    `${"1 ".repeat(30)}x`,
    "guess: 1 ".repeat(7),
    "🔴".repeat(12),
    `ABCD 1 ${"in ".repeat(26)}black 2 z`,
  ];
  const texts = lines.map((line) => `${line}\n`.repeat(2 ** 20 / (Buffer.byteLength(line) + 1)));
  return Math.max(...texts.map((text) => medianTime("review -", text, /^error: /)));
}

function statsTime() {
  const emptyHome = () =>
    readdirSync(scratch).map((name) => rmSync(join(scratch, name), { recursive: true }));
  emptyHome();
  ours("play --seed 3", "\nAABC\nDDDD\nEEFF\nCDAA\nBAAC\n");
  const save = readFileSync(join(scratch, readdirSync(scratch)[0]));
  for (let copy = 1; copy < 10_000; copy++) writeFileSync(join(scratch, `${copy}.json`), save);
  const seconds = medianTime("stats --json", "", /"played":10000/);
  emptyHome();
  return seconds;
}

export async function benchCoach() {
  printHeader("work", "time");
  printRow(
    "`play`, from its start to the first guess",
    inSeconds(medianTime("play", "\n", /Guess 1/)),
  );
  printRow("`review` of 10 classic rows", inSeconds(medianTime("review -", TEN_ROWS, /^ *10 /m)));
  printRow("slowest `hint`, classic", await slowestHint("--secret CBBC", ["AAAA", "DDEF", "BCBC"]));
  printRow(
    "slowest `hint`, unique",
    await slowestHint("--rules unique --secret 3451", ["1234", "3521"]),
  );
  printRow(
    "slowest `hint`, 10,000,000 codes",
    await slowestHint(`${LARGEST} --secret CAJAHBF`, ["EEEEEEE", "AABBCDE", "FFGGHIJ", "ABCDEFG"]),
  );
  const finder = (rows) => medianTime(`review - ${LARGEST}`, rows, /No code fits/);
  const games = [
    "AAAAAAA 0 0\nAAAAAAA 1 0\n",
    "AABBCDE 1 2\nFFGGHIJ 0 3\nABCDEFG 1 3\nEDCBBAA 0 0\n",
  ];
  printRow("finding a misjudged row, 10,000,000 codes", inSeconds(Math.max(...games.map(finder))));
  printRow("slowest game text of 1 MB, read or refused", inSeconds(slowestText()));
  printRow("`stats` over 10,000 games", inSeconds(statsTime()));
}
