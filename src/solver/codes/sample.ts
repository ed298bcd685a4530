// For rules too large to weigh every guess on every code. The seed is fixed, so a sample depends on
// the rules and the codes alone.
import type { Random } from "../../rules/random.js";
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes, mayRepeat } from "../../rules/rules.js";
import type { Code } from "./code.js";

const MOST_CODES = 2048;
const MOST_STRANGERS = 32_768;
/** Codes times guesses. */
const MOST_PAIRS = 2 ** 24;
export const MOST_SAMPLED_GUESSES = MOST_CODES + MOST_STRANGERS;

export interface Sample {
  readonly codes: Float64Array;
  /** Those codes, and other guesses drawn at random. */
  readonly guesses: Float64Array;
}

/** One code from each of `count` equal stretches of `codes`. */
function spread(codes: Float64Array, count: number, random: Random): Float64Array {
  if (codes.length <= count) return codes;
  const edge = (stretch: number): number => Math.floor((stretch * codes.length) / count);
  return Float64Array.from({ length: count }, (_, at) => {
    return codes[edge(at) + random(edge(at + 1) - edge(at))]!;
  });
}

/** A different guess for each number below the count of guesses. */
function guessNumbered(rules: Rules, index: number): Code {
  const supply = Array.from(rules.symbols, (_, color) => color);
  const repeats = mayRepeat(rules, "guess");
  let code = 0;
  for (let position = 0, rest = index; position < rules.pegs; position++) {
    const choice = rest % supply.length;
    rest = Math.floor(rest / supply.length);
    code = code * 16 + supply[choice]!;
    if (!repeats) supply.splice(choice, 1);
  }
  return code;
}

export function sampleOf(rules: Rules, fitting: Float64Array): Sample {
  const random = seededRandom(1);
  const codes = spread(fitting, MOST_CODES, random);
  const strangers = Math.min(MOST_STRANGERS, Math.floor(MOST_PAIRS / codes.length));
  const count = countCodes(rules, "guess");
  const guesses = new Set<Code>(codes);
  for (let drawn = 0; drawn < strangers; drawn++) guesses.add(guessNumbered(rules, random(count)));
  return { codes, guesses: Float64Array.from(guesses).sort() };
}
