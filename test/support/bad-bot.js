// A bot for 1 peg that guesses the symbols in order, with the fault that its argument names.
import { spawn } from "node:child_process";
import { appendFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

const [fault, log] = process.argv.slice(2);
const note = (text) => log && appendFileSync(log, `${text}\n`);
const hang = () => setTimeout(() => {}, 120_000);

function flood(stream, text) {
  stream.write(text.repeat(10_000), () => setImmediate(flood, stream, text));
}

if (fault.startsWith("parent")) {
  const child = spawn(process.execPath, ["-e", `(${hang})()`], {
    stdio: "inherit",
    detached: fault === "parent-hang",
  });
  note(`${process.pid}\n${child.pid}`);
  if (fault === "parent-crash") process.exit(1);
}
if (fault === "flood-stderr") flood(process.stderr, "noise\n");

const instead = {
  crash() {
    writeSync(2, `${"early\n".repeat(5000)}\x1b[31mlast\b words ${"w".repeat(100)}\n`);
    process.exit(3);
  },
  hang,
  "parent-hang": hang,
  nonsense: () => console.log("My guess: \x1b[2J"),
  "flood-comments": () => flood(process.stdout, "# thinking\n\n"),
  "flood-guesses": () => flood(process.stdout, "A\n"),
  "endless-line": () => flood(process.stdout, "A"),
};

let [turn, games] = [0, 0];
for await (const line of createInterface({ input: process.stdin })) {
  if (fault === "log") note(line);
  if (line === "1 0" && fault === "one-game") process.exit(0);
  if (line === "1 0" || line === "lost") continue;
  turn = line.startsWith("game") ? 0 : turn + 1;
  games += Number(turn === 0);
  const guess = (fault === "varies" && games % 2 ? "EDCBA" : "ABCDEFGHIJ")[turn];
  if (instead[fault]) instead[fault]();
  else if (fault === "crlf") process.stdout.write(`\uFEFF# hm\r\n\r\n ${guess.toLowerCase()} \r\n`);
  else console.log(fault === "illegal" && turn === 2 ? "Z" : guess);
  if (fault === "flood-guesses") break;
}
if (fault === "log") note("the end");
