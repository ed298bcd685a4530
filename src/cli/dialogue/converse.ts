// The one loop of play, crack and assist: it turns lines into the session's actions.
import { masterOf } from "../../game/codemaker.js";
import type { Board } from "../../game/mastermind.js";
import { viewOf } from "../../game/mastermind.js";
import type { Action, Session } from "../../game/session.js";
import { gameOf, standingOf, steps } from "../../game/session.js";
import { letterOf } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import { accept, demand, ProblemError } from "../../rules/problem.js";
import { normalize } from "../../rules/text.js";
import { showBoard } from "../draw/board.js";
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
  /** Said once, above the prompt. */
  readonly title?: readonly string[];
  readonly text: string;
  /** Reads the line as a move. */
  parse(line: string): Reply<Command>;
}

export interface Dialogue<S extends Session> {
  readonly board: Board;
  readonly words: readonly Word[];
  greet?(): void;
  /** Says what there is to say about the position, below its board. */
  pose(session: S): Question | Promise<Question>;
  /** Told of each new session. */
  changed(session: S): void | Promise<void>;
  /** The result of a game that is over. */
  ending(session: S): string[];
  /** What a terminal shows of that game besides. It may take a while. */
  afterword?(session: S): Promise<string[]>;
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

/** Whether typing the word would play it as a guess, as "help" would with 20 colours. */
function isGuess({ mode, rules }: Session, word: string): boolean {
  return mode === "play" && PegArray.parse(rules, "guess", word).ok;
}

function warnOfClashes(session: Session, words: readonly Word[]): void {
  const clashes = words.map(({ usage }) => usage).filter((word) => isGuess(session, word));
  if (clashes.length === 0) return;
  const slashed = clashes.map((word) => `/${word}`).join(", ");
  say(wrapped(`Some words are codes here, so type them with a slash: ${slashed}.`));
}

/** A valid move wins over a word. After a slash, a word is no code. */
function parseLine(
  session: Session,
  question: Question,
  words: readonly Word[],
  line: string,
): Reply<Command> {
  const move = question.parse(line);
  if (typeof move !== "string" && move.ok) return move;
  const [first = "", ...rest] = normalize(line).replace(/^\//, "").split(/\s+/);
  const word = words.find(({ usage }) => normalize(usage).split(" ")[0] === first);
  if (word) return word.parse(session, rest.join(" "));
  // Letters of which half or more are no symbols, as in "exit", were meant as a word.
  const strangers = [...first].filter((letter) => !session.rules.symbols.includes(letter));
  const resemblesWord =
    /^[\p{L}?]+$/u.test(first) && !letterOf(first) && 2 * strangers.length >= first.length;
  const help = isGuess(session, "help") ? "/help" : "help";
  return resemblesWord ? `${reasonFor(move)} Type ${help} for the words.` : move;
}

/** The session that it returns is still "playing" only after a quit. */
export async function converse<S extends Session>(
  prompt: Prompt,
  start: S,
  dialogue: Dialogue<S>,
): Promise<S> {
  const words = withCommonWords(dialogue.words);
  const screen = prompt.openScreen();
  function show(session: S): void {
    const { game, waiting } = standingOf(session);
    const view = viewOf(game, masterOf(session.codemaker, game));
    // The screen shows the rows that wait too. Below each other, a board follows only a change.
    if (screen)
      screen.setBoard(dialogue.board, {
        ...view,
        rows: [...view.rows, ...waiting],
        waiting: view.rows.length,
      });
    else if (waiting.length === 0 && (session !== start || session.mode !== "crack")) {
      showBoard(dialogue.board, view);
    }
  }
  async function pose(session: S): Promise<Question> {
    if (screen) return screen.setPosition(() => dialogue.pose(session));
    const question = await dialogue.pose(session);
    say(...(question.title ?? []));
    return question;
  }

  let session = start;
  let posed: Question | undefined;
  dialogue.greet?.();
  warnOfClashes(session, words);
  show(session);
  while (gameOf(session).outcome === "playing") {
    const question = posed ?? (await pose(session));
    const command = await prompt.ask(question.text, (line) =>
      parseLine(session, question, words, line),
    );
    const actions = command ? ((await orSay(command)) ?? []) : "quit";
    if (actions === "quit") {
      prompt.closeScreen();
      return session;
    }
    const next = (await orSay(() => demand(steps(session, actions)))) ?? session;
    const isMoved = next.edits !== session.edits || next.done !== session.done;
    if (isMoved) show(next);
    if (next !== session) await dialogue.changed(next);
    [session, posed] = [next, isMoved ? undefined : question];
  }

  say(...dialogue.ending(session));
  screen?.draw();
  const afterword = (await orSay(() => dialogue.afterword?.(session))) ?? [];
  // The board and the result come last on the screen, so that they stay in view.
  if (screen) prompt.closeScreen([...afterword], true);
  else if (afterword.length > 0) say("", ...afterword);
  return session;
}
