import { makePlainRow } from "../../formats/json.js";
import { localDay } from "../../game/codemaker.js";
import { gameOf, rowsOf } from "../../game/session.js";
import { standingInWords } from "../../words/game.js";
import { padded, widest } from "../draw/layout.js";
import { loadGames } from "../system/game-file.js";
import { say, sayJson, styled } from "../system/output.js";

/** A save's name is its day and a long random part. This much of it is enough for --game. */
const SHOWN_ID = 19;

export async function history(
  file: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  const games = (await loadGames(file)).reverse();
  if (json) {
    const plain = games.map((game) => {
      const { id, mode, updated, rules, helped } = game;
      return {
        id,
        mode,
        updated,
        rules,
        outcome: gameOf(game).outcome,
        helped,
        rows: rowsOf(game).map(makePlainRow),
      };
    });
    return sayJson({ games: plain });
  }
  if (games.length === 0) return say("There is no game yet. mastermind play saves each one.");
  const cells = games.map((game) => [
    game.id.slice(0, SHOWN_ID),
    localDay(new Date(game.updated)),
    game.mode,
    `${game.rules.pegs} of ${game.rules.symbols}`,
    standingInWords(game),
  ]);
  const table = [["Game", "Day", "Mode", "Pegs", "Result"], ...cells];
  const widths = [0, 1, 2, 3].map((at) => widest([...new Set(table.map((row) => row[at] ?? ""))]));
  const [head = "", ...lines] = table.map((row) =>
    row.map((cell, at) => padded(cell, widths[at] ?? 0)).join("  "),
  );
  say(styled("bold", head), lines.join("\n"));
  say(`mastermind review ${file === undefined ? "" : "FILE "}--game GAME reviews one.`);
}
