import { useEffect, useState } from "preact/hooks";
import type { SavedGame } from "../../game/saved-game.js";
import { table } from "../page.js";
import { judged, presumed } from "../state/coaching.js";

/** Stored games to list: at once as they seem to stand, and then as the coach has found them. */
export function useJudged(games: readonly SavedGame[]): readonly SavedGame[] {
  const [known, setKnown] = useState<[readonly SavedGame[], SavedGame[]]>();
  useEffect(() => void judged(table, games).then((found) => setKnown([games, found])), [games]);
  return known?.[0] === games ? known[1] : games.map(presumed);
}
