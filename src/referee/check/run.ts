// One run of a program that talks to a person. It gets a terminal of its own from `script`, as many
// programs hold their output back through a pipe. A line is typed only when the program waits for it.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { closeSync, constants, openSync, writeSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { onExit } from "signal-exit";
import { AS_LEADER, killTree } from "../process-tree.js";
import { terminalOf, Watcher } from "./waiting.js";

/** A program that prints more than this between two lines floods. */
const MOST_REPLY = 2 ** 17;
const MOST_TRANSCRIPT = 20_000;
/** Written to the program's terminal once it waits. When it arrives, so has all that was printed. */
const MARK = "\x1b]7777\x07";
/** Where /proc shows no read, a program waits once it has been quiet so long: after a prompt, or else. */
const QUIET_MS = { idle: [12, 400], unknown: [60, 600] } as const;

export interface Reply {
  /** What it printed, without escape codes and the echo of the line. */
  readonly text: string;
  readonly state: "waiting" | "exit" | "crash" | "hang" | "flood";
}

const TRACE =
  /^(?:Exception in thread|Traceback \(most recent call last\)|Unhandled exception|panic:)|^\s+at .*:\d+\)?$|Segmentation fault/m;

let hasScript: boolean | undefined;

function start(command: string, cwd: string, isBare: boolean): ChildProcessWithoutNullStreams {
  const env = {
    ...process.env,
    TERM: "dumb",
    NO_COLOR: "1",
    SHELL: "/bin/sh",
    PYTHONUNBUFFERED: "1",
  };
  const options = { ...AS_LEADER, cwd, env };
  hasScript ??= /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));
  if (isBare || !hasScript) return spawn(command, { ...options, shell: true });
  return spawn("script", ["-qefc", `echo $$\n${command}`, "/dev/null"], options);
}

function cleaned(raw: string): string {
  return stripVTControlCharacters(raw.replaceAll(MARK, "")).replace(/\r+\n?/g, "\n");
}

export class Run {
  transcript = "";

  private readonly child: ChildProcessWithoutNullStreams;
  private readonly hasTerminal: boolean;
  private readonly unwatch: () => void;
  /** The shell inside the terminal, which leads a group of its own. */
  private leader: number | undefined;
  private watcher: Watcher | undefined;
  private output = "";
  private lastOutput = performance.now();
  private status: number | undefined;
  private hasBeenReading = false;
  private isKilled = false;
  private wake: () => void = () => {};

  /** A bare run, such as a build, has no terminal and no input. */
  constructor(
    command: string,
    folder: string,
    private readonly timeoutMs: number,
    private readonly isBare = false,
  ) {
    const child = start(command, folder, isBare);
    this.child = child;
    this.hasTerminal = !isBare && hasScript === true;
    if (!this.hasTerminal && child.pid) this.watcher = new Watcher(child.pid);
    this.unwatch = onExit(() => this.kill());
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => this.take(text));
    child.stdin.on("error", () => {});
    if (isBare) child.stdin.end();
    child.on("error", ({ message }) => this.take(message));
    // Children that it left running would hold its pipes open.
    child.on("exit", () => this.kill());
    child.on("close", (status) => {
      this.status = status ?? 1;
      this.wake();
    });
  }

  private take(text: string): void {
    // Past the limit, a build keeps its end, and a game is stopped.
    this.output = this.isBare ? (this.output + text).slice(-MOST_TRANSCRIPT) : this.output + text;
    if (this.output.length > MOST_REPLY)
      for (const stream of [this.child.stdout, this.child.stderr]) stream.pause();
    const first = this.hasTerminal && !this.leader && /^(\d+)\r\n/.exec(this.output);
    if (first) {
      this.leader = Number(first[1]);
      this.watcher = new Watcher(this.leader);
      this.output = this.output.slice(first[0].length);
    }
    this.lastOutput = performance.now();
    this.wake();
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private mark(): boolean {
    try {
      const path = this.leader ? terminalOf(this.leader) : undefined;
      if (!path?.startsWith("/dev/pts/")) return false;
      const terminal = openSync(
        path,
        constants.O_WRONLY | constants.O_NOCTTY | constants.O_NONBLOCK,
      );
      try {
        writeSync(terminal, MARK);
      } finally {
        closeSync(terminal);
      }
      return true;
    } catch {
      return false;
    }
  }

  private async settle(isTyped: boolean): Promise<Reply["state"]> {
    const begun = performance.now();
    let [isMarked, lastBusy] = [false, begun];
    for (let looks = 0; ; looks++) {
      const now = performance.now();
      if (this.output.length > MOST_REPLY) return "flood";
      if (this.status !== undefined) return this.status === 0 ? "exit" : "crash";
      if (isMarked && this.output.includes(MARK)) return "waiting";
      // Until its echo is back, the line may not have reached the program.
      const hasLine = !isTyped || this.output.length > 0 || now - begun > 300;
      const activity =
        hasLine && !isMarked && !this.isBare ? this.watcher?.activity(looks % 20 < 19) : "busy";
      if (activity === "reading") {
        this.hasBeenReading = true;
        isMarked = this.mark();
        if (!isMarked && now - this.lastOutput > QUIET_MS.idle[0]) return "waiting";
      } else if ((activity === "idle" || activity === "unknown") && !this.hasBeenReading) {
        const quiet = now - Math.max(this.lastOutput, lastBusy);
        const isPrompt = /[:>?\])] *$/.test(cleaned(this.output.slice(-200)));
        const isSilent = !isTyped && this.output === "";
        if (quiet > QUIET_MS[activity][isPrompt ? 0 : 1] * (isSilent ? 5 : 1)) return "waiting";
      } else lastBusy = now;
      if (now - begun > this.timeoutMs) return "hang";
      // A start takes long and prints at its end, so it is not looked at often.
      await this.pause(
        this.output === "" && !isTyped ? 25 : 1 + (now - Math.max(begun, this.lastOutput)) / 4,
      );
    }
  }

  /** Types the line, if there is one, and returns what comes until the program waits again or ends. */
  async ask(line?: string): Promise<Reply> {
    if (line !== undefined) this.watcher?.beforeLine();
    if (line !== undefined) this.child.stdin.write(`${line}\n`);
    const state = await this.settle(line !== undefined);
    const printed = cleaned(this.output.slice(0, state === "flood" ? 2000 : undefined));
    this.output = "";
    const echo = line === undefined ? "" : `${line}\n`;
    const text =
      this.hasTerminal && printed.startsWith(echo) ? printed.slice(echo.length) : printed;
    const all = this.transcript + echo + text;
    this.transcript =
      all.length > MOST_TRANSCRIPT
        ? `${all.slice(0, 4000)}\n[…]\n${all.slice(4100 - MOST_TRANSCRIPT)}`
        : all;
    // A program may end with a status of its own, and a thread may die without ending the program.
    const isCrash = TRACE.test(text)
      ? state === "exit" || state === "crash"
      : state === "crash" &&
        (this.isBare || !text.trim() || (this.status ?? 0) > 125 || line === undefined);
    return { text, state: isCrash ? "crash" : state === "crash" ? "exit" : state };
  }

  /** It never gets the end of its input, at which many programs would loop. */
  stop(): void {
    this.kill();
    this.unwatch();
    for (const stream of this.child.stdio) stream?.destroy();
  }

  /** Only once: after that, the number of a group may be another's. */
  private kill(): void {
    if (this.isKilled) return;
    this.isKilled = true;
    // While `script` lives, the shell is among its descendants.
    const pid = this.hasTerminal && this.child.exitCode !== null ? this.leader : this.child.pid;
    if (pid) killTree(pid);
  }
}
