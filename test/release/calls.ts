// What is asked of a release, and of every later version. It goes through the built command and
// the built library alone, so that no change to the source can bend it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The latest release is last. Each has a folder of fixtures, with what users stored under it. */
export const RELEASES = ["f13c396", "318fd88", "a1284c5"];
export const FIXTURES = `test/fixtures/${RELEASES.at(-1)}`;

/** Node's flags for a clock that stands at noon of `day`. */
export function onDay(day) {
  const clock = `const Real = Date; globalThis.Date = class extends Real {
    constructor(...given) { given.length ? super(...given) : super("${day}T12:00:00"); } };`;
  return ["--import", `data:text/javascript,${encodeURIComponent(clock)}`];
}

const UNIQUE = "1. 1234 www.\n2. 3521 wbb.\n3. 5316 www.\n";
const WRONG = "AABB 0 1\nCCDD 0 0\nCDCD 1 1\nEEFF 1 0\n";
const GAME = "game pegs=4 symbols=ABCDEF repeats=all max-guesses=10\n";
const HEURISTICS = ["knuth", "most-parts", "expected-size", "entropy", "simple"];
const SIZES = ["", "--rules unique", "--rules super", "--rules bulls", "--pegs 10 --colors 10"];
const MISSES = ["AAAA", "1234", "AAAAA", "0123", "AAAAAAAAAA"];

/** A lost game shows its code. */
const lose = (flags, size) => ({
  args: `play ${flags} ${SIZES[size]} --max-guesses 1 --board keys`,
  input: `\n${MISSES[size]}\n`,
});

const CHECK = "check pupil --assignment assignment.toml --no-sandbox --games 16 --csv";

const SINCE_318FD88 = [
  ...["history", "stats"].map((command) => ({ args: `${command} export.json --json` })),
  { args: "review export.json --json" },
  { args: "history --import export.json", home: "new", isWorded: true },
  { args: "train", input: "quit\n", home: "learnt" },
  { args: "verify unique.knuth --rules unique --json" },
  { args: "proof proof --json --out tree.json" },
  { args: "proof proof" },
];

const SINCE_A1284C5 = [
  ...["history", "history --removed", "stats"].map((command) => ({
    args: `${command} --json`,
    home: "more",
  })),
  ...["hard", "keys", "zero", "crack", "assist", "match", "sent"].map((kind) => ({
    args: `review more/${kind}.json --json`,
  })),
  { args: "play --resume --hard", input: "aaaa\ncdaa\n", home: "more" },
  { args: "play --resume --friend", input: "ffee\nffee\n", home: "more" },
  { args: "crack --resume", input: "4 0\n", home: "more" },
  { args: "assist --resume --hard", input: "quit\n", home: "more" },
  { args: "history backup.json --json" },
  { args: "history --export backup.json", home: "more", isWorded: true },
  { args: "solve --pegs 3 --consistent --checkpoint consistent.ck --json" },
  { args: "solve --max-guesses least --best least.json --json" },
  { args: "solve --rules unique --out unique.knuth --format knuth --json" },
  { args: "proof feasible --json" },
  { args: `${CHECK} --report report --gradescope results.json`, columns: 2 },
];

/** Every later version must open what these releases stored. */
const opening = (release) =>
  [
    { args: "history --json" },
    { args: "stats --json" },
    { args: "play --resume --rules classic", input: "redo\nabbf\n" },
    { args: "play --resume --evil", input: "3456\n" },
    { args: "play --resume --daily", input: "aaaaa\n" },
    { args: "assist saves/random.json", input: "ABBF 4 0\n" },
    { args: "review --last --json" },
    ...["random", "given", "daily", "evil"].map((kind) => ({
      args: `review saves/${kind}.json --json`,
    })),
    { args: "solve --colors 7 --checkpoint optimal.ck --json" },
    { args: "solve --colors 7 --strategy beam --width 4 --checkpoint beam.ck --json" },
    { args: "verify unique.json --json" },
    { args: "verify unique.braces --rules unique --json" },
    ...(release === "f13c396" ? [] : SINCE_318FD88),
    ...(["f13c396", "318fd88"].includes(release) ? [] : SINCE_A1284C5),
  ].map((one) => ({ ...one, release }));

