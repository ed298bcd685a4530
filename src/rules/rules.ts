import { BLANK, letterOf } from "./colors.js";
import type { Parsed, Refusal } from "./problem.js";
import { accept, demand, refuse } from "./problem.js";
import { listedCharacters, listedWords, normalize } from "./text.js";
import type { VariantFields, VariantOptions } from "./variants.js";
import { fieldsOf, VARIANTS, variantsOf } from "./variants.js";

export const MOST_PEGS = 16;
export const MOST_COLORS = 20;
/** The most codes that are listed, and the most pegs and colours that they can have. */
export const LIST_LIMIT = 10_000_000;
export const MOST_LISTED = 10;
export const LETTERS = "ABCDEFGHIJKLMNOPQRST";

export const REPEATS = ["all", "guesses", "none"] as const;
/** Where a colour may repeat: anywhere, in guesses only, or nowhere. */
export type Repeats = (typeof REPEATS)[number];

/** Valid rules: every field is in its range, and at least one code exists. */
export interface Rules extends VariantFields {
  readonly pegs: number;
  /** One character a colour, in symbol order. */
  readonly symbols: string;
  readonly repeats: Repeats;
  readonly maxGuesses: number | null;
}

/** What a code is used as. A guess may be allowed repeats that a secret is not. */
export type Role = "secret" | "guess";

