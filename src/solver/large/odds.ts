// Odds for the values of each variable, under which the sums come out right on average. They steer
// the search, and cannot make it wrong.

export interface Sum {
  /** What it must come to, or the mean of that where it differs from case to case. */
  readonly total: number;
  add(variable: number, value: number): number;
}

export interface Odds {
  /** For each variable and value. They are 0 only for a value that is barred. */
  readonly odds: readonly Float64Array[];
  /** For each sum, the logarithm of the factor by which adding 1 to it has raised a value's odds. */
  readonly pulls: readonly number[];
}

const ROUNDS = 16;
/** Sixteen of these in a product are still far from 0. */
const LEAST_ODDS = 1e-6;

function normalize(odds: Float64Array): void {
  let all = 0;
  for (let value = 0; value < odds.length; value++) all += odds[value]!;
  for (let value = 0; value < odds.length; value++) odds[value] = odds[value]! / all + 1e-200;
}

/** One step of Newton's method for one sum. Returns its pull. */
function pull(odds: readonly Float64Array[], adds: readonly Uint8Array[], total: number): number {
  let [mean, variance] = [0, 0.05];
  for (const [variable, own] of odds.entries()) {
    let [first, second] = [0, 0];
    for (let value = 0; value < own.length; value++) {
      const add = adds[variable]![value]!;
      first += own[value]! * add;
      second += own[value]! * add * add;
    }
    mean += first;
    variance += second - first * first;
  }
  const step = Math.max(-1, Math.min(1, (total - mean) / variance));
  const factor = Math.exp(step);
  for (const [variable, own] of odds.entries()) {
    for (let value = 0; value < own.length; value++)
      for (let add = adds[variable]![value]!; add > 0; add--) own[value]! *= factor;
    normalize(own);
  }
  return step;
}

export function fitOdds(weights: readonly (readonly number[])[], sums: readonly Sum[]): Odds {
  const odds = weights.map((own) => Float64Array.from(own));
  odds.forEach(normalize);
  const adds = sums.map(({ add }) =>
    weights.map((own, variable) => Uint8Array.from(own, (_, value) => add(variable, value))),
  );
  const pulls = sums.map(() => 0);
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, { total }] of sums.entries()) pulls[at]! += pull(odds, adds[at]!, total);
  const floored = odds.map((own, variable) =>
    own.map((chance, value) => (weights[variable]![value]! > 0 ? chance + LEAST_ODDS : 0)),
  );
  return { odds: floored, pulls };
}
