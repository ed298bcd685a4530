// Positions that are asked again until they are played well.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isGood, worstRowOf } from "../../coach/grades.js";
import { makePlainRow } from "../../formats/json.js";
import { gameOf, isAtStake } from "../../game/session.js";
import { reasonOf } from "../../words/coach.js";
import { comparisonOf, reminderOf } from "../../words/review.js";
import { askCoach, plainGame } from "../state/coaching.js";
import { emptyDraft, withCode } from "../state/draft.js";
import { status } from "../state/status.js";
import { browserSettings, loadSessions } from "../state/storage.js";
import { findings } from "../state/table.js";
import type { PlainExercise, Remark } from "../workers/coach.js";
import { Button } from "./button.js";
import { Exercise, flawOf } from "./exercise.js";

function Position({
  rules,
  rows,
  played,
  onLearnt,
}: PlainExercise & { onLearnt?: () => void }): JSX.Element {
  const draft = useSignal(emptyDraft(rules));
  const isHinted = useSignal(false);
  const own = played ? reminderOf(played) : "This position comes up often.";
  const remark = useSignal<Remark>({
    text: `${own} Find a good guess for row ${rows.length + 1}.`,
  });
  const say = (...parts: (string | undefined)[]): void => {
    remark.value = { text: parts.filter(Boolean).join(" ") || status.value.text, rows: [] };
  };
  async function check(): Promise<void> {
    const flaw = flawOf(rules, draft.value);
    const found = flaw
      ? undefined
      : await askCoach((coach) => coach.trial({ rules, rows }, draft.value.pegs.join("")));
    if (!found) return say(flaw);
    const { trial } = found;
    say(
      isGood(trial) ? "Well played." : "There is a better guess.",
      trial.text,
      played && comparisonOf(trial, played),
    );
    if (isGood(trial) && !isHinted.value) onLearnt?.();
  }
  async function hint(): Promise<void> {
    isHinted.value = true;
    const found = await askCoach((coach) => coach.hint({ rules, rows }));
    if (found) draft.value = withCode(draft.value, found.hint.guess);
    say(found && reasonOf(found.hint));
  }
  return (
    <Exercise
      rules={rules}
      rows={rows}
      draft={draft.value}
      remark={remark.value}
      onDraft={(change) => {
        draft.value = change(draft.value);
      }}
      onCheck={check}
    >
      <Button onPress={hint}>Hint</Button>
    </Exercise>
  );
}

export function WorstRow(): JSX.Element {
  const { review } = findings.value;
  const worst = review && worstRowOf(review);
  if (worst === undefined) return <p>There is no row to try again.</p>;
  const { rules, rows } = plainGame();
  return <Position rules={rules} rows={rows.slice(0, worst)} played={review?.rows[worst]} />;
}

const learnt = (): string[] => browserSettings.get("learnt")?.split("\n") ?? [];

export function Practice(): JSX.Element {
  const exercises = useSignal<(PlainExercise & { key: string })[] | string>(
    "Looking through your games…",
  );
  const at = useSignal(0);
  useEffect(() => {
    const games = loadSessions()
      .sessions.filter((game) => game.mode !== "crack" && !isAtStake(game))
      .reverse();
    const plain = games.map((game) => ({
      rules: game.rules,
      rows: gameOf(game).rows.map(makePlainRow),
      loss: game.loss,
    }));
    void askCoach((coach) => coach.exercises(plain, learnt())).then((found) => {
      exercises.value = found ?? status.value.text;
    });
  }, []);
  const all = exercises.value;
  const { key, ...exercise } = (typeof all === "string" ? undefined : all[at.value]) ?? {
    key: undefined,
  };
  if (!("rules" in exercise))
    return (
      <p>
        {typeof all === "string"
          ? all
          : "That was the last. Those that you have not played well will come again."}
      </p>
    );
  return (
    <>
      <small>
        Position {at.value + 1} of {all.length}
      </small>
      <Position
        key={key}
        {...exercise}
        onLearnt={() => browserSettings.set("learnt", [...new Set([...learnt(), key])].join("\n"))}
      />
      <Button onPress={() => void at.value++}>Next position</Button>
    </>
  );
}
