// A finished game as a picture: each guess against the best one.
import type { JSX } from "preact";
import { totalsOf, worstRowOf } from "../../coach/grades.js";
import type { ReviewedRow } from "../../coach/review.js";
import { checkSize } from "../../rules/limits.js";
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
import { table } from "../page.js";
import { inWords } from "../words.js";
import { Button } from "./button.js";
import { Code } from "./pegs.js";

interface MeterProps {
  readonly name: string;
  readonly text: string;
  readonly tone: "codes" | "bad" | "good";
  /** The two ends of the bar, as shares of the track. */
  readonly span: readonly [number, number];
}

function Meter({ name, text, tone, span }: MeterProps): JSX.Element {
  const [from, to] = [Math.min(...span), Math.max(...span)];
  return (
    <div class={`meter ${name.toLowerCase()}`}>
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
  row,
  number,
  scale,
  isWorst,
  hasBest,
}: {
  hasBest: boolean;
  isWorst: boolean;
  row: ReviewedRow;
  number: number;
  scale: number;
}): JSX.Element {
  const { rules } = table.session.value;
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
        name="Codes left"
        text={`${grouped(after)} of ${grouped(before)}`}
        tone="codes"
        span={[0, share]}
      />
      <Meter name="Loss" text={figure(loss, proven)} tone="bad" span={[0, loss / scale]} />
      <Meter
        name="Luck"
        text={figure(luck, proven, true)}
        tone={luck < 0 ? "bad" : "good"}
        span={[0.5, 0.5 + luck / scale / 2]}
      />
    </li>
  );
}

function Missing(): JSX.Element {
  const waiting =
    table.openQuestions.value > 0 ? "Weighing each guess…" : "Reload the page to try again.";
  const tooLarge = checkSize(table.session.value.rules, "The review");
  return <p>{tooLarge ? inWords(tooLarge) : waiting}</p>;
}

export function ReviewCard(): JSX.Element {
  const { review } = table.findings.value;
  const sizes = review?.rows.flatMap(({ loss, luck }) => [loss, Math.abs(luck)]) ?? [];
  const worst = review && table.session.value.mode !== "crack" ? worstRowOf(review) : undefined;
  const scale = Math.max(1, ...sizes);
  const challenge =
    review && worst !== undefined && !table.isAnswerShown.value && !table.session.value.isSentBack
      ? challengeOf(review)
      : undefined;
  function showAnswer(): void {
    table.isAnswerShown.value = true;
  }
  return (
    <section class="review card" aria-label="Review" tabIndex={0}>
      <h2>Review</h2>
      {!review && <Missing />}
      {review && table.session.value.mode !== "crack" && !table.session.value.isSentBack && (
        <>
          <p class="lesson" aria-live="polite">
            {challenge ?? lessonOf(review)}
          </p>
          <div class="offers">
            {worst !== undefined && (
              <Button onPress={() => showDialog("Your worst row")}>
                Try row {worst + 1} again
              </Button>
            )}
            {challenge && <Button onPress={showAnswer}>Show the answer</Button>}
            <Button onPress={() => showDialog("Practice")}>Practise</Button>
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
                key={index}
                row={row}
                number={index + 1}
                scale={scale}
                isWorst={index === worst}
                hasBest={!challenge}
              />
            ))}
          </ol>
          {table.session.value.mode !== "crack" && !table.session.value.isSentBack && (
            <p>{summaryOf(table.session.value.rules, review)}</p>
          )}
        </>
      )}
    </section>
  );
}
