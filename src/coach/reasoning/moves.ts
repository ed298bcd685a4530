// The moves of reasoning. docs/methods.md names each, with an example.
//
// Nearly all are one argument. A row's keys are a sum over the colours, and its black keys a sum over
// the positions. So is the difference between two rows. Where the other terms cannot make up the sum
// for some value of one term, that value is ruled out.

import type { Row } from "../../rules/answer.js";
import { keyCount } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import type { Claim, Clash, Notes } from "./notes.js";
import { placesOf, settledAt } from "./notes.js";

/** From easy to hard. */
export const KINDS = [
  "no keys",
  "no black",
  "one peg apart",
  "counting colours",
  "counting black keys",
  "one place left",
  "comparing rows",
  "supposing",
] as const;
export type StepKind = (typeof KINDS)[number];

/** Rows count from 1. */
export interface Clue extends Row {
  readonly number: number;
}

export interface Move {
  readonly kind: StepKind;
  /**
   * What it looks at: the keys or the black keys of one row, or their difference in two; the pegs that
   * the keys of its rows leave over; or the places of one colour.
   */
  readonly topic: "keys" | "blacks" | "rest" | "places";
  readonly clues: readonly Clue[];
  readonly color?: number;
  /** What follows and is not yet in the notes. */
  find(notes: Notes): Claim[] | Clash;
}

export function copiesIn({ symbols }: Rules, { guess }: Row): number[] {
  return [...symbols].map((_, color) => guess.pegs.filter((peg) => peg.color === color).length);
}

export const keysOf = ({ answer }: Row): number => keyCount(answer);

/** `terms` has, for each colour, what it adds to the sum at each count. */
function byCounts(terms: readonly number[][], sum: number): Move["find"] {
  const [lows, highs] = [new Int32Array(terms.length), new Int32Array(terms.length)];
  return ({ least, most }) => {
    let [low, high] = [0, 0];
    for (let color = 0; color < terms.length; color++) {
      let [bottom, top] = [Infinity, -Infinity];
      for (let count = least[color]!; count <= most[color]!; count++) {
        bottom = Math.min(bottom, terms[color]![count]!);
        top = Math.max(top, terms[color]![count]!);
      }
      low += lows[color] = bottom;
      high += highs[color] = top;
    }
    if (low > sum || high < sum) return { clash: low > sum ? "over" : "under" };
    const claims: Claim[] = [];
    for (let color = 0; color < terms.length; color++) {
      const [floor, ceiling] = [sum - high + highs[color]!, sum - low + lows[color]!];
      if (floor <= lows[color]! && highs[color]! <= ceiling) continue;
      const suits = (count: number): boolean =>
        floor <= terms[color]![count]! && terms[color]![count]! <= ceiling;
      let [from, to] = [least[color]!, most[color]!];
      while (from < to && !suits(from)) from++;
      while (from < to && !suits(to)) to--;
      if (from > least[color]! || to < most[color]!) claims.push({ color, least: from, most: to });
    }
    return claims;
  };
}

/** The black keys of one row, less those of `other`. */
function byPositions({ guess, answer }: Row, other?: Row): Move["find"] {
  const sum = answer.exact - (other?.answer.exact ?? 0);
  const terms = guess.pegs.flatMap(({ color: plus }, position) => {
    const minus = other?.guess.getPeg(position).color;
    return plus === minus
      ? []
      : { position, plus, minus, bits: [1 << plus, minus === undefined ? 0 : 1 << minus] };
  });
  return ({ open }) => {
    let [low, high] = [0, 0];
    const ranges = terms.map(({ position, bits: [plus = 0, minus = 0] }) => {
      const colors = open[position]!;
      const range = [
        colors & minus ? -1 : Number(colors === plus),
        colors & plus ? 1 : -Number(colors === minus),
      ] as const;
      low += range[0];
      high += range[1];
      return range;
    });
    if (low > sum || high < sum) return { clash: low > sum ? "over" : "under" };
    const claims: Claim[] = [];
    for (const [at, { position, plus, minus }] of terms.entries()) {
      const [bottom, top] = ranges[at]!;
      const [floor, ceiling] = [
        Math.max(bottom, sum - high + top),
        Math.min(top, sum - low + bottom),
      ];
      if (floor > 0 && bottom < 1) claims.push({ color: plus, position, is: true });
      else if (ceiling < 0 && top > -1) claims.push({ color: minus!, position, is: true });
      else {
        if (ceiling < 1 && top === 1) claims.push({ color: plus, position, is: false });
        if (floor > -1 && bottom === -1) claims.push({ color: minus!, position, is: false });
      }
    }
    return claims;
  };
}

