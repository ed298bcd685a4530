import { conflictsOf } from "../../coach/conflicts.js";
import type { Puzzle } from "../../coach/puzzle.js";
import { makePuzzle } from "../../coach/puzzle.js";
import { makePlainRow } from "../../formats/json.js";
import { localDay } from "../../game/codemaker.js";
import { MasterMind, viewOf } from "../../game/mastermind.js";
import type { Level, PuzzleName } from "../../rules/puzzle-name.js";
import { trueRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { summarize } from "../../words/game.js";
import { whyOf } from "../../words/review.js";
import { stepInWords } from "../../words/steps.js";
import { counted } from "../../words/text.js";
import type { Prompt } from "../dialogue/prompt.js";
import { codeOrWord, withPrompt } from "../dialogue/prompt.js";
import { inColors, paintCode, showBoard } from "../draw/board.js";
import { showStep } from "../draw/steps.js";
import { TERMINAL } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { say, sayJson, wrapped } from "../system/output.js";

export interface PuzzleFlags extends RulesFlags {
  readonly level: Level;
  readonly seed?: number;
  readonly daily?: boolean;
  readonly json?: boolean;
}

const WORDS = ["nudge", "hint", "answer", "help", "quit"] as const;
const HELP = [
  "Each b is a peg of the right colour in the right place: a black key.",
  "Each w is a peg of the right colour in another place: a white key.",
  "Type the code. nudge gives one step, answer gives up, and quit leaves.",
];

export async function askPuzzle(prompt: Prompt, flags: PuzzleFlags): Promise<void> {
  const [rules, { level, origin }, { rows, solution, steps }] = puzzleOf(flags);
  const view = viewOf(new MasterMind(rules, rows));
  const title = `Puzzle ${origin}, ${level}: ${summarize(rules, false)}.`;
  const screen = prompt.openScreen();
  say(wrapped(title), "Exactly one code fits these rows. Which?");
  if (screen) screen.setBoard("keys", view);
  else showBoard("keys", view);
  say(...HELP.map(wrapped));
  let nudges = 0;
  for (;;) {
    // "why ABCD" is answered as ABCD is.
    const line = await prompt.ask("The code -> ", (typed) =>
      codeOrWord(rules, "secret", WORDS, typed.replace(/^\s*why\s/i, "")),
    );
    if (line === undefined || line === "quit") {
      say(
        typeof origin === "number"
          ? `--seed ${origin} brings this puzzle back.`
          : "--daily brings this puzzle back today.",
      );
      break;
    }
    if (line === "help") say(...[title, ...HELP].map(wrapped));
    else if (line === "nudge" || line === "hint") {
      nudges = Math.min(nudges + 1, steps.length);
      const step = steps[nudges - 1];
      if (step) showStep(rules, step, `Step ${nudges} of ${steps.length}`);
      if (nudges === steps.length)
        say("That was the last step. Each position has one colour left: type them.");
    } else if (line === "answer") {
      say(
        ...steps
          .slice(nudges)
          .map((step, at) => wrapped(`${nudges + at + 1}. ${stepInWords(rules, step).text}`)),
      );
      say(`The code is ${paintCode(rules, solution)}.`, ...inColors(rules, solution));
      break;
    } else if (String(line) === String(solution)) {
      say(
        `Right! The code is ${paintCode(rules, solution)}, found with ${nudges > 0 ? counted(nudges, "nudge") : "no nudge"}.`,
      );
      break;
    } else say(wrapped(whyOf(String(line), conflictsOf(line, rows), TERMINAL)));
  }
  prompt.closeScreen([], true);
}

function puzzleOf(flags: PuzzleFlags): [Rules, PuzzleName, Puzzle] {
  const rules = { ...rulesOf(flags), maxGuesses: null };
  const { level, daily, seed = trueRandom(1_000_000) } = flags;
  const name = { level, origin: daily ? localDay(new Date()) : seed };
  return [rules, name, makePuzzle(rules, name)];
}

export async function puzzle(flags: PuzzleFlags): Promise<void> {
  if (!flags.json) return withPrompt((prompt) => askPuzzle(prompt, flags));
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
