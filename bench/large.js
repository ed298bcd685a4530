// Games whose codes cannot be listed: strength, the wait for a move, and Number Mind puzzles.
import { createRules, drawSecret, score } from "mastermind";
import { slowestMove } from "./moves.js";
import { COMMAND, inSeconds, median, ours, printHeader, printRow, withPeak } from "./process.js";

/** Pegs, colours, and the lowest mean of the four heuristics in the results of mikemag/Mastermind. */
const PUBLISHED = [
  [4, 12, 6.1819],
  [6, 9, 6.2847],
  [7, 10, 7.1291],
  [8, 8, 7.1544],
  [8, 9, 7.5448],
  [6, 15, 7.92],
];
const TIMED = [
  [9, 9, 10],
  [6, 15, 10],
  [10, 20, 10],
  [16, 2, 5],
  [16, 10, 5],
  [16, 20, 5],
];

const seeds = (length) => Array.from({ length }, (_, at) => at + 1);

function arena(pegs, colors, games) {
  const flags = `--pegs ${pegs} --colors ${colors} --max-guesses none --sample ${games} --seed 1`;
  const { stdout, megabytes } = withPeak([
    COMMAND,
    ...`arena strongest ${flags} --json`.split(" "),
  ]);
  const [{ average, margin }] = JSON.parse(stdout).players;
  return { mean: `${average.toFixed(3)} ± ${(margin / 1.96).toFixed(3)}`, average, megabytes };
}

export function benchStrength(only = "") {
  printHeader("pegs × colours", "published", "our mean", "difference", "memory");
  for (const [pegs, colors, published] of PUBLISHED) {
    const name = `${pegs}×${colors}`;
    if (!new RegExp(only).test(name)) continue;
    const { mean, average, megabytes } = arena(pegs, colors, 1000);
    printRow(name, published.toFixed(4), mean, (average - published).toFixed(3), `${megabytes} MB`);
  }
}

/** Random guesses with up to three digits right, of which one at most has none. */
function puzzleOf(rules, seed, length) {
  const secret = drawSecret(rules, { seed });
  const rows = [];
  for (let draw = 1000 * seed; rows.length < length; draw++) {
    const guess = drawSecret(rules, { seed: draw });
    const { exact } = score(rules, secret, guess);
    if (exact <= 3 && (exact > 0 || rows.every((row) => row.exact > 0)))
      rows.push({ guess, exact });
  }
  return rows;
}

function timePuzzle(seed, length) {
  const rules = createRules({ pegs: 16, symbols: "0123456789" });
  const rows = puzzleOf(rules, seed, length);
  const text = rows.map(({ guess, exact }) => `${guess} ${exact} ?\n`).join("");
  const { stdout, seconds } = ours("review - --pegs 16 --symbols 0123456789 --json", text);
  const { next } = JSON.parse(stdout);
  const isSolved = next && rows.every((row) => score(rules, next, row.guess).exact === row.exact);
  return { isSolved, seconds };
}

export async function benchLarge() {
  printHeader("pegs × colours", "games", "slowest move of `crack`", "memory");
  for (const [pegs, colors, games] of TIMED) {
    const rules = createRules({ pegs, colors });
    const times = [];
    for (const seed of seeds(games))
      times.push(await slowestMove({ pegs, colors }, drawSecret(rules, { seed })));
    const { megabytes } = arena(pegs, colors, 2);
    printRow(`${pegs}×${colors}`, games, inSeconds(Math.max(...times)), `${megabytes} MB`);
  }
  printHeader("rows of a puzzle", "solved", "median", "slowest");
  for (const length of [22, 28]) {
    const runs = seeds(10).map((seed) => timePuzzle(seed, length));
    const times = runs.map(({ seconds }) => seconds);
    const solved = `${runs.filter(({ isSolved }) => isSolved).length} of ${runs.length}`;
    printRow(length, solved, inSeconds(median(times)), inSeconds(Math.max(...times)));
  }
}
