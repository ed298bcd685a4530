import { PegArray } from "./pegs.js";
import type { Parsed } from "./problem.js";
import { accept, refuse } from "./problem.js";
import type { Rules } from "./rules.js";
import { countCodes } from "./rules.js";

export interface Answer {
  /** Black keys. */
  readonly exact: number;
  /** White keys. */
  readonly partial: number;
  /** As in a Number Mind puzzle, which tells the exact count alone. `partial` is then 0. */
  readonly isPartialUnknown?: true;
}

export interface Row {
  readonly guess: PegArray;
  readonly answer: Answer;
}

/** An answer in JSON and in the library. */
export interface PlainAnswer {
  readonly exact: number;
  /** Null if it is unknown. */
  readonly partial: number | null;
}

export interface PlainRow extends PlainAnswer {
  readonly guess: string;
}

export function plainAnswer({ exact, partial, isPartialUnknown }: Answer): PlainAnswer {
  return { exact, partial: isPartialUnknown ? null : partial };
}

export function answerOfPlain({ exact, partial }: PlainAnswer): Answer {
  return partial === null ? exactOnly(exact) : { exact, partial };
}

export function exactOnly(exact: number): Answer {
  return { exact, partial: 0, isPartialUnknown: true };
}

export function score(secret: PegArray, guess: PegArray): Answer {
  return { exact: secret.getExactMatches(guess), partial: secret.getPartialMatches(guess) };
}

export function isWin(rules: Rules, answer: Answer): boolean {
  return answer.exact === rules.pegs;
}

/** One key a peg: whites, then blacks, then dots, or question marks where whites are unknown. */
export function makeKeys(rules: Rules, { exact, partial, isPartialUnknown }: Answer): string {
  return ("w".repeat(partial) + "b".repeat(exact)).padEnd(rules.pegs, isPartialUnknown ? "?" : ".");
}

/** Refuses the counts that no two codes can have. */
export function checkAnswer({ pegs }: Rules, answer: Answer): Parsed<Answer> {
  const { exact, partial, isPartialUnknown } = answer;
  if (exact + partial > pegs) return refuse({ code: "too-many-keys", pegs });
  if (exact === pegs - 1 && partial === 1) return refuse({ code: "impossible-answer", exact });
  return accept({ exact, partial, ...(isPartialUnknown && { isPartialUnknown }) });
}

export function fits(secret: PegArray, { guess, answer }: Row): boolean {
  const { exact, partial } = score(secret, guess);
  return exact === answer.exact && (answer.isPartialUnknown ?? partial === answer.partial);
}

/** The secrets that fit the rows, by the plain scorer. */
export function secretsAfter(rules: Rules, rows: readonly Row[]): PegArray[] {
  const length = countCodes(rules, "secret");
  const secrets = Array.from({ length }, (_, index) => PegArray.at(rules, "secret", index));
  return secrets.filter((secret) => rows.every((row) => fits(secret, row)));
}

export function guessesLeftAfter({ maxGuesses }: Rules, rows: readonly Row[]): number | null {
  return maxGuesses === null ? null : maxGuesses - rows.length;
}

/** A game with more rows than the limit was not played under it. */
export function rulesAsPlayed(rules: Rules, rows: readonly Row[]): Rules {
  return (guessesLeftAfter(rules, rows) ?? 0) < 0 ? { ...rules, maxGuesses: null } : rules;
}
