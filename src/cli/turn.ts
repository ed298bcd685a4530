import { type Interruption, move, type Turn } from "../game/loop.js";
import type { MasterMind } from "../game/mastermind.js";
import { accept, type Parsed, refuse, UsageError } from "../rules/parsed.js";
import type { Rules } from "../rules/rules.js";
import { normalize } from "../rules/text.js";
import { describeInput, describeRules } from "./help.js";
import { say, wrapped } from "./output.js";
import type { Prompt } from "./prompt.js";

/** What a word does. If it returns nothing, the turn goes on. */
export type Action = () => Interruption | undefined | Promise<Interruption | undefined>;

export interface Word {
  /** The word, and then the names of what follows it. */
  readonly usage: string;
  readonly meaning: string;
  /** Reads the rest of the line. */
  parse(game: MasterMind, rest: string): Parsed<Action>;
}

/** A word that stands alone on its line. */
export function plainWord(
  usage: string,
  meaning: string,
  act: (game: MasterMind) => ReturnType<Action>,
): Word {
  return {
    usage,
    meaning,
    parse: (game, rest) => (rest ? refuse(`Nothing follows ${usage}.`) : accept(() => act(game))),
  };
}

export function undoWord(undo: (game: MasterMind) => MasterMind | undefined): Word {
  return plainWord("undo", "takes back the last row", (game) => {
    const earlier = undo(game);
    if (earlier) return { kind: "revise", game: earlier };
    say("There is no row to take back.");
    return undefined;
  });
}

const QUIT: Interruption = { kind: "quit" };

/** A mode's own words, between `help` and `quit`. */
function withCommonWords(own: readonly Word[]): Word[] {
  const help = plainWord("help", "shows this text", ({ rules }) => {
    const lines = words.map(({ usage, meaning }) => `${usage.padEnd(12)} ${meaning}`);
    say(...describeRules(rules), "", ...describeInput(rules), "", ...lines);
    return undefined;
  });
  const words = [help, ...own, plainWord("quit", "leaves, and so does Ctrl-D", () => QUIT)];
  return words;
}

/** A refusal inside a game, such as a limit passed, is a message, and the game goes on. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    say(wrapped(error.message));
    return undefined;
  }
}

/** Letters of which half or more are no symbols, as in "exit". */
function resemblesWord({ symbols }: Rules, text: string): boolean {
  const strangers = [...text].filter((letter) => !symbols.includes(letter));
  return /^[\p{L}?]+$/u.test(text) && 2 * strangers.length >= text.length;
}

/** Asks the player for a move, and serves the words that do not end the turn. */
export async function askTurn<T>(
  prompt: Prompt,
  game: MasterMind,
  question: string,
  parseMove: (line: string) => Parsed<T>,
  ownWords: readonly Word[],
): Promise<Turn<T>> {
  const words = withCommonWords(ownWords);
  function parse(line: string): Parsed<Turn<T> | Action> {
    // A valid move wins over a word.
    const parsed = parseMove(line);
    if (parsed.ok) return accept(move(parsed.value));
    const [first = "", ...rest] = normalize(line).split(/\s+/);
    const word = words.find(({ usage }) => normalize(usage).split(" ")[0] === first);
    if (word) return word.parse(game, rest.join(" "));
    return resemblesWord(game.rules, first)
      ? refuse(`${parsed.cause} Type help for the words.`)
      : parsed;
  }
  for (;;) {
    const typed = (await prompt.ask(question, parse)) ?? QUIT;
    const turn = typeof typed === "function" ? await attempt(typed) : typed;
    if (turn) return turn;
  }
}
