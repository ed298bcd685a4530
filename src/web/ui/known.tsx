// What is known of the code.
import type { JSX } from "preact";
import type { Rules } from "../../rules/rules.js";
import { spelled } from "../words.js";
import type { Remark } from "../workers/coach.js";
import { Peg } from "./pegs.js";

/** A line for each position, and a column for each colour. One that is ruled out there leaves a hole. */
export function Grid({ rules, grid }: { rules: Rules; grid: readonly string[] }): JSX.Element {
  return (
    <dl class="grid" style={{ "--pegs": rules.symbols.length }}>
      {grid.map((open, at) => (
        <div key={at}>
          <dt>Position {at + 1}</dt>
          <dd>
            <span class="code" role="img" aria-label={spelled(rules, open)}>
              {[...rules.symbols].map((symbol) => (
                <Peg key={symbol} rules={rules} symbol={open.includes(symbol) ? symbol : ""} />
              ))}
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What goes with a step: the notes after it, and the steps before it. */
export function Notes({ rules, remark }: { rules: Rules; remark: Remark }): JSX.Element {
  const { known, earlier = [] } = remark;
  return (
    <>
      {known && <Grid rules={rules} grid={known.grid} />}
      {known?.counts && <p class="counts">{known.counts}</p>}
      {earlier.length > 0 && (
        <details class="earlier">
          <summary>Earlier steps</summary>
          <ol>
            {earlier.map((text, at) => (
              <li key={at}>{text}</li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}
