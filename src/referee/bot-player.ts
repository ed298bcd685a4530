// An outside program as a player: it speaks the protocol, and is started anew after a breakdown.
import split from "split2";
import {
  isMessage,
  LOST,
  MOST_LINE_LENGTH,
  makeAnswerLine,
  makeGameLine,
} from "../formats/protocol.js";
import type { Answer } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";
import { grouped } from "../words/text.js";
import type { Ending } from "./process.js";
import { Child } from "./process.js";
import type { Fault, GuessOrFault, Player } from "./referee.js";
import type { Launch } from "./sandbox/launch.js";

/** Why no line came. */
type Silence = Ending | { readonly kind: "timeout" | "long-line" };

const MOST_STDERR = 2000;

/** How long a bot has to exit after the end of its input. */
const EXIT_MS = 1000;
/** How long to wait for stderr, which is a separate pipe and may lag behind a guess. */
const STDERR_MS = 50;

const FLUSH_HINT =
  "End each guess with a newline, and flush the output: print(guess, flush=True) in Python, " +
  "System.out.flush() in Java, fflush(stdout) in C. If the bot is only slow, raise --timeout.";
const LOOP_HINT = "One process plays game after game: read on until the input ends.";
const HIDDEN_HINT =
  "The sandbox hides this folder, but for what the command names. Give the bot a folder of its own.";
/** Hints by the shell's exit status. */
const EXIT_HINTS: Record<number, string> = {
  0: LOOP_HINT,
  126: "The file cannot be run. Put its interpreter first, or make it executable.",
  127: "The command was not found. A file in this folder needs ./ before its name.",
};

function explain(silence: Silence, seconds: number, { isFolderHidden }: Launch): Fault {
  switch (silence.kind) {
    case "timeout":
      return { cause: `No guess came within ${seconds} s.`, hint: FLUSH_HINT };
    case "long-line":
      return {
        cause: `A line is longer than ${grouped(MOST_LINE_LENGTH)} characters.`,
        hint: "End each guess with a newline.",
      };
    case "unstarted":
      return { cause: `The bot could not be started: ${silence.message}.` };
    case "exit":
      return silence.status === null
        ? { cause: `The bot was ended by the signal ${silence.signal}.` }
        : {
            cause: `The bot exited with status ${silence.status}.`,
            hint: EXIT_HINTS[silence.status] ?? (isFolderHidden ? HIDDEN_HINT : undefined),
          };
  }
}

export class BotPlayer implements Player {
  private readonly gameLine: string;
  private bot: Child | undefined;
  /** Lines are read on demand, so a bot that floods its output fills the pipe and blocks. */
  private lines = split();
  private errors = "";
  private isBroken = false;
  /** The last line of a game waits for the first of the next, as one write is faster than two. */
  private unsent = "";

  constructor(
    rules: Rules,
    private readonly launch: Launch,
    private readonly seconds: number,
  ) {
    this.gameLine = makeGameLine(rules);
  }

  private start(): Child {
    this.bot?.stop();
    this.errors = "";
    this.lines = split((line: string) => (isMessage(line) ? line : undefined), {
      maxLength: MOST_LINE_LENGTH,
    });
    const bot = Child.onPipes(this.launch, (stdout, stderr) => {
      stdout.pipe(this.lines);
      stderr.setEncoding("utf8").on("data", (text: string) => {
        this.errors = (this.errors + text).slice(-MOST_STDERR);
      });
    });
    for (const event of ["readable", "end", "error"]) this.lines.on(event, () => bot.wake());
    return bot;
  }

  async guess(answer?: Answer): Promise<GuessOrFault> {
    if (!this.bot || this.isBroken) this.bot = this.start();
    const { bot, lines } = this;
    bot.write(`${this.unsent}${answer ? makeAnswerLine(answer) : this.gameLine}\n`);
    this.unsent = "";
    const found = await bot.waitFor<string | Silence>(1000 * this.seconds, () => {
      const silence = lines.errored
        ? { kind: "long-line" }
        : bot.isClosed && !lines.readable
          ? bot.ending
          : undefined;
      return lines.read() ?? silence;
    });
    const line = found ?? bot.ending ?? { kind: "timeout" };
    this.isBroken = typeof line !== "string";
    return typeof line === "string"
      ? line
      : { ...explain(line, this.seconds, this.launch), isBreakdown: true };
  }

  end(answer?: Answer): void {
    this.unsent = `${answer ? makeAnswerLine(answer) : LOST}\n`;
  }

  async stderr(): Promise<string> {
    await new Promise((resolve) => setTimeout(resolve, STDERR_MS));
    return this.errors;
  }

  async leave(): Promise<void> {
    this.bot?.write(this.unsent);
    this.bot?.endInput();
    await this.bot?.waitFor(this.isBroken ? 0 : EXIT_MS, () => this.bot?.ending);
    this.bot?.stop();
  }
}
