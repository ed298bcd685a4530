// Where all that a player does is kept: texts under keys, in a folder or in a browser.

/** The keys are `game:ID`, `removed:ID`, `puzzle:LINK`, and single words for settings. */
export interface Shelf {
  /** The names after `kind:`. */
  list(kind: string): string[];
  /** Throws if there is a text that cannot be had. */
  read(key: string): string | undefined;
  /** Returns whether the text will last. The shelf itself tells the player if not. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  hasRoomFor(length: number): boolean;
  /** Keeps other writers out, as far as the platform can. */
  alone<T>(work: () => T): T;
}

/** A text that is damaged is as good as none. */
export function readOrNone(shelf: Shelf, key: string): string | undefined {
  try {
    return shelf.read(key);
  } catch {
    return undefined;
  }
}

export function readJson(shelf: Shelf, key: string): unknown {
  try {
    return JSON.parse(shelf.read(key) ?? "null");
  } catch {
    return null;
  }
}
