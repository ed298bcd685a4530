// A finished game as a picture: each guess against the best one.

import type { JSX } from "preact";
import { totalsOf, worstRowOf } from "../../coach/grades.js";
import type { ReviewedRow } from "../../coach/review.js";
import { checkListed } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import { challengeOf, lessonOf } from "../../words/lesson.js";
import {
  ESTIMATES,
  figure,
  impossibilityOf,
  LEGEND,
  noteOf,
  summaryOf,
  verdictOf,
} from "../../words/review.js";
import { grouped } from "../../words/text.js";
import { showDialog } from "../input/dialog.js";
import type { Page } from "../state/page.js";
import { inWords } from "../words.js";
import { Button } from "./button.js";
import { Code } from "./pegs.js";

interface MeterProps {
  readonly kind: "codes" | "loss" | "luck";
  readonly name: string;
  readonly text: string;
  readonly tone: "codes" | "bad" | "good";
  /** The two ends of the bar, as shares of the track. */
  readonly span: readonly [number, number];
}

function Meter({ kind, name, text, tone, span }: MeterProps): JSX.Element {
  const [from, to] = [Math.min(...span), Math.max(...span)];
  return (
    <div class={`meter ${kind}`}>
      <span>
        {name} <b>{text}</b>
      </span>
      <span class="track">
        <span
          class={tone}
          style={{ marginLeft: `${100 * from}%`, width: `${100 * (to - from)}%` }}
        />
      </span>
    </div>
  );
}

/** `scale` is the number of guesses that fills a bar of loss or luck. */
function Turn({
  rules,
  row,
  number,
  scale,
  isWorst,
  hasBest,
}: {
  rules: Rules;
  hasBest: boolean;
  isWorst: boolean;
  row: ReviewedRow;
  number: number;
  scale: number;
}): JSX.Element {
  const { before, after, loss, luck, proven } = row;
  const note = hasBest ? noteOf(row) : impossibilityOf(row);
  const share = Math.log1p(after) / Math.log1p(countCodes(rules, "secret"));
  return (
    <li class={isWorst ? "worst" : undefined}>
      <h3>
        Row {number}
        {isWorst && ", the worst"} <span>{verdictOf(row)}</span>
      </h3>
      {note && <p>{note}</p>}
      <div class="pair">
        <span>
          <small>Played</small> <Code rules={rules} code={row.guess} />
        </span>
        {hasBest && (
          <span>
            <small>{proven ? "Best" : "Best found"}</small> <Code rules={rules} code={row.best} />
          </span>
        )}
      </div>
      <Meter
        kind="codes"
        name="Codes left"
        text={`${grouped(after)} of ${grouped(before)}`}
        tone="codes"
        span={[0, share]}
      />
      <Meter
        kind="loss"
        name="Loss"
        text={figure(loss, proven)}
        tone="bad"
        span={[0, loss / scale]}
      />
      <Meter
        kind="luck"
        name="Luck"
        text={figure(luck, proven, true)}
        tone={luck < 0 ? "bad" : "good"}
        span={[0.5, 0.5 + luck / scale / 2]}
      />
    </li>
  );
}

function Missing({ table }: Pick<Page, "table">): JSX.Element {
  const waiting = table.coach.isThinking.value
    ? "Weighing each guess…"
    : "Reload the page to try again.";
  const tooLarge = checkListed(table.session.value.rules, table.shownRows.value, "The review");
  return <p>{tooLarge ? inWords(tooLarge) : waiting}</p>;
}

export function ReviewCard({ table }: Pick<Page, "table">): JSX.Element {
  const { review } = table.findings.value;
  const { rules, mode, isSentBack } = table.session.value;
  /** Whether the player chose the guesses. */
  const isOwn = mode !== "crack" && !isSentBack;
  const sizes = review?.rows.flatMap(({ loss, luck }) => [loss, Math.abs(luck)]) ?? [];
  const worst = review && mode !== "crack" ? worstRowOf(review) : undefined;
  const scale = Math.max(1, ...sizes);
  const challenge =
    review && worst !== undefined && !table.isAnswerShown.value && !isSentBack
      ? challengeOf(review)
      : undefined;
  function showAnswer(): void {
    table.isAnswerShown.value = true;
  }
  return (
    <section class="review card" aria-label="Review" tabIndex={0}>
      <h2>Review</h2>
      {!review && <Missing table={table} />}
      {review && isOwn && (
        <>
          <p class="lesson" aria-live="polite">
            {challenge ?? lessonOf(review)}
          </p>
          <div class="offers">
            {worst !== undefined && (
              <Button onPress={() => showDialog("worstRow")}>Try row {worst + 1} again</Button>
            )}
            {challenge && <Button onPress={showAnswer}>Show the answer</Button>}
            <Button onPress={() => showDialog("practice")}>Practise</Button>
          </div>
        </>
      )}
      {review && (
        <>
          <small>
            {LEGEND} {!totalsOf(review).proven && ESTIMATES}
          </small>
          <ol>
            {review.rows.map((row, index) => (
              <Turn
                rules={rules}
                key={index}
                row={row}
                number={index + 1}
                scale={scale}
                isWorst={index === worst}
                hasBest={!challenge}
              />
            ))}
          </ol>
          {isOwn && <p>{summaryOf(rules, review)}</p>}
        </>
      )}
    </section>
  );
}
