// The one kind of problem that the constraint search solves: give each variable a value, so that
// some sums come out right. docs/large.md explains it.
import type { Odds, Sum } from "./odds.js";
import { fitOdds } from "./odds.js";

/** No sum is higher than the pegs of a code. */
const MOST = 16;
/** A table has a place for each debt from -MOST to MOST. */
const STRIDE = 2 * MOST + 1;

/** Work is counted, not timed, so that the same rows bring the same result on every machine. */
export interface Meter {
  work: number;
}

/** One variable, in the order of the search. */
interface Level {
  readonly variable: number;
  readonly odds: Float64Array;
  /** The values that it may take, as bits. */
  readonly open: number;
  /** For each sum: the values that add to it, as bits, and what each value adds. */
  readonly adding: Int32Array;
  readonly adds: Uint8Array;
  /** For each sum and debt, the chance that the later variables pay just that. 0 only if they cannot. */
  readonly later: Float64Array;
}

function entropyOf(odds: Float64Array): number {
  return odds.reduce((sum, own) => (own > 0 ? sum - own * Math.log(own) : sum), 0);
}

/** The table of `later` for the level before. */
function withLevel({ odds, adds, later }: Level, sums: number): Float64Array {
  const table = new Float64Array(later.length);
  for (let sum = 0; sum < sums; sum++) {
    for (let value = 0; value < odds.length; value++) {
      const [start, add] = [sum * STRIDE + MOST, adds[value * sums + sum]!];
      for (let debt = add; debt <= MOST; debt++)
        table[start + debt]! += odds[value]! * later[start + debt - add]!;
    }
  }
  return table;
}

function bitsOf(length: number, isSet: (value: number) => boolean): number {
  let bits = 0;
  for (let value = 0; value < length; value++) if (isSet(value)) bits |= 1 << value;
  return bits;
}

/**
 * A node of the search is `size` bytes: what is still owed to each sum, and then the variables' values.
 */
export class Sums {
  readonly size: number;
  readonly depth: number;
  readonly values: number;
  readonly fit: Odds;
  private readonly levels: Level[] = [];

  /** `weights` has each variable's values with their odds before any sum is known. 0 bars a value. */
  constructor(
    weights: readonly (readonly number[])[],
    readonly sums: readonly Sum[],
    private readonly meter: Meter,
  ) {
    this.depth = weights.length;
    this.values = weights[0]!.length;
    this.size = sums.length + this.depth;
    this.fit = fitOdds(weights, sums);
    const { odds } = this.fit;
    let later: Float64Array = new Float64Array(sums.length * STRIDE);
    for (let sum = 0; sum < sums.length; sum++) later[sum * STRIDE + MOST] = 1;
    // The variables that are most in doubt come last, where the sums say most about them.
    for (const variable of [...odds.keys()].sort(
      (one, other) => entropyOf(odds[other]!) - entropyOf(odds[one]!),
    )) {
      const level = {
        variable,
        odds: odds[variable]!,
        open: bitsOf(this.values, (value) => weights[variable]![value]! > 0),
        adding: Int32Array.from(sums, ({ add }) =>
          bitsOf(this.values, (value) => add(variable, value) > 0),
        ),
        adds: Uint8Array.from({ length: this.values * sums.length }, (_, at) =>
          sums[at % sums.length]!.add(variable, Math.floor(at / sums.length)),
        ),
        later,
      };
      this.levels.unshift(level);
      later = withLevel(level, sums.length);
    }
  }

  oddsOf(depth: number, value: number): number {
    return this.levels[depth]!.odds[value]!;
  }

  /**
   * The values, as bits, after which every sum can still come out right. `chances` gets for each a
   * guess at how likely that is. After the last variable, it is certain.
   */
  expand(depth: number, nodes: Uint8Array, at: number, chances: Float64Array): number {
    const { adding, adds, later, odds, open } = this.levels[depth]!;
    const sums = adding.length;
    let alive = open;
    let common = 1;
    for (let value = 0; value < odds.length; value++) chances[value] = odds[value]!;
    for (let sum = 0; sum < sums && alive !== 0; sum++) {
      const place = sum * STRIDE + MOST + nodes[at + sum]!;
      let without = later[place]!;
      if (without === 0) {
        alive &= adding[sum]!;
        without = 1;
      }
      common *= without;
      for (let rest = adding[sum]! & alive; rest !== 0; rest &= rest - 1) {
        const value = 31 - Math.clz32(rest & -rest);
        const chance = later[place - adds[value * sums + sum]!]!;
        if (chance === 0) alive &= ~(1 << value);
        else chances[value]! *= chance / without;
      }
    }
    for (let value = 0; value < odds.length; value++) chances[value]! *= common;
    this.meter.work += sums + odds.length;
    return alive;
  }

  /** Writes the node at `at` of `nodes`, with this value for its next variable, at `to` of `into`. */
  assign(
    depth: number,
    value: number,
    nodes: Uint8Array,
    at: number,
    into: Uint8Array,
    to: number,
  ): void {
    const { adds, variable } = this.levels[depth]!;
    const sums = this.sums.length;
    for (let sum = 0; sum < sums; sum++)
      into[to + sum] = nodes[at + sum]! - adds[value * sums + sum]!;
    for (let byte = sums; byte < this.size; byte++) into[to + byte] = nodes[at + byte]!;
    into[to + sums + variable] = value;
  }

  valuesOf(nodes: Uint8Array, at: number): Uint8Array {
    return nodes.slice(at + this.sums.length, at + this.size);
  }

  /** Visits every solution for these totals. False if `visit` or the work's `limit` ended it early. */
  walk(totals: readonly number[], limit: number, visit: (values: Uint8Array) => boolean): boolean {
    const path = new Uint8Array((this.depth + 1) * this.size);
    const chances = new Float64Array(this.values);
    path.set(totals);
    const descend = (depth: number): boolean => {
      const at = depth * this.size;
      if (depth === this.depth) return visit(this.valuesOf(path, at));
      if (this.meter.work > limit) return false;
      for (let rest = this.expand(depth, path, at, chances); rest !== 0; rest &= rest - 1) {
        this.assign(depth, 31 - Math.clz32(rest & -rest), path, at, path, at + this.size);
        if (!descend(depth + 1)) return false;
      }
      return true;
    };
    return descend(0);
  }
}