export const PRESET_NAMES = ["classic", "unique", "super", "bulls"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** A preset, and the fields of it to change. */
export interface RulesOptions extends VariantOptions {
  readonly rules?: PresetName;
  readonly pegs?: number;
  /** A number, or a list of names. */
  readonly colors?: number | string;
  readonly symbols?: string;
  readonly blanks?: boolean;
  readonly repeats?: Repeats;
  readonly maxGuesses?: number | null;
}

interface Preset extends Omit<Rules, "symbols"> {
  readonly colors: number;
  /** The symbols in order, of which the first `colors` are used. */
  readonly run: string;
}

const PRESETS: Record<PresetName, Preset> = {
  classic: { pegs: 4, colors: 6, run: LETTERS, repeats: "all", maxGuesses: 10 },
  unique: { pegs: 4, colors: 6, run: "1234567890ABCDEFGHIJ", repeats: "none", maxGuesses: null },
  super: { pegs: 5, colors: 8, run: LETTERS, repeats: "all", maxGuesses: 12 },
  bulls: { pegs: 4, colors: 10, run: "0123456789ABCDEFGHIJ", repeats: "none", maxGuesses: null },
};

/** The preset's run that starts with these symbols, if one does. */
export function runOf(symbols: string): string | undefined {
  return Object.values(PRESETS).find(({ run }) => run.startsWith(symbols))?.run;
}

export function checkRange(
  option: string,
  value: number,
  least: number,
  most: number,
): Refusal | undefined {
  const isIn = Number.isInteger(value) && value >= least && value <= most;
  return isIn ? undefined : refuse({ code: "out-of-range", option, least, most });
}

export function checkChoice(
  option: string,
  value: string,
  choices: readonly string[],
): Refusal | undefined {
  return choices.includes(value) ? undefined : refuse({ code: "unknown-choice", option, choices });
}

/**
 * A symbol must be one UTF-16 unit, so that a colour can index the string, and must be unchanged by
 * `normalize`, so that it can be typed.
 */
function isPlainSymbol(symbol: string): boolean {
  return symbol.length === 1 && /[\p{L}\p{Nd}_]/u.test(symbol) && normalize(symbol) === symbol;
}

function parseNames(list: string): Parsed<string> {
  const names = listedWords(list).filter((name) => name !== "AND");
  const letters = names.map((name) => letterOf(name) ?? "");
  const unknown = names[letters.indexOf("")];
  if (unknown) return refuse({ code: "unknown-name", name: unknown.toLowerCase() });
  const twice = letters.find((letter, index) => letters.indexOf(letter) < index);
  if (twice) return refuse({ code: "name-twice", letter: twice });
  return checkRange("colors", letters.length, 2, MOST_COLORS)
    ? refuse({ code: "name-count" })
    : accept(letters.join(""));
}

function parseSymbols(text: string, blanks: boolean | undefined): Parsed<string> {
  const names = listedWords(text).length > 1 ? parseNames(text) : undefined;
  const symbols = listedCharacters(names?.ok ? names.value : text);
  if (blanks && !symbols.includes(BLANK)) {
    if (symbols.length === MOST_COLORS) return refuse({ code: "no-room-for-blank" });
    symbols.push(BLANK);
  }
  if (symbols.length < 2 || symbols.length > MOST_COLORS) return refuse({ code: "symbol-count" });
  const odd = symbols.find((symbol) => !isPlainSymbol(symbol));
  if (odd) return refuse({ code: "odd-symbol", symbol: odd });
  const twice = symbols.find((symbol, index) => symbols.indexOf(symbol) < index);
  return twice ? refuse({ code: "symbol-twice", symbol: twice }) : accept(symbols.join(""));
}

export function parseRules(options: RulesOptions): Parsed<Rules> {
  const name = options.rules ?? "classic";
  const unknown = checkChoice("rules", name, PRESET_NAMES);
  if (unknown) return unknown;
  const preset = PRESETS[name];
  const { pegs = preset.pegs, colors = preset.colors, repeats = preset.repeats } = options;
  const { maxGuesses = preset.maxGuesses } = options;
  const refusal =
    checkRange("pegs", pegs, 1, MOST_PEGS) ??
    (typeof colors === "string" ? undefined : checkRange("colors", colors, 2, MOST_COLORS)) ??
    checkChoice("repeats", repeats, REPEATS) ??
    checkRange("maxGuesses", maxGuesses ?? 1, 1, 100);
  if (refusal) return refusal;
  if (options.symbols !== undefined && options.colors !== undefined) {
    return refuse({ code: "symbols-and-colors" });
  }
  const colored =
    typeof colors === "string" ? parseNames(colors) : accept(preset.run.slice(0, colors));
  const symbols = colored.ok
    ? parseSymbols(options.symbols ?? colored.value, options.blanks)
    : colored;
  if (!symbols.ok) return symbols;
  if (repeats !== "all" && pegs > symbols.value.length) {
    return refuse({ code: "no-code", pegs, colors: symbols.value.length });
  }
  return withVariants({ pegs, symbols: symbols.value, repeats, maxGuesses }, options);
}

function withVariants(plain: Rules, options: VariantOptions): Parsed<Rules> {
  for (const { field, on, off } of VARIANTS) {
    const refusal = checkChoice(field, String(options[field] ?? off), [String(off), String(on)]);
    if (refusal) return refusal;
  }
  const variants = variantsOf(options);
  const symbol = variants.find(({ barredFirst }) => barredFirst)?.barredFirst ?? "";
  if (!plain.symbols.includes(symbol)) return refuse({ code: "no-zero", symbol });
  const rules = { ...plain, ...fieldsOf(variants) };
  const small = variants.find(({ takenBy }) => !takenBy.includes("large"));
  const isLarge =
    Math.max(rules.pegs, rules.symbols.length) > MOST_LISTED ||
    countCodes(rules, "guess") > LIST_LIMIT;
  return small && isLarge
    ? refuse({ code: "variant-size", variant: small.field, most: MOST_LISTED, limit: LIST_LIMIT })
    : accept(rules);
}

export function withoutVariants({ pegs, symbols, repeats, maxGuesses }: Rules): Rules {
  return { pegs, symbols, repeats, maxGuesses };
}

/** The same rules, except that a guess need not fit the rows above it. */
export function withAnyGuess(rules: Rules): Rules {
  const others = variantsOf(rules).filter(({ isConsistent }) => !isConsistent);
  return { ...withoutVariants(rules), ...fieldsOf(others) };
}

/** The colour that the first position cannot hold, as a bit. */
export function barredFirst(rules: Rules): number {
  let bits = 0;
  for (const { field, on, barredFirst: symbol } of VARIANTS)
    if (symbol && rules[field] === on) bits |= 1 << rules.symbols.indexOf(symbol);
  return bits;
}

export function presetRules(name: PresetName): Rules {
  return demand(parseRules({ rules: name }));
}

export function mayRepeat(rules: Rules, role: Role): boolean {
  return rules.repeats === "all" || (rules.repeats === "guesses" && role === "guess");
}

/** How many colours a position can take, once the positions before it are filled. */
export function choicesAt(rules: Rules, role: Role, position: number): number {
  if (position === 0 && barredFirst(rules)) return rules.symbols.length - 1;
  return rules.symbols.length - (mayRepeat(rules, role) ? 0 : position);
}

export function countExactly(rules: Rules, role: Role): bigint {
  let count = 1n;
  for (let position = 0; position < rules.pegs; position++) {
    count *= BigInt(choicesAt(rules, role, position));
  }
  return count;
}

/** Past 2^53 it is rounded. */
export function countCodes(rules: Rules, role: Role): number {
  return Number(countExactly(rules, role));
}

/** A guess limit that is about as generous for these rules as 10 is for classic, and 12 for super. */
export function usualLimit(rules: Rules): number {
  const byCodes = Math.round(5.6 + 0.62 * Math.log(countCodes(rules, "secret")));
  return Math.max(10, byCodes, Math.ceil(rules.symbols.length / rules.pegs) + 4);
}

/** Whether two rules differ in their guess limit at most. */
export function haveSameCodes(one: Rules, other: Rules): boolean {
  return nameOfCodes(one) === nameOfCodes(other);
}

/** All of the rules but the guess limit, as a key. */
export function nameOfCodes(rules: Rules): string {
  const variants = variantsOf(rules).map(({ field }) => field);
  return [rules.pegs, rules.symbols, rules.repeats, ...variants].join(" ");
}

export function areSameRules(one: Rules, other: Rules): boolean {
  return haveSameCodes(one, other) && one.maxGuesses === other.maxGuesses;
}
