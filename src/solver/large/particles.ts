// Sequential Monte Carlo: a search by levels that keeps only so many partial solutions, its particles.
// A particle's chance to be kept grows with the solutions that it is expected to lead to, and one that
// is kept stands in for those that were not. So the solutions that it reaches are a weighted sample,
// and their weights add up to an estimate of all.
import type { Random } from "../../rules/random.js";
import type { ConstraintSystem } from "./constraints.js";

export interface Particle {
  readonly values: Uint8Array;
  /** For how many solutions it stands. */
  readonly weight: number;
}

export interface Population {
  readonly particles: readonly Particle[];
  /** Whether no node was left out, so that these are all solutions. */
  readonly isWhole: boolean;
}

export interface Root {
  readonly totals: readonly number[];
  readonly weight: number;
  /** Makes up for a leaning of the proposal towards some totals. */
  readonly proposal: number;
}

const GRAIN = 2 ** 30;

/** The score from which a node is kept for sure, so that at most `width` are kept in all. */
function barOf(scores: Float64Array, width: number): number {
  let bar = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 8; round++) {
    let [sure, rest] = [0, 0];
    for (let at = 0; at < scores.length; at++) {
      if (scores[at]! >= bar) sure++;
      else rest += scores[at]!;
    }
    if (sure + rest / bar > 0.9 * width) break;
    bar = rest / (width - sure);
  }
  return bar;
}

/** Stratified resampling. Keeps about `width` of the items. `keep` is told for how many like it each then stands. */
function resample(
  scores: Float64Array,
  width: number,
  random: Random,
  keep: (at: number, times: number) => void,
): void {
  const bar = scores.length <= width ? 0 : barOf(scores, width);
  // Each stretch of one bar has its own random pick. An even stride would keep one colour of all.
  let [passed, stretch] = [0, 0];
  let pick = random(GRAIN) / GRAIN;
  for (let at = 0; at < scores.length; at++) {
    if (scores[at]! >= bar) {
      keep(at, 1);
      continue;
    }
    const chance = scores[at]! / bar;
    let hits = 0;
    for (passed += chance; pick < passed; hits++) pick = ++stretch + random(GRAIN) / GRAIN;
    if (hits > 0) keep(at, hits / chance);
  }
}

interface Generation {
  readonly nodes: Uint8Array;
  readonly weights: Float64Array;
  /** For each node, the chance of its values under the proposal. */
  readonly proposal: Float64Array;
  count: number;
}

export function sequentialMonteCarlo(
  system: ConstraintSystem,
  roots: readonly Root[],
  width: number,
  random: Random,
): Population {
  const { size, values } = system;
  const room = Math.max(width, roots.length) + 2;
  const generation = (): Generation => ({
    nodes: new Uint8Array(room * size),
    weights: new Float64Array(room),
    proposal: new Float64Array(room),
    count: 0,
  });
  let [now, next] = [generation(), generation()];
  for (const { totals, weight, proposal } of roots) {
    now.nodes.set(totals, now.count * size);
    now.weights[now.count] = weight;
    now.proposal[now.count++] = proposal;
  }
  const scores = new Float64Array(room * values);
  /** 32 × the parent's index + the value. */
  const children = new Int32Array(scores.length);
  const chances = new Float64Array(values);
  let isWhole = true;

  function listChildren(depth: number, { nodes, weights, proposal, count }: Generation): number {
    let listed = 0;
    for (let at = 0; at < count; at++) {
      for (
        let rest = system.expand(depth, nodes, at * size, chances);
        rest !== 0;
        rest &= rest - 1
      ) {
        const value = 31 - Math.clz32(rest & -rest);
        // A product of very many chances can leave the range of a double.
        const score = weights[at]! * proposal[at]! * chances[value]!;
        scores[listed] = score > 1e-280 && score < 1e280 ? score : 1e-280;
        children[listed++] = 32 * at + value;
      }
    }
    return listed;
  }

  for (let depth = 0; depth < system.depth; depth++) {
    const [from, to, listed] = [now, next, listChildren(depth, now)];
    isWhole &&= listed <= width;
    to.count = 0;
    resample(scores.subarray(0, listed), width, random, (child, times) => {
      const at = children[child]! >> 5;
      const value = children[child]! & 31;
      system.assign(depth, value, from.nodes, at * size, to.nodes, to.count * size);
      to.weights[to.count] = from.weights[at]! * times;
      to.proposal[to.count++] = from.proposal[at]! * system.proposalOf(depth, value);
    });
    [now, next] = [to, from];
  }
  const particles = Array.from({ length: now.count }, (_, at) => ({
    values: system.valuesOf(now.nodes, at * size),
    weight: now.weights[at]!,
  }));
  return { particles, isWhole };
}

/** `size` draws in which each particle comes as often as its weight says, so that they are even. */
export function stratifiedSample(
  { particles }: Population,
  size: number,
  random: Random,
): Uint8Array[] {
  const stretch = particles.reduce((sum, { weight }) => sum + weight, 0) / size;
  let [at, passed] = [-1, 0];
  return Array.from({ length: size }, (_, draw) => {
    const pick = (draw + random(GRAIN) / GRAIN) * stretch;
    while (passed <= pick && at < particles.length - 1) passed += particles[++at]!.weight;
    return particles[at]!.values;
  });
}
