// The file of `solve --checkpoint`. docs/solver.md describes the format.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../rules/parsed.js";
import { type Rules, summarize } from "../rules/rules.js";
import { isRecord, parseStoredRules } from "../rules/stored-rules.js";
import type { Beam } from "../solver/engine.js";
import type { Snapshot } from "../solver/snapshot.js";
import { isRefuted, type Keeper } from "../solver/solve.js";
import { nameOf, readText } from "./files.js";
import { warn } from "./output.js";
import { writeText } from "./write.js";

const MOST_BYTES = 200 * 2 ** 20;

/** What the bounds in a checkpoint are about. They hold for any first guess and any --below. */
export interface Subject {
  readonly rules: Rules;
  readonly beam: Beam | null;
}

export interface Checkpoint extends Keeper {
  /** Whether the file holds the latest snapshot. */
  isCurrent: boolean;
}

/** An entry's key names a set of codes, and neither the guesses that are allowed nor the beam. */
function sealOf({ rules, beam }: Subject, cacheBytes: number, entries: string): string {
  const { pegs, symbols, repeats, maxGuesses } = rules;
  const fields = [
    pegs,
    symbols,
    repeats,
    maxGuesses,
    beam?.width,
    beam?.exact,
    cacheBytes,
    entries,
  ];
  return createHash("sha256").update(fields.join(" ")).digest("hex");
}

function parseCheckpoint(text: string, subject: Subject): Snapshot | string {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return "is cut off, or is no checkpoint";
  }
  if (!isRecord(file) || file.kind !== "checkpoint") return "is no checkpoint";
  if (file.version !== 1 && file.version !== 2) return "is not of format version 1 or 2";
  const { cacheBytes, entries } = file;
  const rules = parseStoredRules(file.rules);
  if (!rules.ok || typeof cacheBytes !== "number" || typeof entries !== "string")
    return "is damaged";
  if (!isDeepStrictEqual(rules.value, subject.rules)) {
    return `is a checkpoint of other rules (${summarize(rules.value)})`;
  }
  if (!isDeepStrictEqual(file.beam, subject.beam)) {
    return "is a checkpoint of another --strategy, --width or --exact";
  }
  const bytes = new Uint8Array(Buffer.from(entries, "base64"));
  const snapshot = { cacheBytes, entries: new Uint32Array(bytes.buffer, 0, bytes.length >> 2) };
  const isBound =
    file.version === 1
      ? !isRefuted(subject.rules, subject.beam, snapshot)
      : file.seal === sealOf(subject, cacheBytes, entries);
  return isBound ? snapshot : "was changed or damaged: its bounds are not of its rules and beam";
}

/** Reads the file if it is there. One that does not suit is refused, and never replaced. */
export async function openCheckpoint(file: string, subject: Subject): Promise<Checkpoint> {
  const text = existsSync(file) ? await readText(file, "a checkpoint", MOST_BYTES) : "";
  const kept = text === "" ? undefined : parseCheckpoint(text, subject);
  if (typeof kept === "string") throw new UsageError(`${nameOf(file)} ${kept}. Name another file.`);

  if (kept) console.error(`Going on from ${nameOf(file)}.`);
  const checkpoint: Checkpoint = {
    kept,
    isCurrent: true,
    keep({ cacheBytes, entries: { buffer, byteOffset, byteLength } }: Snapshot): void {
      const entries = Buffer.from(buffer, byteOffset, byteLength).toString("base64");
      const seal = sealOf(subject, cacheBytes, entries);
      const content = { version: 2, kind: "checkpoint", ...subject, cacheBytes, seal, entries };
      try {
        writeText(file, `${JSON.stringify(content)}\n`);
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
