// The shelf of the page: web storage, under one prefix.

import type { Family, Key } from "../../store/shelf.js";
import { Shelf } from "../../store/shelf.js";

const PREFIX = "mastermind:";

/** It never throws. What the browser refuses to keep lasts until the page closes. */
export class BrowserShelf extends Shelf {
  private readonly unsaved = new Map<string, string>();

  /** `open` is called at each use, as a browser that blocks storage throws on the mere access. */
  constructor(
    private readonly open: () => Storage,
    private readonly onRefusal: () => void = () => {},
  ) {
    super();
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }

  private setItem(key: string, text: string): boolean {
    return this.attempt((storage) => storage.setItem(PREFIX + key, text) ?? true) === true;
  }

  list(family: Family<unknown>): string[] {
    const stored = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""),
    );
    const keys = [...(stored ?? []), ...[...this.unsaved.keys()].map((key) => PREFIX + key)];
    const start = `${PREFIX}${family.name}:`;
    return [...new Set(keys)]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  }

  protected read(key: string): string | undefined {
    return (
      this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined
    );
  }

  protected write(key: string, text: string): boolean {
    if (this.setItem(key, text)) this.unsaved.delete(key);
    else {
      this.unsaved.set(key, text);
      this.onRefusal();
    }
    return !this.unsaved.has(key);
  }

  remove({ name }: Pick<Key<unknown>, "name">): void {
    this.unsaved.delete(name);
    this.attempt((storage) => storage.removeItem(PREFIX + name));
  }

  /** Tries to store a text of that length, as browsers do not tell how much room is left. */
  hasRoomFor(length: number): boolean {
    const fits = this.setItem("room", "x".repeat(length));
    this.remove({ name: "room" });
    return fits;
  }

  /** Web storage has no lock, so `followGame` mends what two tabs do at once. */
  withLock<T>(work: () => T): T {
    return work();
  }
}
