import type { RulesStats } from "../../game/stats.js";
import { statsOf } from "../../game/stats.js";
import { summarize } from "../../words/game.js";
import { figure } from "../../words/review.js";
import { counted } from "../../words/text.js";
import { drawHistogram } from "../draw/chart.js";
import { loadGames } from "../system/game-file.js";
import { say, sayJson, styled } from "../system/output.js";

function drawRules(stats: RulesStats): string[] {
  const { played, won, unaided, streak, bestStreak, average, meanLoss } = stats;
  const loss = meanLoss === null ? "-" : `${figure(meanLoss, stats.isLossProven)} guesses a game`;
  return [
    "",
    styled("bold", summarize(stats.rules)),
    `Games      ${played}, of which ${won} won and ${unaided} unaided`,
    `Streak     ${streak}, best ${bestStreak}`,
    `Average    ${average === null ? "-" : `${average.toFixed(2)} guesses a win`}`,
    `Mean loss  ${loss}${stats.isLossProven ? "" : " (an estimate)"}`,
    ...(won > 0
      ? ["Wins with each number of guesses:", ...drawHistogram(stats.histogram, 40)]
      : []),
  ];
}

export async function stats(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const result = statsOf((await loadGames(file)).filter(({ mode }) => mode === "play"));
  if (json) sayJson(result);
  else if (result.played === 0) say("No game is finished yet. mastermind play starts one.");
  else {
    say(`${counted(result.played, "game")} played, ${result.won} won.`);
    say("Streaks and averages leave out games with --secret, hint, left or undo, and replays.");
    say(...result.byRules.flatMap(drawRules));
  }
}
