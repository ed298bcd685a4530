// The one loop of play, crack and assist: it turns lines into the session's actions.
import type { Action, Session } from "../../game/session.js";
import { gameOf, steps } from "../../game/session.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, demand, ProblemError } from "../../rules/problem.js";
import { normalize } from "../../rules/text.js";
import { messageOf } from "../errors.js";
import { say, wrapped } from "../system/output.js";
import { describeInput, describeRules } from "./intro.js";
import type { Reply } from "./prompt.js";
import { type Prompt, reasonFor } from "./prompt.js";

/** What a line does. A word that only shows something gives no action. */
export type Command = () => readonly Action[] | "quit" | Promise<readonly Action[]>;

export interface Word {
  /** The word, and then the names of what follows it. */
  readonly usage: string;
  readonly meaning: string;
  /** Reads the rest of the line. */
  parse(session: Session, rest: string): Reply<Command>;
}

export interface Question {
  readonly text: string;
  /** Reads the line as a move. */
  parse(line: string): Parsed<Command>;
}

export interface Dialogue<S extends Session> {
  readonly words: readonly Word[];
  /** Shows the position. */
  pose(session: S): Question | Promise<Question>;
  /** Told of each new session. `isMoved` unless its rows are the same. */
  changed(session: S, isMoved: boolean): void | Promise<void>;
}

/** A word that stands alone on its line. */
export function plainWord(
  usage: string,
  meaning: string,
  act: (session: Session) => ReturnType<Command>,
): Word {
  return {
    usage,
    meaning,
    parse: (session, rest) => (rest ? `Nothing follows ${usage}.` : accept(() => act(session))),
  };
}

/** `before` is what an undo takes back first. */
export function undoWords(before: (session: Session) => Action[] = () => []): Word[] {
  return [
    plainWord("undo", "takes back the last row or correction", (now) => [
      ...before(now),
      { kind: "undo" },
    ]),
    plainWord("redo", "brings back what undo took", () => [{ kind: "redo" }]),
  ];
}

function withCommonWords(own: readonly Word[]): Word[] {
  const help = plainWord("help", "shows this text", ({ rules }) => {
    const lines = words.map(({ usage, meaning }) => `${usage.padEnd(12)} ${meaning}`);
    say(...describeRules(rules), "", ...describeInput(rules), "", ...lines);
    return [];
  });
  const words = [help, ...own, plainWord("quit", "leaves, and so does Ctrl-D", () => "quit")];
  return words;
}

/** Inside a game, a problem such as a limit passed is a message, and the game goes on. */
export async function orSay<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    say(wrapped(messageOf(error)));
    return undefined;
  }
}

/** A valid move wins over a word. */
function parseLine(
  session: Session,
  question: Question,
  words: readonly Word[],
  line: string,
): Reply<Command> {
  const move = question.parse(line);
  if (move.ok) return move;
  const [first = "", ...rest] = normalize(line).split(/\s+/);
  const word = words.find(({ usage }) => normalize(usage).split(" ")[0] === first);
  if (word) return word.parse(session, rest.join(" "));
  // Letters of which half or more are no symbols, as in "exit", were meant as a word.
  const strangers = [...first].filter((letter) => !session.rules.symbols.includes(letter));
  const resemblesWord = /^[\p{L}?]+$/u.test(first) && 2 * strangers.length >= first.length;
  return resemblesWord ? `${reasonFor(move)} Type help for the words.` : move;
}

/** The session that it returns is still "playing" only after a quit. */
export async function converse<S extends Session>(
  prompt: Prompt,
  start: S,
  dialogue: Dialogue<S>,
): Promise<S> {
  const words = withCommonWords(dialogue.words);
  let session = start;
  let posed: Question | undefined;
  while (gameOf(session).outcome === "playing") {
    const question = posed ?? (await dialogue.pose(session));
    const command = await prompt.ask(question.text, (line) =>
      parseLine(session, question, words, line),
    );
    const actions = command ? ((await orSay(command)) ?? []) : "quit";
    if (actions === "quit") break;
    const next = (await orSay(() => demand(steps(session, actions)))) ?? session;
    const isMoved = next.edits !== session.edits || next.done !== session.done;
    if (next !== session) await dialogue.changed(next, isMoved);
    [session, posed] = [next, isMoved ? undefined : question];
  }
  return session;
}
