import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Mode } from "../../game/session.js";
import { MODES } from "../../game/session.js";
import type { RulesStats } from "../../game/stats.js";
import { statsOf } from "../../game/stats.js";
import type { Rules } from "../../rules/rules.js";
import { figuresOf, STATS_NOTE } from "../../words/history.js";
import { capitalized, counted, guesses } from "../../words/text.js";
import type { Page } from "../state/page.js";
import { StoredGames } from "../state/stored-games.js";
import { MODE_NAMES, presetOf, rulesInWords } from "../words.js";
import { Unreadable } from "./history.js";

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

const nameOf = (rules: Rules): string => capitalized(presetOf(rules) ?? rulesInWords(rules));

function Card({ mode, stats }: { mode: Mode; stats: RulesStats }): JSX.Element {
  return (
    <div class="card">
      <h3>
        {mode === "play" ? nameOf(stats.rules) : `${MODE_NAMES[mode]}: ${nameOf(stats.rules)}`}
      </h3>
      <dl class="figures">
        {Object.entries(figuresOf(mode, stats)).map(([name, value]) => (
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

export function Statistics({ table }: Pick<Page, "table">): JSX.Element {
  const stored = useMemo(() => new StoredGames(table), []);
  useLayoutEffect(() => void stored.load().then(() => stored.findLosses()), []);
  const games = stored.kept.value;
  const cards = MODES.flatMap((mode) =>
    statsOf(games.filter((game) => game.mode === mode)).byRules.map((stats) => (
      <Card key={mode + rulesInWords(stats.rules)} mode={mode} stats={stats} />
    )),
  );
  return (
    <>
      {cards.length > 0 ? cards : <p>No game is finished yet. Break a code, and it shows here.</p>}
      <small>{STATS_NOTE}</small>
      <Unreadable stored={stored} />
    </>
  );
}
