// The shelf of the terminal: one file a key, in one folder.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { GAMES } from "../../store/records.js";
import type { Family, Key } from "../../store/shelf.js";
import { Shelf } from "../../store/shelf.js";
import { causeOf, nameOf, UsageError } from "../errors.js";
import { warn } from "./output.js";
import { loadDecoder } from "./read.js";
import { writeText } from "./write.js";

const MOST_BYTES = 2 ** 24;
/** A lock that is older was left by a process that died. */
const STALE_MS = 3000;

export class Folder extends Shelf {
  hasFailed = false;
  /** Values that could not be written are kept in memory until the program ends. */
  private readonly unsaved = new Map<string, string>();

  constructor(
    private readonly path: string,
    private readonly decode: (bytes: Uint8Array) => string,
  ) {
    super();
  }

  private folderOf(kind: string): string {
    return kind === GAMES.name ? this.path : join(this.path, kind);
  }

  fileOf(key: string): string {
    const at = key.indexOf(":");
    if (at < 0) return join(this.path, `${key}.txt`);
    return join(this.folderOf(key.slice(0, at)), `${key.slice(at + 1)}.json`);
  }

  list(family: Family<unknown>): string[] {
    const folder = this.folderOf(family.name);
    try {
      const names = existsSync(folder) ? readdirSync(folder) : [];
      return names.filter((name) => name.endsWith(".json")).map((name) => name.slice(0, -5));
    } catch (error) {
      warn(`cannot read ${nameOf(folder)}: ${causeOf(error)}.`);
      return [];
    }
  }

  protected read(key: string): string | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    const file = this.fileOf(key);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > MOST_BYTES))
      throw new UsageError("it is no saved file.");
    return stats && this.decode(readFileSync(file));
  }

  protected write(key: string, text: string): boolean {
    try {
      mkdirSync(dirname(this.fileOf(key)), { recursive: true });
      writeText(this.fileOf(key), text);
      this.unsaved.delete(key);
      return true;
    } catch (error) {
      this.unsaved.set(key, text);
      if (!this.hasFailed) warn(`this cannot be saved in ${nameOf(this.path)}: ${causeOf(error)}`);
      this.hasFailed = true;
      return false;
    }
  }

  remove({ name }: Key<unknown>): void {
    this.unsaved.delete(name);
    rmSync(this.fileOf(name), { force: true });
  }

  hasRoomFor(): boolean {
    return true;
  }

  /** Returns how to unlock. Where no lock can be had, the work goes on without one. */
  private lock(): (() => void) | undefined {
    const { lockSync }: typeof import("proper-lockfile") = require("proper-lockfile");
    const lockfilePath = join(this.path, ".lock");
    const deadline = performance.now() + 2 * STALE_MS;
    // The library retries only in its asynchronous form, hence this loop. It also sets a timer for
    // half of `stale`, and a timer that is due soon keeps `check` from seeing that this program
    // waits for input. So the first try uses a long `stale`.
    for (let stale = 10 * STALE_MS; performance.now() < deadline; stale = STALE_MS) {
      try {
        mkdirSync(this.path, { recursive: true });
        return lockSync(this.path, { lockfilePath, realpath: false, stale });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ELOCKED") break;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      }
    }
    return undefined;
  }

  withLock<T>(work: () => T): T {
    const unlock = this.lock();
    try {
      return work();
    } finally {
      unlock?.();
    }
  }
}

let home: Folder | undefined;

export async function openHome(): Promise<Folder> {
  const path = process.env.MASTERMIND_HOME || envPaths("mastermind", { suffix: "" }).data;
  home ??= new Folder(path, await loadDecoder());
  return home;
}
