// What clusters and schedulers do to a program.
import { expect, test } from "vitest";
import { run, runJson, shell } from "../support/command.js";

const onLinux = test.runIf(process.platform === "linux" && process.arch === "x64");
const limited = (line, env) => shell(`ulimit -v 8000000; ${line}`, undefined, env);
const FLAG = "--disable-wasm-trap-handler";

onLinux("under ulimit -v, solve runs, or names the setting with which it does", () => {
  const { stdout, stderr } = limited("mastermind solve --colors 7");
  expect(stdout + stderr).toMatch(new RegExp(`11228|NODE_OPTIONS=${FLAG}`));
  expect(limited("mastermind solve --colors 7", { NODE_OPTIONS: FLAG }).stdout).toContain("11228");
});

onLinux.each([
  ["play --seed 7", "\\nhint\\nabbf", "in 1 guess"],
  ["play --seed 8 --max-guesses 1", "\\nabbf", "Out of guesses"],
  ["assist", "ABCD 1 2\\nABDC 1 2\\nquit", "Row 3"],
])("under ulimit -v, %s goes on", (call, input, end) => {
  expect(limited(`printf '${input}\\n' | mastermind ${call}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(end),
  });
});

test("many threads bring no warning", () => {
  expect(run("solve --colors 7 --threads 12")).toMatchObject({ status: 0, stderr: "" });
});

test.each(["knuth", "entropy", "simple"])(
  "a sample of %s plays the whole tree's guesses",
  (name) => {
    const tree = run(`solve --pegs 5 --strategy ${name} --max-guesses none --out -`).stdout;
    const { players } = runJson(`arena - ${name} --sample 3000 --seed 1`, tree);
    expect(players[1].histogram).toEqual(players[0].histogram);
  },
);
