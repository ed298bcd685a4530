// A game's rows as sums, in two stages. The keys of a row together depend only on a code's mix, which
// is how many pegs it has of each colour. So the mix is found first, and then the order of its pegs.
import type { Answer, Row } from "../../rules/answer.js";
import { fits, score } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Random } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { mayRepeat } from "../../rules/rules.js";
import type { Crowd, Member } from "./crowd.js";
import { gather } from "./crowd.js";
import type { Sum } from "./odds.js";
import type { Meter } from "./sums.js";
import { Sums } from "./sums.js";

const NOBODY: Crowd = { members: [], isWhole: true };

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
const factorial = (number: number): number => (number < 2 ? 1 : number * factorial(number - 1));
const totalsOf = (sums: readonly Sum[]): number[] => sums.map(({ total }) => total);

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
  const isOpen = answers.some((answer) => answer.isPartialUnknown);
  return !(
    isTriangle(({ exact }) => exact) &&
    (isOpen || isTriangle(({ exact, partial }) => exact + partial))
  );
}

export class Stages {
  private readonly exactSums: Sum[];
  private readonly known: Row[];
  /** The colours that no row without exact keys has barred from each position. */
  private readonly places: number[][];
  /** None where most rows tell nothing of the mix. The others are then held against whole codes. */
  private readonly mixes: Sums | undefined;
  private orders: Sums | undefined;
  private readonly isRefuted: boolean;

  constructor(
    private readonly rules: Rules,
    rows: readonly Row[],
    private readonly meter: Meter,
  ) {
    const colorAt = ({ guess }: Row, position: number): number => guess.getPeg(position).color;
    this.exactSums = rows.map((row) => ({
      total: row.answer.exact,
      add: (position, color) => Number(colorAt(row, position) === color),
    }));
    this.known = rows.filter(({ answer }) => !answer.isPartialUnknown);
    const misses = rows.filter(({ answer }) => answer.exact === 0);
    this.places = range(rules.pegs).map((position) =>
      range(rules.symbols.length).map((color) =>
        Number(misses.every((row) => colorAt(row, position) !== color)),
      ),
    );
    this.isRefuted =
      this.places.some((colors) => !colors.includes(1)) ||
      rows.some((row, at) => rows.slice(0, at).some((other) => clash(rules, row, other)));
    const needsMix = 2 * this.known.length >= rows.length || !mayRepeat(rules, "secret");
    this.mixes = needsMix ? this.sumsOfMixes() : undefined;
  }

  /** A fair sample of about `width` codes at most, which may be all. */
  sample(width: number, random: Random): Crowd {
    if (this.isRefuted) return NOBODY;
    const mixes = this.mixes
      ? gather(
          this.mixes,
          [{ totals: totalsOf(this.mixes.sums), weight: 1, odds: 1 }],
          width,
          random,
        )
      : { members: [{ values: new Uint8Array(), weight: 1 }], isWhole: true };
    if (mixes.members.length === 0) return mixes;
    const orders = this.sumsOfOrders(mixes.members);
    const pulls = orders.fit.pulls.slice(this.exactSums.length);
    const means = totalsOf(orders.sums.slice(this.exactSums.length));
    const roots = mixes.members.map(({ values, weight }) => ({
      totals: [...totalsOf(this.exactSums), ...values],
      weight,
      odds: Math.exp(pulls.reduce((all, pull, at) => all + pull * (means[at]! - values[at]!), 0)),
    }));
    const { members, isWhole } = gather(orders, roots, width, random);
    return {
      members: members.filter(({ values }) => this.suitsKnown(values)),
      isWhole: isWhole && mixes.isWhole,
    };
  }

  /** Every code that fits, if there are at most `most` and the work stays within `limit`. */
  list(most: number, limit: number): Uint8Array[] | undefined {
    const codes: Uint8Array[] = [];
    const orders = this.orders ?? this.sumsOfOrders([]);
    const arrange = (mix: Uint8Array): boolean =>
      orders.walk(
        [...totalsOf(this.exactSums), ...mix],
        limit,
        (code) => !this.suitsKnown(code) || codes.push(code) <= most,
      );
    const isWhole =
      this.isRefuted ||
      (this.mixes?.walk(totalsOf(this.mixes.sums), limit, arrange) ?? arrange(new Uint8Array()));
    return isWhole ? codes : undefined;
  }

  private suitsKnown(colors: Uint8Array): boolean {
    if (this.mixes || this.known.length === 0) return true;
    const code = PegArray.of(this.rules, [...colors]);
    this.meter.work += this.rules.pegs ** 2;
    return this.known.every((row) => fits(code, row));
  }

  /** A variable is a colour, and its value the number of its pegs. */
  private sumsOfMixes(): Sums {
    const { pegs, symbols } = this.rules;
    const colors = range(symbols.length);
    const most = mayRepeat(this.rules, "secret") ? pegs : 1;
    const weights = colors.map((color) => {
      const room = this.places.filter((own) => own[color]).length;
      // A mix has pegs! orders, divided by the factorial of each colour's count.
      return range(most + 1).map((count) => Number(count <= room) / factorial(count));
    });
    const sums = this.known.map(({ guess, answer }): Sum => {
      const own = colors.map((color) => guess.pegs.filter((peg) => peg.color === color).length);
      return {
        total: answer.exact + answer.partial,
        add: (color, count) => Math.min(count, own[color]!),
      };
    });
    const all = [{ total: pegs, add: (_: number, count: number) => count }, ...sums];
    return new Sums(weights, all, this.meter);
  }

  /** A variable is a position, and its value a colour. The odds suit the mean of these mixes. */
  private sumsOfOrders(mixes: readonly Member[]): Sums {
    const shares = mixes.map(({ values, weight }) =>
      values.reduce((share, count) => share / factorial(count), weight),
    );
    const all = shares.reduce((sum, share) => sum + share, 0);
    const colorSums = range(this.mixes?.depth ?? 0).map(
      (color): Sum => ({
        total: mixes.reduce((mean, own, at) => mean + (own.values[color]! * shares[at]!) / all, 0),
        add: (_, own) => Number(own === color),
      }),
    );
    this.orders = new Sums(this.places, [...this.exactSums, ...colorSums], this.meter);
    return this.orders;
  }
}
