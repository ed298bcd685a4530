// Mode 1: the program makes the code. What the first prompt does not need is loaded later.
import type { Codemaker } from "../../game/codemaker.js";
import { codemakerOf, evilAnswer, localDay, masterOf } from "../../game/codemaker.js";
import type { SavedGame, Session } from "../../game/session.js";
import { gameOf, newSavedGame, startSession } from "../../game/session.js";
import { isUnaided } from "../../game/stats.js";
import { fits, score } from "../../rules/answer.js";
import { checkSize, LIST_LIMIT, MOVE_LIMIT, requireSize } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, demand } from "../../rules/problem.js";
import { drawSecret, trueRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { haveSameCodes } from "../../rules/rules.js";
import { someCodeMayFit } from "../../solver/codes/fitting.js";
import { endingOf } from "../../words/game.js";
import { coachWord, teachingWords } from "../dialogue/coaching.js";
import type { Command, Question } from "../dialogue/converse.js";
import { converse, plainWord, undoWords } from "../dialogue/converse.js";
import { exampleCode, introduce } from "../dialogue/intro.js";
import type { Prompt } from "../dialogue/prompt.js";
import { inColors, paintCode } from "../draw/board.js";
import { UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { boardOf, namesRules, rulesOf } from "../flags.js";
import { isTerminal, say } from "../system/output.js";
import type { Save, Saver } from "../system/saves.js";

export interface PlayFlags extends RulesFlags {
  readonly secret?: string;
  readonly seed?: number;
  readonly daily?: boolean;
  readonly evil?: boolean;
  readonly resume?: boolean;
  readonly warn?: boolean;
}

function chooseCodemaker(rules: Rules, { evil, daily, secret, seed }: PlayFlags): Codemaker {
  if (evil) {
    requireSize(rules, "evil");
    return { kind: "evil" };
  }
  if (daily) return codemakerOf(rules, { kind: "daily", day: localDay(new Date()) });
  if (seed !== undefined) return codemakerOf(rules, { kind: "random", seed });
  if (secret === undefined) return { kind: "random", secret: drawSecret(rules, trueRandom) };
  return {
    kind: "given",
    secret: demand(PegArray.parse(rules, "secret", secret), { of: "secret" }),
  };
}

function newGame(flags: PlayFlags): SavedGame {
  const rules = rulesOf(flags);
  const session = startSession("play", rules, chooseCodemaker(rules, flags));
  return newSavedGame(session, boardOf(flags), new Date());
}

/** The latest unfinished game; of the rules and the codemaker that the flags name, if they do. */
async function unfinishedGame(flags: PlayFlags): Promise<Save> {
  const { loadSaves, warnOfSkipping } = await import("../system/saves.js");
  const asked = namesRules(flags) ? rulesOf(flags) : undefined;
  for (const save of (await loadSaves()).reverse()) {
    const { rules, rows, outcome } = gameOf(save.saved);
    if (outcome !== "playing" || (asked && !haveSameCodes(asked, rules))) continue;
    const { kind } = save.saved.codemaker;
    if ((flags.daily && kind !== "daily") || (flags.evil && kind !== "evil")) continue;
    if (kind !== "evil" || someCodeMayFit(rules, rows)) return save;
    warnOfSkipping(save.file, "no code fits its answers.");
  }
  const kind = asked || flags.daily || flags.evil ? " of this kind" : "";
  throw new UsageError(`there is no unfinished game${kind} to resume.`);
}

interface Warning {
  isOn: boolean;
}

function askGuess(session: Session, warning: Warning): Question {
  const { rules, codemaker } = session;
  const game = gameOf(session);
  let warned: string | undefined;
  const example = exampleCode(rules);
  const examples = [...new Set([example, example.toLowerCase()])].join(" or ");
  return {
    title: [`Guess ${game.turn}`],
    text: `Enter the code using (${[...rules.symbols]}). For example, ${examples} from left-to-right -> `,
    parse(line: string): Parsed<Command> {
      const parsed = PegArray.parse(rules, "guess", line);
      if (!parsed.ok) return parsed;
      const guess = parsed.value;
      const answer = codemaker.secret ? score(codemaker.secret, guess) : evilAnswer(game, guess);
      const add = { kind: "add", row: { guess, answer } } as const;
      if (!warning.isOn) return accept(() => [add]);
      return accept(async () => {
        if (warned === String(guess) || game.rows.every((row) => fits(guess, row)))
          return [{ kind: "help" }, add];
        warned = String(guess);
        (await import("../draw/coach.js")).showWhy(game, guess);
        say("It was not played. Type it again to play it all the same.");
        return [{ kind: "help" }];
      });
    },
  };
}

export async function play(prompt: Prompt, flags: PlayFlags): Promise<void> {
  const resumed = flags.resume ? await unfinishedGame(flags) : undefined;
  const start = resumed?.saved ?? newGame(flags);
  const { rules, codemaker } = start;
  if (!resumed && !(await introduce(prompt, start))) return;

  const warning: Warning = { isOn: flags.warn === true };
  let saver: Saver | undefined;
  async function save(saved: SavedGame): Promise<void> {
    saver ??= new (await import("../system/saves.js")).Saver(resumed);
    saver.save({ ...saved, updated: new Date().toISOString() });
  }
  const end = await converse<SavedGame>(prompt, start, {
    board: flags.board ?? start.board,
    words: [
      ...undoWords(),
      ...teachingWords(),
      coachWord("left", "shows the codes that still fit", (coach, game) => coach.showLeft(game)),
      coachWord("hint", "shows the best guess, and why", (coach, game) => coach.showHint(game)),
      plainWord("warn", "switches a warning before a guess that cannot be the code", () => {
        warning.isOn = !warning.isOn;
        say(`The warning is ${warning.isOn ? "on. It counts as help" : "off"}.`);
        return [];
      }),
    ],
    pose: (session) => askGuess(session, warning),
    changed: save,
    ending(session) {
      const game = gameOf(session);
      const master = masterOf(codemaker, game) ?? "";
      return [endingOf("play", game, paintCode(rules, master)), ...inColors(rules, master)];
    },
    async afterword(session) {
      // Through a pipe the review is not shown, and is made only for the sake of `stats`.
      const limit = isTerminal ? LIST_LIMIT : isUnaided(session) ? MOVE_LIMIT : 0;
      if (checkSize(rules, "review", limit)) return [];
      const { loss, lines, lesson } = await (await import("./review.js")).reviewAfterPlay(
        gameOf(session),
      );
      await save({ ...session, loss });
      if (isTerminal) say("", ...lesson);
      return isTerminal ? lines : [];
    },
  });
  const { outcome, rows } = gameOf(end);
  if (outcome === "playing" && isTerminal && rows.length > 0) {
    say("mastermind play --resume goes on with this game.");
  }
}
