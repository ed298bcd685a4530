// Where all that a player does is kept: in a folder, or in a browser. records.ts has the keys.

/** The name under which a value is stored, and how to convert between the value and its text. */
export interface Key<T> {
  /** A single word, or a family's name, a colon and the member's name. */
  readonly name: string;
  /** Throws if the text is damaged. */
  parse(text: string): T;
  format(value: T): string;
}

/** The keys of many values of one kind. */
export interface Family<T> {
  readonly name: string;
  of(member: string): Key<T>;
}

export interface Damage {
  readonly name: string;
  readonly error: unknown;
}

export abstract class Shelf {
  /** The names of a family's members that are stored. */
  abstract list(family: Family<unknown>): string[];
  abstract remove(key: Key<unknown>): void;
  abstract hasRoomFor(length: number): boolean;
  /** Keeps other writers out, as far as the platform can. */
  abstract withLock<T>(work: () => T): T;
  /** Throws if a text is stored but cannot be read. */
  protected abstract read(name: string): string | undefined;
  /** Returns whether the text was stored durably. If not, the shelf itself warns the player. */
  protected abstract write(name: string, text: string): boolean;

  /** Nothing if no text is stored. A damaged one is left as it is. */
  inspect<T>(key: Key<T>): { value: T } | Damage | undefined {
    try {
      const text = this.read(key.name);
      return text === undefined ? undefined : { value: key.parse(text) };
    } catch (error) {
      return { name: key.name, error };
    }
  }

  /** A value that is damaged is as good as none. */
  get<T>(key: Key<T>): T | undefined {
    const found = this.inspect(key);
    return found && "value" in found ? found.value : undefined;
  }

  has(key: Key<unknown>): boolean {
    return this.inspect(key) !== undefined;
  }

  /** Returns whether the value was stored durably, and not just kept in memory. */
  put<T>(key: Key<T>, value: T): boolean {
    return this.write(key.name, key.format(value));
  }
}
