// The stored games. Each has a key of its own, so neither damage nor another tab can reach the rest.
import type { StoredGame } from "../../formats/archive.js";
import { makeRecord, parseRecord } from "../../formats/save.js";
import type { Parsed } from "../../rules/problem.js";
import { accept } from "../../rules/problem.js";

/** Web storage that never throws. What the browser refuses to keep lasts until the page closes. */
class Store {
  private readonly unsaved = new Map<string, string>();

  /** `open` is called at each use, as a browser that blocks storage throws on the mere access. */
  constructor(
    private readonly open: () => Storage,
    private readonly prefix: string,
  ) {}

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }

  get(key: string): string | undefined {
    const stored = this.attempt((storage) => storage.getItem(this.prefix + key));
    return this.unsaved.get(key) ?? stored ?? undefined;
  }

  getJson(key: string): unknown {
    try {
      return JSON.parse(this.get(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Returns whether the browser kept it. */
  set(key: string, value: string): boolean {
    this.unsaved.set(key, value);
    this.attempt((storage) => {
      storage.setItem(this.prefix + key, value);
      this.unsaved.delete(key);
    });
    return !this.unsaved.has(key);
  }

  delete(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(this.prefix + key));
  }

  keys(): string[] {
    const own = (this.attempt(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    const stored = own.map((key) => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.unsaved.keys()])];
  }
}

const games = new Store(() => localStorage, "mastermind:game:");
/** What has been entered in each game, by its id. */
export const entries: Store = new Store(() => localStorage, "mastermind:entry:");
export const browserSettings: Store = new Store(() => localStorage, "mastermind:");
export const tabSettings: Store = new Store(() => sessionStorage, "mastermind:");

export function loadSession(id: string): Parsed<StoredGame> | undefined {
  const text = games.get(id);
  const saved = text === undefined ? undefined : parseRecord(text);
  return saved?.ok ? accept({ ...saved.value, id }) : saved;
}

/** Returns whether it will outlast the page. */
export function saveSession(session: StoredGame): boolean {
  return games.set(session.id, makeRecord(session));
}

export function forgetSession(id: string): void {
  games.delete(id);
}

/** The latest first. A damaged record is counted, and left as it is. */
export function loadSessions(): { sessions: StoredGame[]; damaged: number } {
  const loaded = games.keys().flatMap((id) => loadSession(id) ?? []);
  const sessions = loaded.flatMap((session) => (session.ok ? [session.value] : []));
  sessions.sort((one, other) => other.updated.localeCompare(one.updated));
  return { sessions, damaged: loaded.length - sessions.length };
}

let hasAsked = false;

/** Without this, a browser may clear the storage: Safari does after a week away from the site. */
export function askToLast(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(console.warn);
  hasAsked = true;
}

/** The system's theme holds until the player picks one. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = browserSettings.get("theme") ?? "";
}

export function switchTheme(): void {
  const scheme = getComputedStyle(document.documentElement).colorScheme;
  const isSystemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = scheme === "dark" || (scheme !== "light" && isSystemDark);
  browserSettings.set("theme", isDark ? "light" : "dark");
  applyTheme();
}
