// What `check` finds out about a program. cli/draw/findings.ts has the sentences.
import type { Answer } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import type { MISTAKES } from "./mistakes.js";

export interface Task {
  readonly rules: Rules;
  readonly role: "maker" | "breaker";
  readonly run: string;
  readonly build?: string;
  /** The lines to type before the game. */
  readonly start?: readonly string[];
  readonly games?: number;
  readonly timeoutMs: number;
  readonly seed: number;
}

export type BadGuess = "short" | "long" | "foreign" | "repeated";

/** `kind` is the contract's; `what` tells its cases apart. */
export type Fault =
  | { kind: "build"; what: "build" }
  | { kind: "crash"; what: "crash"; typed?: string }
  | { kind: "timeout"; what: "hang" | "flood"; typed?: string }
  | ({ kind: "score"; guess: string; said: Answer; mistake?: keyof typeof MISTAKES } & (
      | { what: "answer"; secret: string; right: Answer }
      | { what: "rows"; rows: readonly (Answer & { guess: string })[] }
    ))
  | { kind: "secret"; what: "forbidden" | "constant"; secret: string }
  | { kind: "secret"; what: "unused"; symbol: string; codes: number }
  | { kind: "input"; what: "taken" | "charged"; typed: string; bad: BadGuess }
  | { kind: "input"; what: "refused" | "lower case"; typed: string }
  | { kind: "end"; what: "after win" | "past limit" | "too soon" | "last turn"; turns: number }
  | { kind: "reveal"; what: "not shown" }
  | { kind: "reveal"; what: "other code"; shown: string; secret: string }
  | { kind: "guess"; what: "forfeit"; secret: string; cause: string };

/** The transcript is the run that shows it, as a terminal would. */
export type Finding = Fault & { readonly transcript: string };

export interface Unreadable {
  /** The dialogue that got furthest. */
  readonly saw: string;
}

export interface Outcome {
  readonly games: number;
  readonly findings: readonly Finding[];
  readonly unreadable?: Unreadable;
}
