// One player against a list of secrets.
import { PegArray } from "../rules/pegs.js";
import type { Random } from "../rules/random.js";
import { drawSecret } from "../rules/random.js";
import type { Rules } from "../rules/rules.js";
import { countCodes } from "../rules/rules.js";
import type { Game, Message, Player } from "./referee.js";
import { Referee } from "./referee.js";

/** After this many breakdowns in a row, a player forfeits the rest. */
export const MOST_BREAKDOWNS = 3;
const PROGRESS_MS = 250;

/** All that the author of a player needs to find out what went wrong. */
export interface Forfeit {
  readonly secret: string;
  readonly exchange: readonly Message[];
  readonly cause: string;
  readonly hint?: string;
  readonly stderr?: string;
}

export interface Match {
  /** At index i, the games that were won with i + 1 guesses. It may have holes. */
  readonly found: readonly (number | undefined)[];
  /** The games that were begun: all of them, unless the player kept breaking down. */
  readonly played: number;
  readonly firstForfeit?: Forfeit;
  /**
   * Set if the player was measured on independently drawn secrets: how many games it played besides
   * those, and how many of them count as forfeits.
   */
  readonly redrawn?: { readonly otherGames: number; readonly forfeits: number };
}

export interface Listeners {
  /** Called a few times a second. */
  readonly onProgress?: (played: number) => void;
  readonly onGame?: (game: Game) => void;
}

/** Each secret is made when it is played, as there can be a million. */
export interface SecretList extends Iterable<PegArray> {
  readonly length: number;
}

/** `count` secrets, or all there are, in random order. Of over 2^53 codes, two may be the same. */
export function drawSecrets(rules: Rules, random: Random, count?: number): SecretList {
  const all = countCodes(rules, "secret");
  const length = Math.min(all, count ?? all);
  if (!Number.isSafeInteger(all)) return Array.from({ length }, () => drawSecret(rules, random));
  const moved = new Map<number, number>();
  // Fisher and Yates's shuffle, stopped early, of a list that holds each number at its own index.
  const numbers = Array.from({ length }, (_, at) => {
    const pick = at + random(all - at);
    const secret = moved.get(pick) ?? pick;
    moved.set(pick, moved.get(at) ?? at);
    return secret;
  });
  return {
    length,
    *[Symbol.iterator]() {
      for (const number of numbers) yield PegArray.at(rules, "secret", number);
    },
  };
}

export async function playMatch(
  rules: Rules,
  player: Player,
  secrets: Iterable<PegArray>,
  { onProgress, onGame }: Listeners = {},
): Promise<Match> {
  const referee = new Referee(rules);
  const found: number[] = [];
  let firstForfeit: Forfeit | undefined;
  let played = 0;
  let breakdowns = 0;
  let reported = Date.now();

  for (const secret of secrets) {
    const game = await referee.play(player, secret);
    const { rows, fault } = game;
    played++;
    onGame?.(game);
    if (!fault) found[rows.length - 1] = (found[rows.length - 1] ?? 0) + 1;
    else if (!firstForfeit) {
      const { cause, hint } = fault;
      const [exchange, stderr] = [referee.exchangeOf(game), await player.stderr?.()];
      firstForfeit = { secret: String(secret), exchange, cause, hint, stderr };
    }
    breakdowns = fault?.isBreakdown ? breakdowns + 1 : 0;
    if (breakdowns === MOST_BREAKDOWNS) break;
    if (breakdowns === 0) player.end?.(fault ? undefined : rows.at(-1)?.answer);

    if (Date.now() - reported >= PROGRESS_MS) {
      onProgress?.(played);
      // Yields to the event loop, or Ctrl-C would go unhandled with a player that never waits.
      await new Promise((resolve) => setTimeout(resolve));
      reported = Date.now();
    }
  }
  return { found, played, firstForfeit };
}
