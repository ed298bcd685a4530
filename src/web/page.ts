// The one table of this tab, with the browser's storage and the coach's web worker.
import { wrap } from "comlink";
import { BrowserShelf } from "./state/shelf.js";
import type { CoachLine } from "./state/table.js";
import { Table } from "./state/table.js";
import type { Coach } from "./workers/coach.js";

/** From scripts/build-web.js. */
declare const COACH_URL: string;

/** The worker starts at the first question. A search cannot be interrupted, so to drop it is to end its worker. */
class WorkerLine implements CoachLine {
  private open: { coach: Coach; closed: Promise<undefined>; close(): void } | undefined;

  private start(): NonNullable<typeof this.open> {
    const worker = new Worker(COACH_URL, { type: "module" });
    let close = (): void => {};
    const closed = new Promise<undefined>((resolve, reject) => {
      close = () => {
        worker.terminate();
        resolve(undefined);
      };
      const cause = "The solver could not be loaded. Check the connection, and try again.";
      worker.onerror = () => reject(Object.assign(new Error(cause), { name: "Problem" }));
    });
    return { coach: wrap(worker) as unknown as Coach, closed, close };
  }

  ask<T>(question: (coach: Coach) => Promise<T>): Promise<T | undefined> {
    this.open ??= this.start();
    return Promise.race([question(this.open.coach), this.open.closed]);
  }

  drop(): void {
    this.open?.close();
    this.open = undefined;
  }
}

let hasWarned = false;

function warnOnce(): void {
  if (!hasWarned)
    table.notice.value =
      "The browser's storage is full or blocked. You can play on, but nothing is saved. History can export your games.";
  hasWarned = true;
}

export const table: Table = new Table(
  new BrowserShelf(() => localStorage, warnOnce),
  new BrowserShelf(() => sessionStorage),
  new WorkerLine(),
);

/** The system's theme holds until the player picks one. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = table.shelf.read("theme") ?? "";
}

export function switchTheme(): void {
  const scheme = getComputedStyle(document.documentElement).colorScheme;
  const isSystemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = scheme === "dark" || (scheme !== "light" && isSystemDark);
  table.shelf.write("theme", isDark ? "light" : "dark");
  applyTheme();
}
