// What always stays in reach: the latest message, and the controls or the end of the game.
import { RotateCcw, Share2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { endingOf } from "../../words/game.js";
import { openQuestions } from "../state/coaching.js";
import { showDialog } from "../state/dialog.js";
import { playAgain } from "../state/games.js";
import { undo } from "../state/moves.js";
import { narration, status } from "../state/status.js";
import { master, session, standing } from "../state/table.js";
import { spelled } from "../words.js";
import { Button, InputButton } from "./button.js";
import { Controls } from "./controls.js";

function Ending(): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that had the focus is gone. On a button, a second Enter would skip the review.
  useLayoutEffect(() => heading.current?.focus(), [session.value.id]);
  return (
    <>
      <h2 ref={heading} class="outcome landing" tabIndex={-1} aria-live="polite">
        {endingOf(
          session.value.mode,
          standing.value.game,
          master.value && spelled(session.value.rules, master.value),
        )}
      </h2>
      <div class="actions">
        <Button class="primary" icon={RotateCcw} onPress={() => playAgain(session.value)}>
          Play again
        </Button>
        <Button class="to-review" onPress={() => showDialog("Review")}>
          Review
        </Button>
        <Button icon={Share2} label="Share" onPress={() => showDialog("Share")}>
          <span class="wordy">Share</span>
        </Button>
        {session.value.mode !== "play" && <InputButton icon={Undo2} label="Undo" onPress={undo} />}
      </div>
    </>
  );
}

export function Dock({ isEnded }: { isEnded: boolean }): JSX.Element {
  const { text, isComplaint } = status.value;
  // A message is its own key: a new node is announced even if its words are the same.
  return (
    <section class="dock" aria-label="Controls" data-thinking={openQuestions.value > 0}>
      <p class={isEnded && !isComplaint ? "unseen" : "status"} role="status">
        <span key={status.value} class={isComplaint ? "complaint" : undefined}>
          {text}
        </span>
      </p>
      <p class="unseen narration" aria-live="polite">
        <span key={narration.value}>{narration.value.text}</span>
      </p>
      {isEnded ? <Ending /> : <Controls />}
    </section>
  );
}
