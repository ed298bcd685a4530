// What `check` finds out about a program. cli/draw/findings.ts has the sentences.

import type { Counts } from "../../rules/answer.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";
import type { Match } from "../match.js";
import type { MISTAKES } from "./mistakes.js";
import type { Runner } from "./run.js";

export const KINDS = [
  "build",
  "crash",
  "timeout",
  "score",
  "secret",
  "input",
  "end",
  "reveal",
  "guess",
] as const;
export type FaultKind = (typeof KINDS)[number];
export const ROLES = ["maker", "breaker"] as const;
export type ProgramRole = (typeof ROLES)[number];

/** One program in one role. */
export interface Task {
  readonly rules: Rules;
  readonly role: ProgramRole;
  readonly runner: Runner;
  /** The lines to type before the game. */
  readonly start?: readonly string[];
  readonly games?: number;
  readonly seed: number;
  /** Whether it is given bad guesses, and guesses in the other letter case. */
  readonly testsInput: boolean;
  onGame(): void;
}

export type BadGuess = "short" | "long" | "foreign" | "letter" | "repeated";

/**
 * `kind` is the documented category that points are given for, and `what` is the case within it.
 */
export type Defect =
  | { kind: "build"; what: "build" }
  | { kind: "crash"; what: "crash"; typed?: string }
  | { kind: "timeout"; what: "hang" | "flood"; typed?: string }
  | ({ kind: "score"; guess: string; said: Counts; mistake?: keyof typeof MISTAKES } & (
      | { what: "answer"; secret: string; right: Counts }
      | { what: "rows"; rows: readonly (Counts & { guess: string })[] }
    ))
  | { kind: "secret"; what: "forbidden" | "constant" | "leak"; secret: string }
  | { kind: "secret"; what: "no repeats"; codes: number }
  | { kind: "secret"; what: "unused"; symbol: string; codes: number }
  | { kind: "input"; what: "taken" | "charged"; typed: string; bad: BadGuess }
  | { kind: "input"; what: "refused" | "letter case"; typed: string }
  | {
      kind: "end";
      what: "after win" | "past limit" | "too soon" | "last turn" | "win lost";
      turns: number;
    }
  | { kind: "reveal"; what: "not shown" }
  | { kind: "reveal"; what: "other code"; shown: string; secret: string }
  | { kind: "guess"; what: "forfeit"; secret: string; cause: string };

/** A defect with the transcript of a run that shows it, as it appeared in the terminal. */
export type Finding = Defect & { readonly transcript: string };

export interface Unreadable {
  /** The dialogue that got furthest. */
  readonly saw: string;
  /** The rules that it seems to play by, as far as they are not those given. */
  readonly otherRules?: RulesOptions;
}

export interface Examination {
  readonly games: number;
  readonly findings: readonly Finding[];
  readonly unreadable?: Unreadable;
  /** The kinds that its games have put to the test. */
  readonly tested?: readonly FaultKind[];
  readonly assumed?: readonly string[];
  readonly match?: Match;
}
