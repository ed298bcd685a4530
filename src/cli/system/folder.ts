// The shelf of the terminal: one file a key, in one folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import type { Shelf } from "../../store/shelf.js";
import { causeOf, nameOf, UsageError } from "../errors.js";
import { warn } from "./output.js";
import { loadDecoder } from "./read.js";
import { writeText } from "./write.js";

const MOST_BYTES = 2 ** 24;
/** A lock that is older was left by a process that died. */
const STALE_MS = 3000;

export class Folder implements Shelf {
  hasFailed = false;
  /** What could not be written lasts until the program ends. */
  private readonly unsaved = new Map<string, string>();

  constructor(
    private readonly path: string,
    private readonly decode: (bytes: Uint8Array) => string,
  ) {}

  private folderOf(kind: string): string {
    return kind === "game" ? this.path : join(this.path, kind);
  }

  fileOf(key: string): string {
    const at = key.indexOf(":");
    if (at < 0) return join(this.path, `${key}.txt`);
    return join(this.folderOf(key.slice(0, at)), `${key.slice(at + 1)}.json`);
  }

  list(kind: string): string[] {
    const folder = this.folderOf(kind);
    try {
      const names = existsSync(folder) ? readdirSync(folder) : [];
      return names.filter((name) => name.endsWith(".json")).map((name) => name.slice(0, -5));
    } catch (error) {
      warn(`cannot read ${nameOf(folder)}: ${causeOf(error)}.`);
      return [];
    }
  }

  read(key: string): string | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    const file = this.fileOf(key);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > MOST_BYTES))
      throw new UsageError("it is no saved file.");
    return stats && this.decode(readFileSync(file));
  }

  write(key: string, text: string): boolean {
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

  remove(key: string): void {
    this.unsaved.delete(key);
    rmSync(this.fileOf(key), { force: true });
  }

  hasRoomFor(): boolean {
    return true;
  }

  /** Where no lock can be made, nothing can be written either. */
  private lock(path: string): boolean {
    for (;;) {
      try {
        mkdirSync(this.path, { recursive: true });
        mkdirSync(path);
        return true;
      } catch (error) {
        const { code, path: culprit } = error as NodeJS.ErrnoException;
        if (code !== "EEXIST" || culprit !== path) return false;
        const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
        if (Math.abs(age) > STALE_MS) rmSync(path, { recursive: true, force: true });
        else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      }
    }
  }

  alone<T>(work: () => T): T {
    const path = join(this.path, ".lock");
    const isLocked = this.lock(path);
    try {
      return work();
    } finally {
      if (isLocked) rmSync(path, { recursive: true, force: true });
    }
  }
}

let home: Folder | undefined;

export async function openHome(): Promise<Folder> {
  const path = process.env.MASTERMIND_HOME || envPaths("mastermind", { suffix: "" }).data;
  home ??= new Folder(path, await loadDecoder());
  return home;
}
