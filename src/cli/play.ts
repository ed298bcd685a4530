import { move, playGame } from "../game/loop.js";
import type { MasterMind } from "../game/mastermind.js";
import { isUnaided, type SavedGame } from "../game/save.js";
import { viewOf } from "../game/view.js";
import { score } from "../rules/answer.js";
import { MOVE_LIMIT, SEARCH_LIMIT } from "../rules/limits.js";
import { PegArray } from "../rules/peg-array.js";
import { countCodes, type Rules } from "../rules/rules.js";
import { counted } from "../rules/text.js";
import { showBoard } from "./boards.js";
import { exampleCode } from "./help.js";
import { introduce } from "./intro.js";
import { isTerminal, say } from "./output.js";
import { paintCode } from "./paint.js";
import { newGame, type PlayFlags, unfinishedGame } from "./play-start.js";
import type { Prompt } from "./prompt.js";
import type { Save, Saver } from "./saves.js";
import { askTurn, attempt, plainWord, undoWord, type Word } from "./turn.js";

const TASKS = {
  random: "I have hidden a code, and you try to find it.",
  given: "I have hidden a code, and you try to find it.",
  daily: "Today's code is the same for everyone. Try to find it.",
  evil: "I never lie, but I pick no code until I must. Corner me.",
};

// What the first prompt does not need is loaded later, so that a game starts fast.
const evil = () => import("../solver/evil.js");

function guessQuestion(rules: Rules): string {
  const example = exampleCode(rules);
  const examples = [...new Set([example, example.toLowerCase()])].join(" or ");
  const symbols = [...rules.symbols].join(",");
  return `Enter the code using (${symbols}). For example, ${examples} from left-to-right -> `;
}

/** The saved form of the game being played. Each change is on disk before the next prompt. */
class Keeper {
  private saver: Saver | undefined;

  constructor(
    public saved: SavedGame,
    private readonly resumed: Save | undefined,
  ) {}

  async update(change: Partial<SavedGame>): Promise<void> {
    this.saved = { ...this.saved, ...change, updated: new Date().toISOString() };
    this.saver ??= new (await import("./saves.js")).Saver(this.resumed);
    this.saver.save(this.saved);
  }
}

function wordsOf(keeper: Keeper): Word[] {
  const helping = (name: "showHint" | "showLeft") => async (game: MasterMind) => {
    await (await import("./coaching.js"))[name](game);
    await keeper.update({ helped: true });
    return undefined;
  };
  return [
    undoWord((game) => (game.rows.length > 0 ? game.undo() : undefined)),
    plainWord("left", "shows the codes that still fit", helping("showLeft")),
    plainWord("hint", "shows the best guess, and why", helping("showHint")),
  ];
}

/** Shows the review at a terminal, and keeps its loss for `stats`. */
async function reviewAtEnd(keeper: Keeper): Promise<void> {
  const { rules, rows } = keeper.saved.game;
  const most = isTerminal ? MOVE_LIMIT : isUnaided(keeper.saved) ? SEARCH_LIMIT : 0;
  if (countCodes(rules, "guess") > most) return;
  const { reviewAfterPlay } = await import("./review.js");
  await keeper.update({ loss: await reviewAfterPlay(rules, rows) });
}

/** Mode 1: the program makes the code. */
export async function play(prompt: Prompt, flags: PlayFlags): Promise<void> {
  const resumed = flags.resume ? await unfinishedGame(flags) : undefined;
  const start = resumed?.saved ?? newGame(flags, new Date());
  const { rules } = start.game;
  const { secret, kind } = start.codemaker;
  const board = flags.board ?? start.board;
  if (!resumed && !(await introduce(prompt, rules, TASKS[kind]))) return;

  const keeper = new Keeper(start, resumed);
  const end = await playGame(start.game, {
    breaker(game) {
      showBoard(board, viewOf(game));
      say(`Guess ${game.turn}`);
      const parse = (line: string) => PegArray.parse(rules, "guess", line);
      return askTurn(prompt, game, guessQuestion(rules), parse, wordsOf(keeper));
    },
    maker: async ({ rows }, guess) =>
      move(secret ? score(secret, guess) : (await evil()).evilAnswer(rules, rows, guess)),
    changed(game) {
      const isUndo = game.rows.length < keeper.saved.game.rows.length;
      return keeper.update({ game, helped: keeper.saved.helped || isUndo });
    },
  });

  if (end.outcome === "playing") {
    if (isTerminal && end.rows.length > 0) say("mastermind play --resume goes on with this game.");
    return;
  }
  const master = secret ?? (await evil()).evilSecret(rules, end.rows);
  showBoard(board, viewOf(end, master));
  say(
    end.outcome === "found"
      ? `Nice work! You found the master code in ${counted(end.rows.length, "guess", "guesses")}.`
      : `Out of guesses. The master code was ${paintCode(rules, master)}.`,
  );
  await attempt(() => reviewAtEnd(keeper));
}
