// Turns a way of choosing guesses into a whole strategy.

import { Position } from "../memory/position";
import { intAt, mark, release, setInt } from "../memory/stack";
import { keysOf } from "../simd/codes";
import { fittingGuess } from "./feasible";
import { fewestWorstGuess } from "./fewest-worst";
import { greedyGuess } from "./greedy";
import { bestKnownGuess } from "./progress";
import { FEASIBLE, GREEDY, question, SIMPLE } from "./question";
import { bestGuess } from "./search";
import { gather, measure } from "./split";

/** The guess for a position, or -1 if a search cannot keep the limit. */
export function choose(position: Position): i32 {
  if (question.method === SIMPLE) return intAt(position.set, 0);
  if (question.method === FEASIBLE) return fittingGuess(position);
  if (question.isFewestWorst) return fewestWorstGuess(position);
  return question.method === GREEDY ? greedyGuess(position, question.metric) : bestGuess(position);
}

/**
 * Writes the strategy that goes on from `guess` at `to`, each node before those below it, and
 * returns where it ends. A node is four integers: its guess, its depth from 0, the keys that lead
 * to it, and 1 if the guess can win.
 */
export function writePlan(
  position: Position,
  guess: i32,
  depth: i32,
  isDraft: bool,
  to: usize,
): usize {
  const start = mark();
  const split = measure(position, guess);
  gather(position, split, 1);
  setInt(to, 0, guess);
  setInt(to, 1, depth);
  setInt(to, 2, keysOf(position.answer));
  setInt(to, 3, i32(split.canWin));
  to += 16;
  for (let index = 0; index < split.count; index++) {
    const part = split.part(index);
    to = writePlan(part, isDraft ? bestKnownGuess(part) : choose(part), depth + 1, isDraft, to);
  }
  release(start);
  return to;
}
