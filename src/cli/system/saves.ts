// Saved games on disk: one file a game, in one folder.
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { makePlainRow } from "../../formats/json.js";
import { makeSave, parseSave } from "../../formats/save.js";
import type { SavedGame } from "../../game/session.js";
import { isAtStake, rowsOf } from "../../game/session.js";
import { byUpdate } from "../../game/stats.js";
import type { Row } from "../../rules/answer.js";
import { isWin } from "../../rules/answer.js";
import { demand, ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { haveSameCodes } from "../../rules/rules.js";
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
export async function loadSaves(onSkip = warnOfSkipping): Promise<Save[]> {
  const saves: Save[] = [];
  for (const file of listSaves(home())) {
    try {
      saves.push(await readSave(file));
    } catch (error) {
      onSkip(file, error instanceof ProblemError ? messageOf(error) : `${causeOf(error)}.`);
    }
  }
  return saves.sort((one, other) => byUpdate(one.saved, other.saved));
}

/** Coaching on the rows of an unfinished game is help in that game, whatever file they came from. */
export async function noteHelp(rules: Rules, rows: readonly Row[]): Promise<void> {
  if (rows.length === 0 || rows.some(({ answer }) => isWin(rules, answer))) return;
  const textOf = (some: readonly Row[]): string => JSON.stringify(some.map(makePlainRow));
  for (const save of await loadSaves(() => {}).catch(() => [])) {
    const { saved } = save;
    const isSame = haveSameCodes(saved.rules, rules) && textOf(rowsOf(saved)) === textOf(rows);
    if (!isSame || !isAtStake(saved) || saved.helped) continue;
    new Saver(save).save({ ...saved, helped: true });
    warn("this game is not finished, so it now counts as played with help.");
  }
}

const textOfSave = (saved: SavedGame): string => `${makeSave(saved)}\n`;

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

  save(game: SavedGame): void {
    try {
      const last = this.lastIfOwn();
      const saved = { ...game, helped: game.helped || last?.saved.helped === true };
      const file = last?.file ?? join(home(), `${saved.started.slice(0, 10)}-${randomUUID()}.json`);
      mkdirSync(dirname(file), { recursive: true });
      const text = textOfSave(saved);
      writeText(file, text);
      this.last = { file, bytes: Buffer.from(text), saved };
    } catch (error) {
      if (!this.hasWarned)
        warn(`this game cannot be saved in ${nameOf(home())}: ${causeOf(error)}`);
      this.hasWarned = true;
    }
  }

  /** Another process may have noted help. If it has played on, the file is that one's now. */
  private lastIfOwn(): Save | undefined {
    const { last } = this;
    if (!last || !existsSync(last.file)) return undefined;
    const bytes = readFileSync(last.file);
    if (bytes.equals(last.bytes)) return last;
    const saved = { ...last.saved, helped: true };
    return String(bytes) === textOfSave(saved) ? { ...last, saved } : undefined;
  }
}
