// The classic assignment, as a pupil might hand it in. It counts a colour twice.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const code = Array.from({ length: 4 }, () => "ABCDEF"[Math.floor(6 * Math.random())]).join("");

function score(guess) {
  const exact = [...guess].filter((peg, at) => peg === code[at]).length;
  const shared = [...guess].filter((peg) => code.includes(peg)).length;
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
