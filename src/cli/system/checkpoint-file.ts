import { existsSync } from "node:fs";
import type { Subject } from "../../formats/checkpoint.js";
import { makeCheckpoint, parseCheckpoint } from "../../formats/checkpoint.js";
import type { Parsed } from "../../rules/problem.js";
import type { Snapshot } from "../../rules/strategy.js";
import type { Keeper } from "../../solver/tree/solve.js";
import { isRefuted } from "../../solver/tree/solve.js";
import { fromFile, nameOf } from "../errors.js";
import { warn } from "./output.js";
import { readText } from "./read.js";
import { writeText } from "./write.js";

const MOST_BYTES = 200 * 2 ** 20;

export interface Checkpoint extends Keeper {
  /** Whether the file holds the latest snapshot. */
  isCurrent: boolean;
}

/** Reads the file if it is there. One that does not suit is refused, and never replaced. */
export async function openCheckpoint(file: string, subject: Subject): Promise<Checkpoint> {
  const text = existsSync(file) ? await readText(file, () => ["a checkpoint", MOST_BYTES]) : "";
  const read = (): Parsed<Snapshot> =>
    parseCheckpoint(text, subject, (snapshot) => isRefuted(subject.rules, subject.beam, snapshot));
  const kept =
    text === "" ? undefined : fromFile(file, read(), " Name another file as the checkpoint.");

  if (kept) console.error(`Going on from ${nameOf(file)}.`);
  const checkpoint: Checkpoint = {
    kept,
    isCurrent: true,
    keep(snapshot: Snapshot): void {
      try {
        writeText(file, makeCheckpoint(subject, snapshot));
        this.isCurrent = true;
      } catch (error) {
        // A full disk is no reason to throw away hours of search.
        if (this.isCurrent) warn((error as Error).message);
        this.isCurrent = false;
      }
    },
  };
  return checkpoint;
}
