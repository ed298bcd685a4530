// One run of an outside program. Whatever it prints, only a bounded amount is kept.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { onExit } from "signal-exit";
import split from "split2";
import { isMessage, MOST_LINE_LENGTH } from "../formats/protocol.js";
import { AS_LEADER, killTree } from "./process-tree.js";

const MOST_STDERR = 2000;
/** A program that is this many bytes behind with its input is not reading it. */
const MOST_UNREAD = 2 ** 16;

/** Why no line came. */
export type Silence =
  | { readonly kind: "timeout" }
  | { readonly kind: "long-line" }
  | { readonly kind: "unstarted"; readonly message: string }
  | { readonly kind: "exit"; readonly status: number | null; readonly signal: string | null };

export class BotProcess {
  /** The end of what it has written to stderr. */
  stderr = "";

  private readonly child: ChildProcessWithoutNullStreams;
  /** Read on demand, so that a flood fills the pipe and blocks the program. */
  private readonly lines = split((line: string) => (isMessage(line) ? line : undefined), {
    maxLength: MOST_LINE_LENGTH,
  });
  private readonly unwatch: () => void;
  private ending: Silence | undefined;
  private isClosed = false;
  private isKilled = false;
  private wake: () => void = () => {};

  constructor(command: string) {
    this.child = spawn(command, { shell: true, ...AS_LEADER });
    this.unwatch = onExit(() => this.kill());
    const { child, lines } = this;
    child.on("error", ({ message }) => this.close({ kind: "unstarted", message }));
    child.on("exit", (status, signal) => {
      this.ending ??= { kind: "exit", status, signal };
      // Children that it left running would hold its pipes open.
      this.kill();
      this.wake();
    });
    child.on("close", () => this.close());
    // A broken pipe means that it has ended or is deaf, and either shows when a line is due.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-MOST_STDERR);
    });
    child.stdout.pipe(lines);
    lines.on("readable", () => this.wake()).on("end", () => this.wake());
    lines.on("error", () => this.close({ kind: "long-line" }));
  }

  send(text: string): void {
    if (this.child.stdin.writableLength < MOST_UNREAD) this.child.stdin.write(text);
  }

  /** The next line that is neither blank nor a comment. */
  async receive(ms: number): Promise<string | Silence> {
    const line = await this.waitFor(ms, () => {
      const next: string | null = this.lines.read();
      return next ?? (this.isClosed && !this.lines.readable ? this.ending : undefined);
    });
    return line ?? this.ending ?? { kind: "timeout" };
  }

  /** Ends its input, gives it `ms` to exit, and then ends it together with its children. */
  async stop(ms: number): Promise<void> {
    this.child.stdin.end();
    await this.waitFor(ms, () => this.ending);
    this.kill();
    this.unwatch();
    for (const stream of this.child.stdio) stream?.destroy();
  }

  /** The first thing that `look` finds, now or after any event within `ms`. */
  private waitFor<T>(ms: number, look: () => T | undefined): T | Promise<T | undefined> {
    return (
      look() ??
      new Promise((resolve) => {
        const settle = (value: T | undefined): void => {
          this.wake = () => {};
          clearTimeout(timer);
          clearImmediate(lastLook);
          resolve(value);
        };
        let lastLook: NodeJS.Immediate | undefined;
        // If it was the arena that stood still, as after Ctrl-Z, a line may be waiting in the pipe.
        const timer = setTimeout(() => {
          lastLook = setImmediate(() => settle(look()));
        }, ms);
        this.wake = () => {
          const value = look();
          if (value !== undefined) settle(value);
        };
      })
    );
  }

  private close(ending?: Silence): void {
    this.ending ??= ending;
    this.isClosed = true;
    this.wake();
  }

  /** Only once: after that, the number of the group may be another's. */
  private kill(): void {
    const { pid } = this.child;
    if (this.isKilled || pid === undefined) return;
    this.isKilled = true;
    killTree(pid);
  }
}
