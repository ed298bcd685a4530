// The command in a real pseudo-terminal, made by util-linux's `script`, with an emulator as its screen.
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { COMMAND, scratch } from "./command.js";

export const hasScript = /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));

/** An interactive shell, in which `mastermind` is the built command. */
export async function openTerminal(cols = 80, rows = 24) {
  const device = join(scratch(), "device");
  const shell = `tty > ${device}; stty cols ${cols} rows ${rows}; PS1='$ ' exec bash --norc --noediting -i`;
  const env = { ...process.env, TERM: "xterm-256color", NO_COLOR: "", HISTFILE: "" };
  const child = spawn("script", ["-qfc", shell, "/dev/null"], { env });
  onTestFinished(() => child.kill("SIGKILL"));
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  child.stdout.on("data", (bytes) => terminal.write(bytes));

  function lines(from) {
    const buffer = terminal.buffer.active;
    const all = Array.from({ length: buffer.length }, (_, at) => buffer.getLine(at));
    const texts = all
      .slice(from ?? buffer.baseY)
      .map((line) => line.translateToString(true, 0, terminal.cols));
    return texts
      .map((text) => text.trimEnd())
      .join("\n")
      .trimEnd();
  }
  const own = {
    /** What is in view, and that with the scrollback. */
    screen: () => lines(),
    history: () => lines(0),
    shows: (pattern) => expect.poll(own.screen, { timeout: 15_000, interval: 20 }).toMatch(pattern),
    async type(keys, pattern) {
      child.stdin.write(keys);
      await own.shows(pattern);
    },
    command: `"${process.execPath}" "${COMMAND}"`,
    hangUp: () => child.kill("SIGKILL"),
    run: (args, pattern) => own.type(`mastermind ${args}\r`, pattern),
    resize(width, height) {
      terminal.resize(width, height);
      const path = readFileSync(device, "utf8").trim();
      spawnSync("stty", ["-F", path, "cols", `${width}`, "rows", `${height}`]);
    },
  };
  await own.shows(/^\$$/);
  await own.type(`alias mastermind='${own.command}'; printf '\\033c'\r`, /^\$$/);
  return own;
}
