import { PegArray } from "./pegs.js";
import type { Parsed, Refusal } from "./problem.js";
import { accept, refuse } from "./problem.js";
import type { Rules } from "./rules.js";
import { countCodes } from "./rules.js";
import type { AnswerForm } from "./variants.js";
import { answerFormUnder, hasKeysByPosition, isConsistentOnly } from "./variants.js";

/** The usual answer: the black keys, and the white ones. */
export interface Counts {
  readonly exact: number;
  readonly partial: number;
}

/** As in a Number Mind puzzle, which never tells the partial count. */
export interface ExactOnly {
  readonly exact: number;
  readonly partial: null;
}

export interface KeysByPosition extends Counts {
  /** A b, a w or a dot for each peg of the guess. */
  readonly keys: string;
}

export type Answer = Counts | ExactOnly | KeysByPosition;

export interface Row {
  readonly guess: PegArray;
  readonly answer: Answer;
}

/** A row in JSON and in the library, where the fields of its answer stand beside its guess. */
export interface PlainRow {
  readonly guess: string;
  readonly exact: number;
  readonly partial: number | null;
  readonly keys?: string;
}

export function answerIn({ exact, partial, keys }: Omit<PlainRow, "guess">): Answer {
  return partial === null ? { exact, partial } : { exact, partial, ...(keys && { keys }) };
}

export function answerOfKeys(keys: string): KeysByPosition {
  const countOf = (key: string): number => keys.split(key).length - 1;
  return { exact: countOf("b"), partial: countOf("w"), keys };
}

export function isByPosition(answer: Answer): answer is KeysByPosition {
  return "keys" in answer;
}

export function lacksPartials(rows: readonly Row[]): boolean {
  return rows.some(({ answer }) => answer.partial === null);
}

/** The keys that an answer shows. A partial count that is not told shows none. */
export function shownCounts({ exact, partial }: Answer): Counts {
  return { exact, partial: partial ?? 0 };
}

export function keyCount({ exact, partial }: Answer): number {
  return exact + (partial ?? 0);
}

export function score(secret: PegArray, guess: PegArray): Counts {
  return { exact: secret.getExactMatches(guess), partial: secret.getPartialMatches(guess) };
}

/** Blacks are given first, and then whites from the left, while the code has unmatched pegs of that colour. */
function scoreByPosition(secret: PegArray, guess: PegArray): KeysByPosition {
  const spare = secret.pegs.filter((peg, at) => !peg.equals(guess.getPeg(at)));
  const keys = guess.pegs.map((peg, at) => {
    if (peg.equals(secret.getPeg(at))) return "b";
    const partner = spare.findIndex((other) => other.equals(peg));
    return partner >= 0 && spare.splice(partner, 1) ? "w" : ".";
  });
  return answerOfKeys(keys.join(""));
}

const SCORERS: Record<AnswerForm, (secret: PegArray, guess: PegArray) => Answer> = {
  counts: score,
  positions: scoreByPosition,
};

export function scoreUnder(rules: Rules, secret: PegArray, guess: PegArray): Answer {
  return SCORERS[answerFormUnder(rules)](secret, guess);
}

/** The answer that the row should have for this secret: by position if its own is, and else both counts. */
export function rescore(secret: PegArray, { guess, answer }: Row): Answer {
  return (isByPosition(answer) ? scoreByPosition : score)(secret, guess);
}

export function isWin(rules: Rules, answer: Answer): boolean {
  return answer.exact === rules.pegs;
}

/** One key a peg: by position, or else whites, then blacks, then dots, or question marks where whites are unknown. */
export function makeKeys({ pegs }: Pick<Rules, "pegs">, answer: Answer): string {
  if (isByPosition(answer)) return answer.keys;
  const { exact, partial } = answer;
  return ("w".repeat(partial ?? 0) + "b".repeat(exact)).padEnd(pegs, partial === null ? "?" : ".");
}

/** Refuses the counts that no two codes can have, and gives the answer the form that the rules ask for. */
export function checkAnswer(rules: Rules, answer: Answer): Parsed<Answer> {
  const { pegs } = rules;
  const { exact, partial } = answer;
  if (keyCount(answer) > pegs) return refuse({ code: "too-many-keys", pegs });
  if (exact === pegs - 1 && partial === 1) return refuse({ code: "impossible-answer", exact });
  const counts = answerIn({ exact, partial });
  if (!hasKeysByPosition(rules)) return accept(counts);
  // Keys that are all alike have no order.
  const counted = makeKeys(rules, counts);
  const given = isByPosition(answer) ? answer.keys : "";
  const keys = /^([bw.])\1*$/.test(counted) ? counted : given;
  return [...keys].sort().join() === [...counted].sort().join() && partial !== null
    ? accept({ exact, partial, keys })
    : refuse({ code: "keys-by-position", pegs });
}

export function fits(secret: PegArray, { guess, answer }: Row): boolean {
  if (isByPosition(answer)) return scoreByPosition(secret, guess).keys === answer.keys;
  const { exact, partial } = score(secret, guess);
  return exact === answer.exact && (answer.partial === null || partial === answer.partial);
}

/** In hard mode, refuses a guess that cannot be the code after these rows. */
export function checkHard(
  rules: Rules,
  rows: readonly Row[],
  guess: PegArray,
): Refusal | undefined {
  if (!isConsistentOnly(rules)) return undefined;
  const by = rows.findIndex((row) => !fits(guess, row)) + 1;
  if (by > 0) return refuse({ code: "ruled-out", guess: String(guess), by });
  const code = PegArray.parse(rules, "secret", String(guess));
  return code.ok ? undefined : code;
}

/** In hard mode, refuses the first row whose guess cannot be the code after the rows above it. */
export function checkHardGame(rules: Rules, rows: readonly Row[]): Refusal | undefined {
  for (const [at, { guess }] of isConsistentOnly(rules) ? rows.entries() : []) {
    const refusal = checkHard(rules, rows.slice(0, at), guess);
    if (refusal) return refuse(refusal.problem, { row: at + 1 });
  }
  return undefined;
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
