// The one kind of problem that the constraint search solves: give each variable a value, so that
// some sums come out right. docs/methods.md explains it.
import type { Constraint, ProposalDistribution } from "./proposal.js";
import { fitProposal } from "./proposal.js";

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
  readonly proposal: Float64Array;
  /** The values that it may take, as bits. */
  readonly open: number;
  /** For each sum: the values that add to it, as bits, and what each value adds. */
  readonly adding: Int32Array;
  readonly adds: Uint8Array;
  /** For each sum and debt, the chance that the later variables pay just that. 0 only if they cannot. */
  readonly later: Float64Array;
}

function entropyOf(proposal: Float64Array): number {
  return proposal.reduce((sum, chance) => (chance > 0 ? sum - chance * Math.log(chance) : sum), 0);
}

/** The table of `later` for the level before. */
function withLevel({ proposal, adds, later }: Level, constraints: number): Float64Array {
  const table = new Float64Array(later.length);
  for (let constraint = 0; constraint < constraints; constraint++) {
    for (let value = 0; value < proposal.length; value++) {
      const [start, add] = [constraint * STRIDE + MOST, adds[value * constraints + constraint]!];
      for (let debt = add; debt <= MOST; debt++)
        table[start + debt]! += proposal[value]! * later[start + debt - add]!;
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
export class ConstraintSystem {
  readonly size: number;
  readonly depth: number;
  readonly values: number;
  readonly fit: ProposalDistribution;
  private readonly levels: Level[] = [];

  /** `weights` has each variable's values with their chances before any sum is known. 0 bars a value. */
  constructor(
    weights: readonly (readonly number[])[],
    readonly constraints: readonly Constraint[],
    private readonly meter: Meter,
  ) {
    this.depth = weights.length;
    this.values = weights[0]!.length;
    this.size = constraints.length + this.depth;
    this.fit = fitProposal(weights, constraints);
    const { proposal } = this.fit;
    let later: Float64Array = new Float64Array(constraints.length * STRIDE);
    for (let constraint = 0; constraint < constraints.length; constraint++)
      later[constraint * STRIDE + MOST] = 1;
    // The variables that are most in doubt come last, where the sums say most about them.
    for (const variable of [...proposal.keys()].sort(
      (one, other) => entropyOf(proposal[other]!) - entropyOf(proposal[one]!),
    )) {
      const level = {
        variable,
        proposal: proposal[variable]!,
        open: bitsOf(this.values, (value) => weights[variable]![value]! > 0),
        adding: Int32Array.from(constraints, ({ add }) =>
          bitsOf(this.values, (value) => add(variable, value) > 0),
        ),
        adds: Uint8Array.from({ length: this.values * constraints.length }, (_, at) =>
          constraints[at % constraints.length]!.add(variable, Math.floor(at / constraints.length)),
        ),
        later,
      };
      this.levels.unshift(level);
      later = withLevel(level, constraints.length);
    }
  }

  proposalOf(depth: number, value: number): number {
    return this.levels[depth]!.proposal[value]!;
  }

  /**
   * The values, as bits, after which every sum can still come out right. `chances` gets for each a
   * guess at how likely that is. After the last variable, it is certain.
   */
  expand(depth: number, nodes: Uint8Array, at: number, chances: Float64Array): number {
    const { adding, adds, later, proposal, open } = this.levels[depth]!;
    const constraints = adding.length;
    let alive = open;
    let common = 1;
    for (let value = 0; value < proposal.length; value++) chances[value] = proposal[value]!;
    for (let constraint = 0; constraint < constraints && alive !== 0; constraint++) {
      const place = constraint * STRIDE + MOST + nodes[at + constraint]!;
      let without = later[place]!;
      if (without === 0) {
        alive &= adding[constraint]!;
        without = 1;
      }
      common *= without;
      for (let rest = adding[constraint]! & alive; rest !== 0; rest &= rest - 1) {
        const value = 31 - Math.clz32(rest & -rest);
        const chance = later[place - adds[value * constraints + constraint]!]!;
        if (chance === 0) alive &= ~(1 << value);
        else chances[value]! *= chance / without;
      }
    }
    for (let value = 0; value < proposal.length; value++) chances[value]! *= common;
    this.meter.work += constraints + proposal.length;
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
    const constraints = this.constraints.length;
    for (let constraint = 0; constraint < constraints; constraint++)
      into[to + constraint] = nodes[at + constraint]! - adds[value * constraints + constraint]!;
    for (let byte = constraints; byte < this.size; byte++) into[to + byte] = nodes[at + byte]!;
    into[to + constraints + variable] = value;
  }

  valuesOf(nodes: Uint8Array, at: number): Uint8Array {
    return nodes.slice(at + this.constraints.length, at + this.size);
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
