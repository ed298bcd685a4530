// All the stored games: removing one, and taking them to and from a file.
import type { StoredGame } from "../../formats/archive.js";
import { MOST_ARCHIVE_BYTES, makeArchive, parseArchive } from "../../formats/archive.js";
import { localDay } from "../../game/codemaker.js";
import { counted } from "../../words/text.js";
import { inWords } from "../words.js";
import { newId, playAgain } from "./games.js";
import { forgetSession, loadSessions, saveSession } from "./storage.js";
import { refresh, session } from "./table.js";

/** Its entry stays, for the case that the game is restored. */
export function removeGame(game: StoredGame): void {
  if (game.id === session.value.id) playAgain(game);
  forgetSession(game.id);
}

export function exportGames(): void {
  const file = new Blob([makeArchive(loadSessions().sessions)], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `mastermind-${localDay(new Date())}.json`;
  link.click();
}

/** One game goes on from another if its text starts with the other's. */
function courseOf({ mode, rules, codemaker, edits }: StoredGame): string {
  const moves = edits.map((edit) => [
    edit.kind === "change" && edit.index,
    `${edit.row.guess}`,
    edit.row.answer,
  ]);
  return [[mode, rules, `${codemaker.secret}`], ...moves]
    .map((part) => JSON.stringify(part))
    .join("");
}

/**
 * Nothing is overwritten but an earlier state of the same game. Where a game went on in two ways, the
 * file's is kept beside it. Returns what to tell the player.
 */
export async function importGames(file: File): Promise<string> {
  if (file.size > MOST_ARCHIVE_BYTES)
    return `A file of games is limited to ${MOST_ARCHIVE_BYTES / 2 ** 20} MB.`;
  const archive = parseArchive(await file.text());
  if (!archive.ok)
    return `Nothing was imported, as this is no file from Export: ${inWords(archive)}`;
  const { sessions } = loadSessions();
  const byId = new Map(sessions.map((game) => [game.id, courseOf(game)]));
  const states = new Set(sessions.map((game) => game.updated + courseOf(game)));
  let [added, unsaved] = [0, 0];
  for (const game of archive.value.games) {
    const [course, known] = [courseOf(game), byId.get(game.id)];
    if (known?.startsWith(course) || states.has(game.updated + course)) continue;
    const id = course.startsWith(known ?? "") ? game.id : newId();
    byId.set(id, course);
    added++;
    if (!saveSession({ ...game, id })) unsaved++;
  }
  refresh();
  const { games, damaged } = archive.value;
  return [
    `Imported ${counted(added, "game")}.`,
    games.length > added && `${counted(games.length - added, "was", "were")} here already.`,
    damaged > 0 && `${counted(damaged, "game")} in the file cannot be read.`,
    unsaved > 0 && `The browser has no room for ${unsaved} of them, so keep the file.`,
  ]
    .filter(Boolean)
    .join(" ");
}