function byPlaces(color: number): Move["find"] {
  return (notes) => {
    const [least, most] = [notes.least[color]!, notes.most[color]!];
    const places = placesOf(notes, color);
    if (places.length < least) return { clash: "under" };
    const free = places.filter((position) => settledAt(notes, position) === undefined);
    const is = places.length === least;
    if (free.length > 0 && (is || places.length - free.length === most)) {
      return free.map((position) => ({ color, position, is }));
    }
    return places.length < most ? [{ color, least, most: places.length }] : [];
  };
}

function termsOf(rules: Rules, term: (color: number, count: number) => number): number[][] {
  return [...rules.symbols].map((_, color) =>
    Array.from({ length: rules.pegs + 1 }, (_, count) => term(color, count)),
  );
}

/** For rows that share no colour. */
function restMove(rules: Rules, clues: readonly Clue[]): Move {
  const copies = clues.map((clue) => copiesIn(rules, clue));
  const rest = clues.reduce((pegs, clue) => pegs - keysOf(clue), rules.pegs);
  const terms = termsOf(rules, (color, count) =>
    copies.reduce((left, inRow) => left - Math.min(count, inRow[color]!), count),
  );
  const kind = rest === 0 || clues.length === 0 ? "counting colours" : "comparing rows";
  return { kind, topic: "rest", clues, find: byCounts(terms, rest) };
}

export function rowMoves(rules: Rules, clue: Clue): Move[] {
  const [clues, copies] = [[clue], copiesIn(rules, clue)];
  const terms = termsOf(rules, (color, count) => Math.min(count, copies[color]!));
  return [
    {
      kind: keysOf(clue) ? "counting colours" : "no keys",
      topic: "keys",
      clues,
      find: byCounts(terms, keysOf(clue)),
    },
    {
      kind: clue.answer.exact ? "counting black keys" : "no black",
      topic: "blacks",
      clues,
      find: byPositions(clue),
    },
  ];
}

/** Those that cite no row. With the moves of each row, they accept just the codes that fit. */
export function codeMoves(rules: Rules): Move[] {
  const places = [...rules.symbols].map(
    (_, color): Move => ({
      kind: "one place left",
      topic: "places",
      clues: [],
      color,
      find: byPlaces(color),
    }),
  );
  return [restMove(rules, []), ...places];
}

function pairMoves(rules: Rules, one: Clue, other: Clue): Move[] {
  const clues = [one, other];
  const [first, others] = [copiesIn(rules, one), copiesIn(rules, other)];
  const shared = first.reduce((sum, copies, color) => sum + Math.min(copies, others[color]!), 0);
  const inPlace = one.guess.getExactMatches(other.guess);
  const kindOf = (same: number): StepKind =>
    same === rules.pegs - 1 ? "one peg apart" : "comparing rows";
  const terms = termsOf(
    rules,
    (color, count) => Math.min(count, first[color]!) - Math.min(count, others[color]!),
  );
  return [
    shared > 0
      ? {
          kind: kindOf(shared),
          topic: "keys",
          clues,
          find: byCounts(terms, keysOf(one) - keysOf(other)),
        }
      : restMove(rules, clues),
    { kind: kindOf(inPlace), topic: "blacks", clues, find: byPositions(one, other) },
  ];
}

/** Every move but supposing, the easiest first. */
export function movesFor(rules: Rules, clues: readonly Clue[]): Move[] {
  const moves = clues.flatMap((clue, at) => [
    ...rowMoves(rules, clue),
    restMove(rules, [clue]),
    ...clues.slice(0, at).flatMap((earlier) => pairMoves(rules, earlier, clue)),
  ]);
  const hardness = ({ kind, clues }: Move): number => 3 * KINDS.indexOf(kind) + clues.length;
  return [...moves, ...codeMoves(rules)].sort((one, other) => hardness(one) - hardness(other));
}
