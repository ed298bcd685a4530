import { accept, type Parsed, refuse } from "./parsed.js";
import { counted, listedCharacters, normalize, printable } from "./text.js";

export const REPEATS = ["all", "guesses", "none"] as const;
/** Where a colour may repeat: anywhere, in guesses only, or nowhere. */
export type Repeats = (typeof REPEATS)[number];

/** Valid rules: every field is in its range, and at least one code exists. */
export interface Rules {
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
export interface RulesOptions {
  readonly rules?: PresetName;
  readonly pegs?: number;
  readonly colors?: number;
  readonly symbols?: string;
  readonly repeats?: Repeats;
  readonly maxGuesses?: number | null;
}

interface Preset extends Omit<Rules, "symbols"> {
  readonly colors: number;
  /** The symbols that `colors` counts off. */
  readonly run: string;
}

const PRESETS: Record<PresetName, Preset> = {
  classic: { pegs: 4, colors: 6, run: "ABCDEFGHIJ", repeats: "all", maxGuesses: 10 },
  unique: { pegs: 4, colors: 6, run: "1234567890", repeats: "none", maxGuesses: null },
  super: { pegs: 5, colors: 8, run: "ABCDEFGHIJ", repeats: "all", maxGuesses: 12 },
  bulls: { pegs: 4, colors: 10, run: "0123456789", repeats: "none", maxGuesses: null },
};

/** The preset's run that starts with these symbols, or else just they. */
export function runOf(symbols: string): string {
  return Object.values(PRESETS).find(({ run }) => run.startsWith(symbols))?.run ?? symbols;
}

export function isBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** One UTF-16 unit, so that a colour is an index into the string, and read back as itself. */
function isPlainSymbol(symbol: string): boolean {
  return symbol.length === 1 && /[\p{L}\p{Nd}]/u.test(symbol) && normalize(symbol) === symbol;
}

function parseSymbols(text: string): Parsed<string> {
  const symbols = listedCharacters(text);
  if (!isBetween(symbols.length, 2, 10)) return refuse("--symbols needs 2 to 10 symbols.");
  const odd = symbols.find((symbol) => !isPlainSymbol(symbol));
  if (odd) return refuse(`--symbols takes plain letters and digits, not ${printable(odd)}.`);
  const twice = symbols.find((symbol, index) => symbols.indexOf(symbol) < index);
  if (twice) return refuse(`--symbols has ${twice} twice.`);
  return accept(symbols.join(""));
}

export function parseRules(options: RulesOptions): Parsed<Rules> {
  const name = options.rules ?? "classic";
  if (!PRESET_NAMES.includes(name)) return refuse(`--rules is one of ${PRESET_NAMES.join(", ")}.`);
  const preset = PRESETS[name];
  const { pegs = preset.pegs, colors = preset.colors, repeats = preset.repeats } = options;
  const { maxGuesses = preset.maxGuesses } = options;

  if (!isBetween(pegs, 1, 10)) return refuse("--pegs is a whole number from 1 to 10.");
  if (!isBetween(colors, 2, 10)) return refuse("--colors is a whole number from 2 to 10.");
  if (!REPEATS.includes(repeats)) return refuse(`--repeats is one of ${REPEATS.join(", ")}.`);
  if (maxGuesses !== null && !isBetween(maxGuesses, 1, 100)) {
    return refuse("--max-guesses is a whole number from 1 to 100, or none.");
  }
  if (options.symbols !== undefined && options.colors !== undefined) {
    return refuse("--symbols takes the place of --colors: give only one of them.");
  }
  const symbols = parseSymbols(options.symbols ?? preset.run.slice(0, colors));
  if (!symbols.ok) return symbols;
  if (repeats !== "all" && pegs > symbols.value.length) {
    return refuse(
      `No code has ${pegs} pegs from ${symbols.value.length} colours without repeats. ` +
        "Use fewer --pegs, more --colors, or --repeats all.",
    );
  }
  return accept({ pegs, symbols: symbols.value, repeats, maxGuesses });
}

export function mayRepeat(rules: Rules, role: Role): boolean {
  return rules.repeats === "all" || (rules.repeats === "guesses" && role === "guess");
}

/** How many colours a position can take, once the positions before it are filled. */
export function choicesAt(rules: Rules, role: Role, position: number): number {
  return rules.symbols.length - (mayRepeat(rules, role) ? 0 : position);
}

export function countCodes(rules: Rules, role: Role): number {
  let count = 1;
  for (let position = 0; position < rules.pegs; position++) {
    count *= choicesAt(rules, role, position);
  }
  return count;
}

/** Whether two rules differ in their guess limit at most. */
export function haveSameCodes(one: Rules, other: Rules): boolean {
  return one.pegs === other.pegs && one.symbols === other.symbols && one.repeats === other.repeats;
}

/** "4 pegs from ABCDEF, repeats allowed, 10 guesses" */
export function summarize({ pegs, symbols, repeats, maxGuesses }: Rules): string {
  const where = { all: "repeats allowed", guesses: "repeats in guesses only", none: "no repeats" };
  const limit = maxGuesses === null ? "no guess limit" : counted(maxGuesses, "guess", "guesses");
  return `${counted(pegs, "peg")} from ${symbols}, ${where[repeats]}, ${limit}`;
}
