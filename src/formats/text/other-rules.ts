// For a text that the rules in force cannot read: which rules could. They are offered, never taken.
import {
  areNamed,
  BLANK,
  COLOR_LETTERS,
  COMMON_SETS,
  colorName,
  withoutBlank,
} from "../../rules/colors.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";
import {
  LETTERS,
  MOST_PEGS,
  mayRepeat,
  PRESET_NAMES,
  parseRules,
  presetRules,
  runOf,
} from "../../rules/rules.js";
import { parseGameText } from "./game-text.js";
import { headerOf } from "./header.js";
import type { Line } from "./lines.js";
import { linesOf } from "./lines.js";

/** The text is read under many rules, so a longer one gets no advice, and under most only a sample is. */
const MOST_LENGTH = 50_000;
const SAMPLE_LENGTH = 1000;

const DIGITS = "0123456789";
const ALPHABETS = [DIGITS, COLOR_LETTERS, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

function classified(rules: Rules, text: string): Line[] {
  const lines = linesOf(rules, text);
  return lines.ok ? lines.value : [];
}

/** The guess of a row, also of one whose answer has a slip, or of a guess that is answered below. */
function guessIn(line: Line, next?: Line): PegArray | undefined {
  if (line.kind === "row") return headerOf(line, false) ? undefined : line.row.guess;
  if (line.kind === "guess") return next?.kind === "answer" ? line.failure.guess : undefined;
  const isCounted = line.kind === "bad-row" && /^\d/.test(line.failure.tokens.at(-1)?.text ?? "");
  return isCounted ? line.failure.guess : undefined;
}

function guessesIn(rules: Rules, text: string): { line: number; guess: PegArray }[] {
  return classified(rules, text).flatMap((line, at, all) => {
    const guess = guessIn(line, all[at + 1]);
    return guess ? { line: line.line, guess } : [];
  });
}

/** A row that is read counts for more than one with a slip. */
function countRows(lines: readonly Line[]): number {
  const guesses = lines.filter((line, at) => guessIn(line, lines[at + 1]));
  return guesses.length + guesses.filter(({ kind }) => kind !== "bad-row").length;
}

/** The guesses under the rules that find most of them, of rules that allow far more than any game. */
function likeliestGuesses(text: string): { line: number; guess: PegArray }[] {
  // The rows of a list are at its start, and the fullest board of a transcript is at its end.
  const sample =
    text.length > 2 * SAMPLE_LENGTH
      ? `${text.slice(0, SAMPLE_LENGTH)}\n${text.slice(-SAMPLE_LENGTH)}`
      : text;
  const tries = ALPHABETS.flatMap((alphabet) =>
    Array.from({ length: MOST_PEGS - 1 }, (_, at) => {
      const wide: Rules = {
        pegs: at + 2,
        symbols: alphabet + BLANK,
        repeats: "all",
        maxGuesses: null,
      };
      return { wide, count: countRows(classified(wide, sample)) };
    }),
  );
  return guessesIn(
    tries.reduce((most, next) => (next.count > most.count ? next : most)).wide,
    text,
  );
}

/** The usual symbols that include those that were `used`. */
function symbolsFor(given: string, used: string): string {
  const fresh = [...used].filter((symbol) => !given.includes(symbol)).join("");
  const run = runOf(given) ?? "";
  const starts = (all: string): string[] => [6, 7, 8, 9, 10].map((count) => all.slice(0, count));
  const usual = [
    given,
    ...starts(run),
    "123456",
    ...starts(DIGITS).slice(0, 3),
    DIGITS,
    ...starts(LETTERS),
    ...Object.values(COMMON_SETS),
  ];
  const found = usual
    .sort(
      (one, other) => Number(other === given) - Number(one === given) || one.length - other.length,
    )
    .find((symbols) => [...used].every((symbol) => symbols.includes(symbol)));
  const isNewSet = areNamed(used) && !areNamed(given);
  return found ?? (2 * fresh.length < used.length && !isNewSet ? given + fresh : used);
}

/** The rules that suit the guesses, and the options that turn `rules` into them. */
function changeFor(rules: Rules, guesses: readonly PegArray[]): [Rules, RulesOptions] | undefined {
  const codes = guesses.map(String);
  const used = [...new Set(codes.join(""))].join("");
  const given = withoutBlank(rules.symbols);
  const pegs = codes[0]?.length;
  const symbols = symbolsFor(given, withoutBlank(used));
  const blanks = used.includes(BLANK) || given !== rules.symbols;
  const hasRepeat = codes.some((code) => new Set(code).size < code.length);
  const repeats = hasRepeat && !mayRepeat(rules, "guess") ? "all" : rules.repeats;
  const suited = parseRules({ pegs, symbols, blanks, repeats });
  if (!pegs || !suited.ok) return undefined;
  const isRun = runOf(given)?.startsWith(symbols);
  const colors = isRun ? symbols.length : areNamed(symbols) && [...symbols].map(colorName).join();
  const options: RulesOptions = {
    ...(pegs !== rules.pegs && { pegs }),
    ...(symbols !== given && (colors ? { colors } : { symbols })),
    ...(blanks && given === rules.symbols && { blanks }),
    ...(repeats !== rules.repeats && { repeats }),
  };
  return [suited.value, options];
}

export interface OtherRules {
  readonly rules: Rules;
  /** What turns the rules in force into them. */
  readonly options: RulesOptions;
}

/** A preset that reads every row of the text, and the least change to `rules` that does. */
export function rulesThatRead(rules: Rules, text: string): OtherRules[] {
  if (text.length > MOST_LENGTH) return [];
  const guesses = likeliestGuesses(text);
  const rowLike = classified(rules, text).filter(
    (line) => line.kind === "row" || (line.kind === "bad-row" && line.hasCounts),
  );
  const needed = new Set([...guesses, ...rowLike].map(({ line }) => line));
  function reads(other: Rules): boolean {
    const game = parseGameText(other, text);
    return (
      game.ok && game.value.rows.length > 0 && !game.value.talk.some((line) => needed.has(line))
    );
  }
  const preset = PRESET_NAMES.find((name) => reads(presetRules(name)));
  const [changed, options] =
    changeFor(
      rules,
      guesses.map(({ guess }) => guess),
    ) ?? [];
  return [
    ...(preset ? [{ rules: presetRules(preset), options: { rules: preset } }] : []),
    ...(changed && options && reads(changed) ? [{ rules: changed, options }] : []),
  ];
}
