// The one loop of play, crack and assist: it turns lines into the session's actions.
import { masterOf } from "../../game/codemaker.js";
import { viewOf } from "../../game/mastermind.js";
import type { SavedGame } from "../../game/saved-game.js";
import { withTime } from "../../game/saved-game.js";
import type { Action, Session } from "../../game/session.js";
import { gameOf, standingOf, steps } from "../../game/session.js";
import { Stopwatch } from "../../game/stopwatch.js";
import { PegArray } from "../../rules/pegs.js";
import { accept, demand, ProblemError } from "../../rules/problem.js";
import { duration } from "../../words/text.js";
import { showBoard } from "../draw/board.js";
import { messageOf } from "../errors.js";
import { isInteractive, say, wrapped } from "../system/output.js";
import { describeInput, describeRules } from "./intro.js";
import type { Prompt, Reply } from "./prompt.js";
import { whyNoMove, wordIn } from "./words.js";

/** What a line does. A word that only shows something gives no action. */
export type Command = () => readonly Action[] | "quit" | "new" | Promise<readonly Action[]>;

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

export interface Dialogue {
  readonly words: readonly Word[];
  greet?(): void;
  /** Says what there is to say about the position, below its board. */
  pose(session: SavedGame): Question | Promise<Question>;
  /** Told of each new session. */
  changed?(): void;
  /** A last question, whose actions may keep a game going that is over. */
  reprieve?(session: Session): Question | undefined;
  /** The result of a game that is over. */
  ending(session: SavedGame): string[];
  /** What a terminal shows of that game besides. It may take a while. */
  afterword?(game: SavedGame): Promise<string[]>;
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

function withCommonWords(particular: readonly Word[]): Word[] {
  const help = plainWord("help", "shows this text", ({ rules }) => {
    const lines = words.map(({ usage, meaning }) => `${usage.padEnd(12)} ${meaning}`);
    say(...describeRules(rules), "", ...describeInput(rules), "", ...lines);
    return [];
  });
  const words = [
    help,
    ...particular,
    plainWord("new", "keeps this game for later, and starts another", () => "new"),
    plainWord("quit", "leaves, and so do exit and Ctrl-D", () => "quit"),
  ];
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
  const names = words.map(({ usage }) => usage.replace(/ [A-Z].*/, ""));
  const [name = "", rest = ""] = wordIn(line, names) ?? [];
  return (
    words[names.indexOf(name)]?.parse(session, rest) ?? whyNoMove(session.rules, line, move, names)
  );
}

/** How a dialogue has ended: with the end of its game, or by a word. */
export type Exit = "over" | "quit" | "new";

/** Each change is stored before the next question. */
export async function converse(
  prompt: Prompt,
  start: SavedGame,
  dialogue: Dialogue,
): Promise<[SavedGame, Exit]> {
  const words = withCommonWords(dialogue.words);
  const screen = prompt.openScreen();
  function show(session: Session): void {
    const { game, waiting } = standingOf(session);
    const view = viewOf(game, masterOf(session.codemaker, game));
    // The screen shows the rows that wait too. Below each other, a board follows only a change.
    if (screen)
      screen.setBoard(start.board, {
        ...view,
        rows: [...view.rows, ...waiting],
        waiting: view.rows.length,
      });
    else if (
      waiting.length === 0 &&
      (session.edits !== start.edits || session.mode !== "crack" || session.done > 0)
    ) {
      showBoard(start.board, view);
    }
  }
  async function pose(ask: () => Question | Promise<Question>): Promise<Question> {
    if (screen) return screen.setPosition(ask);
    const question = await ask();
    say(...(question.title ?? []));
    return question;
  }

  // A script's time is no player's.
  let session = isInteractive() ? start : { ...start, ms: undefined };
  const watch = new Stopwatch();
  let posed: Question | undefined;
  dialogue.greet?.();
  warnOfClashes(session, words);
  show(session);
  for (;;) {
    const isOver = gameOf(session).outcome !== "playing";
    const reprieve = isOver ? dialogue.reprieve?.(session) : undefined;
    if (isOver && !reprieve) break;
    const question = posed ?? (await pose(() => reprieve ?? dialogue.pose(session)));
    const command = await prompt.ask(question.text, (line) =>
      parseLine(session, question, words, line),
    );
    const actions = command ? ((await orSay(command)) ?? []) : "quit";
    if (actions === "quit" || actions === "new") {
      if (session.revision > 0 && session.ms !== undefined)
        await (await import("../system/saves.js")).saveTime(session, watch.lap());
      prompt.closeScreen();
      return [session, actions];
    }
    let next = (await orSay(() => demand(steps(session, actions)))) ?? session;
    const isMoved = (["edits", "done", "isGivenUp", "rules"] as const).some(
      (key) => next[key] !== session[key],
    );
    if (next !== session) {
      next = await (await import("../system/saves.js")).save(session, withTime(next, watch.lap()));
      if (isMoved) show(next);
      dialogue.changed?.();
    }
    [session, posed] = [next, isMoved ? undefined : question];
  }

  const time = session.mode === "play" && session.ms ? [`Time: ${duration(session.ms)}`] : [];
  say(...dialogue.ending(session), ...time);
  screen?.draw();
  const afterword = (await orSay(() => dialogue.afterword?.(session))) ?? [];
  if (afterword.length > 0) say("", ...afterword);
  prompt.closeScreen(true);
  return [session, "over"];
}
