// What the coach can tell during a game: the codes that fit, and the best guess.
import type { Row } from "../rules/answer.js";
import { guessesLeftAfter } from "../rules/answer.js";
import { ProblemError } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { codeText } from "../solver/codes/code.js";
import { fittingCodes } from "../solver/codes/fitting.js";
import { partsOf, readColors } from "../solver/codes/parts.js";
import type { Choice } from "../solver/move/chooser.js";
import { chooserFor } from "../solver/move/chooser.js";

export interface CodesLeft {
  readonly count: number;
  /** The first 100 of them, in symbol order. */
  readonly codes: readonly string[];
  /** For each position, the symbols that it can still hold. */
  readonly symbols: readonly string[];
}

function symbolsLeft(rules: Rules, codes: Float64Array): string[] {
  const colors = new Uint8Array(rules.pegs);
  const masks = new Int32Array(rules.pegs);
  for (let at = 0; at < codes.length; at++) {
    readColors(codes[at]!, colors);
    for (let peg = 0; peg < colors.length; peg++) masks[peg]! |= 1 << colors[peg]!;
  }
  return Array.from(masks.reverse(), (mask) =>
    [...rules.symbols].filter((_, color) => mask & (1 << color)).join(""),
  );
}

export function codesLeft(rules: Rules, rows: readonly Row[]): CodesLeft {
  const codes = fittingCodes(rules, rows);
  const first = Array.from(codes.subarray(0, 100), (code) => codeText(rules, code));
  return { count: codes.length, codes: first, symbols: symbolsLeft(rules, codes) };
}

/** Up to this many codes, each is tried as a guess, to compare the hint with. */
const MOST_COMPARED = 400;

export interface Hint {
  readonly guess: string;
  readonly basis: Choice["basis"];
  readonly isLast: boolean;
  /** The codes that fit, and the mean of the guesses that they need, if that is known. */
  readonly count: number;
  readonly mean: number | undefined;
  /** The sizes of the groups into which its answer splits those codes. */
  readonly groups: readonly number[];
  readonly isPossible: boolean;
  /** For a guess that is not possible: the most groups of one that is, if they were compared. */
  readonly rivalGroups: number | undefined;
  /** Its symbols that no code holds. */
  readonly ruledOut: readonly string[];
}

/** The best guess after these rows, for the guesses that are left. */
export async function hintFor(rules: Rules, rows: readonly Row[]): Promise<Hint> {
  const [codes, guessesLeft] = [fittingCodes(rules, rows), guessesLeftAfter(rules, rows)];
  if (codes.length === 0) throw new ProblemError({ code: "no-code-fits" });
  const { guess, basis, total } = (await chooserFor(rules)).choose(codes, guessesLeft);
  const isPossible = codes.includes(guess);
  const rivals = !isPossible && codes.length <= MOST_COMPARED ? [...codes] : undefined;
  const alive = symbolsLeft(rules, codes).join("");
  return {
    guess: codeText(rules, guess),
    basis,
    isLast: guessesLeft === 1,
    count: codes.length,
    mean: total && total / codes.length,
    groups: partsOf(rules, codes, guess).map((part) => part.size),
    isPossible,
    rivalGroups: rivals && Math.max(...rivals.map((rival) => partsOf(rules, codes, rival).length)),
    ruledOut: [...new Set(codeText(rules, guess))].filter((symbol) => !alive.includes(symbol)),
  };
}
