import { Download, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { StoredGame } from "../../formats/archive.js";
import { gameOf, rowsOf } from "../../game/session.js";
import { standingInWords } from "../../words/game.js";
import { counted } from "../../words/text.js";
import { closeDialog } from "../state/dialog.js";
import { switchTo } from "../state/games.js";
import { exportGames, importGames, removeGame } from "../state/history.js";
import { loadSession, loadSessions, saveSession } from "../state/storage.js";
import { MODE_NAMES, titleOf } from "../words.js";
import { Button } from "./button.js";
import { Code, Keys } from "./pegs.js";

const PAGE_LENGTH = 20;

function Game({ game }: { game: StoredGame }): JSX.Element {
  /** The game as it was when it was removed. */
  const [removed, setRemoved] = useState<StoredGame>();
  const { id, rules, mode, updated } = game;
  function open(): void {
    closeDialog();
    switchTo(game);
  }
  function switchRemoved(): void {
    const stored = loadSession(id);
    if (removed) saveSession(removed);
    else removeGame(game);
    setRemoved(removed ? undefined : stored?.ok ? stored.value : game);
  }
  const date = new Date(updated).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="card" data-game={id}>
      <h3>{titleOf(game)}</h3>
      <small>
        {MODE_NAMES[mode]} · {date} · {removed ? "removed" : standingInWords(game)}
      </small>
      <ol class={removed && "removed"}>
        {rowsOf(game).map(({ guess, answer }, at) => (
          <li key={at}>
            <Code rules={rules} code={String(guess)} />
            <Keys rules={rules} answer={answer} />
          </li>
        ))}
      </ol>
      <div class="actions">
        {!removed && (
          <Button onPress={open}>{gameOf(game).outcome === "playing" ? "Go on" : "Review"}</Button>
        )}
        <Button icon={removed ? undefined : Trash2} onPress={switchRemoved}>
          {removed ? "Restore" : "Remove"}
        </Button>
      </div>
    </li>
  );
}

export function History(): JSX.Element {
  const [{ sessions, damaged }, setStored] = useState(loadSessions);
  const [length, setLength] = useState(PAGE_LENGTH);
  const [outcome, setOutcome] = useState("");
  const [isLasting, setLasting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void navigator.storage?.persisted().then(setLasting, console.warn), []);
  async function takeFile(): Promise<void> {
    const input = picker.current;
    if (!input?.files?.[0]) return;
    setOutcome(await importGames(input.files[0]).catch(() => "The file cannot be read."));
    input.value = "";
    setStored(loadSessions());
  }
  return (
    <>
      <div class="actions">
        <Button icon={Download} onPress={exportGames}>
          Export
        </Button>
        <Button icon={Upload} onPress={() => picker.current?.click()}>
          Import
        </Button>
        <input ref={picker} type="file" hidden onChange={takeFile} />
      </div>
      <p role="status">{outcome}</p>
      <small>
        {isLasting
          ? "This browser has agreed to keep your games."
          : "A browser may clear the games of a site that you have not used for a while, so export those you want to keep."}
      </small>
      <ul key={outcome} class="history">
        {sessions.slice(0, length).map((game) => (
          <Game key={game.id} game={game} />
        ))}
      </ul>
      {sessions.length > length && (
        <Button onPress={() => setLength(length + 5 * PAGE_LENGTH)}>Show earlier games</Button>
      )}
      {damaged > 0 && (
        <p class="complaint">Left out: {counted(damaged, "stored game")} that cannot be read.</p>
      )}
    </>
  );
}
