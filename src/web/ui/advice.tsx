// What the coach says during a game.
import type { JSX } from "preact";
import type { CodesLeft, Hint } from "../../coach/hint.js";
import type { Diagnosis } from "../../coach/misjudged.js";
import { fewCodes, habitsOf, reasonOf } from "../../words/coach.js";
import { counted, listed } from "../../words/text.js";
import { playHint } from "../state/entry.js";
import { findings, session } from "../state/table.js";
import { InputButton } from "./button.js";
import { Code } from "./pegs.js";

function Conflict(diagnosis: Diagnosis): JSX.Element {
  const suspects = [...new Set(diagnosis.fixes.map(({ row }) => String(row)))];
  return (
    <div class="card conflict">
      <h2>No code fits these answers</h2>
      <p>
        {suspects.length > 0
          ? `If just one is wrong, it is in row ${listed(suspects, "disjunction")}. Tap the right keys under that row.`
          : "More than one row is wrong. Tap the keys of a row to change them."}
      </p>
      {habitsOf(diagnosis).map((habit) => (
        <p key={habit}>{habit}</p>
      ))}
    </div>
  );
}

function HintCard(hint: Hint): JSX.Element {
  const { mode, rules } = session.value;
  return (
    <div class="card hint">
      <div>
        <h2>{mode === "play" ? "Hint" : "Try"}</h2>
        <Code rules={rules} code={hint.guess} />
        {mode !== "crack" && <InputButton onPress={playHint}>Use it</InputButton>}
      </div>
      <p>{reasonOf(hint)}</p>
    </div>
  );
}

function Left(left: CodesLeft): JSX.Element {
  const { count, symbols } = left;
  const { rules } = session.value;
  return (
    <div class="card left">
      <h2>{counted(count, "code fits", "codes fit")}</h2>
      <ul>
        {fewCodes(left).map((code) => (
          <li key={code}>
            <Code rules={rules} code={code} />
          </li>
        ))}
      </ul>
      {count > 1 && (
        <dl>
          {symbols.map((held, at) => (
            <div key={at}>
              <dt>Position {at + 1}</dt>
              <dd>
                <Code rules={rules} code={held} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

export function Advice(): JSX.Element {
  const { diagnosis, hint, left } = findings.value;
  // The latest comes first, as a phone has room for little more than one.
  const cards = Object.keys(findings.value).reverse();
  return (
    <section
      class="advice"
      aria-label="Coach"
      aria-live="polite"
      tabIndex={diagnosis || hint || left ? 0 : undefined}
    >
      {diagnosis && <Conflict {...diagnosis} />}
      {cards.map((name) =>
        name === "hint"
          ? hint && <HintCard key={name} {...hint} />
          : name === "left" && left && <Left key={name} {...left} />,
      )}
    </section>
  );
}
