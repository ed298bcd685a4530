// One peg, and a row of them.
import { areNamed, BLANK, letterOf } from "./colors.js";
import type { Parsed } from "./problem.js";
import { accept, refuse } from "./problem.js";
import type { Role, Rules } from "./rules.js";
import { barredFirst, choicesAt, countCodes, mayRepeat } from "./rules.js";
import { listedWords } from "./text.js";

/** One peg of a code. `color` is the place of `symbol` in the rules' symbols, from 0. */
export class Peg {
  constructor(
    readonly color: number,
    readonly symbol: string,
  ) {}

  equals(other: Peg): boolean {
    return this.color === other.color;
  }
}

const palettes = new WeakMap<Rules, readonly Peg[]>();

/** One peg of each colour, in symbol order. Codes share them, as there can be a million codes. */
export function paletteOf(rules: Rules): readonly Peg[] {
  const known = palettes.get(rules);
  if (known) return known;
  const palette = [...rules.symbols].map((symbol, color) => new Peg(color, symbol));
  palettes.set(rules, palette);
  return palette;
}

/** An immutable code that obeys its rules. */
export class PegArray {
  private constructor(readonly pegs: readonly Peg[]) {}

  /**
   * A text is read as symbols before colour names: if the symbols include P, I, N and K, then PINK
   * is a code of four pegs.
   */
  static parse(rules: Rules, role: Role, text: string): Parsed<PegArray> {
    const words = listedWords(text);
    const bySymbols = PegArray.check(rules, role, [...words.join("")]);
    const isNamed = areNamed(rules.symbols);
    const isName = (word: string): unknown =>
      letterOf(word) ?? (isNamed && word.length !== rules.pegs);
    if (bySymbols.ok || !words.some(isName)) return bySymbols;
    const pegs = words.flatMap((word) => {
      const letter = letterOf(word);
      const isOwn = letter && rules.symbols.includes(letter) && (isNamed || letter === BLANK);
      if (isOwn) return letter;
      return [...word].every((symbol) => rules.symbols.includes(symbol)) && !letter
        ? [...word]
        : word;
    });
    return PegArray.check(rules, role, pegs);
  }

  private static check(rules: Rules, role: Role, symbols: readonly string[]): Parsed<PegArray> {
    const colors = symbols.map((symbol) =>
      symbol.length === 1 ? rules.symbols.indexOf(symbol) : -1,
    );
    const unknownSymbol = symbols[colors.indexOf(-1)];
    if (unknownSymbol)
      return refuse({ code: "unknown-symbol", symbol: unknownSymbol, symbols: rules.symbols });
    const { length } = symbols;
    if (length !== rules.pegs) return refuse({ code: "wrong-length", pegs: rules.pegs, length });
    const twice = symbols.find((symbol, index) => symbols.indexOf(symbol) < index);
    if (twice && !mayRepeat(rules, role))
      return refuse({ code: "repeated-symbol", symbol: twice, role });
    if (barredFirst(rules) & (1 << (colors[0] ?? 0)))
      return refuse({ code: "leading-zero", symbol: symbols[0] ?? "" });
    return accept(PegArray.of(rules, colors));
  }

  /** For colours that are known to obey the rules, as those of the solver's codes do. */
  static of(rules: Rules, colors: readonly number[]): PegArray {
    const palette = paletteOf(rules);
    return new PegArray(colors.map((color) => palette[color] as Peg));
  }

  /** The code at `index` in symbol order, for 0 <= index < countCodes(rules, role). */
  static at(rules: Rules, role: Role, index: number): PegArray {
    const supply = [...paletteOf(rules)];
    const pegs: Peg[] = [];
    let endings = countCodes(rules, role);
    let rest = index;
    for (let position = 0; position < rules.pegs; position++) {
      endings /= choicesAt(rules, role, position);
      const number = Math.floor(rest / endings);
      // A barred colour is stepped over.
      const choice =
        number + Number(position === 0 && (barredFirst(rules) & ((2 << number) - 1)) > 0);
      rest %= endings;
      const peg = supply[choice];
      if (!peg) throw new RangeError(`There is no code number ${index}.`);
      pegs.push(peg);
      if (!mayRepeat(rules, role)) supply.splice(choice, 1);
    }
    return new PegArray(pegs);
  }

  /** Whether the rules allow it as a guess. Only a code from `of` can fail this. */
  isGuessUnder(rules: Rules): boolean {
    return PegArray.check(rules, "guess", [...String(this)]).ok;
  }

  /** The peg at `position`, counted from 0. */
  getPeg(position: number): Peg {
    const peg = this.pegs[position];
    if (!peg) throw new RangeError(`There is no peg at position ${position}.`);
    return peg;
  }

  /** The number of positions in which the two codes agree. */
  getExactMatches(other: PegArray): number {
    let exact = 0;
    for (let position = 0; position < this.pegs.length; position++) {
      if (this.getPeg(position).equals(other.getPeg(position))) exact++;
    }
    return exact;
  }

  /** The number of pegs that the two codes share, less those in the same position. */
  getPartialMatches(other: PegArray): number {
    const unpaired = other.pegs.map((peg) => peg.color);
    let shared = 0;
    for (const peg of this.pegs) {
      const partner = unpaired.indexOf(peg.color);
      if (partner >= 0) {
        unpaired[partner] = -1;
        shared++;
      }
    }
    return shared - this.getExactMatches(other);
  }

  toString(): string {
    return this.pegs.map((peg) => peg.symbol).join("");
  }
}
