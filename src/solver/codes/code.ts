import { PegArray } from "../../rules/pegs.js";
import type { Role, Rules } from "../../rules/rules.js";
import { barredFirst, countCodes, mayRepeat } from "../../rules/rules.js";

/**
 * A code as an integer: one hexadecimal digit a peg, the first peg highest. Numeric order is
 * symbol order, and ten pegs take 40 bits, which a double holds exactly.
 */
export type Code = number;

export function toCode(pegs: PegArray): Code {
  return pegs.pegs.reduce((code, peg) => code * 16 + peg.color, 0);
}

/** For text that the program wrote itself. */
export function codeOfText({ symbols }: Rules, text: string): Code {
  return [...text].reduce((code, symbol) => code * 16 + symbols.indexOf(symbol), 0);
}

export function codeText(rules: Rules, code: Code): string {
  let text = "";
  for (let rest = code; text.length < rules.pegs; rest = Math.floor(rest / 16)) {
    text = rules.symbols.charAt(rest % 16) + text;
  }
  return text;
}

export function toPegArray(rules: Rules, code: Code): PegArray {
  const colorAt = (at: number): number => Math.floor(code / 16 ** (rules.pegs - 1 - at)) % 16;
  return PegArray.of(
    rules,
    Array.from({ length: rules.pegs }, (_, at) => colorAt(at)),
  );
}

/** Every code that the rules allow in this role, in symbol order. */
export function allCodes(rules: Rules, role: Role): Float64Array {
  const codes = new Float64Array(countCodes(rules, role));
  const colors = rules.symbols.length;
  const repeats = mayRepeat(rules, role);
  let count = 0;
  function extend(open: number, start: Code, barred: number, barredHere = barred): void {
    for (let color = 0; color < colors; color++) {
      if (barredHere & (1 << color)) continue;
      if (open === 1) codes[count++] = start * 16 + color;
      else extend(open - 1, start * 16 + color, repeats ? 0 : barred | (1 << color));
    }
  }
  extend(rules.pegs, 0, 0, barredFirst(rules));
  return codes;
}
