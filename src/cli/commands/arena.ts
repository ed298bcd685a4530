import { randomInt } from "node:crypto";
import { BotPlayer } from "../../referee/bot-player.js";
import { playFairMatch } from "../../referee/fair-match.js";
import { drawSecrets, playMatch } from "../../referee/match.js";
import type { GuessOrFault, Player } from "../../referee/referee.js";
import { treePlayer } from "../../referee/referee.js";
import type { PlayerResult, Standings } from "../../referee/standings.js";
import { rank } from "../../referee/standings.js";
import type { Answer, Row } from "../../rules/answer.js";
import { checkSize, MAX_SEED, TREE_LIMIT } from "../../rules/limits.js";
import type { PegArray } from "../../rules/pegs.js";
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import { chooserFor } from "../../solver/move/chooser.js";
import type { Codebreaker } from "../../solver/tree/codebreaker.js";
import { codebreakerFor } from "../../solver/tree/codebreaker.js";
import type { Progress, TreeOptions } from "../../solver/tree/options.js";
import { isQuickToProve, methodOf } from "../../solver/tree/options.js";
import { solveDroppingLimit, solveWithinLimit } from "../../solver/tree/solve.js";
import { grouped, printable } from "../../words/text.js";
import { drawForfeits } from "../draw/forfeits.js";
import { describeProgress, withStatus } from "../draw/progress.js";
import { drawStandings, makeCsv } from "../draw/standings.js";
import { emit, say, sayJson } from "../system/output.js";
import type { BuiltIn, EntrantFlags, Field } from "./arena-field.js";
import { readField } from "./arena-field.js";

export interface ArenaFlags extends EntrantFlags {
  readonly seed?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Show = (status: string) => void;

/** The least total within the guess limit, if it is proven already or can be in seconds. */
async function quickOptimum(
  rules: Rules,
  onProgress: TreeOptions["onProgress"],
): Promise<number | null> {
  const { book } = await chooserFor(rules);
  if (book) return book.optimum ?? null;
  if (!isQuickToProve(rules)) return null;
  return (await solveWithinLimit(rules, { onProgress }))?.total ?? null;
}

function codebreakerPlayer(codebreaker: Codebreaker): Player {
  let rows: Row[] = [];
  let guess: PegArray | undefined;
  return {
    guess(answer?: Answer): GuessOrFault {
      rows = answer && guess ? [...rows, { guess, answer }] : [];
      guess = codebreaker(rows);
      return String(guess);
    },
  };
}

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
  const results: PlayerResult[] = [];
  let optimum: number | null = null;

  async function builtIn(strategy: BuiltIn, label: string): Promise<Player> {
    if (strategy === "strongest") return codebreakerPlayer(await codebreakerFor(rules));
    const stored = strategy === "optimal" ? (await chooserFor(rules)).book?.optimum : undefined;
    optimum = stored ?? optimum;
    if (stored !== undefined || checkSize(rules, strategy, TREE_LIMIT))
      return codebreakerPlayer(await codebreakerFor(rules, { strategy }));
    const isHeuristic = methodOf(rules, strategy).kind !== "search";
    // A sample needs only part of the heuristic's tree, so each guess is computed when a game first
    // reaches it.
    if (isHeuristic && sample !== null) {
      const unlimited = { ...rules, maxGuesses: null };
      return codebreakerPlayer(await codebreakerFor(unlimited, { strategy, isThorough: true }));
    }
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
    const play = player instanceof BotPlayer ? playFairMatch : playMatch;
    const match = await play(rules, player, secrets, { onProgress: showGames });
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
  else if (flags.csv) emit(makeCsv(standings));
  else say(...drawStandings(standings, field.skipped));

  if (standings.players.every((player) => player.forfeits === 0)) return;
  const help = drawForfeits(standings);
  if (flags.json || flags.csv) process.stderr.write(`${help.join("\n")}\n`);
  else say(...help);
}
