// What always stays in reach: the latest message, and the controls or the end of the game.

import { type LucideIcon, RotateCcw, Share2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MatchState } from "../../activities/match.js";
import { resultLinkOf } from "../../formats/link.js";
import { nextRound } from "../../game/match.js";
import { isListed } from "../../rules/limits.js";
import { endingOf } from "../../words/game.js";
import { scoreInWords } from "../../words/match.js";
import { duration } from "../../words/text.js";
import { showDialog } from "../input/dialog.js";
import { advanceMatch, matchOn } from "../state/friends.js";
import { playAgain } from "../state/games.js";
import { undo } from "../state/moves.js";
import type { Page } from "../state/page.js";
import type { Table } from "../state/table.js";
import { act } from "../state/table.js";
import { spelled } from "../words.js";
import { Button, InputButton } from "./button.js";
import { Controls } from "./controls.js";

/** The first thing to do after a game. */
function NextAction({ table, match }: { table: Table; match?: MatchState }): JSX.Element {
  const game = table.session.value;
  const button = (label: string, onPress: () => void, icon?: LucideIcon): JSX.Element => (
    <Button class="primary" icon={icon} onPress={onPress}>
      {label}
    </Button>
  );
  if (resultLinkOf(game)) return button("Send it back", () => showDialog("share"));
  if (!match) return button("Play again", () => playAgain(table, game), RotateCcw);
  if (!nextRound(match.round)) return button("See the match", () => showDialog("match"));
  return button(
    "Next round",
    () => advanceMatch(table, match, { kind: "next" }) && showDialog("setCode"),
  );
}

function Ending({ table }: Pick<Page, "table">): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const game = table.session.value;
  const { ms = 0, mode, rules } = game;
  const match = matchOn(table);
  const time = mode === "play" && ms > 0 && `Time: ${duration(ms)}`;
  const aside = [match && scoreInWords(match), time].filter(Boolean).join(" ");
  // The focused control is gone, so the heading takes the focus. On a button, a second Enter would
  // skip the review.
  useLayoutEffect(() => heading.current?.focus(), [game.id]);
  return (
    <>
      <h2 ref={heading} class="outcome landing" tabIndex={-1} aria-live="polite">
        {endingOf(
          game,
          table.standing.value.game,
          table.master.value && spelled(rules, table.master.value),
        )}
      </h2>
      {aside && <p class="aside">{aside}</p>}
      {mode === "assist" && table.standing.value.game.outcome === "out-of-guesses" && (
        <Button onPress={() => void act(table, { kind: "go-on" })}>
          My board has more rows: go on
        </Button>
      )}
      <div class="actions">
        <NextAction table={table} match={match} />
        {isListed(rules, table.shownRows.value) && (
          <Button class="to-review" onPress={() => showDialog("review")}>
            Review
          </Button>
        )}
        <Button icon={Share2} label="Share" onPress={() => showDialog("share")}>
          <span class="wordy">Share</span>
        </Button>
        {mode !== "play" && <InputButton icon={Undo2} label="Undo" onPress={() => undo(table)} />}
      </div>
    </>
  );
}

export function Dock({ table, isEnded }: { table: Table; isEnded: boolean }): JSX.Element {
  const { text, isComplaint } = table.messages.status.value;
  // Keying by the message object makes a new node each time, so a screen reader announces a repeat
  // too.
  return (
    <section class="dock" aria-label="Controls" data-thinking={table.coach.isThinking.value}>
      <p class={isEnded && !isComplaint ? "unseen" : "status"} role="status">
        <span key={table.messages.status.value} class={isComplaint ? "complaint" : undefined}>
          {text}
        </span>
      </p>
      <p class="unseen narration" aria-live="polite">
        <span key={table.messages.narration.value}>{table.messages.narration.value.text}</span>
      </p>
      {isEnded ? <Ending table={table} /> : <Controls table={table} />}
    </section>
  );
}
