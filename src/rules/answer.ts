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
}

export interface Row {
  readonly guess: PegArray;
  readonly answer: Answer;
}

/** A row in JSON and in the library. */
export interface PlainRow extends Answer {
  readonly guess: string;
}

export function score(secret: PegArray, guess: PegArray): Answer {
  return { exact: secret.getExactMatches(guess), partial: secret.getPartialMatches(guess) };
}

export function isWin(rules: Rules, answer: Answer): boolean {
  return answer.exact === rules.pegs;
}

/** One key a peg: whites, then blacks, then dots. */
export function makeKeys(rules: Rules, { exact, partial }: Answer): string {
  return ("w".repeat(partial) + "b".repeat(exact)).padEnd(rules.pegs, ".");
}

/** Refuses the counts that no two codes can have. */
export function checkAnswer({ pegs }: Rules, { exact, partial }: Answer): Parsed<Answer> {
  if (exact + partial > pegs) return refuse({ code: "too-many-keys", pegs });
  if (exact === pegs - 1 && partial === 1) return refuse({ code: "impossible-answer", exact });
  return accept({ exact, partial });
}

export function fits(secret: PegArray, { guess, answer }: Row): boolean {
  const { exact, partial } = score(secret, guess);
  return exact === answer.exact && partial === answer.partial;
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
