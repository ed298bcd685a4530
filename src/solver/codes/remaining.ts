// What can be said of the codes that fit some rows, whether they are listed or sampled.

import type { Row } from "../../rules/answer.js";
import { lacksPartials } from "../../rules/answer.js";
import { isListed } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import type { Count, Sample } from "../large/sampler.js";
import { bySymbols, isWhole, splitColors } from "../large/sampler.js";
import { codeText, toCode } from "./code.js";
import { fittingCodes, sampleAfter } from "./fitting.js";
import { partsOf, readColors } from "./parts.js";

export interface Remaining extends Count {
  /** A list needs small rules, and both counts of every answer. */
  readonly codes: Float64Array | Sample;
  /** Whether all of them are known. */
  readonly isWhole: boolean;
  /** The first of those that are known, in symbol order. */
  first(count: number): string[];
  /** For each position, the symbols that it can still hold. None if not all codes are known. */
  symbols(): string[];
  /** The sizes of the groups into which its answer splits those that are known. */
  groupsOf(guess: PegArray): number[];
}

function symbolsOf({ symbols }: Rules, masks: Int32Array): string[] {
  return Array.from(masks, (mask) =>
    [...symbols].filter((_, color) => mask & (1 << color)).join(""),
  );
}

function ofList(rules: Rules, codes: Float64Array): Remaining {
  return {
    codes,
    count: codes.length,
    certainty: "exact",
    isWhole: true,
    first: (count) => Array.from(codes.subarray(0, count), (code) => codeText(rules, code)),
    symbols(): string[] {
      const [colors, masks] = [new Uint8Array(rules.pegs), new Int32Array(rules.pegs)];
      for (let at = 0; at < codes.length; at++) {
        readColors(codes[at]!, colors);
        for (let peg = 0; peg < colors.length; peg++) masks[peg]! |= 1 << colors[peg]!;
      }
      return symbolsOf(rules, masks.reverse());
    },
    groupsOf: (guess) => partsOf(rules, codes, toCode(guess)).map((part) => part.size),
  };
}

/** A puzzle that has told no partial count will tell none. */
export function isExactOnlyAfter(rows: readonly Row[]): boolean {
  return lacksPartials(rows.slice(-1));
}

function ofSample(rules: Rules, sample: Sample, isExactOnly: boolean): Remaining {
  const { codes, count, certainty } = sample;
  return {
    codes: sample,
    count,
    certainty,
    isWhole: isWhole(sample),
    first: (most) =>
      [...new Set(codes)]
        .sort(bySymbols)
        .slice(0, most)
        .map((colors) => String(PegArray.of(rules, [...colors]))),
    symbols(): string[] {
      const maskAt = (peg: number): number =>
        codes.reduce((mask, code) => mask | (1 << code[peg]!), 0);
      const masks = Int32Array.from({ length: rules.pegs }, (_, peg) => maskAt(peg));
      return isWhole(sample) ? symbolsOf(rules, masks) : [];
    },
    groupsOf(guess: PegArray): number[] {
      const colors = Uint8Array.from(guess.pegs, (peg) => peg.color);
      const groups = splitColors(codes, colors, isExactOnly).map(({ length }) => length);
      return codes.some((code) => bySymbols(code, colors) === 0) ? [...groups, 1] : groups;
    },
  };
}

/** With `toSplit`, the answers of later guesses are wanted too, and a list knows only whole ones. */
export function remainingAfter(rules: Rules, rows: readonly Row[], toSplit = false): Remaining {
  return isListed(rules, toSplit ? rows : [])
    ? ofList(rules, fittingCodes(rules, rows))
    : ofSample(rules, sampleAfter(rules, rows), isExactOnlyAfter(rows));
}
