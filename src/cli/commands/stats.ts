import type { Mode } from "../../game/session.js";
import { MODES } from "../../game/session.js";
import type { RulesStats } from "../../game/stats.js";
import { statsOf } from "../../game/stats.js";
import { summarize } from "../../words/game.js";
import { figuresOf, STATS_NOTE } from "../../words/history.js";
import { drawHistogram } from "../draw/chart.js";
import { drawTable } from "../draw/layout.js";
import { loadGames } from "../system/game-file.js";
import { say, sayJson, styled, wrapped } from "../system/output.js";

function drawRules(mode: Mode, stats: RulesStats): string[] {
  const figures = figuresOf(mode, stats);
  return [
    styled("bold", `${mode}: ${summarize(stats.rules)}`),
    ...drawTable([Object.keys(figures), Object.values(figures).map(String)]),
    ...(stats.won > 0
      ? ["Wins with each number of guesses:", ...drawHistogram(stats.histogram, 40)]
      : []),
    "",
  ];
}

export async function stats(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const games = await loadGames(file);
  const statsOfMode = (mode: Mode) => statsOf(games.filter((game) => game.mode === mode));
  if (json) return sayJson(statsOfMode("play"));
  const lines = MODES.flatMap((mode) =>
    statsOfMode(mode).byRules.flatMap((stats) => drawRules(mode, stats)),
  );
  say(...lines, lines.length > 0 ? styled("dim", wrapped(STATS_NOTE)) : "No game is finished yet.");
}
