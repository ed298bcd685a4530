// Tells the author of a player what went wrong in its first forfeit.
import { stripVTControlCharacters } from "node:util";
import { MOST_BREAKDOWNS } from "../../referee/match.js";
import type { Message } from "../../referee/referee.js";
import type { Placing, Standings } from "../../referee/standings.js";
import { counted, printable } from "../../words/text.js";
import { hanging } from "./layout.js";

const MOST_STDERR_LINES = 10;
/** Of a long exchange, this many lines are shown from each end. */
const END_LINES = 13;

function field(label: string, texts: readonly string[]): string[] {
  return texts.flatMap((text, at) =>
    hanging(`  ${at === 0 ? label : ""}`.padEnd(12), printable(text)),
  );
}

function exchangeLines(exchange: readonly Message[]): string[] {
  const lines = exchange.map(({ from, text }) => (from === "arena" ? "> " : "< ") + text);
  const omitted = lines.length - 2 * END_LINES;
  if (omitted > 1) lines.splice(END_LINES, omitted, `(${omitted} more lines)`);
  return lines;
}

function stderrLines(stderr: string): string[] {
  const text = stripVTControlCharacters(stderr).replaceAll("\t", "    ").trimEnd();
  return text === "" ? [] : text.split(/\r\n?|\n/).slice(-MOST_STDERR_LINES);
}

function drawForfeit({ name, forfeits, unplayed, firstForfeit }: Placing): string[] {
  if (!firstForfeit) return [];
  const { secret, exchange, cause, hint, stderr = "" } = firstForfeit;
  const rest = `After ${MOST_BREAKDOWNS} failures in a row, it forfeited the rest.`;
  return [
    "",
    ...hanging("", `${printable(name)} forfeited ${counted(forfeits, "game")}. The first:`),
    ...field("Secret", [secret]),
    ...field("Exchange", exchangeLines(exchange)),
    ...field("Cause", [cause]),
    ...field("Hint", hint ? [hint] : []),
    ...field("stderr", stderrLines(stderr)),
    ...(unplayed > 0 ? [`  ${rest}`] : []),
  ];
}

export function drawForfeits({ players }: Standings): string[] {
  return players.flatMap(drawForfeit);
}
