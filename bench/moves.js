// How long a player waits for a move of `crack`.
import { createRules, score } from "mastermind";
import { converse, inSeconds, printHeader, printRow } from "./process.js";

const GAMES = [
  ["classic", { rules: "classic" }, ["CDAA", "FFEF", "BCDE"]],
  ["classic within 5", { maxGuesses: 5 }, ["CDAA", "FFEF", "BCDE"]],
  ["unique", { rules: "unique" }, ["3451", "6542", "2165"]],
  ["super", { rules: "super" }, ["HGFED", "CAGAH", "EEBEE"]],
  ["4×8", { colors: 8 }, ["HGFE", "CAGA", "EEBE"]],
  ["5×7", { pegs: 5, colors: 7 }, ["GFEDC", "CAGAF", "EEBEE"]],
  ["9×3", { pegs: 9, colors: 3 }, ["CBACBACBA", "ACCBCABBA", "BBBCBBABB"]],
  ["7×7, no repeats", { pegs: 7, colors: 7, repeats: "none" }, ["GFEDCBA", "CAGBFDE", "EGBFACD"]],
  ["7×10", { pegs: 7, colors: 10 }, ["JIHGFED", "CAJAHBF", "EEBEJEI"]],
  ["10×5", { pegs: 10, colors: 5 }, ["EDCBAEDCBA", "CAEADBBECD", "EEBEEACEED"]],
  ["10×10, no repeats", { pegs: 10, colors: 10, repeats: "none" }, ["JIHGFEDCBA", "CAJFHBIEGD"]],
];

export async function slowestMove(options, secret) {
  const rules = createRules({ maxGuesses: 30, ...options });
  const { pegs, symbols, repeats, maxGuesses } = rules;
  const limit = options.rules ? `--rules ${options.rules}` : `--max-guesses ${maxGuesses}`;
  const game = converse(`crack --pegs ${pegs} --symbols ${symbols} --repeats ${repeats} ${limit}`);
  await game.type();
  let slowest = 0;
  for (let line = ""; ; ) {
    const { text, seconds } = await game.type(line);
    slowest = Math.max(slowest, seconds);
    if (text.includes("I found your code")) return slowest;
    const { exact, partial } = score(rules, secret, /My guess \d+: (\w+)/.exec(text)[1]);
    line = `${exact} ${partial}`;
  }
}

export async function benchMoves() {
  printHeader("rules", "slowest move of `crack`");
  for (const [name, options, secrets] of GAMES) {
    const times = [];
    for (const secret of secrets) times.push(await slowestMove(options, secret));
    printRow(name, inSeconds(Math.max(...times)));
  }
}