/** It hides CDAA. */
export const FRIEND = "pegs=4&symbols=ABCDEF&repeats=all&guesses=10&code=x25fdics&check=y7et&v=3";

const LOCK =
  "90342 2 correct\n70794 0 correct\n39458 2 correct\n34109 1 correct\n51545 2 correct\n";

/** Each runs in a copy of a release's files, with `saves` or its `home` as the folder of saved games. */
export const CALLS = [
  ...RELEASES.flatMap(opening),
  ...SIZES.flatMap((_, size) => [0, 7, 4294967295].map((seed) => lose(`--seed ${seed}`, size))),
  ...SIZES.flatMap((_, size) =>
    ["2024-02-29", "2027-01-01"].map((day) => ({ ...lose("--daily", size), day })),
  ),
  { args: "", input: "2\n2\n\nwww.\nwww.\nwbb.\nbbbb\n" },
  { args: "play --secret CDAA", input: "\naaax\naabb\nundo\nleft\nhint\ncdaa\n" },
  { args: "play --rules unique --secret 3451", input: "\n1123\n1234\nquit\n" },
  { args: "play --evil --max-guesses 3", input: "\naabb\nccdd\neeff\n" },
  { args: "play --secret CDAA --warn", input: "\naabb\nnudge\nwhy aabc\ntry cdde\neeee\neeee\n" },
  { args: "play --colors red,blue,green --blanks --seed 3", input: "\nred blue blank 🟢\n" },
  { args: "play --keys position --secret CDAA --board keys", input: "\naada\ncdaa\n" },
  { args: "play --hard --secret CDAA --board keys", input: "\naabb\naabb\ncdaa\n" },
  { args: "play --rules bulls --no-leading-zero --seed 7", input: "\n0123\n1234\ngive up\n" },
  { args: "play --friend --names Ann,Bob --board keys", input: "cdaa\ncdaa\nffee\nffee\n" },
  { args: `open ${FRIEND}`, input: "\naabb\ncdaa\n" },
  { args: `open ${FRIEND.replace("pegs=4", "pegs=5")}` },
  { args: "invite --secret XXXX" },
  { args: "history --remove given", isWorded: true },
  { args: "history --restore given" },
  { args: "review - --json --keys position", input: "AADA w.wb\n" },
  { args: "review - --json", input: "# rules: classic hard=yes\nAABB 0 2\nCDAA 4 0\n" },
  { args: "play --secret XXXX" },
  { args: "play --seed 1 --daily" },
  { args: "crack --board keys", input: "\n1 0\nbbbw\n0 1\nundo\n2b\nleft\n4 0\n" },
  { args: "crack --rules bulls", input: "\n0A2B\n1A1B\n0A1B\n" },
  { args: "crack --rules super --board keys", input: "\n1 1\n0 2\n1 0\n" },
  { args: "crack --strategy knuth --max-guesses 2", input: "\n0 0\n0 0\n" },
  { args: "crack --strategy simple --colors 3", input: "\n00\n00\n30\nsecret ACCC\nedit 1 b\n" },
  { args: "crack --pegs 8 --colors 10" },
  { args: "assist --rules unique", input: "www.\n3521 2 1\n5316 -> 0,3\nbbbb\n" },
  { args: "assist -", input: "ABCD 1 1\n" },
  { args: "review - --json --rules unique", input: UNIQUE },
  { args: "review - --json", input: `# rules: pegs=4 symbols=123456 repeats=none\n${UNIQUE}` },
  { args: "review - --json", input: "guess,black,white\nABCD,1,1\nEABD,1,0\nCBBC,4,0\n" },
  { args: "review - --json --rules super", input: "AABBC 1 1\nCDDEF 0 3\n" },
  { args: "review - --json", input: WRONG },
  { args: "review - --json --secret BECC", input: WRONG },
  { args: "review - --json", input: "ABCX 1 1\n" },
  { args: "review - --json --pegs 5 --symbols 0123456789", input: `${LOCK}12531 1 ?\n` },
  { args: "review - --json", input: "4 pegs, 8 colours\nGuess,White,Black\nABGH,2,0\n" },
  { args: "review --game giv --json" },
  { args: "review missing.txt" },
  { args: "puzzle --seed 3 --level medium --json" },
  { args: "puzzle --daily --rules bulls --pegs 3 --json", day: "2027-01-01" },
  ...["", "--rules unique", "--max-guesses 5", "--first ABCD", "--pegs 3 --repeats guesses"].map(
    (flags) => ({ args: `solve ${flags} --json` }),
  ),
  ...HEURISTICS.map((name) => ({ args: `solve --strategy ${name} --json` })),
  { args: "solve --strategy beam --width 3 --exact 20 --threads 2 --json" },
  { args: "solve --max-guesses 4 --json" },
  { args: "solve --below 5625 --json" },
  { args: "solve --openings --json" },
  { args: "solve --pegs 3 --consistent --json" },
  { args: "solve --max-guesses least --best best.json --json" },
  { args: "solve --from - --json", input: "ABCD 1 1\n" },
  { args: "solve --max-guesses 5 --strategy feasible --out tree.json", isWorded: true },
  { args: "solve --colors 7 --max-guesses 5 --strategy feasible --json" },
  { args: "solve --rules unique --fewest-worst --json" },
  { args: "solve --pegs 2 --colors 12 --max-guesses none --json" },
  { args: "solve --keys position" },
  { args: "proof fresh --colors 5 --jobs 2 --job-seconds 5 --json" },
  { args: "proof proof --colors 7" },
  ...["json", "braces", "knuth", "dot"].map((format) => ({
    args: `solve --pegs 2 --colors 3 --out - --format ${format}`,
  })),
  { args: "solve --checkpoint optimal.ck" },
  { args: "solve --pegs 6 --colors 8" },
  { args: "verify unique.json --max-guesses 4 --json" },
  { args: "verify unique.braces --json" },
  { args: "verify - --json", input: "{AB:{" },
  { args: "arena --rules unique --seed 1 --json" },
  { args: "arena unique.json simple --seed 2 --json" },
  { args: `arena ${HEURISTICS.join(" ")} --pegs 5 --sample 40 --seed 3 --json` },
  { args: "arena simple --max-guesses 4 --sample 20 --seed 4 --json" },
  { args: "arena knuth --rules unique --seed 5 --csv", columns: 9 },
  { args: "arena nobody" },
  { args: "bot", input: `${GAME}1 0\n0 1\n4 0\n${GAME}lost\n` },
  { args: "bot --strategy knuth", input: `${GAME}1 0\n0 1\n` },
  { args: "bot", input: `${GAME}0 0\n0 0\n0 0\n` },
  { args: "bot", input: "1 0\n" },
  { args: "web --port 65536" },
  { args: "nonsense" },
];

