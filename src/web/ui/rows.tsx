// The three kinds of row on the board: played, current and still to come.
import type { JSX } from "preact";
import type { Answer, Row } from "../../rules/answer.js";
import { answerOf } from "../state/draft.js";
import { editRow, moveCursor } from "../state/entry.js";
import { correct } from "../state/moves.js";
import { draft, editing, findings, keys, session, standing } from "../state/table.js";
import { keysInWords } from "../words.js";
import { InputButton } from "./button.js";
import { Code, Keys, NO_KEYS, Peg } from "./pegs.js";

/** The nearest to the answer that was given come first, as a slip is mostly a small one. */
function Fixes({ given, index }: { given: Answer; index: number }): JSX.Element | null {
  const { rules } = session.value;
  const fixes = findings.value.diagnosis?.fixes.filter(({ row }) => row === index + 1) ?? [];
  if (fixes.length === 0) return null;
  const distance = ({ exact, partial }: Answer): number =>
    Math.abs(exact - given.exact) + Math.abs(partial - given.partial);
  fixes.sort((one, other) => distance(one) - distance(other));
  return (
    <div class="fixes">
      <span>Could be</span>
      {fixes.map(({ row, ...answer }) => (
        <InputButton
          key={keysInWords(answer)}
          label={`Correct row ${row} to ${keysInWords(answer)}`}
          onPress={() => correct(index, answer)}
        >
          <Keys rules={rules} answer={answer} />
        </InputButton>
      ))}
    </div>
  );
}

export function PlayedRow({ row, index }: { row: Row; index: number }): JSX.Element {
  const { mode, rules } = session.value;
  const isEdited = editing.value === index;
  const answer = isEdited ? answerOf(keys.value) : row.answer;
  const shown = <Keys rules={rules} answer={answer} />;
  return (
    <li class={isEdited ? "row played current" : "row played"}>
      <span class="number">{index + 1}</span>
      <Code rules={rules} code={String(row.guess)} />
      {mode === "play" ? (
        shown
      ) : (
        <InputButton
          class="bare"
          label={`${keysInWords(answer)}. Change the keys of row ${index + 1}`}
          onPress={() => editRow(isEdited ? undefined : index)}
        >
          {shown}
        </InputButton>
      )}
      {!isEdited && <Fixes given={row.answer} index={index} />}
    </li>
  );
}

/** In two halves, which take a line each where one line would make a slot too small to tap. */
function Slots(): JSX.Element {
  const { rules } = session.value;
  const { pegs, cursor } = draft.value;
  const slots = pegs.map((symbol, at) => (
    <InputButton
      key={at}
      class="bare slot"
      label={`Position ${at + 1}: ${symbol || "empty"}`}
      isCurrent={at === cursor}
      onPress={() => moveCursor(at)}
    >
      <Peg rules={rules} symbol={symbol} />
    </InputButton>
  ));
  const middle = Math.ceil(slots.length / 2);
  return (
    <span class="slots">
      {[slots.slice(0, middle), slots.slice(middle)].map((half, at) => (
        <span key={at} style={{ "--pegs": half.length }}>
          {half}
        </span>
      ))}
    </span>
  );
}

export function CurrentRow(): JSX.Element {
  const { mode, rules } = session.value;
  return (
    <li class="row current" aria-current="step">
      <span class="number">{standing.value.game.turn}</span>
      {mode === "crack" ? <Code rules={rules} code={findings.value.guess} /> : <Slots />}
      <Keys rules={rules} answer={answerOf(editing.value === undefined ? keys.value : [])} />
    </li>
  );
}

export function EmptyRow({ number }: { number: number }): JSX.Element {
  const { rules } = session.value;
  return (
    <li class="row empty" aria-hidden="true">
      <span class="number">{number}</span>
      <Code rules={rules} />
      <Keys rules={rules} answer={NO_KEYS} />
    </li>
  );
}
