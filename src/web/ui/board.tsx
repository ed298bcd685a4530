import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findings, isRowOpen, master, position, session, shownRows } from "../state/table.js";
import { titleOf } from "../words.js";
import { Code } from "./pegs.js";
import { CurrentRow, EmptyRow, PlayedRow } from "./rows.js";

/** With no guess limit, the board is drawn with this many rows until it needs more. */
const OPEN_ENDED_ROWS = 8;

function Master(): JSX.Element {
  const { rules } = session.value;
  const turn = shownRows.value.length + Number(isRowOpen.value);
  return (
    <div class="master">
      <p>
        <strong>{titleOf(session.value)}</strong>
        <span>
          Guess {turn}
          {rules.maxGuesses && ` of ${rules.maxGuesses}`}
        </span>
      </p>
      <div class="row">
        <span class="unseen">Master code:</span>
        {master.value ? (
          <Code rules={rules} code={master.value} />
        ) : (
          <span class="code shield" role="img" aria-label="hidden">
            {Array.from({ length: rules.pegs }, (_, at) => (
              <span key={at} class="socket">
                <span class="peg">?</span>
              </span>
            ))}
          </span>
        )}
      </div>
    </div>
  );
}

/** Brings into view the first row that may be wrong, or else the last played and the current one. */
function scrollToTurn(list: HTMLElement): void {
  const suspect = list.querySelector<HTMLElement>(".played:has(.fixes)");
  if (suspect) {
    list.scrollTop = suspect.offsetTop - 4;
    return;
  }
  const played = [...list.querySelectorAll<HTMLElement>(".played")].at(-1);
  const current = list.querySelector<HTMLElement>("[aria-current='step']");
  const end = (played ? played.offsetTop + played.offsetHeight : 0) + (current?.offsetHeight ?? 0);
  list.scrollTop = end + 8 - list.clientHeight;
}

export function Board(): JSX.Element {
  const { id, rules } = session.value;
  const rows = shownRows.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // The observer reports once at the start, and again when a hint takes some of the board's room.
    const observer = new ResizeObserver(() => scrollToTurn(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [position.value, findings.value.diagnosis]);

  const drawn = rows.length + Number(isRowOpen.value);
  const empty = Math.max(0, (rules.maxGuesses ?? OPEN_ENDED_ROWS) - drawn);
  const size = { "--columns": Math.ceil(rules.pegs / 2) };
  return (
    <section class="board" aria-label="Board" style={size}>
      <Master />
      <ol key={id} ref={list} tabIndex={0} aria-label="Rows">
        {rows.map((row, index) => (
          <PlayedRow key={index} row={row} index={index} />
        ))}
        {isRowOpen.value && <CurrentRow />}
        {Array.from({ length: empty }, (_, at) => (
          <EmptyRow key={`empty ${drawn + at}`} number={drawn + at + 1} />
        ))}
      </ol>
    </section>
  );
}
