import { CircleHelp, type LucideIcon, Menu, Plus, Puzzle, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MODES } from "../../game/session.js";
import type { DialogName } from "../input/dialog.js";
import { openDialog, showDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { switchMode } from "../state/games.js";
import { MODE_NAMES } from "../words.js";
import { Advice } from "./advice.js";
import { Board } from "./board.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { Dock } from "./dock.js";
import { Panel } from "./panel.js";
import { Crossed, LONG } from "./pegs.js";

const MENU: [DialogName, LucideIcon][] = [
  ["New game", Plus],
  ["Puzzles", Puzzle],
  ["How to play", CircleHelp],
  ["Menu", Menu],
];

function dismissNotice(): void {
  table.notice.value = "";
}

function Header(): JSX.Element {
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>Mastermind</span>
      </h1>
      <div class="menu">
        {MENU.map(([name, icon]) => (
          <Button key={name} class="bare" icon={icon} label={name} onPress={() => showDialog(name)}>
            <span>{name}</span>
          </Button>
        ))}
      </div>
      <nav aria-label="Mode">
        {MODES.map((mode) => (
          <Button
            key={mode}
            class="bare"
            isCurrent={mode === table.session.value.mode}
            onPress={() => switchMode(table, mode)}
          >
            {MODE_NAMES[mode]}
          </Button>
        ))}
      </nav>
      {table.notice.value && (
        <div class="notice card conflict">
          <p role="alert">{table.notice.value}</p>
          <Button class="bare" icon={X} label="Dismiss" onPress={dismissNotice} />
        </div>
      )}
    </header>
  );
}

export function App(): JSX.Element {
  const isEnded = table.isOver.value && table.editing.value === undefined;
  const title = openDialog.value;
  const { pegs } = table.session.value.rules;
  useLayoutEffect(() => {
    document.body.dataset.keys = table.exactColor.value;
  });
  return (
    <>
      <Header />
      <main
        class={isEnded ? "ended" : undefined}
        data-long={pegs > LONG}
        style={{ "--pegs": pegs }}
      >
        <Crossed.Provider value={isEnded ? "" : (table.entry.value.crossed ?? "")}>
          <Board />
          <Dock isEnded={isEnded} />
        </Crossed.Provider>
        {isEnded ? <Panel name="Review" /> : <Advice />}
      </main>
      {title && (
        <Dialog key={title} title={title}>
          <Panel name={title} />
        </Dialog>
      )}
    </>
  );
}
