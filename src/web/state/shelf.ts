// The shelf of the page: web storage, under one prefix.
import type { Shelf } from "../../store/shelf.js";

const PREFIX = "mastermind:";

/** It never throws. What the browser refuses to keep lasts until the page closes. */
export class BrowserShelf implements Shelf {
  private readonly unsaved = new Map<string, string>();

  /** `open` is called at each use, as a browser that blocks storage throws on the mere access. */
  constructor(
    private readonly open: () => Storage,
    private readonly onRefusal: () => void = () => {},
  ) {}

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }

  private put(key: string, text: string): boolean {
    return this.attempt((storage) => storage.setItem(PREFIX + key, text) ?? true) === true;
  }

  list(kind: string): string[] {
    const stored = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""),
    );
    const keys = [...(stored ?? []), ...[...this.unsaved.keys()].map((key) => PREFIX + key)];
    const start = `${PREFIX}${kind}:`;
    return [...new Set(keys)]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  }

  read(key: string): string | undefined {
    return (
      this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined
    );
  }

  write(key: string, text: string): boolean {
    if (this.put(key, text)) this.unsaved.delete(key);
    else {
      this.unsaved.set(key, text);
      this.onRefusal();
    }
    return !this.unsaved.has(key);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /** No browser tells how much room is left, but each refuses a text that is too long. */
  hasRoomFor(length: number): boolean {
    const fits = this.put("room", "x".repeat(length));
    this.remove("room");
    return fits;
  }

  /** Web storage has no lock, so `followGame` mends what two tabs do at once. */
  alone<T>(work: () => T): T {
    return work();
  }
}
