// Positions that are asked again until they are played well.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isGood, worstRowOf } from "../../coach/grades.js";
import { makePlainRow, readPlainRow } from "../../formats/json.js";
import { rowsOf } from "../../game/session.js";
import { addLearnt, gamesToPractise, loadLearnt } from "../../store/learning.js";
import { readJson } from "../../store/shelf.js";
import { reasonOf } from "../../words/coach.js";
import { attemptInWords, exerciseInWords } from "../../words/history.js";
import { table } from "../page.js";
import { askCoach, plainGame } from "../state/coaching.js";
import { readEntry, withCode } from "../state/draft.js";
import type { PlainExercise, Remark } from "../workers/coach.js";
import { Button } from "./button.js";
import { Exercise, flawOf } from "./exercise.js";

function Position({
  rules,
  rows,
  played,
  onLearnt,
}: PlainExercise & { onLearnt?: () => void }): JSX.Element {
  const name = `exercise:${JSON.stringify([rules, rows])}`;
  const draft = useSignal(readEntry(readJson(table.tab, name), rules, 0).next);
  const isHinted = useSignal(false);
  const task: Remark = { text: exerciseInWords(rows.length, played) };
  const remark = useSignal(task);
  const say = (...parts: (string | undefined)[]): void => {
    remark.value = { text: parts.filter(Boolean).join(" ") || table.status.value.text, rows: [] };
  };
  async function check(): Promise<void> {
    const flaw = flawOf(rules, draft.value);
    const found = flaw
      ? undefined
      : await askCoach(table, (coach) => coach.trial({ rules, rows }, draft.value.pegs.join("")));
    if (!found) return say(flaw);
    const { trial } = found;
    say(attemptInWords(trial, played));
    if (isGood(trial) && !isHinted.value) onLearnt?.();
  }
  async function hint(): Promise<void> {
    isHinted.value = true;
    const found = await askCoach(table, (coach) => coach.hint({ rules, rows }));
    if (found) draft.value = withCode(draft.value, found.hint.guess);
    say(found && reasonOf(found.hint));
  }
  return (
    <Exercise
      rules={rules}
      rows={rows.map((row, at) => readPlainRow(rules, row, at))}
      draft={draft.value}
      remark={remark.value}
      onDraft={(change) => {
        draft.value = change(draft.value);
        table.tab.write(name, JSON.stringify({ next: draft.value }));
        remark.value = task;
      }}
      onCheck={check}
    >
      <Button onPress={hint}>Hint</Button>
    </Exercise>
  );
}

export function WorstRow(): JSX.Element {
  const { review } = table.findings.value;
  const worst = review && worstRowOf(review);
  if (worst === undefined)
    return <p>{review ? "There is no row to try again." : "Weighing each guess…"}</p>;
  const { rules, rows } = plainGame(table);
  return <Position rules={rules} rows={rows.slice(0, worst)} played={review?.rows[worst]} />;
}

export function Practice(): JSX.Element {
  const exercises = useSignal<(PlainExercise & { key: string })[] | string>(
    "Looking through your games…",
  );
  const at = useSignal(0);
  useEffect(() => {
    const plain = gamesToPractise(table.shelf).map((game) => ({
      rules: game.rules,
      rows: rowsOf(game).map(makePlainRow),
      loss: game.loss,
    }));
    void askCoach(table, (coach) => coach.exercises(plain, loadLearnt(table.shelf))).then(
      (found) => {
        exercises.value = found ?? table.status.value.text;
        at.value = Math.max(
          0,
          found?.findIndex(({ key }) => key === table.tab.read("practice")) ?? 0,
        );
      },
    );
  }, []);
  const all = exercises.value;
  const exercise = typeof all === "string" ? undefined : all[at.value];
  useEffect(() => void (exercise && table.tab.write("practice", exercise.key)), [exercise]);
  if (!exercise)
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
        {...exercise}
        key={exercise.key}
        onLearnt={() => addLearnt(table.shelf, exercise.key)}
      />
      <Button onPress={() => void at.value++}>Next position</Button>
    </>
  );
}
