import { conflictsOf } from "../../coach/conflicts.js";
import type { Puzzle } from "../../coach/puzzle.js";
import { makePuzzle } from "../../coach/puzzle.js";
import { makePlainRow } from "../../formats/json.js";
import { makeLink, parseLink } from "../../formats/link.js";
import type { Origin } from "../../game/codemaker.js";
import { localDay } from "../../game/codemaker.js";
import { MasterMind, viewOf } from "../../game/mastermind.js";
import type { Level, PuzzleName } from "../../rules/puzzle-name.js";
import { trueRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { haveSameCodes } from "../../rules/rules.js";
import type { PuzzleProgress } from "../../store/learning.js";
import { changePuzzle, lastPuzzle, loadPuzzle } from "../../store/learning.js";
import { summarize } from "../../words/game.js";
import { PUZZLE_TASK, solvedWith } from "../../words/history.js";
import { whyOf } from "../../words/review.js";
import { stepInWords } from "../../words/steps.js";
import type { Exit } from "../dialogue/converse.js";
import type { Prompt } from "../dialogue/prompt.js";
import { withPrompt } from "../dialogue/prompt.js";
import { COMMON_WORDS, codeOrWord } from "../dialogue/words.js";
import { inColors, paintCode, showBoard } from "../draw/board.js";
import { showStep } from "../draw/steps.js";
import { TERMINAL } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { openHome } from "../system/folder.js";
import { commandFor, isInteractive, say, sayJson, wrapped } from "../system/output.js";

export interface PuzzleFlags extends RulesFlags {
  readonly level: Level;
  readonly seed?: number;
  readonly daily?: boolean;
  /** The day of a link. */
  readonly day?: string;
  readonly json?: boolean;
}

const WORDS = ["nudge", "hint", "answer", "give up", ...COMMON_WORDS] as const;
const HELP = [
  "Each b is a peg of the right colour in the right place: a black key.",
  "Each w is a peg of the right colour in another place: a white key.",
  "Type the code. nudge gives one step, answer gives up, new brings another puzzle, and quit leaves.",
];

/** A person goes on where they left a puzzle. A script gets the same dialogue each time. */
async function askPuzzle(prompt: Prompt, flags: PuzzleFlags): Promise<Exit> {
  const [rules, { level, origin }, { rows, solution, steps }] = puzzleOf(flags);
  const home = await openHome();
  const named: Origin =
    typeof origin === "number" ? { kind: "random", seed: origin } : { kind: "daily", day: origin };
  const link = makeLink(rules, named, level) ?? "";
  const known: PuzzleProgress = isInteractive() ? loadPuzzle(home, link) : { nudges: 0 };
  let nudges = Math.min(known.nudges, steps.length);
  const keep = (end?: PuzzleProgress["end"]): unknown =>
    isInteractive() && changePuzzle(home, link, { nudges, end });
  const listSteps = (from: number, to?: number): string[] =>
    steps
      .slice(from, to)
      .map((step, at) => wrapped(`${from + at + 1}. ${stepInWords(rules, step).text}`));

  const view = viewOf(new MasterMind(rules, rows));
  const title = `Puzzle ${origin}, ${level}: ${summarize(rules, false)}.`;
  const screen = prompt.openScreen();
  say(wrapped(title), known.end === "solved" ? "You have solved this one before." : PUZZLE_TASK);
  if (screen) screen.setBoard("keys", view);
  else showBoard("keys", view);
  say(...(nudges > 0 ? listSteps(0, nudges) : HELP.map(wrapped)));
  keep();
  for (;;) {
    // "why ABCD" is answered as ABCD is.
    const line = await prompt.ask("The code -> ", (typed) =>
      codeOrWord(rules, "secret", WORDS, typed.replace(/^\s*why\s/i, "")),
    );
    if (line === undefined || line === "quit" || line === "new") {
      const flag = typeof origin === "number" ? `--seed ${origin}` : "--daily";
      if (line !== "new")
        say(
          `${commandFor(`puzzle ${flag}`)} brings this puzzle back, with the same rules and level.`,
        );
      prompt.closeScreen(line !== "new");
      return line ?? "quit";
    }
    if (line === "help") say(...[title, ...HELP].map(wrapped), ...listSteps(0, nudges));
    else if (line === "nudge" || line === "hint") {
      nudges = Math.min(nudges + 1, steps.length);
      keep();
      const step = steps[nudges - 1];
      if (step) showStep(rules, step, `Step ${nudges} of ${steps.length}`);
      if (nudges === steps.length)
        say("That was the last step. Each position has one colour left: type them.");
    } else if (line === "answer" || line === "give up") {
      keep("shown");
      say(
        ...listSteps(nudges),
        `The code is ${paintCode(rules, solution)}.`,
        ...inColors(rules, solution),
      );
      break;
    } else if (String(line) === String(solution)) {
      keep("solved");
      say(`Right! The code is ${paintCode(rules, solution)}, ${solvedWith(nudges)}.`);
      break;
    } else say(wrapped(whyOf(String(line), conflictsOf(line, rows), TERMINAL)));
  }
  prompt.closeScreen(true);
  return "over";
}

/** The seed of the puzzle that was left unfinished, if it has these rules and this level. */
async function leftSeed(flags: PuzzleFlags): Promise<number | undefined> {
  const home = await openHome();
  const link = lastPuzzle(home) ?? "";
  const left = parseLink(link);
  if (!left.ok || left.value.origin.kind !== "random" || loadPuzzle(home, link).end)
    return undefined;
  const isSame =
    left.value.level === flags.level && haveSameCodes(left.value.rules, rulesOf(flags));
  return isSame ? left.value.origin.seed : undefined;
}

/** Asks a puzzle, and those that `new` brings. Returns whether one has come to its end. */
export async function askPuzzles(prompt: Prompt, flags: PuzzleFlags): Promise<boolean> {
  const seed = flags.seed ?? (isInteractive() ? await leftSeed(flags) : undefined);
  let exit = await askPuzzle(prompt, { ...flags, seed });
  while (exit === "new")
    exit = await askPuzzle(prompt, { ...flags, seed: undefined, daily: false, day: undefined });
  return exit === "over";
}

function puzzleOf(flags: PuzzleFlags): [Rules, PuzzleName, Puzzle] {
  const rules = { ...rulesOf(flags), maxGuesses: null };
  const { level, daily, seed = trueRandom(1_000_000) } = flags;
  const name = { level, origin: flags.day ?? (daily ? localDay(new Date()) : seed) };
  return [rules, name, makePuzzle(rules, name)];
}

export async function puzzle(flags: PuzzleFlags): Promise<void> {
  if (!flags.json) return withPrompt(async (prompt) => void (await askPuzzles(prompt, flags)));
  const [rules, { level, origin }, { rows, solution, steps }] = puzzleOf(flags);
  sayJson({
    rules: rulesOf(flags),
    level,
    [flags.daily ? "day" : "seed"]: origin,
    rows: rows.map(makePlainRow),
    solution: String(solution),
    steps: steps.map((step) => stepInWords(rules, step)),
  });
}
