// One puzzle in the terminal.

import type { PuzzleAction, PuzzleState } from "../../activities/puzzle.js";
import { startPuzzle, stepPuzzle } from "../../activities/puzzle.js";
import type { Puzzle } from "../../coach/puzzle.js";
import { MasterMind, viewOf } from "../../game/mastermind.js";
import { PegArray } from "../../rules/pegs.js";
import { mapped } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { changePuzzle, loadPuzzle } from "../../store/learning.js";
import { PUZZLE_TASK, solvedInWords } from "../../words/history.js";
import { whyOf } from "../../words/review.js";
import { stepInWords } from "../../words/steps.js";
import { inColors, paintCode, showBoard } from "../draw/board.js";
import { showStep } from "../draw/steps.js";
import { TERMINAL } from "../errors.js";
import { openHome } from "../system/folder.js";
import { isInteractive, say, wrapped } from "../system/output.js";
import type { Command, Exit, Word } from "./converse.js";
import { converse, plainWord, QUIT } from "./converse.js";
import type { Prompt, Reply } from "./prompt.js";

const HELP = [
  "Each b is a peg of the right colour in the right place: a black key.",
  "Each w is a peg of the right colour in another place: a white key.",
  "Type the code. nudge gives one step, answer gives up, new brings another puzzle, and quit leaves.",
];

function listSteps(rules: Rules, { steps }: Puzzle, from: number, to?: number): string[] {
  return steps
    .slice(from, to)
    .map((step, at) => wrapped(`${from + at + 1}. ${stepInWords(rules, step).text}`));
}

function respond(rules: Rules, puzzle: Puzzle, { response, nudges, stepCount }: PuzzleState): void {
  const code = paintCode(rules, puzzle.solution);
  const step = puzzle.steps[nudges - 1];
  if (response?.kind === "wrong") say(wrapped(whyOf(response.code, response.conflicts, TERMINAL)));
  else if (response?.kind === "right") say(solvedInWords(code, nudges));
  else if (response?.kind === "explained") say(...listSteps(rules, puzzle, 0));
  else if (response?.kind === "shown")
    say(
      ...listSteps(rules, puzzle, nudges),
      `The code is ${code}.`,
      ...inColors(rules, puzzle.solution),
    );
  else if (step) {
    showStep(rules, step, `Step ${nudges} of ${stepCount}`);
    if (nudges === stepCount)
      say("That was the last step. Each position has one colour left: type them.");
  }
}

/**
 * A person resumes the puzzle where they left it. A script always starts afresh, so that its
 * dialogue is repeatable.
 */
export async function solvePuzzle(
  prompt: Prompt,
  rules: Rules,
  puzzle: Puzzle,
  { title, link }: { title: string; link: string },
): Promise<Exit> {
  const home = isInteractive() ? await openHome() : undefined;
  const { rows, solution, steps } = puzzle;
  const start = startPuzzle(
    { rows, solution: String(solution), stepCount: steps.length },
    home && loadPuzzle(home, link),
  );
  function keep(state: PuzzleState): PuzzleState {
    if (home) changePuzzle(home, link, { nudges: state.nudges, end: state.end });
    return state;
  }
  const parse = (line: string): Reply<Command<PuzzleAction>> =>
    mapped(PegArray.parse(rules, "secret", line), (code) => () => [{ kind: "check", code }]);
  const word = (usage: string, kind: "nudge" | "give-up"): Word<PuzzleState, PuzzleAction> =>
    plainWord(usage, "", () => [{ kind }]);
  const words: Word<PuzzleState, PuzzleAction>[] = [
    word("nudge", "nudge"),
    word("hint", "nudge"),
    word("answer", "give-up"),
    word("give up", "give-up"),
    { usage: "why CODE", meaning: "", parse: (_, rest) => parse(rest) },
    plainWord("help", "", ({ nudges }) => {
      say(...[title, ...HELP].map(wrapped), ...listSteps(rules, puzzle, 0, nudges));
      return [];
    }),
    plainWord("new", "", () => "new"),
    QUIT,
  ];

  const view = viewOf(new MasterMind(rules, rows));
  const screen = prompt.openScreen();
  say(wrapped(title), start.end === "solved" ? "You have solved this one before." : PUZZLE_TASK);
  if (screen) screen.setBoard("keys", view);
  else showBoard("keys", view);
  say(...(start.nudges > 0 ? listSteps(rules, puzzle, 0, start.nudges) : HELP.map(wrapped)));
  const [, exit] = await converse(prompt, keep(start), {
    words,
    step: stepPuzzle,
    pose: ({ response }) =>
      response?.kind === "right" || response?.kind === "shown"
        ? undefined
        : { rules, text: "The code -> ", parse },
    settle(_, after): PuzzleState {
      respond(rules, puzzle, keep(after));
      return after;
    },
  });
  return exit;
}
