// A search by levels that keeps only so many nodes. A node's chance to be kept grows with the
// solutions that it promises, and one that is kept stands in for those that were not. So the
// solutions that it reaches are a fair sample, and their weights add up to an estimate of all.
import type { Random } from "../../rules/random.js";
import type { Sums } from "./sums.js";

export interface Member {
  readonly values: Uint8Array;
  /** For how many solutions it stands. */
  readonly weight: number;
}

export interface Crowd {
  readonly members: readonly Member[];
  /** Whether no node was left out, so that these are all solutions. */
  readonly isWhole: boolean;
}

export interface Root {
  readonly totals: readonly number[];
  readonly weight: number;
  /** Makes up for a leaning of the odds towards some totals. */
  readonly odds: number;
}

const GRAIN = 2 ** 30;

/** The promise from which a node is kept for sure, so that at most `width` are kept in all. */
function barOf(promises: Float64Array, width: number): number {
  let bar = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 8; round++) {
    let [sure, rest] = [0, 0];
    for (let at = 0; at < promises.length; at++) {
      if (promises[at]! >= bar) sure++;
      else rest += promises[at]!;
    }
    if (sure + rest / bar > 0.9 * width) break;
    bar = rest / (width - sure);
  }
  return bar;
}

/** Keeps about `width` of the items. `keep` is told for how many like it each then stands. */
function thin(
  promises: Float64Array,
  width: number,
  random: Random,
  keep: (at: number, times: number) => void,
): void {
  const bar = promises.length <= width ? 0 : barOf(promises, width);
  // Each stretch of one bar has its own random pick. An even stride would keep one colour of all.
  let [passed, stretch] = [0, 0];
  let pick = random(GRAIN) / GRAIN;
  for (let at = 0; at < promises.length; at++) {
    if (promises[at]! >= bar) {
      keep(at, 1);
      continue;
    }
    const chance = promises[at]! / bar;
    let hits = 0;
    for (passed += chance; pick < passed; hits++) pick = ++stretch + random(GRAIN) / GRAIN;
    if (hits > 0) keep(at, hits / chance);
  }
}

interface Generation {
  readonly nodes: Uint8Array;
  readonly weights: Float64Array;
  /** The product of the odds of each node's values. */
  readonly odds: Float64Array;
  count: number;
}

export function gather(sums: Sums, roots: readonly Root[], width: number, random: Random): Crowd {
  const { size, values } = sums;
  const room = Math.max(width, roots.length) + 2;
  const generation = (): Generation => ({
    nodes: new Uint8Array(room * size),
    weights: new Float64Array(room),
    odds: new Float64Array(room),
    count: 0,
  });
  let [now, next] = [generation(), generation()];
  for (const { totals, weight, odds } of roots) {
    now.nodes.set(totals, now.count * size);
    now.weights[now.count] = weight;
    now.odds[now.count++] = odds;
  }
  const promises = new Float64Array(room * values);
  /** 32 × the parent's index + the value. */
  const children = new Int32Array(promises.length);
  const chances = new Float64Array(values);
  let isWhole = true;

  function listChildren(depth: number, { nodes, weights, odds, count }: Generation): number {
    let listed = 0;
    for (let at = 0; at < count; at++) {
      for (let rest = sums.expand(depth, nodes, at * size, chances); rest !== 0; rest &= rest - 1) {
        const value = 31 - Math.clz32(rest & -rest);
        // A product of very many chances can leave the range of a double.
        const promise = weights[at]! * odds[at]! * chances[value]!;
        promises[listed] = promise > 1e-280 && promise < 1e280 ? promise : 1e-280;
        children[listed++] = 32 * at + value;
      }
    }
    return listed;
  }

  for (let depth = 0; depth < sums.depth; depth++) {
    const [from, to, listed] = [now, next, listChildren(depth, now)];
    isWhole &&= listed <= width;
    to.count = 0;
    thin(promises.subarray(0, listed), width, random, (child, times) => {
      const at = children[child]! >> 5;
      const value = children[child]! & 31;
      sums.assign(depth, value, from.nodes, at * size, to.nodes, to.count * size);
      to.weights[to.count] = from.weights[at]! * times;
      to.odds[to.count++] = from.odds[at]! * sums.oddsOf(depth, value);
    });
    [now, next] = [to, from];
  }
  const members = Array.from({ length: now.count }, (_, at) => ({
    values: sums.valuesOf(now.nodes, at * size),
    weight: now.weights[at]!,
  }));
  return { members, isWhole };
}

/** `size` draws in which each member comes as often as its weight says, so that they are even. */
export function evened({ members }: Crowd, size: number, random: Random): Uint8Array[] {
  const stretch = members.reduce((sum, { weight }) => sum + weight, 0) / size;
  let [at, passed] = [-1, 0];
  return Array.from({ length: size }, (_, draw) => {
    const pick = (draw + random(GRAIN) / GRAIN) * stretch;
    while (passed <= pick && at < members.length - 1) passed += members[++at]!.weight;
    return members[at]!.values;
  });
}
