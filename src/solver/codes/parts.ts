// Splits codes by their answers to a guess, fast enough for ten million of them.

import type { Answer, Counts, Row } from "../../rules/answer.js";
import { answerOfKeys, isByPosition } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import { hasKeysByPosition } from "../../rules/variants.js";
import type { Code } from "./code.js";
import { toCode } from "./code.js";

/**
 * An answer as 16 × exact + partial, so that numeric order is by exact, then by partial. One by position
 * is `BY_POSITION` plus a 1 and a digit for each key, in base 3.
 */
export type Keys = number;

const BY_POSITION = 256;
const DIGITS = ".wb";

export function toAnswer(keys: Keys): Counts {
  if (keys < BY_POSITION) return { exact: keys >> 4, partial: keys & 15 };
  const digits = (keys - BY_POSITION).toString(3).slice(1);
  return answerOfKeys(digits.replace(/./g, (digit) => DIGITS.charAt(Number(digit))));
}

export function toKeys(answer: Answer): Keys {
  if (!isByPosition(answer)) return 16 * answer.exact + (answer.partial ?? 0);
  return (
    BY_POSITION + [...answer.keys].reduce((number, key) => 3 * number + DIGITS.indexOf(key), 1)
  );
}

/** All keys under these rules are less. */
export function keysBound(rules: Rules): number {
  return hasKeysByPosition(rules) ? BY_POSITION + 2 * 3 ** rules.pegs : 16 * rules.pegs + 1;
}

const HALF = 2 ** 20;

/** Writes a code's colours, last peg first. Its halves fit the 32 bits of a shift. */
export function readColors(code: Code, colors: Uint8Array): Uint8Array {
  const high = Math.floor(code / HALF);
  const low = code - high * HALF;
  for (let peg = 0; peg < colors.length; peg++) {
    colors[peg] = (peg < 5 ? low >> (4 * peg) : high >> (4 * peg - 20)) & 15;
  }
  return colors;
}

export function scorerFor(rules: Rules, guess: Code): (secret: Code) => Keys {
  const guessed = readColors(guess, new Uint8Array(rules.pegs));
  const colors = new Uint8Array(rules.pegs);
  const spare = new Int8Array(16);
  if (hasKeysByPosition(rules)) {
    return (secret) => {
      readColors(secret, colors);
      for (let peg = 0; peg < colors.length; peg++)
        spare[colors[peg]!]! += Number(colors[peg] !== guessed[peg]);
      let keys = 1;
      for (let peg = colors.length - 1; peg >= 0; peg--)
        keys = 3 * keys + (colors[peg] === guessed[peg] ? 2 : Number(spare[guessed[peg]!]!-- > 0));
      for (let peg = 0; peg < colors.length; peg++) spare[colors[peg]!] = spare[guessed[peg]!] = 0;
      return BY_POSITION + keys;
    };
  }
  for (const color of guessed) spare[color]!++;
  return (secret) => {
    readColors(secret, colors);
    let exact = 0;
    let shared = 0;
    for (let peg = 0; peg < colors.length; peg++) {
      exact += Number(colors[peg] === guessed[peg]);
      shared += Number(spare[colors[peg]!]!-- > 0);
    }
    for (let peg = 0; peg < colors.length; peg++) spare[colors[peg]!]!++;
    return 16 * exact + shared - exact;
  };
}

export interface Part {
  readonly answer: Counts;
  readonly size: number;
}

/** The parts that are not empty, the winning one included, in the order of their keys. */
export function partsOf(rules: Rules, codes: Float64Array, guess: Code): Part[] {
  const score = scorerFor(rules, guess);
  const sizes = new Int32Array(keysBound(rules));
  for (let at = 0; at < codes.length; at++) sizes[score(codes[at]!)]!++;
  const parts: Part[] = [];
  sizes.forEach((size, keys) => {
    if (size > 0) parts.push({ answer: toAnswer(keys), size });
  });
  return parts;
}

/** The codes that fit the row too. */
export function narrow(rules: Rules, codes: Float64Array, { guess, answer }: Row): Float64Array {
  const score = scorerFor(rules, toCode(guess));
  const keys = toKeys(answer);
  const kept = new Float64Array(codes.length);
  let count = 0;
  for (let at = 0; at < codes.length; at++) {
    if (score(codes[at]!) === keys) kept[count++] = codes[at]!;
  }
  return kept.slice(0, count);
}

/** The codes of each answer that does not win. */
export function splitBy(rules: Rules, codes: Float64Array, guess: Code): [Keys, Float64Array][] {
  const score = scorerFor(rules, guess);
  const parts = new Map<Keys, Code[]>();
  for (const code of codes) {
    const keys = score(code);
    if (code !== guess && !parts.get(keys)?.push(code)) parts.set(keys, [code]);
  }
  return Array.from(parts, ([keys, part]) => [keys, Float64Array.from(part)]);
}
