import type { Subject } from "../../formats/checkpoint.js";
import { makeCheckpoint, parseCheckpoint } from "../../formats/checkpoint.js";
import type { Snapshot } from "../../rules/strategy.js";
import type { Keeper } from "../../solver/tree/solve.js";
import { isRefuted } from "../../solver/tree/solve.js";
import { nameOf } from "../errors.js";
import { warn } from "./output.js";
import { requireReplaceable } from "./replace.js";
import { writeText } from "./write.js";

const MOST_BYTES = 200 * 2 ** 20;

export interface Checkpoint extends Keeper {
  /** Whether the file holds the latest snapshot. */
  isCurrent: boolean;
}

/** Reads the file if it is there. One that does not suit is refused, and never replaced. */
export async function openCheckpoint(file: string, subject: Subject): Promise<Checkpoint> {
  const isFalse = (snapshot: Snapshot): boolean => isRefuted(subject.rules, subject.beam, snapshot);
  const kept = await requireReplaceable(file, {
    name: "a checkpoint",
    mostBytes: MOST_BYTES,
    read: (text) => parseCheckpoint(text, subject, isFalse),
  });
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
