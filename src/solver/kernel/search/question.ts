import { openLedger } from "../memory/ledger";
import { Metric } from "../memory/metric";
import { Position } from "../memory/position";
import { reserve } from "../memory/stack";

/** The same numbers as METHODS in engine/engine.ts. */
export const SEARCH = 0;
export const GREEDY = 1;
export const SIMPLE = 2;
export const FEASIBLE = 3;

/** What the host has asked. */
@unmanaged
class Question {
  root: Position;
  /** A total of this or more counts as none. */
  budget: i32;
  method: i32;
  /** Whether only the codes of a set may be guessed. */
  isConsistent: bool;
  /** Whether a search's plan takes the best guesses that leave the fewest codes for the last guess allowed. */
  isFewestWorst: bool;
  /** A heuristic's metric, or for a search the estimate by which it orders guesses. */
  metric: Metric;
  /** A position of up to `exactSize` codes gets all its guesses tried, and a larger one `width`. */
  exactSize: i32;
  width: i32;
}

export let question: Question = changetype<Question>(0);

export function startQuestion(): void {
  question = changetype<Question>(reserve(offsetof<Question>()));
  openLedger();
}
