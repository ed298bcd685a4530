import type { Rules } from "../rules/rules.js";
import { countCodes } from "../rules/rules.js";
import type { Tally } from "../rules/strategy.js";
import { tallyOf } from "../rules/strategy.js";
import type { Forfeit, Match } from "./match.js";

export interface Result extends Match {
  readonly name: string;
  /** With the time to start a bot or to compute a strategy. */
  readonly ms: number;
}

/** `secrets` counts the forfeited games too; the rest of the tally does not. */
export interface Placing extends Omit<Tally, "average"> {
  readonly rank: number;
  readonly name: string;
  readonly forfeits: number;
  readonly average: number | null;
  /** For a sample: half the width of the 95% confidence interval of the average. */
  readonly margin: number | null;
  /** The total less the proven optimum, for a player that found every secret of the rules. */
  readonly excess: number | null;
  readonly msPerGame: number;
  /** The forfeited games that were never begun. */
  readonly unplayed: number;
  readonly firstForfeit: Forfeit | null;
}

export interface Standings {
  readonly rules: Rules;
  /** The size of the sample, or null if every secret was played. */
  readonly sample: number | null;
  readonly seed: number;
  /** The least total over every secret, where a complete search proved it. */
  readonly optimum: number | null;
  /** Best first. */
  readonly players: readonly Placing[];
}

/** By the normal approximation, for `share` of all secrets drawn without replacement. */
export function marginOf({ secrets, average, histogram }: Tally, share: number): number | null {
  if (secrets < 2) return null;
  const squares = histogram.reduce((sum, count, at) => sum + count * (at + 1 - average) ** 2, 0);
  return 1.96 * Math.sqrt((squares / (secrets - 1) / secrets) * (1 - share));
}

type Merit = Pick<Placing, "forfeits" | "total">;

function compare(one: Merit, other: Merit): number {
  return one.forfeits - other.forfeits || one.total - other.total;
}

/** Equal players share a rank, and keep the order in which they were given. */
export function rank(run: Omit<Standings, "players">, results: readonly Result[]): Standings {
  const { rules, sample, optimum } = run;
  const all = countCodes(rules, "secret");
  const secrets = sample ?? all;
  const unranked = results.map(({ name, found, played, ms, firstForfeit }) => {
    const won = tallyOf(found);
    return {
      name,
      forfeits: secrets - won.secrets,
      ...won,
      secrets,
      average: won.secrets > 0 ? won.average : null,
      margin: sample === null ? null : marginOf(won, sample / all),
      excess: optimum !== null && won.secrets === all ? won.total - optimum : null,
      msPerGame: ms / played,
      unplayed: secrets - played,
      firstForfeit: firstForfeit ?? null,
    };
  });
  const players = unranked.sort(compare).map((player) => ({
    rank: 1 + unranked.findIndex((other) => compare(player, other) === 0),
    ...player,
  }));
  return { ...run, players };
}
