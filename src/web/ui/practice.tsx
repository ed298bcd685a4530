// Positions that are asked again until they are played well.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { worstRowExercise } from "../../activities/practice.js";
import type { Exercise } from "../../coach/practice.js";
import { exerciseInWords } from "../../words/history.js";
import type { Page } from "../state/page.js";
import type { PracticeNeeds } from "../state/practice.js";
import { openPractice, PracticeSession } from "../state/practice.js";
import { Button } from "./button.js";
import { Worksheet } from "./worksheet.js";

function Position({
  practice,
  exercise,
}: {
  practice: PracticeSession;
  exercise: Exercise;
}): JSX.Element {
  const { rules, rows, played } = exercise;
  return (
    <Worksheet
      rules={rules}
      rows={rows}
      draft={practice.draftIn(exercise)}
      remark={{ text: practice.verdict.value || exerciseInWords(rows.length, played) }}
      onDraft={(change) => practice.place(exercise, change)}
      onCheck={() => practice.check(exercise)}
    >
      <Button onPress={() => practice.hint(exercise)}>Hint</Button>
    </Worksheet>
  );
}

export function WorstRow(page: PracticeNeeds & Pick<Page, "table">): JSX.Element {
  const { findings, session, shownRows } = page.table;
  const { review } = findings.value;
  const practice = useMemo(() => {
    const worst = review && worstRowExercise(session.value.rules, shownRows.value, review);
    return new PracticeSession(page, worst ? [worst] : []);
  }, [review]);
  if (practice.exercise) return <Position practice={practice} exercise={practice.exercise} />;
  return <p>{review ? "There is no row to try again." : "Weighing each guess…"}</p>;
}

export function Practice(page: PracticeNeeds): JSX.Element {
  const [practice, setPractice] = useState<PracticeSession | string>("Looking through your games…");
  useEffect(() => void openPractice(page).then(setPractice), []);
  if (typeof practice === "string") return <p>{practice}</p>;
  const { at, exercises } = practice.state.value;
  if (!practice.exercise)
    return <p>That was the last. Those that you have not played well will come again.</p>;
  return (
    <>
      <small>
        Position {at + 1} of {exercises.length}
      </small>
      <Position key={at} practice={practice} exercise={practice.exercise} />
      <Button onPress={() => practice.next()}>Next position</Button>
    </>
  );
}
