// Which game is on the table: a new one, a stored one, or a friend's.
import type { StoredGame } from "../../formats/archive.js";
import { makeLink, parseLink } from "../../formats/link.js";
import type { Origin } from "../../game/codemaker.js";
import { codemakerOf, localDay } from "../../game/codemaker.js";
import type { Mode, Session } from "../../game/session.js";
import { newSavedGame, startSession, steps } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { checkSize, MAX_SEED } from "../../rules/limits.js";
import type { Parsed, Refusal } from "../../rules/problem.js";
import { demand } from "../../rules/problem.js";
import { trueRandom } from "../../rules/random.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";
import { parseRules, presetRules } from "../../rules/rules.js";
import { capitalized } from "../../words/text.js";
import { inWords } from "../words.js";
import { showDialog } from "./dialog.js";
import { ownSet } from "./own-set.js";
import { complain, notice } from "./status.js";
import { browserSettings, loadSession, loadSessions, tabSettings } from "./storage.js";
import { keep, refresh, session } from "./table.js";

export function newOrigin(kind: Origin["kind"]): Origin {
  if (kind === "daily") return { kind, day: localDay(new Date()) };
  return kind === "evil" ? { kind } : { kind, seed: trueRandom(MAX_SEED + 1) };
}

export function newId(): string {
  return `${Date.now().toString(36)}-${trueRandom(2 ** 32).toString(36)}`;
}

/** The game that is left stays stored, even if nothing has happened in it: another tab may show it. */
export function switchTo(next: StoredGame): void {
  const stored = loadSession(next.id);
  keep(stored?.ok ? stored.value : next);
}

/** A code that has been met before brings back its game, so that it counts once. */
export function startGame(mode: Mode, rules: Rules, origin: Origin): void {
  const link = makeLink(rules, origin);
  const isSame = (other: Session): boolean => makeLink(other.rules, other.codemaker) === link;
  const hasCode = mode === "play" && origin.kind !== "evil";
  const known = hasCode ? loadSessions().sessions.find(isSame) : undefined;
  const fresh = startSession(mode, rules, mode === "play" ? codemakerOf(rules, origin) : undefined);
  switchTo(known ?? { ...newSavedGame(fresh, "table", new Date()), id: newId() });
}

export function startWithRows(rules: Rules, rows: readonly Row[]): void {
  const played = demand(
    steps(
      startSession("assist", rules),
      rows.map((row) => ({ kind: "add", row })),
    ),
  );
  keep({ ...newSavedGame(played, "table", new Date()), id: newId() });
}

/** Goes on with the same rows under rules that allow more codes. */
export function goOnUnder(options: RulesOptions): void {
  const now = refresh();
  const rules = demand(parseRules({ ...now.rules, ...options }));
  const tooLarge = checkPlayable(now.mode, rules, "random");
  if (tooLarge) complain(inWords(tooLarge));
  else keep({ ...now, rules, id: newId(), updated: new Date().toISOString() });
}

export function playAgain({ mode, rules, codemaker }: Session): void {
  startGame(mode, rules, newOrigin(codemaker.kind === "evil" ? "evil" : "random"));
}

export function checkPlayable(mode: Mode, rules: Rules, kind: Origin["kind"]): Refusal | undefined {
  return mode === "play" && kind === "evil" ? checkSize(rules, "evil") : undefined;
}

/** The game of this tab, or else that of the last visit. */
function currentGame(key: string): Parsed<StoredGame> | undefined {
  return loadSession(tabSettings.get(key) ?? "") ?? loadSession(browserSettings.get(key) ?? "");
}

/** Goes back to the mode's own game. Its first has the player's set, or the rules on the table. */
export function switchMode(mode: Mode): void {
  if (mode === session.value.mode) return;
  const current = currentGame(`current:${mode}`);
  const own = current?.ok
    ? current.value
    : loadSessions().sessions.find((other) => other.mode === mode);
  const rules = (mode === "assist" && ownSet.value?.rules) || session.value.rules;
  if (own) keep(own);
  else
    startGame(
      mode,
      checkPlayable(mode, rules, "random") ? presetRules("classic") : rules,
      newOrigin("random"),
    );
}

/** Returns whether the address held a game. The link is then dropped, or a reload would open it anew. */
export function openLink(): boolean {
  const fragment = location.hash.slice(1);
  if (!fragment) return false;
  history.replaceState(null, "", location.pathname + location.search);
  const link = parseLink(fragment);
  notice.value = link.ok
    ? ""
    : `This link cannot be opened. ${capitalized(inWords(link))} The board below is not your friend's game.`;
  if (!link.ok) return false;
  const { rules, origin, level } = link.value;
  if (level) {
    browserSettings.set("puzzle", makeLink(rules, origin, level) ?? "");
    showDialog("Puzzles");
  } else startGame("play", rules, origin);
  return !level;
}

/** Whatever the player left, in the state in which they left it. */
export function openFirstGame(): void {
  if (openLink()) return;
  const last = currentGame("current");
  if (last?.ok) {
    keep(last.value);
    return;
  }
  if (last) notice.value = `Your last game cannot be read: ${inWords(last)} Here is a new one.`;
  startGame("play", presetRules("classic"), newOrigin("random"));
}
