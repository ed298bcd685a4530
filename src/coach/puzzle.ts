// Puzzles: rows that exactly one code fits, none of which can be left out.
//
// A seed names a puzzle for good. That depends on every draw here, and on what the reasoner can explain,
// so test/fixtures/puzzles.json must keep passing when either is changed.
import { score } from "../rules/answer.js";
import { PUZZLE_LIMIT, requireSize, requireVariants } from "../rules/limits.js";
import { PegArray } from "../rules/pegs.js";
import { ProblemError } from "../rules/problem.js";
import type { Level, PuzzleName } from "../rules/puzzle-name.js";
import type { Random } from "../rules/random.js";
import { dailySeed, drawSecret, seededRandom } from "../rules/random.js";
import type { Rules } from "../rules/rules.js";
import { mayRepeat } from "../rules/rules.js";
import type { Step } from "./reasoning/explain.js";
import { Explainer, levelOf } from "./reasoning/explain.js";
import type { Clue } from "./reasoning/moves.js";
import { movesFor } from "./reasoning/moves.js";
import { emptyNotes, isSolved } from "./reasoning/notes.js";
import { exhaust, Prover } from "./reasoning/prover.js";

export interface Puzzle {
  readonly rows: readonly Clue[];
  readonly solution: PegArray;
  readonly steps: readonly Step[];
}

/** A try with more pegs takes far longer. */
const triesFor = ({ pegs }: Rules): number => (pegs > 5 ? 300 : 1500);
/** The most steps inside a supposing. */
const MOST_CHAIN = 4;

/** Rows of few colours, and rows that are like an earlier one, are those that a person can work with. */
function drawGuess(rules: Rules, clues: readonly Clue[], random: Random): PegArray {
  const colors = drawSecret(rules, random).pegs.map(({ color }) => color);
  const earlier = clues[random(2 * clues.length + 1)]?.guess.pegs.map(({ color }) => color);
  for (let position = 0; position < colors.length; position++) {
    const color = earlier ? earlier[position]! : colors[random(position + 1)]!;
    const twin = colors.indexOf(color);
    if (random(3) === 0 || (!earlier && (!mayRepeat(rules, "secret") || random(2) === 0))) continue;
    if (twin >= 0 && !mayRepeat(rules, "secret")) colors[twin] = colors[position]!;
    colors[position] = color;
  }
  const guess = PegArray.of(rules, colors);
  return guess.isGuessUnder(rules) ? guess : drawGuess(rules, clues, random);
}

/** Whether the moves up to this level, with no supposing, find the code. */
function isSolvedAt(rules: Rules, clues: readonly Clue[], level: Level): boolean {
  const moves = movesFor(rules, clues).filter(
    ({ kind }) => level !== "easy" || levelOf(kind) === "easy",
  );
  const notes = exhaust(rules, moves, emptyNotes(rules));
  return notes !== undefined && isSolved(notes);
}

function drawRows(rules: Rules, solution: PegArray, prover: Prover, random: Random): Clue[] {
  let clues: Clue[] = [];
  while (prover.countCodes(clues, 2) > 1) {
    const guess = drawGuess(rules, clues, random);
    const answer = score(solution, guess);
    if (answer.exact < rules.pegs) clues.push({ guess, answer, number: 0 });
  }
  for (const clue of [...clues]) {
    const others = clues.filter((other) => other !== clue);
    if (prover.countCodes(others, 2) === 1) clues = others;
  }
  return clues.map((clue, at) => ({ ...clue, number: at + 1 }));
}

export function makePuzzle(rules: Rules, { level, origin }: PuzzleName): Puzzle {
  requireSize(rules, "puzzle", PUZZLE_LIMIT);
  requireVariants(rules, "puzzle");
  const random = seededRandom(
    typeof origin === "number" ? origin : dailySeed(rules, `puzzle ${origin}`),
  );
  const prover = new Prover(rules);
  for (let tries = 0; tries < triesFor(rules); tries++) {
    const solution = drawSecret(rules, random);
    const rows = drawRows(rules, solution, prover, random);
    const needed = isSolvedAt(rules, rows, "medium")
      ? isSolvedAt(rules, rows, "easy")
        ? "easy"
        : "medium"
      : "hard";
    if (needed !== level) continue;
    const explainer = new Explainer(rules, rows, level === "hard" ? MOST_CHAIN : 0);
    const steps = explainer.explain(
      emptyNotes(rules),
      (notes) => !("clash" in notes) && isSolved(notes),
    );
    // To do without a spare row, an explanation may have taken a harder step.
    if (steps?.every(({ move }) => level !== "easy" || levelOf(move.kind) === "easy"))
      return { rows, solution, steps };
  }
  throw new ProblemError({ code: "no-puzzle", level });
}
