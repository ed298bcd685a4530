// Guesses the first code that fits every answer so far. docs/formats.md has the protocol.
//   mastermind arena --bot "npx tsx examples/bots/bot.ts"
import { createInterface } from "node:readline";

function allCodes(pegs: number, symbols: string, repeats: boolean): string[] {
  if (pegs === 0) return [""];
  return allCodes(pegs - 1, symbols, repeats).flatMap((start) =>
    [...symbols].filter((peg) => repeats || !start.includes(peg)).map((peg) => start + peg),
  );
}

/** The answer as the arena writes it: exact, then partial. */
function score(secret: string, guess: string): string {
  const exact = [...guess].filter((peg, at) => peg === secret[at]).length;
  const unpaired = [...guess].reduce((rest, peg) => rest.replace(peg, ""), secret);
  return `${exact} ${secret.length - unpaired.length - exact}`;
}

let codes: string[] = [];
let fitting: string[] = [];
let gameLine = "";
let win = "";

for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith("game ")) {
    if (line !== gameLine) {
      const rules = Object.fromEntries(line.split(" ").map((pair) => pair.split("=")));
      codes = allCodes(Number(rules.pegs), rules.symbols, rules.repeats === "all");
      gameLine = line;
      win = `${rules.pegs} 0`;
    }
    fitting = codes;
  } else if (line === win || line === "lost") {
    continue;
  } else {
    const [guess = ""] = fitting;
    fitting = fitting.filter((code) => score(code, guess) === line);
  }
  console.log(fitting[0]);
}
