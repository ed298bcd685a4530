// An outside program as a player: it speaks the protocol, and is started anew after a breakdown.
import { LOST, MOST_LINE_LENGTH, makeAnswerLine, makeGameLine } from "../formats/protocol.js";
import type { Answer } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";
import { grouped } from "../words/text.js";
import type { Silence } from "./bot-process.js";
import { BotProcess } from "./bot-process.js";
import type { Fault, Move, Player } from "./referee.js";

/** How long a bot has to exit after the end of its input. */
const EXIT_MS = 1000;
/** stderr is a pipe of its own, and may lag behind a guess. */
const STDERR_MS = 50;

const FLUSH_HINT =
  "End each guess with a newline, and flush the output: print(guess, flush=True) in Python, " +
  "System.out.flush() in Java, fflush(stdout) in C. If the bot is only slow, raise --timeout.";
const LOOP_HINT = "One process plays game after game: read on until the input ends.";
/** By the exit statuses of a shell. */
const EXIT_HINTS: Record<number, string> = {
  0: LOOP_HINT,
  126: "The file cannot be run. Put its interpreter first, or make it executable.",
  127: "The command was not found. A file in this folder needs ./ before its name.",
};

function explain(silence: Silence, seconds: number): Fault {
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
            hint: EXIT_HINTS[silence.status],
          };
  }
}

export class BotPlayer implements Player {
  private readonly gameLine: string;
  private bot: BotProcess | undefined;
  private isBroken = false;
  /** The last line of a game waits for the first of the next, as one write is faster than two. */
  private unsent = "";

  constructor(
    rules: Rules,
    private readonly command: string,
    private readonly seconds: number,
  ) {
    this.gameLine = makeGameLine(rules);
  }

  async guess(answer?: Answer): Promise<Move> {
    if (!this.bot || this.isBroken) {
      await this.bot?.stop(0);
      this.bot = new BotProcess(this.command);
    }
    this.bot.send(`${this.unsent}${answer ? makeAnswerLine(answer) : this.gameLine}\n`);
    this.unsent = "";
    const line = await this.bot.receive(1000 * this.seconds);
    this.isBroken = typeof line !== "string";
    return typeof line === "string" ? line : { ...explain(line, this.seconds), isBreakdown: true };
  }

  end(answer?: Answer): void {
    this.unsent = `${answer ? makeAnswerLine(answer) : LOST}\n`;
  }

  async stderr(): Promise<string> {
    await new Promise((resolve) => setTimeout(resolve, STDERR_MS));
    return this.bot?.stderr ?? "";
  }

  async leave(): Promise<void> {
    this.bot?.send(this.unsent);
    await this.bot?.stop(this.isBroken ? 0 : EXIT_MS);
  }
}
