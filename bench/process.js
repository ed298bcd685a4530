// Runs and times whole processes.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../dist/mastermind.js", import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), "mastermind-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// Node parses any extra certificates as it starts, which has nothing to do with this program.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const env = { ...inherited, MASTERMIND_HOME: scratch };

export const wordsOf = (args) => (Array.isArray(args) ? args : args.split(" ").filter(Boolean));

export function isOnPath(program) {
  return process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));
}

export function timed(program, args, input = "") {
  const start = performance.now();
  const result = spawnSync(program, wordsOf(args), {
    input,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

export const ours = (args, input) => timed(process.execPath, [COMMAND, ...wordsOf(args)], input);

/** A run of Node, with its peak resident memory. */
export function withPeak(words) {
  const report =
    'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const result = timed(process.execPath, ["--import", report, ...words]);
  return {
    ...result,
    megabytes: Math.round(Number(result.stderr.trim().split("\n").at(-1)) / 1024),
  };
}

export const peakMemory = (args) => withPeak([COMMAND, ...wordsOf(args)]).megabytes;

export const sum = (values) => values.reduce((all, value) => all + value, 0);

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median seconds of five runs, or of those begun in 20 seconds. Each must print `expected`. */
export function medianTime(args, input, expected) {
  const times = [];
  for (const end = Date.now() + 20_000; times.length < 5 && Date.now() < end; ) {
    const { stdout, stderr, seconds } = ours(args, input);
    if (!expected.test(stdout + stderr)) throw new Error(`${args} did not print ${expected}`);
    times.push(seconds);
  }
  return median(times);
}

/** A dialogue. `type` returns what is printed up to the next prompt, and the seconds that took. */
export function converse(args) {
  const child = spawn(process.execPath, [COMMAND, ...wordsOf(args)], { env });
  const chunks = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  async function type(line) {
    const start = performance.now();
    if (line !== undefined) child.stdin.write(`${line}\n`);
    let text = "";
    while (!text.endsWith("-> ")) {
      const { done, value } = await chunks.next();
      if (done) break;
      text += value;
    }
    return { text, seconds: (performance.now() - start) / 1000 };
  }
  return { type, close: () => child.stdin.end() };
}

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...titles) {
  console.log("");
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

export const inSeconds = (seconds) => `${seconds.toPrecision(3)} s`;
