// The classic assignment, as a pupil might hand it in. It passes.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const code = Array.from({ length: 4 }, () => "ABCDEF"[Math.floor(6 * Math.random())]).join("");

function score(guess) {
  const exact = [...guess].filter((peg, at) => peg === code[at]).length;
  const count = (text, color) => text.split(color).length - 1;
  let shared = 0;
  for (const color of new Set(guess)) shared += Math.min(count(code, color), count(guess, color));
  return [exact, shared - exact];
}

let guess = "";
for (let turn = 1; turn <= 10 && guess !== code; ) {
  guess = (await terminal.question(`Guess ${turn}: `)).trim().toUpperCase();
  if (/^[A-F]{4}$/.test(guess)) {
    const [exact, partial] = score(guess);
    console.log(`${exact} exact, ${partial} partial`);
    turn++;
  } else console.log("Invalid. Type four letters from A to F.");
}
console.log(guess === code ? "Congratulations!" : `You lose. The code was ${code}.`);
terminal.close();
