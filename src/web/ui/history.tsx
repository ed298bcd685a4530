import { Download, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MOST_ARCHIVE_BYTES, makeArchive, parseArchive } from "../../formats/save.js";
import { localDay } from "../../game/codemaker.js";
import type { SavedGame } from "../../game/saved-game.js";
import { gameOf, rowsOf } from "../../game/session.js";
import { deleteGame, listGames, restoreGame } from "../../store/games.js";
import { importGames } from "../../store/transfer.js";
import { importInWords, resultOf } from "../../words/history.js";
import { counted } from "../../words/text.js";
import { closeDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { remove, switchTo } from "../state/games.js";
import { refresh } from "../state/table.js";
import { inWords, MODE_NAMES, titleOf } from "../words.js";
import { Button } from "./button.js";
import { Code, Keys } from "./pegs.js";
import { useJudged } from "./stored.js";

const PAGE_LENGTH = 20;

/** A card stays in its place when its game is removed, so that no other comes under the finger. */
function GameCard({ game, wasRemoved }: { game: SavedGame; wasRemoved?: boolean }): JSX.Element {
  const [place, setPlace] = useState(wasRemoved ? "removed" : "kept");
  const { id, rules, mode, updated } = game;
  function open(): void {
    closeDialog();
    switchTo(table, game);
  }
  function move(change: () => unknown): void {
    change();
    setPlace(
      table.shelf.read(`removed:${id}`)
        ? "removed"
        : table.shelf.read(`game:${id}`)
          ? "kept"
          : "deleted",
    );
  }
  const date = new Date(updated).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="card" data-game={id}>
      <h3>{titleOf(game)}</h3>
      <small>
        {MODE_NAMES[mode]} · {date} · {place === "kept" ? resultOf(game) : place}
      </small>
      <ol class={place === "kept" ? undefined : "removed"}>
        {rowsOf(game).map(({ guess, answer }, at) => (
          <li key={at}>
            <Code rules={rules} code={String(guess)} answer={answer} />
            <Keys rules={rules} answer={answer} />
          </li>
        ))}
      </ol>
      <div class="actions">
        {place === "kept" && (
          <>
            <Button onPress={open}>
              {gameOf(game).outcome === "playing" ? "Go on" : "Review"}
            </Button>
            <Button icon={Trash2} onPress={() => move(() => remove(table, game))}>
              Remove
            </Button>
          </>
        )}
        {place === "removed" && (
          <>
            {wasRemoved && (
              <Button onPress={() => move(() => deleteGame(table.shelf, id))}>
                Delete for good
              </Button>
            )}
            <Button onPress={() => move(() => restoreGame(table.shelf, id))}>Restore</Button>
          </>
        )}
      </div>
    </li>
  );
}

function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([makeArchive(listGames(table.shelf).games)], { type: "application/json" }),
  );
  link.download = `mastermind-${localDay(new Date())}.json`;
  link.click();
}

/** Returns what to tell the player. */
async function upload(file: File): Promise<string> {
  if (file.size > MOST_ARCHIVE_BYTES)
    return `A file of games is limited to ${MOST_ARCHIVE_BYTES / 2 ** 20} MB.`;
  const archive = parseArchive(await file.text());
  if (!archive.ok)
    return `Nothing was imported, as this is no file from Export: ${inWords(archive)}`;
  const imported = importGames(table.shelf, archive.value);
  refresh(table);
  return imported.ok ? importInWords(imported.value) : `Nothing was imported. ${inWords(imported)}`;
}

const readShelf = () => ({
  ...listGames(table.shelf),
  removed: listGames(table.shelf, "removed").games,
  time: Date.now(),
});

export function History(): JSX.Element {
  const [stored, setStored] = useState(readShelf);
  const { damaged, time } = stored;
  const [games, removed] = [useJudged(stored.games), useJudged(stored.removed)];
  const [length, setLength] = useState(PAGE_LENGTH);
  const [outcome, setOutcome] = useState("");
  const [isLasting, setLasting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void navigator.storage?.persisted().then(setLasting, console.warn), []);
  async function takeFile(): Promise<void> {
    const input = picker.current;
    if (!input?.files?.[0]) return;
    setOutcome(await upload(input.files[0]).catch(() => "The file cannot be read."));
    input.value = "";
    setStored(readShelf());
  }
  const cardsOf = (some: readonly SavedGame[], wasRemoved?: boolean): JSX.Element[] =>
    some
      .slice(-length)
      .reverse()
      .map((game) => <GameCard key={game.id + time} game={game} wasRemoved={wasRemoved} />);
  return (
    <>
      <div class="actions">
        <Button icon={Download} onPress={download}>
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
        {"standalone" in navigator &&
          " Safari and an app on the home screen each keep their own games. Export and Import carry them over."}
      </small>
      {games.length === 0 && <p>A game shows here once it has a row.</p>}
      <ul class="history">{cardsOf(games)}</ul>
      {removed.length > 0 && (
        <details>
          <summary>{counted(removed.length, "removed game")}</summary>
          <ul class="history">{cardsOf(removed, true)}</ul>
        </details>
      )}
      {Math.max(games.length, removed.length) > length && (
        <Button onPress={() => setLength(length + 5 * PAGE_LENGTH)}>Show earlier games</Button>
      )}
      {damaged.length > 0 && (
        <p class="complaint">
          Left out: {counted(damaged.length, "stored game")} that cannot be read.
        </p>
      )}
    </>
  );
}
