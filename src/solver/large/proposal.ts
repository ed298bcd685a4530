// The proposal distribution: chances for the values of each variable, under which every constraint's
// sum comes out right on average. It steers the search, and cannot make it wrong.

export interface Constraint {
  /** What it must come to, or the mean of that where it differs from case to case. */
  readonly total: number;
  add(variable: number, value: number): number;
}

export interface ProposalDistribution {
  /** For each variable and value. They are 0 only for a value that is barred. */
  readonly proposal: readonly Float64Array[];
  /** Lagrange multipliers: for each sum, the logarithm of the factor by which adding 1 to it has raised a value's chance. */
  readonly multipliers: readonly number[];
}

const ROUNDS = 16;
/** Sixteen of these in a product are still far from 0. */
const LEAST_CHANCE = 1e-6;

function normalize(proposal: Float64Array): void {
  let all = 0;
  for (let value = 0; value < proposal.length; value++) all += proposal[value]!;
  for (let value = 0; value < proposal.length; value++)
    proposal[value] = proposal[value]! / all + 1e-200;
}

/** One step of Newton's method for one sum. Returns its multiplier. */
function newtonStep(
  proposal: readonly Float64Array[],
  adds: readonly Uint8Array[],
  total: number,
): number {
  let [mean, variance] = [0, 0.05];
  for (const [variable, chances] of proposal.entries()) {
    let [first, second] = [0, 0];
    for (let value = 0; value < chances.length; value++) {
      const add = adds[variable]![value]!;
      first += chances[value]! * add;
      second += chances[value]! * add * add;
    }
    mean += first;
    variance += second - first * first;
  }
  const step = Math.max(-1, Math.min(1, (total - mean) / variance));
  const factor = Math.exp(step);
  for (const [variable, chances] of proposal.entries()) {
    for (let value = 0; value < chances.length; value++)
      for (let add = adds[variable]![value]!; add > 0; add--) chances[value]! *= factor;
    normalize(chances);
  }
  return step;
}

export function fitProposal(
  weights: readonly (readonly number[])[],
  constraints: readonly Constraint[],
): ProposalDistribution {
  const proposal = weights.map((chances) => Float64Array.from(chances));
  proposal.forEach(normalize);
  const adds = constraints.map(({ add }) =>
    weights.map((chances, variable) =>
      Uint8Array.from(chances, (_, value) => add(variable, value)),
    ),
  );
  const multipliers = constraints.map(() => 0);
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, { total }] of constraints.entries())
      multipliers[at]! += newtonStep(proposal, adds[at]!, total);
  const floored = proposal.map((chances, variable) =>
    chances.map((chance, value) => (weights[variable]![value]! > 0 ? chance + LEAST_CHANCE : 0)),
  );
  return { proposal: floored, multipliers };
}
