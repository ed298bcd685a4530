// What the coach says during a game. A small screen shows the gist of the latest card, and the dialog
// "Coach" has all of them whole.

import { Ellipsis, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { CodesLeft, Hint } from "../../coach/hint.js";
import type { Trial } from "../../coach/review.js";
import type { Rules } from "../../rules/rules.js";
import { doubtOf, fewCodes, fittingOf, reasonOf } from "../../words/coach.js";
import { closeDialog, showDialog } from "../input/dialog.js";
import { playHint } from "../state/entry.js";
import type { Page } from "../state/page.js";
import type { Table } from "../state/table.js";
import { closeCards } from "../state/table.js";
import { shortened } from "../words.js";
import type { Findings, Remark } from "../workers/coach.js";
import { Button, InputButton } from "./button.js";
import { Conflict } from "./conflict.js";
import { Grid, Notes } from "./known.js";
import { Code, Keys } from "./pegs.js";

interface CardProps {
  readonly table: Table;
  readonly name: keyof Findings;
  readonly gist: ComponentChildren;
  readonly children: ComponentChildren;
}

function Card({ table, name, gist, children }: CardProps): JSX.Element {
  return (
    <div class={`card ${name}`}>
      <div class="gist">
        {gist}
        <Button
          class="bare more"
          icon={Ellipsis}
          label="More"
          onPress={() => showDialog("coach")}
        />
        <Button
          class="bare shut"
          icon={X}
          label="Close the card"
          onPress={() => closeCards(table, name)}
        />
      </div>
      <div class="detail">{children}</div>
    </div>
  );
}

function HintCard({ table, hint }: { table: Table; hint: Hint }): JSX.Element {
  const { mode, rules } = table.session.value;
  function use(): void {
    closeDialog();
    playHint(table);
  }
  const gist = (
    <>
      <div>
        <h2>
          {mode === "play" ? "Hint" : "Try"} <small>({fittingOf(hint, shortened)})</small>
        </h2>
        <Code rules={rules} code={hint.guess} />
      </div>
      <InputButton onPress={use}>Use it</InputButton>
    </>
  );
  return (
    <Card table={table} name="hint" gist={gist}>
      {reasonOf(hint)}
    </Card>
  );
}

function Left({ table, left }: { table: Table; left: CodesLeft }): JSX.Element {
  const { count, symbols } = left;
  const { rules } = table.session.value;
  return (
    <Card table={table} name="left" gist={<h2>{fittingOf(left, shortened)}</h2>}>
      {doubtOf(left)}
      <ul>
        {fewCodes(left).map((code) => (
          <li key={code}>
            <Code rules={rules} code={code} />
          </li>
        ))}
      </ul>
      {count > 1 && <Grid rules={rules} grid={symbols} />}
    </Card>
  );
}

function RemarkCard({
  table,
  name,
  remark,
  children,
}: {
  table: Table;
  name: keyof Findings;
  remark: Remark;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Card table={table} name={name} gist={<p class="remark">{remark.text}</p>}>
      <Notes rules={table.session.value.rules} remark={remark} />
      {children}
    </Card>
  );
}

function Groups({ rules, groups }: Trial & { rules: Rules }): JSX.Element {
  return (
    <ul class="groups" aria-label="Codes left by answer">
      {groups.map(({ answer, size }, at) => (
        <li key={at}>
          <Keys rules={rules} answer={answer} /> {size}
        </li>
      ))}
    </ul>
  );
}

/** The latest first. */
export function Cards({ table }: Pick<Page, "table">): JSX.Element {
  const { hint, left, nudge, why, trial } = table.findings.value;
  const cards: Partial<Record<string, JSX.Element>> = {
    nudge: nudge && <RemarkCard table={table} key="nudge" name="nudge" remark={nudge} />,
    why: why && <RemarkCard table={table} key="why" name="why" remark={why} />,
    trial: trial && (
      <RemarkCard table={table} key="trial" name="trial" remark={trial}>
        <Groups rules={table.session.value.rules} {...trial} />
      </RemarkCard>
    ),
    hint: hint && <HintCard table={table} key="hint" hint={hint} />,
    left: left && <Left table={table} key="left" left={left} />,
  };
  const names = Object.keys(table.findings.value).reverse();
  return (
    <>
      {table.findings.value.diagnosis ? (
        <Conflict table={table} />
      ) : (
        names.map((name) => cards[name])
      )}
    </>
  );
}

export function Advice({ table }: Pick<Page, "table">): JSX.Element {
  const { hint, left, nudge } = table.findings.value;
  return (
    <section
      class="advice"
      aria-label="Coach"
      aria-live="polite"
      tabIndex={hint || left || nudge ? 0 : undefined}
    >
      {table.editor.editing.value === undefined && <Cards table={table} />}
    </section>
  );
}
