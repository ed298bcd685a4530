import { randomInt } from "node:crypto";
import { drawSecrets, playMatch } from "../arena/match.js";
import { type Player, treePlayer } from "../arena/player.js";
import { type Result, rank, type Standings } from "../arena/standings.js";
import { MAX_SEED } from "../rules/limits.js";
import { seededRandom } from "../rules/random.js";
import { countCodes } from "../rules/rules.js";
import { grouped, printable } from "../rules/text.js";
import type { Progress } from "../solver/progress.js";
import { solveDroppingLimit } from "../solver/solve.js";
import { methodOf, type StrategyName } from "../solver/strategies.js";
import { type EntrantFlags, type Field, readField } from "./arena-entrants.js";
import { lazyPlayer, quickOptimum } from "./arena-solver.js";
import { print, say, sayJson } from "./output.js";
import { describeProgress, withStatus } from "./progress.js";

export interface ArenaFlags extends EntrantFlags {
  readonly sample?: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Show = (status: string) => void;

/** One player at a time, so that none slows another towards the timeout. */
async function compete(
  { rules, entrants }: Field,
  flags: ArenaFlags,
  show?: Show,
): Promise<Standings> {
  const seed = flags.seed ?? randomInt(MAX_SEED + 1);
  const secrets = drawSecrets(rules, seededRandom(seed), flags.sample);
  const sample = secrets.length < countCodes(rules, "secret") ? secrets.length : null;
  const watch = (label: string): ((progress: Progress) => void) | undefined =>
    show && ((progress) => show(`${label}: ${describeProgress(progress)}`));
  const results: Result[] = [];
  let optimum: number | null = null;

  async function builtIn(strategy: StrategyName, label: string): Promise<Player> {
    const isHeuristic = methodOf(rules, strategy).kind !== "search";
    if (isHeuristic && sample !== null) return lazyPlayer(rules, strategy);
    const { proven, worst, total, tree } = await solveDroppingLimit(rules, {
      strategy,
      onProgress: watch(label),
    });
    if (proven && worst <= (rules.maxGuesses ?? worst)) optimum = total;
    return treePlayer(tree);
  }

  for (const entrant of entrants) {
    const { name } = entrant;
    const place = `player ${results.length + 1} of ${entrants.length}`;
    const showGames = (played: number): void =>
      show?.(
        `${place}, ${grouped(played)} of ${grouped(secrets.length)} games: ${printable(name)}`,
      );
    showGames(0);
    const start = performance.now();
    const player = entrant.player
      ? entrant.player
      : await builtIn(entrant.name, `${place}, ${name}`);
    const match = await playMatch(rules, player, secrets, showGames);
    results.push({ name, ...match, ms: performance.now() - start });
    await player.leave?.();
  }
  if (sample === null) optimum ??= await quickOptimum(rules, watch("the optimum"));
  return rank({ rules, sample, seed, optimum }, results);
}

export async function arena(words: readonly string[], flags: ArenaFlags): Promise<void> {
  const field = await readField(words, flags);
  const standings = await withStatus((show) => compete(field, flags, show));

  if (flags.json) sayJson(standings);
  else if (flags.csv) print((await import("./arena-csv.js")).makeCsv(standings));
  else say(...(await import("./arena-table.js")).drawStandings(standings, field.skipped));

  if (standings.players.every((player) => player.forfeits === 0)) return;
  const help = (await import("./arena-forfeits.js")).drawForfeits(standings);
  if (flags.json || flags.csv) process.stderr.write(`${help.join("\n")}\n`);
  else say(...help);
}
