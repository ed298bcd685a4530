// Taking all games to a file, and adding those of a file.
import type { Archive } from "../formats/save.js";
import { makeArchive, makeSave } from "../formats/save.js";
import type { SavedGame } from "../game/saved-game.js";
import { courseOf } from "../game/saved-game.js";
import type { Parsed } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import { nameOfCodes } from "../rules/rules.js";
import { copyOf, listGames, putGame } from "./games.js";
import type { Shelf } from "./shelf.js";

/** An import leaves room for this many characters of games that are yet to be played. */
const SPARE = 100_000;

export function exportGames(shelf: Shelf): string {
  return makeArchive(listGames(shelf).games);
}

export interface Imported {
  readonly added: number;
  /** Of those, the games that went on in another way here, and are kept beside that. */
  readonly copies: number;
  readonly known: number;
  readonly damaged: number;
}

/** The same for every state of one game, whatever its id. A daily code is one game. */
function identityOf({ mode, rules, codemaker, started }: SavedGame): string {
  const origin = codemaker.kind === "daily" ? codemaker.day : `${started} ${codemaker.secret}`;
  return [mode, nameOfCodes(rules), origin].join(" ");
}

function fingerprintOf(game: SavedGame): string {
  let sum = 0;
  for (const character of identityOf(game) + courseOf(game))
    sum = (sum * 131 + character.charCodeAt(0)) % (2 ** 45 - 55);
  return sum.toString(36);
}

/** What to store for a game of the file. Nothing is overwritten but an earlier state of the same game. */
function merged(
  game: SavedGame,
  kin: readonly SavedGame[],
  isListed: (game: SavedGame) => boolean,
): SavedGame | undefined {
  const [course, fingerprint] = [courseOf(game), fingerprintOf(game)];
  if (
    kin.some((other) => other.imports?.includes(fingerprint) || courseOf(other).startsWith(course))
  )
    return undefined;
  const earlier = kin.find((other) => isListed(other) && course.startsWith(courseOf(other)));
  const imports = [...(earlier?.imports ?? []), fingerprint];
  if (!earlier) return { ...(kin.length > 0 ? copyOf(game) : game), imports };
  const { id, isCopy, started, revision } = earlier;
  return {
    ...game,
    id,
    isCopy,
    started,
    imports,
    revision: revision + 1,
    helped: game.helped || earlier.helped,
  };
}

/** All of the file's games, or none if they do not fit. */
export function importGames(shelf: Shelf, { games, damaged }: Archive): Parsed<Imported> {
  return shelf.alone(() => {
    const removed = new Set(listGames(shelf, "removed").games);
    const taken = new Set([...shelf.list("game"), ...shelf.list("removed")]);
    const groups = new Map<string, Map<string, SavedGame>>();
    function enter(game: SavedGame): void {
      for (const name of [identityOf(game), game.id])
        groups.set(name, (groups.get(name) ?? new Map()).set(game.id, game));
    }
    for (const game of [...listGames(shelf).games, ...removed]) enter(game);

    const changes = new Map<string, SavedGame>();
    const marks = new Map<string, SavedGame>();
    for (const game of games.filter(({ edits }) => edits.length > 0)) {
      const kin = [identityOf(game), game.id].flatMap((name) => [
        ...(groups.get(name)?.values() ?? []),
      ]);
      // A damaged game may hold its id.
      const next = merged(
        kin.length === 0 && taken.has(game.id) ? copyOf(game) : game,
        kin,
        (other) => !removed.has(other),
      );
      const holder = next
        ? undefined
        : kin.find((other) => !removed.has(other) && courseOf(other).startsWith(courseOf(game)));
      if (next) changes.set(next.id, next);
      // Its rows may yet be taken back here, and the file must not bring them again.
      else if (holder && !holder.imports?.includes(fingerprintOf(game)) && !changes.has(holder.id))
        marks.set(holder.id, {
          ...holder,
          imports: [...(holder.imports ?? []), fingerprintOf(game)],
        });
      const entered = next ?? (holder && marks.get(holder.id));
      if (entered) enter(entered);
    }
    const length = [...changes.values()].reduce((sum, game) => sum + makeSave(game).length + 50, 0);
    if (changes.size > 0 && !shelf.hasRoomFor(length + SPARE))
      return refuse({ code: "no-room", games: changes.size });
    for (const game of [...marks.values(), ...changes.values()]) putGame(shelf, game);
    const copies = [...changes.values()].filter(
      ({ id, isCopy }) => isCopy && !taken.has(id),
    ).length;
    return accept({ added: changes.size, copies, known: games.length - changes.size, damaged });
  });
}
