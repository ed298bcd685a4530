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
import { isPlainHeader } from "./header.js";
import { linesOf, NEWLINE } from "./lines.js";

/** The text is read under many rules, so only its start is, and under most only a few lines. */
const MOST_LENGTH = 20_000;
const MOST_LINES = 500;
const SAMPLE_LENGTH = 1500;

const DIGITS = "0123456789";
const ALPHABETS = [DIGITS, COLOR_LETTERS, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

function guessesIn(rules: Rules, text: string): PegArray[] {
  const lines = linesOf(rules, text);
  return lines.ok
    ? lines.value.flatMap((own) =>
        own.kind === "row" && !isPlainHeader(own.text) ? own.row.guess : [],
      )
    : [];
}

/** The guesses under the rules that find most of them, of rules that allow far more than any game. */
function likeliestGuesses(text: string): PegArray[] {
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
      return { wide, count: guessesIn(wide, sample).length };
    }),
  );
  return guessesIn(tries.reduce((most, own) => (own.count > most.count ? own : most)).wide, text);
}

/** The usual symbols that include those that were `used`. */
function symbolsFor(own: string, used: string): string {
  const fresh = [...used].filter((symbol) => !own.includes(symbol)).join("");
  const run = runOf(own) ?? "";
  const starts = (all: string): string[] => [6, 7, 8, 9, 10].map((count) => all.slice(0, count));
  const usual = [
    own,
    ...starts(run),
    "123456",
    DIGITS,
    ...starts(LETTERS),
    ...Object.values(COMMON_SETS),
  ];
  const found = usual.find((symbols) => [...used].every((symbol) => symbols.includes(symbol)));
  const isNewSet = areNamed(used) && !areNamed(own);
  return found ?? (2 * fresh.length < used.length && !isNewSet ? own + fresh : used);
}

/** The rules that suit the guesses, and the options that turn `rules` into them. */
function changeFor(rules: Rules, guesses: readonly PegArray[]): [Rules, RulesOptions] | undefined {
  const codes = guesses.map(String);
  const used = [...new Set(codes.join(""))].join("");
  const own = withoutBlank(rules.symbols);
  const pegs = codes[0]?.length;
  const symbols = symbolsFor(own, withoutBlank(used));
  const blanks = used.includes(BLANK) || own !== rules.symbols;
  const hasRepeat = codes.some((code) => new Set(code).size < code.length);
  const repeats = hasRepeat && !mayRepeat(rules, "guess") ? "all" : rules.repeats;
  const suited = parseRules({ pegs, symbols, blanks, repeats });
  if (!pegs || !suited.ok) return undefined;
  const isRun = runOf(own)?.startsWith(symbols);
  const colors = isRun ? symbols.length : areNamed(symbols) && [...symbols].map(colorName).join();
  const options: RulesOptions = {
    ...(pegs !== rules.pegs && { pegs }),
    ...(symbols !== own && (colors ? { colors } : { symbols })),
    ...(blanks && own === rules.symbols && { blanks }),
    ...(repeats !== rules.repeats && { repeats }),
  };
  return [suited.value, options];
}

/** A preset that reads the text, and the least change to `rules` that does. */
export function rulesThatRead(rules: Rules, whole: string): RulesOptions[] {
  const lines = whole.slice(0, MOST_LENGTH).split(NEWLINE);
  // The last of them may have been cut.
  const text = (whole.length > MOST_LENGTH ? lines.slice(0, -1) : lines)
    .slice(0, MOST_LINES)
    .join("\n");
  function reads(other: Rules): boolean {
    const game = parseGameText(other, text);
    return game.ok && game.value.rows.length > 0;
  }
  if (reads(rules)) return [];
  const preset = PRESET_NAMES.find((name) => reads(presetRules(name)));
  const [changed, options] = changeFor(rules, likeliestGuesses(text)) ?? [];
  return [
    ...(preset ? [{ rules: preset }] : []),
    ...(changed && options && reads(changed) ? [options] : []),
  ];
}
