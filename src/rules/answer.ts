import { PegArray } from "./pegs.js";
import type { Parsed, Refusal } from "./problem.js";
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
  /** Only where keys go by position: b, w or a dot for each peg of the guess. */
  readonly keys?: string;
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
  readonly keys?: string;
}

export interface PlainRow extends PlainAnswer {
  readonly guess: string;
}

export function plainAnswer({ exact, partial, isPartialUnknown, keys }: Answer): PlainAnswer {
  return { exact, partial: isPartialUnknown ? null : partial, ...(keys && { keys }) };
}

export function answerOfPlain({ exact, partial, keys }: PlainAnswer): Answer {
  return partial === null ? exactOnly(exact) : { exact, partial, ...(keys && { keys }) };
}

export function answerOfKeys(keys: string): Answer {
  const countOf = (key: string): number => keys.split(key).length - 1;
  return { exact: countOf("b"), partial: countOf("w"), keys };
}

export function exactOnly(exact: number): Answer {
  return { exact, partial: 0, isPartialUnknown: true };
}

export function score(secret: PegArray, guess: PegArray): Answer {
  return { exact: secret.getExactMatches(guess), partial: secret.getPartialMatches(guess) };
}

/** Blacks are given first, and then whites from the left, while the code has unmatched pegs of that colour. */
function scoreByPosition(secret: PegArray, guess: PegArray): Answer {
  const spare = secret.pegs.filter((peg, at) => !peg.equals(guess.getPeg(at)));
  const keys = guess.pegs.map((peg, at) => {
    if (peg.equals(secret.getPeg(at))) return "b";
    const partner = spare.findIndex((other) => other.equals(peg));
    return partner >= 0 && spare.splice(partner, 1) ? "w" : ".";
  });
  return answerOfKeys(keys.join(""));
}

/** The answer under rules, or in the form of another answer: by position if that has `keys`. */
export function scoreLike({ keys }: Rules | Answer, secret: PegArray, guess: PegArray): Answer {
  return (keys ? scoreByPosition : score)(secret, guess);
}

export function isWin(rules: Rules, answer: Answer): boolean {
  return answer.exact === rules.pegs;
}

/** One key a peg: by position, or else whites, then blacks, then dots, or question marks where whites are unknown. */
export function makeKeys(rules: Rules, { exact, partial, isPartialUnknown, keys }: Answer): string {
  return (
    keys ??
    ("w".repeat(partial) + "b".repeat(exact)).padEnd(rules.pegs, isPartialUnknown ? "?" : ".")
  );
}

/** Refuses the counts that no two codes can have. */
export function checkAnswer(rules: Rules, answer: Answer): Parsed<Answer> {
  const { pegs } = rules;
  const { exact, partial, isPartialUnknown } = answer;
  if (exact + partial > pegs) return refuse({ code: "too-many-keys", pegs });
  if (exact === pegs - 1 && partial === 1) return refuse({ code: "impossible-answer", exact });
  if (!rules.keys) return accept({ exact, partial, ...(isPartialUnknown && { isPartialUnknown }) });
  // Keys that are all alike have no order.
  const counted = makeKeys(rules, { exact, partial, isPartialUnknown });
  const keys = /^([bw.])\1*$/.test(counted) ? counted : (answer.keys ?? "");
  return [...keys].sort().join() === [...counted].sort().join() && !isPartialUnknown
    ? accept({ exact, partial, keys })
    : refuse({ code: "keys-by-position", pegs });
}

export function fits(secret: PegArray, { guess, answer }: Row): boolean {
  const { exact, partial, keys } = scoreLike(answer, secret, guess);
  return (
    exact === answer.exact &&
    keys === answer.keys &&
    (answer.isPartialUnknown ?? partial === answer.partial)
  );
}

/** In hard mode, refuses a guess that cannot be the code after these rows. */
export function checkHard(
  rules: Rules,
  rows: readonly Row[],
  guess: PegArray,
): Refusal | undefined {
  if (!rules.hard) return undefined;
  const by = rows.findIndex((row) => !fits(guess, row)) + 1;
  if (by > 0) return refuse({ code: "ruled-out", guess: String(guess), by });
  const code = PegArray.parse(rules, "secret", String(guess));
  return code.ok ? undefined : code;
}

/** In hard mode, refuses the first row whose guess cannot be the code after the rows above it. */
export function checkHardGame(rules: Rules, rows: readonly Row[]): Refusal | undefined {
  for (const [at, { guess }] of rules.hard ? rows.entries() : []) {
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
