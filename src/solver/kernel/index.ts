// The kernel's interface to ../engine/engine.ts. It holds one position, the root, which all calls are about.

import { Metric } from "./memory/metric";
import { NEVER, POSITION_BYTES, Position } from "./memory/position";
import { reserve } from "./memory/stack";
import { thread } from "./memory/thread";
import { countingBound } from "./search/bounds";
import { fits, fitsAfter } from "./search/feasible";
import { explore } from "./search/greedy";
import { boundStatically } from "./search/passes";
import { choose, writePlan } from "./search/plan";
import { bestKnownGuess, writeBounds, writeCandidates } from "./search/progress";
import { FEASIBLE, GREEDY, question, SEARCH, startQuestion } from "./search/question";
import { costOf, search } from "./search/search";
import { findTwins } from "./search/symmetry";
import { codes, useCodes, useRules } from "./simd/codes";
import { useMasks } from "./simd/masks";
import { useAnswerBits } from "./simd/merits";
import { useMultisets } from "./simd/multisets";
import { useShapes } from "./simd/split-tables";

export { mark, release, reserve } from "./memory/stack";
export { useThread } from "./memory/thread";

export function useGuesses(
  pegs: i32,
  colors: i32,
  mayRepeat: bool,
  list: usize,
  count: i32,
  hasTables: bool,
): void {
  useRules(pegs, colors, mayRepeat);
  useCodes(list, count);
  useMasks();
  useMultisets(hasTables);
  if (!hasTables) return;
  useShapes();
  useAnswerBits();
}

export function useMethod(
  kind: i32,
  weights: usize,
  bonus: f64,
  error: f64,
  takesMost: bool,
  width: i32,
  exact: i32,
  isConsistent: bool,
  isFewestWorst: bool,
): void {
  startQuestion();
  question.method = kind;
  question.metric = Metric.reserve(weights, bonus, error, takesMost);
  question.width = width;
  question.isConsistent = isConsistent;
  question.isFewestWorst = isFewestWorst;
  question.exactSize = exact;
}

export function useRoot(set: usize, size: i32, guessesLeft: i32): void {
  const root = changetype<Position>(reserve(POSITION_BYTES));
  root.start(set, size, guessesLeft, codes.answers + 2, 0);
  root.twins = findTwins(root);
  root.answer = 0;
  if (question.method === SEARCH) root.raise(countingBound(size, guessesLeft, root.merit));
  question.root = root;
}

export function useLimits(below: i32, workBudget: f64): void {
  question.budget = below;
  thread.workBudget = workBudget;
  thread.spent = 0;
}

export function workLeft(): f64 {
  return thread.workBudget - thread.spent;
}

export function rootFloor(): i32 {
  return question.root.lower;
}

export function rootGuess(): i32 {
  return choose(question.root);
}

function leastCost(root: Position, first: i32): i32 {
  if (first >= 0) return costOf(root, first, question.budget);
  boundStatically(root);
  search(root, question.budget);
  return root.lower;
}

/** Where only the limit counts, every strategy that keeps it costs 0. */
function feasibleCost(root: Position, first: i32): i32 {
  if (question.budget === 0) return NEVER;
  return (first < 0 ? fits(root) : fitsAfter(root, first)) ? 0 : NEVER;
}

/** The root's cost, after `first` unless that is -1; or NEVER if that is not under the budget. */
export function rootCost(first: i32): i32 {
  const root = question.root;
  const cost = question.method === FEASIBLE ? feasibleCost(root, first) : leastCost(root, first);
  return cost < question.budget ? cost : NEVER;
}

function isSearch(): bool {
  return question.method === SEARCH || question.method === FEASIBLE;
}

/** The part of making a plan that threads can share. */
export function prepare(first: i32): void {
  if (isSearch()) rootCost(first);
  else if (question.method === GREEDY)
    explore(question.root, first < 0 ? rootGuess() : first, question.metric);
}

/** Returns the end of the plan, which is empty if a search cannot keep the limit. */
export function plan(first: i32, to: usize): usize {
  if (isSearch() && rootCost(first) === NEVER) return to;
  return writePlan(question.root, first < 0 ? rootGuess() : first, 0, false, to);
}

/** The best strategy that the cache knows of, completed by guesses that look good. */
export function draft(first: i32, to: usize): usize {
  return writePlan(question.root, first < 0 ? bestKnownGuess(question.root) : first, 0, true, to);
}

export function openings(to: usize): usize {
  return writeCandidates(question.root, question.budget, to);
}

export function boundsAfter(first: i32, to: usize): void {
  writeBounds(question.root, first, to);
}