export const nameOf = ({ args, input = "", day = "", release = "", home = "" }) =>
  `${release} ${home} ${day} mastermind ${args} <<< ${JSON.stringify(input)}`
    .replace(/ +/g, " ")
    .trim();

/** Of a dialogue, the manual shows the prompts, the boards and the endings. */
const SHOWN =
  /-> $|^(MASTER|GUESS|Guess \d|My guess|ERROR|Nice work|Out of guesses|I found|No code fits|Position \d+ of)|^ *\d+[. ] +\S+ +\S/;

/** The exit status, and what was printed: a JSON value, or else lines. What `isWorded` prints is free. */
export function call(
  dist,
  { args, input = "", day, columns, isWorded, home = "saves", release = RELEASES.at(-1) },
) {
  const cwd = mkdtempSync(join(tmpdir(), "mastermind-release-"));
  cpSync(join("test/fixtures", release, "files"), cwd, { recursive: true });
  const words = [join(dist, "mastermind.js"), ...args.split(" ").filter(Boolean)];
  const { status, stdout } = spawnSync(process.execPath, [...(day ? onDay(day) : []), ...words], {
    cwd,
    input,
    encoding: "utf8",
    env: { ...process.env, MASTERMIND_HOME: join(cwd, home) },
  });
  rmSync(cwd, { recursive: true });
  if (isWorded) return { status };
  if (args.includes("--json") && stdout) return { status, json: JSON.parse(stdout) };
  const isDialogue = /^(play|crack|assist|train|open|$)/.test(args);
  const lines = stdout.split("\n").filter((line) => (isDialogue ? SHOWN.test(line) : line));
  return { status, lines: lines.map((line) => line.split(",", columns).join(",")) };
}

