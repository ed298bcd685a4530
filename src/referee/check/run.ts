// One run of a program that talks to a person, in a terminal of its own. A line is typed only when the
// program waits for it.
import { tmpdir } from "node:os";
import { Child } from "../process.js";
import type { Launch } from "../sandbox/launch.js";
import { launchOf } from "../sandbox/launch.js";
import type { Shown } from "./screen.js";
import { Emulator } from "./screen.js";
import { Watcher } from "./waiting.js";

/** A program that prints more than this between two lines floods. */
const MOST_BYTES = 2 ** 17;
const MOST_TRANSCRIPT = 20_000;
/** Where no read can be seen, a program waits once it has been quiet so long: at a prompt that it has waited at before, or else. */
const QUIET_MS = { known: 15, other: 900 } as const;
/** A run that is to confirm a finding gets this many times the time for everything. */
const PATIENCE = 3;

export interface Output extends Shown {
  readonly state: "waiting" | "exit" | "crash" | "hang" | "flood";
  /** Whether the line was shown as it was typed. If not, the program may take each key as it comes. */
  readonly isEchoed?: boolean;
}

const TRACE =
  /^(?:Exception in thread|Traceback \(most recent call last\)|Unhandled exception|panic:|terminate called)|^\s+at .*:\d+\)?$|^\S+:\d+:in .*Error\)$|Segmentation fault|stack smashing/m;

/** What the runs of one program share. */
export class Runner {
  readonly emulator: Emulator = new Emulator();
  /** The last lines at which it has waited, without their numbers. */
  readonly prompts = new Set<string>();

  constructor(
    readonly launch: Launch,
    readonly timeoutMs: number,
    readonly signal?: AbortSignal,
  ) {}
}

export class Run {
  transcript = "";

  private readonly child: Child;
  private readonly watcher: Watcher;
  private chunks: Buffer[] = [];
  private bytes = 0;
  private lastOutput = performance.now();
  private hasBeenReading = false;

  constructor(
    private readonly runner: Runner,
    private readonly isPatient = false,
  ) {
    runner.signal?.throwIfAborted();
    this.child = Child.inTerminal(runner.launch, (chunk) => {
      this.chunks.push(chunk);
      this.bytes += chunk.length;
      this.lastOutput = performance.now();
      return this.bytes <= MOST_BYTES;
    });
    this.watcher = new Watcher(this.child.pid ?? 0);
  }

  private prompt(): string {
    const end = Buffer.concat(this.chunks.slice(-20)).toString().trimEnd();
    return end.slice(end.lastIndexOf("\n") + 1).replace(/\d+/g, "");
  }

  private async settle(isTyped: boolean): Promise<Output["state"]> {
    const { child, runner } = this;
    const patience = this.isPatient ? PATIENCE : 1;
    const begun = performance.now();
    let lastBusy = begun;
    for (let looks = 0; !runner.signal?.aborted; looks++) {
      const now = performance.now();
      if (this.bytes > MOST_BYTES) return "flood";
      if (child.isClosed)
        return child.ending?.kind === "exit" && child.ending.status === 0 ? "exit" : "crash";
      // Until its echo is back, the line may not have reached the program.
      const hasLine = !isTyped || this.bytes > 0 || now - begun > 300;
      const activity = hasLine ? this.watcher.activity(looks % 20 < 19) : "busy";
      if (activity === "reading") {
        this.hasBeenReading = true;
        child.drain();
        return "waiting";
      }
      if (activity === "busy" || this.hasBeenReading) lastBusy = now;
      const quiet = now - Math.max(this.lastOutput, lastBusy);
      const isKnown = quiet > QUIET_MS.known * patience ** 2 && runner.prompts.has(this.prompt());
      // A program that has shown nothing yet may be starting still.
      if (isKnown || quiet > QUIET_MS.other * patience * (isTyped || this.bytes > 0 ? 1 : 3)) {
        if (this.prompt()) runner.prompts.add(this.prompt());
        return "waiting";
      }
      if (now - begun > runner.timeoutMs * patience && quiet < QUIET_MS.known) return "hang";
      const { bytes } = this;
      // A start takes long and prints at its end, so it is not looked at often.
      const pause = bytes === 0 && !isTyped ? 25 : 1 + (now - Math.max(begun, this.lastOutput)) / 4;
      await child.waitFor(
        Math.min(pause, 50),
        () => this.bytes > bytes || child.isClosed || undefined,
      );
    }
    this.stop();
    throw runner.signal?.reason;
  }

  /** Types the line, if there is one, and returns what comes until the program waits again or ends. */
  async ask(line?: string): Promise<Output> {
    if (line !== undefined) {
      this.watcher.beforeLine();
      this.child.write(`${line}\r`);
    }
    const state = await this.settle(line !== undefined);
    const printed = Buffer.concat(this.chunks).subarray(0, state === "flood" ? 2000 : undefined);
    [this.chunks, this.bytes] = [[], 0];
    const shown = await this.runner.emulator.show(printed.toString());
    const lines = shown.text.split("\n");
    const echo = Number(
      line !== undefined &&
        lines.length > 1 &&
        (line ? lines[0]?.endsWith(line) : !lines[0]?.trim()),
    );
    const text = lines.slice(echo).join("\n");
    const all = this.transcript + (line === undefined ? "" : `${line}\n`) + text;
    this.transcript =
      all.length > MOST_TRANSCRIPT
        ? `${all.slice(0, 4000)}\n[…]\n${all.slice(4100 - MOST_TRANSCRIPT)}`
        : all;
    // A program may end with a status of its own, and a thread may die without ending the program.
    const { ending } = this.child;
    const isSignal = ending?.kind === "exit" && (ending.status ?? 0) > 125 && ending.status !== 255;
    const isCrash = TRACE.test(text)
      ? state === "exit" || state === "crash"
      : state === "crash" && (!text.trim() || isSignal || line === undefined);
    return {
      text,
      paints: shown.paints.slice(echo),
      isEchoed: echo === 1,
      state: isCrash ? "crash" : state === "crash" ? "exit" : state,
    };
  }

  /** Types line after line, as long as the program waits. It returns the last output. */
  async type(lines: readonly string[]): Promise<Output> {
    let output: Output = { text: "", paints: [], state: "waiting" };
    for (const line of lines) if (output.state === "waiting") output = await this.ask(line);
    return output;
  }

  /** It never gets the end of its input, at which many programs would loop. */
  stop(): void {
    this.child.stop();
  }
}

/** Whether a program's output arrives from a terminal. Where it does not, every pupil's would seem to die. */
export async function hasTerminals(): Promise<boolean> {
  const launch = launchOf("echo ready", {
    folder: tmpdir(),
    isSandboxed: false,
    isWritable: false,
  });
  try {
    const run = new Run(new Runner(launch, 10_000), true);
    return (await run.ask().finally(() => run.stop())).text.includes("ready");
  } catch {
    return false;
  }
}
