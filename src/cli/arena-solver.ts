// What the arena takes from the solver: its players, and the optimum to measure against.
import type { Move, Player } from "../arena/player.js";
import { replay } from "../arena/replay.js";
import type { Answer } from "../rules/answer.js";
import type { Rules } from "../rules/rules.js";
import { isQuickToProve } from "../solver/effort.js";
import { lazyStrategy } from "../solver/lazy.js";
import { type SolveOptions, solveWithinLimit } from "../solver/solve.js";
import { storedFor } from "../solver/stored.js";
import type { StrategyName } from "../solver/strategies.js";

type OnProgress = SolveOptions["onProgress"];

/** The least total within the guess limit, if it is proven already or can be in seconds. */
export async function quickOptimum(rules: Rules, onProgress: OnProgress): Promise<number | null> {
  const stored = storedFor(rules);
  if (stored?.proven) {
    // The best tree under no limit is also the best under any limit that it keeps.
    const { symbols, tree } = await stored.load();
    const verdict = replay({ ...rules, symbols }, tree);
    return verdict.valid ? verdict.total : null;
  }
  if (!isQuickToProve(rules)) return null;
  return (await solveWithinLimit(rules, { onProgress }))?.total ?? null;
}

/** A heuristic that works out only the positions that it meets, each once. */
export function lazyPlayer(rules: Rules, strategy: StrategyName): Player {
  const start = lazyStrategy(rules, strategy);
  let position = start;
  return {
    guess(answer?: Answer): Move {
      position = answer ? position.after(answer) : start;
      return position.guess;
    },
  };
}
