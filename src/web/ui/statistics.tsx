import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { RulesStats } from "../../game/stats.js";
import { statsOf } from "../../game/stats.js";
import { figure } from "../../words/coach.js";
import { summarize } from "../../words/game.js";
import { capitalized, counted, guesses } from "../../words/text.js";
import { loadSessions } from "../state/storage.js";
import { presetOf } from "../words.js";

function Histogram({ counts }: { counts: readonly number[] }): JSX.Element {
  const most = Math.max(...counts);
  return (
    <figure class="histogram">
      <figcaption>Wins by the number of guesses</figcaption>
      {counts.map((count, at) => (
        <div key={at} role="img" aria-label={`${counted(count, "win")} in ${guesses(at + 1)}`}>
          <span>{at + 1}</span>
          <span class="track">
            <span class="codes" style={{ width: `${(100 * count) / most}%` }} />
          </span>
          <b>{count}</b>
        </div>
      ))}
    </figure>
  );
}

function RulesCard(stats: RulesStats): JSX.Element {
  const { rules, meanLoss } = stats;
  const figures = {
    Played: stats.played,
    Won: stats.won,
    Streak: stats.streak,
    "Best streak": stats.bestStreak,
    "Guesses a win": stats.average?.toFixed(2) ?? "–",
    "Mean loss": meanLoss === null ? "–" : figure(meanLoss, stats.isLossProven),
  };
  return (
    <div class="card">
      <h3>{capitalized(presetOf(rules) ?? summarize(rules))}</h3>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {stats.won > 0 && <Histogram counts={stats.histogram} />}
    </div>
  );
}

export function Statistics(): JSX.Element {
  const { sessions, damaged } = useMemo(loadSessions, []);
  const { byRules } = statsOf(sessions.filter((session) => session.mode === "play"));
  return (
    <>
      {byRules.length === 0 && <p>No game is finished yet. Break a code, and it shows here.</p>}
      {byRules.map((stats) => (
        <RulesCard key={summarize(stats.rules)} {...stats} />
      ))}
      <small>
        Streaks and averages leave out games with a hint, codes left or undo. Loss is the guesses
        that your choices cost against perfect play, and ~ marks an estimate.
      </small>
      {damaged > 0 && (
        <p class="complaint">Left out: {counted(damaged, "stored game")} that cannot be read.</p>
      )}
    </>
  );
}
