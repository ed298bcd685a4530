// When no code fits: the corrections, the likeliest first.

import { ArrowRight, Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import type { Fix } from "../../coach/slips.js";
import type { RulesOptions } from "../../rules/rules.js";
import {
  habitsOf,
  LIKELIEST,
  WRONG_PEG,
  whyNoFix,
  widerRulesOf,
  wonWith,
} from "../../words/coach.js";
import { capitalized } from "../../words/text.js";
import { closeDialog, showDialog } from "../input/dialog.js";
import { goOnUnder } from "../state/games.js";
import { correct } from "../state/moves.js";
import type { Page } from "../state/page.js";
import type { Table } from "../state/table.js";
import { faceOf, keysInWords } from "../words.js";
import { Button, InputButton } from "./button.js";
import { Keys } from "./pegs.js";

function Fixes({ table, fixes }: { table: Table; fixes: readonly Fix[] }): JSX.Element {
  const { rules } = table.session.value;
  const buttons = fixes.map(({ row, ...answer }) => {
    const old = table.shownRows.value[row - 1];
    const label = `Correct row ${row} to ${keysInWords(answer, table.exactColor.value)}`;
    function take(): void {
      closeDialog();
      if (old) correct(table, row - 1, { ...old, answer });
    }
    return (
      <InputButton key={label} label={label} onPress={take}>
        <small>Row {row}</small>
        <ArrowRight size={14} aria-hidden="true" />
        <Keys rules={rules} answer={answer} />
      </InputButton>
    );
  });
  return <div class="fixes">{buttons}</div>;
}

export function Conflict({ table }: Pick<Page, "table">): JSX.Element {
  const { diagnosis } = table.findings.value;
  const fixes = diagnosis?.fixes ?? [];
  const shown = diagnosis?.secret ? fixes.length : LIKELIEST;
  const wider = diagnosis ? widerRulesOf(diagnosis, faceOf()) : [];
  const habits = diagnosis ? habitsOf(diagnosis, capitalized(table.exactColor.value)) : [];
  function widen(options: RulesOptions): void {
    closeDialog();
    goOnUnder(table, options);
  }
  return (
    <div class="card conflict">
      <div class="gist">
        <div>
          <h2 class="landing" tabIndex={-1}>
            No code fits these answers
          </h2>
          {diagnosis?.secret && wonWith(diagnosis.secret)}
          {diagnosis &&
            !diagnosis.secret &&
            (fixes.length > 0
              ? table.session.value.mode === "assist"
                ? "A peg may be wrong too. The likeliest keys:"
                : "Tap the right keys, likeliest first:"
              : `${whyNoFix(diagnosis)} Tap a row to change it.`)}
        </div>
        <Button
          class="bare more"
          icon={Ellipsis}
          label="More"
          onPress={() => showDialog("coach")}
        />
      </div>
      <Fixes table={table} fixes={fixes.slice(0, shown)} />
      <div class="detail">
        {[
          ...wider,
          ...habits,
          ...(table.session.value.mode === "assist"
            ? [`${WRONG_PEG} Tap a peg to change it.`]
            : []),
        ].map((text) => (
          <p key={text}>{text}</p>
        ))}
        {diagnosis?.withRepeats && (
          <Button onPress={() => widen({ repeats: "all" })}>Allow repeats</Button>
        )}{" "}
        {diagnosis?.withBlanks && (
          <Button onPress={() => widen({ blanks: true })}>Allow blanks</Button>
        )}
      </div>
      {fixes.length > shown && (
        <div class="rest">
          <p>Less likely:</p>
          <Fixes table={table} fixes={fixes.slice(shown)} />
        </div>
      )}
    </div>
  );
}
