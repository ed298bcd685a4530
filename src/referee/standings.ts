import type { Rules } from "../rules/rules.js";
import { countCodes } from "../rules/rules.js";
import type { Tally } from "../rules/strategy.js";
import { tallyOf } from "../rules/strategy.js";
import type { Forfeit, Match } from "./match.js";

export interface PlayerResult extends Match {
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
  /** For a sample, or for secrets that were drawn anew: half the width of the 95% confidence interval of the average. */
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

/** The 97.5% quantile of Student's t, by Fisher's series in the degrees of freedom. */
function studentQuantile(degrees: number): number {
  return [1.96, 2.372, 2.822, 2.556, 1.59].reduce((sum, term, at) => sum + term / degrees ** at, 0);
}

/** Student's interval, for `share` of all secrets drawn without replacement. */
export function marginOf({ secrets, average, histogram }: Tally, share: number): number | null {
  if (secrets < 2) return null;
  // The sum of squares starts at 1, so that a few games of equal length by chance do not give a
  // margin of 0.
  const squares = histogram.reduce((sum, count, at) => sum + count * (at + 1 - average) ** 2, 1);
  const variance = (squares / (secrets - 1) / secrets) * (1 - share);
  return studentQuantile(secrets - 1) * Math.sqrt(variance);
}

type RankingKey = Pick<Placing, "forfeits" | "total">;

function compare(one: RankingKey, other: RankingKey): number {
  return one.forfeits - other.forfeits || one.total - other.total;
}

/** Equal players share a rank, and keep the order in which they were given. */
export function rank(run: Omit<Standings, "players">, results: readonly PlayerResult[]): Standings {
  const { rules, sample, optimum } = run;
  const all = countCodes(rules, "secret");
  const secrets = sample ?? all;
  const unranked = results.map(({ name, found, played, ms, firstForfeit, redrawn }) => {
    const won = tallyOf(found);
    const missed = redrawn?.forfeits ?? 0;
    const least = sample === null && won.secrets === all ? optimum : null;
    // Luck in the draws can take an estimate below the optimum, where the true total cannot be.
    const total = Math.max(won.total, least ?? 0);
    return {
      name,
      forfeits: secrets - won.secrets + missed,
      ...won,
      secrets: secrets + missed,
      total,
      average: won.secrets > 0 ? total / won.secrets : null,
      margin: redrawn ? marginOf(won, 0) : sample === null ? null : marginOf(won, sample / all),
      excess: least !== null && missed === 0 ? total - least : null,
      msPerGame: ms / (played + (redrawn?.otherGames ?? 0)),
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
