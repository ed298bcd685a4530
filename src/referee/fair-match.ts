// A match in which it is of no use to remember earlier games.
//
// A list has each secret once, so a player could gain by ruling out those that it has met. That
// would make it guess differently in a position that it has been in before. A player that never
// does so is a fixed strategy, and its total is exact. Any other is measured on independently drawn
// secrets, where earlier games tell nothing.
import type { Row } from "../rules/answer.js";
import type { PegArray } from "../rules/pegs.js";
import { drawSecret, trueRandom } from "../rules/random.js";
import type { Rules } from "../rules/rules.js";
import { answerKey, tallyOf } from "../rules/strategy.js";
import type { Listeners, Match, SecretList } from "./match.js";
import { playMatch } from "./match.js";
import type { Player } from "./referee.js";

/** The rows of some games, as a tree. */
interface Position {
  guess?: string;
  next?: Record<string, Position>;
}

/** Adds a game to the tree. Returns false if it has another guess than an earlier game had in the same position. */
function addGame(root: Position, rows: readonly Row[]): boolean {
  let position = root;
  for (const { guess, answer } of rows) {
    position.guess ??= String(guess);
    if (position.guess !== String(guess)) return false;
    position.next ??= {};
    position = position.next[answerKey(answer)] ??= {};
  }
  return true;
}

export async function playFairMatch(
  rules: Rules,
  player: Player,
  secrets: SecretList,
  listeners: Listeners = {},
): Promise<Match> {
  const root: Position = {};
  let isFixed = true;
  function* whileFixed(): Generator<PegArray> {
    for (const secret of secrets) if (isFixed) yield secret;
  }
  const listed = await playMatch(rules, player, whileFixed(), {
    ...listeners,
    onGame(game): void {
      isFixed = addGame(root, game.rows);
      listeners.onGame?.(game);
    },
  });
  if (isFixed) return listed;

  const met = new Set<string>();
  function* independent(): Generator<PegArray> {
    for (let count = 0; count < secrets.length; count++) {
      // A player could guess a seed, or work it out from the first secrets.
      const secret = drawSecret(rules, trueRandom);
      met.add(String(secret));
      yield secret;
    }
  }
  const drawn = await playMatch(rules, player, independent(), listeners);
  if (drawn.firstForfeit) return { ...drawn, redrawn: { otherGames: listed.played, forfeits: 0 } };

  // A player that fails on a single secret must not pass because the draws missed that one.
  function* unmet(): Generator<PegArray> {
    for (const secret of secrets) if (!met.has(String(secret))) yield secret;
  }
  const rest = await playMatch(rules, player, unmet(), listeners);
  const forfeits = rest.played - tallyOf(rest.found).secrets;
  const redrawn = { otherGames: listed.played + rest.played, forfeits };
  return { ...drawn, firstForfeit: rest.firstForfeit, redrawn };
}
