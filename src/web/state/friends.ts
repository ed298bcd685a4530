// The code that one person sets for another: for a round of a match, or for a link.

import { newRound, nextRound } from "../../game/match.js";
import type { Match } from "../../game/saved-game.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { roundsOf } from "../../store/games.js";
import { readJson } from "../../store/shelf.js";
import type { Table } from "./table.js";
import { lay } from "./table.js";

/** With no match, the code is for a link. */
export interface Setting {
  readonly rules: Rules;
  readonly match?: Match;
}

/** It lasts as long as the tab, so a reload asks for the code again. */
export function askForCode(table: Table, setting: Setting): void {
  table.tab.write("setting", JSON.stringify(setting));
}

export function settingOf(table: Table): Setting {
  return (readJson(table.tab, "setting") as Setting | null) ?? { rules: table.session.value.rules };
}

export function beginRound(table: Table, rules: Rules, match: Match, secret: PegArray): void {
  lay(table, newRound(match, rules, secret, "table"));
}

/** Goes on after a round. Returns whether the next one still needs its code. */
export function goToNextRound(table: Table): boolean {
  const game = table.session.value;
  const match = game.match && nextRound(game.match);
  const begun = roundsOf(table.shelf, game).find((other) => other.match?.round === match?.round);
  if (begun) lay(table, begun);
  else askForCode(table, { rules: game.rules, match });
  return !begun;
}