const file = (name) => readFileSync(join(FIXTURES, "files", name), "utf8");
const small = { pegs: 2, symbols: "ABC", repeats: "all", maxGuesses: null };
const unique = { pegs: 4, symbols: "123456", repeats: "none", maxGuesses: null };
const rows = [
  { guess: "1234", exact: 0, partial: 3 },
  { guess: "3521", exact: 2, partial: 1 },
];

export const USES = {
  "the default rules": (m) => m.createRules(),
  "a preset": (m) => m.createRules({ rules: "bulls" }),
  "changed fields": (m) => m.createRules({ pegs: 5, colors: 9, repeats: "none", maxGuesses: null }),
  "own symbols": (m) => m.createRules({ symbols: "r, g, b, y", maxGuesses: 7 }),
  "no pegs": (m) => m.createRules({ pegs: 0 }),
  "colors beside symbols": (m) => m.createRules({ colors: 3, symbols: "XYZ" }),
  "a score": (m) => m.score(unique, "3451", "3-5-2-1"),
  "named colours and blanks": (m) => m.createRules({ colors: "red,blue,green", blanks: true }),
  "the variants": (m) => m.createRules({ rules: "bulls", leadingZero: false, hard: true }),
  "a score by position": (m) => m.score(m.createRules({ keys: "position" }), "CDAA", "AADA"),
  "the fewest worst cases": async (m) => (await m.solve(unique, { fewestWorst: true })).histogram,
  "a feasible strategy": async (m) =>
    (await m.solve({ ...unique, maxGuesses: 5 }, { strategy: "feasible" })).worst,
  "an unknown option": (m) => m.createRules({ holes: 4 }),
  "a drawn secret": (m) => m.drawSecret(m.createRules(), { seed: 7 }),
  "the codes left": (m) => m.codesLeft(unique, rows),
  "the codes left with no partial count": (m) =>
    m.codesLeft(small, [{ guess: "AB", exact: 1, partial: null }]),
  "a hint": (m) => m.hint(unique, rows),
  "a review": (m) => m.review(unique, rows),
  "a solution after rows": async (m) => ({
    ...(await m.solve(unique, { rows, consistent: true, maxGuesses: "least" })),
  }),
  async "the best so far"(m) {
    const totals = [];
    await m.solve(unique, { onBest: ({ total }) => totals.push(total) });
    return totals.at(-1);
  },
  "a score of a bad code": (m) => m.score(unique, "3451", "1123"),
  "a score by bad rules": (m) => m.score({ pegs: 4 }, "AAAA", "AAAA"),
  "a solution": async (m) => ({ ...(await m.solve(small)) }),
  "a heuristic": async (m) => ({ ...(await m.solve(small, { strategy: "knuth", first: "AA" })) }),
  "a beam": async (m) =>
    (await m.solve(unique, { strategy: "beam", width: 2, exact: 5, threads: 1 })).total,
  "a limit that cannot be kept": (m) => m.solve({ ...unique, maxGuesses: 4 }),
  "no total below": (m) => m.solve(unique, { below: 1446 }),
  "an aborted search": (m) => m.solve(unique, { signal: AbortSignal.abort() }),
  "a search that is aborted on its way": (m) =>
    m.solve(m.createRules({ rules: "super" }), { signal: AbortSignal.timeout(50) }),
  "a bad option": (m) => m.solve(unique, { width: 3 }),
  "a verified tree": (m) => m.verify(unique, JSON.parse(file("unique.json")).tree),
  "a verified json file": (m) => m.verify(unique, file("unique.json")),
  "a verified braces file": (m) => m.verify(unique, file("unique.braces")),
  "an invalid tree": (m) => m.verify(small, { guess: "AB" }),
  "a file of other rules": (m) => m.verify(small, file("unique.json")),
  "a file that is cut off": (m) => m.verify(small, "{AB:{"),
};

/** The value as JSON has it, or the name and the code of the error. */
export async function use(library, name) {
  try {
    return { value: JSON.parse(JSON.stringify(await USES[name](library))) };
  } catch (error) {
    return { error: error.name, code: error.code };
  }
}
