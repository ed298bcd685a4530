// What always stays in reach: the latest message, and the controls or the end of the game.
import { RotateCcw, Share2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nextRound } from "../../game/match.js";
import type { SavedGame } from "../../game/saved-game.js";
import { isListed } from "../../rules/limits.js";
import { roundsOf } from "../../store/games.js";
import { resultLinkOf } from "../../store/links.js";
import { endingOf } from "../../words/game.js";
import { scoreInWords } from "../../words/match.js";
import { duration } from "../../words/text.js";
import { showDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { goToNextRound } from "../state/friends.js";
import { playAgain } from "../state/games.js";
import { undo } from "../state/moves.js";
import { act } from "../state/table.js";
import { spelled } from "../words.js";
import { Button, InputButton } from "./button.js";
import { Controls } from "./controls.js";

/** The first thing to do after a game. */
function sequelOf(game: SavedGame): [name: string, onPress: () => void] {
  if (resultLinkOf(game)) return ["Send it back", () => showDialog("Share")];
  if (!game.match) return ["Play again", () => playAgain(table, game)];
  if (!nextRound(game.match)) return ["See the match", () => showDialog("The match")];
  return ["Next round", () => goToNextRound(table) && showDialog("Set a code")];
}

function Ending(): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const game = table.session.value;
  const { match, ms = 0, mode } = game;
  const time = mode === "play" && ms > 0 && `Time: ${duration(ms)}`;
  const aside = [match && scoreInWords(match, roundsOf(table.shelf, game)), time]
    .filter(Boolean)
    .join(" ");
  const [name, goOn] = sequelOf(game);
  // The control that had the focus is gone. On a button, a second Enter would skip the review.
  useLayoutEffect(() => heading.current?.focus(), [table.session.value.id]);
  return (
    <>
      <h2 ref={heading} class="outcome landing" tabIndex={-1} aria-live="polite">
        {endingOf(
          table.session.value,
          table.standing.value.game,
          table.master.value && spelled(table.session.value.rules, table.master.value),
        )}
      </h2>
      {aside && <p class="aside">{aside}</p>}
      {table.session.value.mode === "assist" &&
        table.standing.value.game.outcome === "out-of-guesses" && (
          <Button onPress={() => void act(table, { kind: "go-on" })}>
            My board has more rows: go on
          </Button>
        )}
      <div class="actions">
        <Button class="primary" icon={name === "Play again" ? RotateCcw : undefined} onPress={goOn}>
          {name}
        </Button>
        {isListed(table.session.value.rules, table.shownRows.value) && (
          <Button class="to-review" onPress={() => showDialog("Review")}>
            Review
          </Button>
        )}
        <Button icon={Share2} label="Share" onPress={() => showDialog("Share")}>
          <span class="wordy">Share</span>
        </Button>
        {table.session.value.mode !== "play" && (
          <InputButton icon={Undo2} label="Undo" onPress={() => undo(table)} />
        )}
      </div>
    </>
  );
}

export function Dock({ isEnded }: { isEnded: boolean }): JSX.Element {
  const { text, isComplaint } = table.status.value;
  // A message is its own key: a new node is announced even if its words are the same.
  return (
    <section class="dock" aria-label="Controls" data-thinking={table.openQuestions.value > 0}>
      <p class={isEnded && !isComplaint ? "unseen" : "status"} role="status">
        <span key={table.status.value} class={isComplaint ? "complaint" : undefined}>
          {text}
        </span>
      </p>
      <p class="unseen narration" aria-live="polite">
        <span key={table.narration.value}>{table.narration.value.text}</span>
      </p>
      {isEnded ? <Ending /> : <Controls />}
    </section>
  );
}
