// A game's rows as constraints, in two phases. The keys of a row together depend only on a code's multiset, which
// is how many pegs it has of each colour. So the multiset is found first, and then the order of its pegs.

import type { Answer, Row } from "../../rules/answer.js";
import { fits, keyCount, score } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Random } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { mayRepeat } from "../../rules/rules.js";
import type { Meter } from "./constraints.js";
import { ConstraintSystem } from "./constraints.js";
import type { Particle, Population } from "./particles.js";
import { sequentialMonteCarlo } from "./particles.js";
import type { Constraint } from "./proposal.js";

const EMPTY: Population = { particles: [], isWhole: true };

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
const factorial = (number: number): number => (number < 2 ? 1 : number * factorial(number - 1));
const totalsOf = (constraints: readonly Constraint[]): number[] =>
  constraints.map(({ total }) => total);

/**
 * Whether two rows contradict each other, which a search might notice only at the last peg. The pegs
 * that two codes do not have in common are a distance between them, and so are those that they do not
 * have in the same place. So the two guesses and the secret must make a triangle.
 */
function clash({ pegs }: Rules, one: Row, other: Row): boolean {
  const answers = [one.answer, other.answer, score(one.guess, other.guess)];
  const isTriangle = (common: (answer: Answer) => number): boolean => {
    const sides = answers.map((answer) => pegs - common(answer));
    return 2 * Math.max(...sides) <= sides.reduce((sum, side) => sum + side);
  };
  const isOpen = answers.some((answer) => answer.partial === null);
  return !(isTriangle(({ exact }) => exact) && (isOpen || isTriangle(keyCount)));
}

export class Phases {
  private readonly exactConstraints: Constraint[];
  private readonly known: Row[];
  /** The colours that no row without exact keys has barred from each position. */
  private readonly places: number[][];
  /** None where most rows tell nothing of the multiset. The others are then held against whole codes. */
  private readonly multisets: ConstraintSystem | undefined;
  private orders: ConstraintSystem | undefined;
  private readonly isRefuted: boolean;

  constructor(
    private readonly rules: Rules,
    rows: readonly Row[],
    private readonly meter: Meter,
  ) {
    const colorAt = ({ guess }: Row, position: number): number => guess.getPeg(position).color;
    this.exactConstraints = rows.map((row) => ({
      total: row.answer.exact,
      add: (position, color) => Number(colorAt(row, position) === color),
    }));
    this.known = rows.filter(({ answer }) => answer.partial !== null);
    const misses = rows.filter(({ answer }) => answer.exact === 0);
    this.places = range(rules.pegs).map((position) =>
      range(rules.symbols.length).map((color) =>
        Number(misses.every((row) => colorAt(row, position) !== color)),
      ),
    );
    this.isRefuted =
      this.places.some((colors) => !colors.includes(1)) ||
      rows.some((row, at) => rows.slice(0, at).some((other) => clash(rules, row, other)));
    const needsMultiset = 2 * this.known.length >= rows.length || !mayRepeat(rules, "secret");
    this.multisets = needsMultiset ? this.constraintsOnMultisets() : undefined;
  }

  /** A fair sample of about `width` codes at most, which may be all. */
  sample(width: number, random: Random): Population {
    if (this.isRefuted) return EMPTY;
    const multisets = this.multisets
      ? sequentialMonteCarlo(
          this.multisets,
          [{ totals: totalsOf(this.multisets.constraints), weight: 1, proposal: 1 }],
          width,
          random,
        )
      : { particles: [{ values: new Uint8Array(), weight: 1 }], isWhole: true };
    if (multisets.particles.length === 0) return multisets;
    const orders = this.constraintsOnOrders(multisets.particles);
    const multipliers = orders.fit.multipliers.slice(this.exactConstraints.length);
    const means = totalsOf(orders.constraints.slice(this.exactConstraints.length));
    const roots = multisets.particles.map(({ values, weight }) => ({
      totals: [...totalsOf(this.exactConstraints), ...values],
      weight,
      proposal: Math.exp(
        multipliers.reduce(
          (all, multiplier, at) => all + multiplier * (means[at]! - values[at]!),
          0,
        ),
      ),
    }));
    const { particles, isWhole } = sequentialMonteCarlo(orders, roots, width, random);
    return {
      particles: particles.filter(({ values }) => this.suitsKnown(values)),
      isWhole: isWhole && multisets.isWhole,
    };
  }

  /** Every code that fits, if there are at most `most` and the work stays within `limit`. */
  list(most: number, limit: number): Uint8Array[] | undefined {
    const codes: Uint8Array[] = [];
    const orders = this.orders ?? this.constraintsOnOrders([]);
    const arrange = (multiset: Uint8Array): boolean =>
      orders.walk(
        [...totalsOf(this.exactConstraints), ...multiset],
        limit,
        (code) => !this.suitsKnown(code) || codes.push(code) <= most,
      );
    const isWhole =
      this.isRefuted ||
      (this.multisets?.walk(totalsOf(this.multisets.constraints), limit, arrange) ??
        arrange(new Uint8Array()));
    return isWhole ? codes : undefined;
  }

  private suitsKnown(colors: Uint8Array): boolean {
    if (this.multisets || this.known.length === 0) return true;
    const code = PegArray.of(this.rules, [...colors]);
    this.meter.work += this.rules.pegs ** 2;
    return this.known.every((row) => fits(code, row));
  }

  /** A variable is a colour, and its value the number of its pegs. */
  private constraintsOnMultisets(): ConstraintSystem {
    const { pegs, symbols } = this.rules;
    const colors = range(symbols.length);
    const most = mayRepeat(this.rules, "secret") ? pegs : 1;
    const weights = colors.map((color) => {
      const room = this.places.filter((place) => place[color]).length;
      // A multiset has pegs! orders, divided by the factorial of each colour's count.
      return range(most + 1).map((count) => Number(count <= room) / factorial(count));
    });
    const constraints = this.known.map(({ guess, answer }): Constraint => {
      const copies = colors.map((color) => guess.pegs.filter((peg) => peg.color === color).length);
      return {
        total: keyCount(answer),
        add: (color, count) => Math.min(count, copies[color]!),
      };
    });
    const all = [{ total: pegs, add: (_: number, count: number) => count }, ...constraints];
    return new ConstraintSystem(weights, all, this.meter);
  }

  /** A variable is a position, and its value a colour. The proposal suits the mean of these multisets. */
  private constraintsOnOrders(multisets: readonly Particle[]): ConstraintSystem {
    const shares = multisets.map(({ values, weight }) =>
      values.reduce((share, count) => share / factorial(count), weight),
    );
    const all = shares.reduce((sum, share) => sum + share, 0);
    const colorConstraints = range(this.multisets?.depth ?? 0).map(
      (color): Constraint => ({
        total: multisets.reduce(
          (mean, particle, at) => mean + (particle.values[color]! * shares[at]!) / all,
          0,
        ),
        add: (_, value) => Number(value === color),
      }),
    );
    this.orders = new ConstraintSystem(
      this.places,
      [...this.exactConstraints, ...colorConstraints],
      this.meter,
    );
    return this.orders;
  }
}
