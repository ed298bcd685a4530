import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mode } from "../../game/session.js";
import { MODES } from "../../game/session.js";
import type { RulesStats } from "../../game/stats.js";
import { statsOf } from "../../game/stats.js";
import type { Rules } from "../../rules/rules.js";
import { summarize } from "../../words/game.js";
import { figure } from "../../words/review.js";
import { capitalized, counted, guesses } from "../../words/text.js";
import { findLosses } from "../state/coaching.js";
import { loadSessions } from "../state/storage.js";
import { MODE_NAMES, presetOf } from "../words.js";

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
  return <Card title={nameOf(rules)} figures={figures} stats={stats} />;
}

const nameOf = (rules: Rules): string => capitalized(presetOf(rules) ?? summarize(rules));

interface CardProps {
  readonly title: string;
  readonly figures: Readonly<Record<string, string | number>>;
  readonly stats: RulesStats;
}

function Card({ title, figures, stats }: CardProps): JSX.Element {
  return (
    <div class="card">
      <h3>{title}</h3>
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

/** Where a person gives the keys, there is no streak or loss to speak of. */
function ModeCard({ mode, stats }: { mode: Mode; stats: RulesStats }): JSX.Element {
  const average = stats.average?.toFixed(2) ?? "–";
  return (
    <Card
      title={`${MODE_NAMES[mode]}: ${nameOf(stats.rules)}`}
      figures={{ Played: stats.played, Found: stats.won, "Guesses a code": average }}
      stats={stats}
    />
  );
}

export function Statistics(): JSX.Element {
  const [{ sessions, damaged }, setStored] = useState(loadSessions);
  useEffect(() => void findLosses(sessions, () => setStored(loadSessions())), []);
  const cards = MODES.flatMap((mode) =>
    statsOf(sessions.filter((game) => game.mode === mode)).byRules.map((stats) => {
      const key = mode + summarize(stats.rules);
      return mode === "play" ? (
        <RulesCard key={key} {...stats} />
      ) : (
        <ModeCard key={key} mode={mode} stats={stats} />
      );
    }),
  );
  return (
    <>
      {cards.length > 0 ? cards : <p>No game is finished yet. Break a code, and it shows here.</p>}
      <small>
        Streaks and averages leave out games with undo or any help from the coach. Loss is the
        guesses that your choices cost against perfect play, and ~ marks an estimate.
      </small>
      {damaged > 0 && (
        <p class="complaint">Left out: {counted(damaged, "stored game")} that cannot be read.</p>
      )}
    </>
  );
}
