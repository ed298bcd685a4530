import { Palette } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showDialog } from "../state/dialog.js";
import {
  citedRows,
  editing,
  findings,
  isOver,
  isRowOpen,
  isWaiting,
  master,
  position,
  session,
  shownRows,
} from "../state/table.js";
import { titleOf } from "../words.js";
import { Button } from "./button.js";
import { Code, keyColumns } from "./pegs.js";
import { CurrentRow, EmptyRow, PlayedRow } from "./rows.js";

/** With no guess limit, the board is drawn with this many rows until it needs more. */
const OPEN_ENDED_ROWS = 8;

function Master(): JSX.Element {
  const { rules } = session.value;
  const turn = shownRows.value.length + Number(!isOver.value && !isWaiting.value);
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

/** Brings into view the row that is edited, likeliest wrong or cited, or else the last played and the current. */
function scrollToTurn(list: HTMLElement): void {
  const index =
    editing.value ?? (findings.value.diagnosis?.fixes[0]?.row ?? citedRows.value[0] ?? 0) - 1;
  const row = list.children[index];
  if (row instanceof HTMLElement) {
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
    return;
  }
  const played = [...list.querySelectorAll<HTMLElement>(".played")].at(-1);
  const current = list.querySelector<HTMLElement>("[aria-current='step']");
  const end = (played ? played.offsetTop + played.offsetHeight : 0) + (current?.offsetHeight ?? 0);
  list.scrollTop = end + 8 - list.clientHeight;
}

export function Board(): JSX.Element {
  const { id, mode, rules } = session.value;
  const rows = shownRows.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // The observer reports once at the start, and again when a hint takes some of the board's room.
    const observer = new ResizeObserver(() => scrollToTurn(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [position.value, findings.value.diagnosis, editing.value, citedRows.value.join()]);

  const drawn = rows.length + Number(isRowOpen.value);
  const empty = isWaiting.value ? 0 : Math.max(0, (rules.maxGuesses ?? OPEN_ENDED_ROWS) - drawn);
  const size = { "--columns": keyColumns(rules) };
  return (
    <section class="board" aria-label="Board" style={size}>
      <Master />
      <ol key={id} ref={list} tabIndex={0} aria-label="Rows">
        {rows.map((row, index) => (
          <PlayedRow key={index} row={row} index={index} />
        ))}
        {isRowOpen.value && <CurrentRow />}
        {mode === "assist" && rows.length === 0 && (
          <li class="offer">
            <Button icon={Palette} onPress={() => showDialog("Your set")}>
              Pick your colours
            </Button>
          </li>
        )}
        {Array.from({ length: empty }, (_, at) => (
          <EmptyRow key={`empty ${drawn + at}`} number={drawn + at + 1} />
        ))}
      </ol>
    </section>
  );
}
