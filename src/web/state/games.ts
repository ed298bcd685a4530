// Which game is on the table: a new one, a stored one, or a friend's.
import { makeLink, parseLink } from "../../formats/link.js";
import type { Origin } from "../../game/codemaker.js";
import { codemakerOf, localDay } from "../../game/codemaker.js";
import type { Mode, Session } from "../../game/session.js";
import { gameOf, newSavedGame, startSession } from "../../game/session.js";
import { checkSize, MAX_SEED } from "../../rules/limits.js";
import type { Refusal } from "../../rules/problem.js";
import { trueRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { presetRules } from "../../rules/rules.js";
import { capitalized } from "../../words/text.js";
import { inWords } from "../words.js";
import { notice } from "./status.js";
import type { StoredGame } from "./storage.js";
import {
  browserSettings,
  forgetSession,
  loadSession,
  loadSessions,
  tabSettings,
} from "./storage.js";
import { keep, refresh, session } from "./table.js";

export function newOrigin(kind: Origin["kind"]): Origin {
  if (kind === "daily") return { kind, day: localDay(new Date()) };
  return kind === "evil" ? { kind } : { kind, seed: trueRandom(MAX_SEED + 1) };
}

/** The game that is left stays stored, unless nothing has happened in it. */
export function switchTo(next: StoredGame): void {
  const left = refresh();
  const isUntouched = left.edits.length === 0 && !left.helped;
  if (isUntouched && left.id !== next.id) forgetSession(left.id);
  const stored = loadSession(next.id);
  keep(stored?.ok ? stored.value : next);
}

/** A code that has been met before brings back its game, so that it counts once. */
export function startGame(mode: Mode, rules: Rules, origin: Origin): void {
  const link = makeLink(rules, origin);
  const isSame = (other: Session): boolean => makeLink(other.rules, other.codemaker) === link;
  const hasCode = mode === "play" && origin.kind !== "evil";
  const known = hasCode ? loadSessions().sessions.find(isSame) : undefined;
  const id = `${Date.now().toString(36)}-${trueRandom(2 ** 32).toString(36)}`;
  const fresh = startSession(mode, rules, mode === "play" ? codemakerOf(rules, origin) : undefined);
  switchTo(known ?? { ...newSavedGame(fresh, "table", new Date()), id });
}

export function playAgain({ mode, rules, codemaker }: Session): void {
  startGame(mode, rules, newOrigin(codemaker.kind === "evil" ? "evil" : "random"));
}

export function checkPlayable(mode: Mode, rules: Rules, kind: Origin["kind"]): Refusal | undefined {
  if (mode !== "play") return checkSize(rules, "This mode");
  return kind === "evil" ? checkSize(rules, "evil") : undefined;
}

export function unfinishedGames(): StoredGame[] {
  return loadSessions().sessions.filter((other) => gameOf(other).outcome === "playing");
}

/** Goes on with the mode's latest game, or starts one by the same rules where the mode allows them. */
export function switchMode(mode: Mode): void {
  if (mode === session.value.mode) return;
  const { rules } = session.value;
  const latest = unfinishedGames().find((other) => other.mode === mode);
  const playable = checkPlayable(mode, rules, "random") ? presetRules("classic") : rules;
  if (latest) switchTo(latest);
  else startGame(mode, playable, newOrigin("random"));
}

/** Returns whether the address held a game. The link is then dropped, or a reload would open it anew. */
export function openLink(): boolean {
  const fragment = location.hash.slice(1);
  if (!fragment) return false;
  history.replaceState(null, "", location.pathname + location.search);
  const link = parseLink(fragment);
  notice.value = link.ok ? "" : `This link cannot be opened. ${capitalized(inWords(link))}`;
  if (link.ok) startGame("play", link.value.rules, link.value.origin);
  return link.ok;
}

/** A reload shows this tab's game, even if it is over. A new visit gets one that can be played. */
export function openFirstGame(): void {
  if (openLink()) return;
  const own = tabSettings.get("current");
  const last = loadSession(own ?? browserSettings.get("current") ?? "");
  if (last?.ok) {
    if (own || gameOf(last.value).outcome === "playing") keep(last.value);
    else playAgain(last.value);
    return;
  }
  if (last) notice.value = `Your last game cannot be read: ${inWords(last)} Here is a new one.`;
  startGame("play", presetRules("classic"), newOrigin("random"));
}
