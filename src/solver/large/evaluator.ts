// Weighs guesses against some codes, four codes to a word. A guess that differs from the current
// one in a peg or two takes about a nanosecond a code.
import type { Rules } from "../../rules/rules.js";
import type { Meter } from "./constraints.js";

/** How a guess is weighed by the sizes of its parts. Less is better. */
export interface Weighing {
  /** By a part's size, from 0. */
  readonly weights: Float64Array;
  /** Taken off for a guess that is one of the codes. */
  readonly bonus: number;
  readonly takesMost?: boolean;
  /** Whether an answer tells only its exact count. */
  readonly isExactOnly?: boolean;
}

const sizes = new Int32Array(256);

/**
 * An answer is a byte: `step` for each exact peg, and 1 for each shared one. It is the sum of two
 * layers for each peg of the guess, where a layer has a byte for each code.
 */
export class IncrementalEvaluator {
  /** The current guess. */
  readonly guess: Uint8Array;
  private readonly copies: Uint8Array;
  private readonly words: number;
  /** The answers to `guess`, and then the layers. */
  private readonly layers: Int32Array;
  private readonly win: number;

  constructor(
    private readonly rules: Rules,
    private readonly codes: readonly Uint8Array[],
    private readonly weighing: Weighing,
    private readonly meter: Meter,
  ) {
    const { pegs, symbols } = rules;
    this.guess = new Uint8Array(pegs);
    this.copies = new Uint8Array(symbols.length);
    this.words = Math.ceil(codes.length / 4);
    this.layers = new Int32Array((1 + 2 * pegs * symbols.length) * this.words);
    // With 16 pegs, three pairs of rare answers share a byte. That only makes a guess seem worse.
    const [step, shared] = [pegs < 16 ? pegs : 14, Number(!weighing.isExactOnly)];
    this.win = pegs * (step + shared);
    const bytes = new Uint8Array(this.layers.buffer);
    for (const [at, code] of codes.entries()) {
      this.copies.fill(0);
      for (let peg = 0; peg < pegs; peg++) {
        const color = code[peg]!;
        bytes[4 * this.exactLayer(peg, color) + at] = step;
        bytes[4 * this.sharedLayer(this.copies[color]!++, color) + at] = shared;
      }
    }
    meter.work += 2000 + 4 * pegs * codes.length;
  }

  /** Makes a guess the current one, and returns its weight. */
  put(guess: Uint8Array): number {
    const { layers, words, copies } = this;
    this.guess.set(guess);
    copies.fill(0);
    layers.fill(0, 0, words);
    for (let peg = 0; peg < guess.length; peg++) {
      const exact = this.exactLayer(peg, guess[peg]!);
      const shared = this.sharedLayer(copies[guess[peg]!]!++, guess[peg]!);
      for (let word = 0; word < words; word++)
        layers[word]! += layers[exact + word]! + layers[shared + word]!;
    }
    this.meter.work += 2 * words * guess.length;
    return this.weigh(0, 0, 0, 0);
  }

  holds(color: number): boolean {
    return this.copies[color]! > 0;
  }

  /** The weight if the peg had this other colour. */
  recolored(peg: number, color: number): number {
    const old = this.guess[peg]!;
    return this.weigh(
      this.exactLayer(peg, color),
      this.sharedLayer(this.copies[color]!, color),
      this.exactLayer(peg, old),
      this.sharedLayer(this.copies[old]! - 1, old),
    );
  }

  /** The weight if the two pegs changed places. */
  swapped(one: number, other: number): number {
    const [first, second] = [this.guess[one]!, this.guess[other]!];
    return this.weigh(
      this.exactLayer(one, second),
      this.exactLayer(other, first),
      this.exactLayer(one, first),
      this.exactLayer(other, second),
    );
  }

  /** Marks the codes that have the colour at that peg. */
  private exactLayer(peg: number, color: number): number {
    return (1 + 2 * (color * this.rules.pegs + peg)) * this.words;
  }

  /** Marks the codes that have more than `copies` of the colour. */
  private sharedLayer(copies: number, color: number): number {
    return this.exactLayer(copies, color) + this.words;
  }

  private weigh(plus: number, more: number, minus: number, less: number): number {
    const { layers, words, win } = this;
    for (let word = 0; word < words; word++) {
      const added = (layers[word]! + layers[plus + word]! + layers[more + word]!) | 0;
      const answers = (added - layers[minus + word]! - layers[less + word]!) | 0;
      sizes[answers & 255]!++;
      sizes[(answers >> 8) & 255]!++;
      sizes[(answers >> 16) & 255]!++;
      sizes[answers >>> 24]!++;
    }
    sizes[0]! -= 4 * words - this.codes.length;
    const { weights, bonus, takesMost } = this.weighing;
    const off = sizes[win]! > 0 ? bonus : 0;
    let weight = 0;
    for (let answer = 0; answer <= win; answer++) {
      const partWeight = weights[sizes[answer]!]!;
      weight = takesMost ? Math.max(weight, partWeight) : weight + partWeight;
      sizes[answer] = 0;
    }
    this.meter.work += 4 * words + win;
    return weight - off;
  }
}
