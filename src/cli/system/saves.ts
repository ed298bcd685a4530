// Saved games on disk: one file a game, in one folder.
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { makeSave, parseSave } from "../../formats/save.js";
import type { SavedGame } from "../../game/session.js";
import { byUpdate } from "../../game/stats.js";
import { demand, ProblemError } from "../../rules/problem.js";
import { causeOf, messageOf, nameOf, UsageError } from "../errors.js";
import { warn } from "./output.js";
import { decode, readText } from "./read.js";
import { writeText } from "./write.js";

export interface Save {
  readonly file: string;
  readonly bytes: Buffer;
  readonly saved: SavedGame;
}

function home(): string {
  return process.env.MASTERMIND_HOME || envPaths("mastermind", { suffix: "" }).data;
}

async function readSave(file: string): Promise<Save> {
  const bytes = readFileSync(file);
  return { file, bytes, saved: demand(parseSave(await decode(bytes))) };
}

function listSaves(folder: string): string[] {
  try {
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.filter((name) => name.endsWith(".json")).map((name) => join(folder, name));
  } catch (error) {
    throw new UsageError(`cannot read ${nameOf(folder)}: ${causeOf(error)}.`);
  }
}

export function warnOfSkipping(file: string, cause: string): void {
  warn(`skipped ${nameOf(file)}: ${cause}`);
}

/** The latest last. A file that cannot be read is left alone. */
export async function loadSaves(): Promise<Save[]> {
  const saves: Save[] = [];
  for (const file of listSaves(home())) {
    try {
      saves.push(await readSave(file));
    } catch (error) {
      warnOfSkipping(file, error instanceof ProblemError ? messageOf(error) : `${causeOf(error)}.`);
    }
  }
  return saves.sort((one, other) => byUpdate(one.saved, other.saved));
}

/** One line for each position that `train` need not pose again. */
const learntFile = (): string => join(home(), "learnt.txt");

export async function loadLearnt(): Promise<Set<string>> {
  const text = existsSync(learntFile())
    ? await readText(learntFile(), () => ["that file", 2 ** 24])
    : "";
  return new Set(text.split(/\r?\n/));
}

export function saveLearnt(key: string): void {
  try {
    mkdirSync(home(), { recursive: true });
    appendFileSync(learntFile(), `${key}\n`);
  } catch (error) {
    warn(`this cannot be saved in ${nameOf(home())}: ${causeOf(error)}`);
  }
}

/** Writes one game, again and again. */
export class Saver {
  private hasWarned = false;

  constructor(private last?: Save) {}

  save(saved: SavedGame): void {
    try {
      const file =
        this.ownFile() ?? join(home(), `${saved.started.slice(0, 10)}-${randomUUID()}.json`);
      mkdirSync(dirname(file), { recursive: true });
      const text = `${makeSave(saved)}\n`;
      writeText(file, text);
      this.last = { file, bytes: Buffer.from(text), saved };
    } catch (error) {
      if (!this.hasWarned)
        warn(`this game cannot be saved in ${nameOf(home())}: ${causeOf(error)}`);
      this.hasWarned = true;
    }
  }

  /** If another process has resumed the game and played on, the file is that one's now. */
  private ownFile(): string | undefined {
    const { last } = this;
    const isOwn = last && existsSync(last.file) && readFileSync(last.file).equals(last.bytes);
    return isOwn ? last.file : undefined;
  }
}
