// What the coach can tell during a game: the codes that fit, and the best guess.
import type { Row } from "../rules/answer.js";
import { fits, guessesLeftAfter } from "../rules/answer.js";
import { isListed } from "../rules/limits.js";
import { PegArray } from "../rules/pegs.js";
import { ProblemError } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { codeText } from "../solver/codes/code.js";
import { fittingCodes, surveyAfter } from "../solver/codes/fitting.js";
import { partsOf, readColors } from "../solver/codes/parts.js";
import { searchedMove } from "../solver/large/move.js";
import { splitColors } from "../solver/large/pick.js";
import type { Count, Survey } from "../solver/large/survey.js";
import { bySymbols, isWhole } from "../solver/large/survey.js";
import type { Choice } from "../solver/move/chooser.js";
import { chooserFor } from "../solver/move/chooser.js";
import { adviceFor } from "./chance.js";

export interface CodesLeft extends Count {
  /** The first 100 of them, in symbol order; or of a sample, if not all are known. */
  readonly codes: readonly string[];
  /** For each position, the symbols that it can still hold. None if not all codes are known. */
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

function symbolsIn(rules: Rules, survey: Survey): string[] {
  if (!isWhole(survey)) return [];
  return Array.from({ length: rules.pegs }, (_, peg) =>
    [...rules.symbols]
      .filter((_, color) => survey.codes.some((own) => own[peg] === color))
      .join(""),
  );
}

export function codesLeft(rules: Rules, rows: readonly Row[]): CodesLeft {
  if (!isListed(rules)) {
    const survey = surveyAfter(rules, rows);
    const first = [...new Set(survey.codes)].sort(bySymbols).slice(0, 100);
    const codes = first.map((colors) => String(PegArray.of(rules, [...colors])));
    return { ...survey, codes, symbols: symbolsIn(rules, survey) };
  }
  const codes = fittingCodes(rules, rows);
  const first = Array.from(codes.subarray(0, 100), (code) => codeText(rules, code));
  const symbols = symbolsLeft(rules, codes);
  return { count: codes.length, certainty: "exact", codes: first, symbols };
}

/** Up to this many codes, each is tried as a guess, to compare the hint with. */
const MOST_COMPARED = 400;

export interface Hint extends Count {
  readonly guess: string;
  readonly basis: Choice["basis"];
  readonly isLast: boolean;
  /** The mean of the guesses that the codes need, if that is known. */
  readonly mean: number | undefined;
  /** The chance to win within the guess limit, where no sure way is known. */
  readonly chance?: number;
  /** The sizes of the groups into which its answer splits the codes, or a sample of them. */
  readonly groups: readonly number[];
  readonly isSampled: boolean;
  readonly isPossible: boolean;
  /** For a guess that is not possible: the most groups of one that is, if they were compared. */
  readonly rivalGroups: number | undefined;
  /** Its symbols that no code holds. */
  readonly ruledOut: readonly string[];
}

function searchedHint(rules: Rules, rows: readonly Row[]): Hint {
  const { guess, optimum, survey, isExactOnly } = searchedMove(rules, rows);
  const { codes, count, certainty } = survey;
  const colors = Uint8Array.from(guess.pegs, (peg) => peg.color);
  const groups = splitColors(codes, colors, isExactOnly).map(({ length }) => length);
  const alive = symbolsIn(rules, survey).join("") || rules.symbols;
  return {
    guess: String(guess),
    basis: optimum === undefined ? "estimate" : "proof",
    isLast: guessesLeftAfter(rules, rows) === 1,
    count,
    certainty,
    mean: optimum && optimum / count,
    groups: codes.some((own) => bySymbols(own, colors) === 0) ? [...groups, 1] : groups,
    isSampled: !isWhole(survey),
    isPossible:
      rows.every((row) => fits(guess, row)) && PegArray.parse(rules, "secret", String(guess)).ok,
    rivalGroups: undefined,
    ruledOut: [...new Set(String(guess))].filter((symbol) => !alive.includes(symbol)),
  };
}

/** The best guess after these rows, for the guesses that are left. */
export async function hintFor(rules: Rules, rows: readonly Row[]): Promise<Hint> {
  if (!isListed(rules, rows)) return searchedHint(rules, rows);
  const [codes, guessesLeft] = [fittingCodes(rules, rows), guessesLeftAfter(rules, rows)];
  if (codes.length === 0) throw new ProblemError({ code: "no-code-fits" });
  const { guess, basis, total, chance } = adviceFor(await chooserFor(rules), codes, guessesLeft);
  const isPossible = codes.includes(guess);
  const rivals = !isPossible && codes.length <= MOST_COMPARED ? [...codes] : undefined;
  const alive = symbolsLeft(rules, codes).join("");
  return {
    guess: codeText(rules, guess),
    basis,
    isLast: guessesLeft === 1,
    count: codes.length,
    certainty: "exact",
    isSampled: false,
    mean: total && total / codes.length,
    chance: chance && chance.share < 1 ? chance.share : undefined,
    groups: partsOf(rules, codes, guess).map((part) => part.size),
    isPossible,
    rivalGroups: rivals && Math.max(...rivals.map((rival) => partsOf(rules, codes, rival).length)),
    ruledOut: [...new Set(codeText(rules, guess))].filter((symbol) => !alive.includes(symbol)),
  };
}
