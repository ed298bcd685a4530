// The file of `solve --checkpoint`. docs/formats.md describes the format.
import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Parsed } from "../rules/problem.js";
import { accept, attempt, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { areSameRules } from "../rules/rules.js";
import type { Beam, Snapshot } from "../rules/strategy.js";
import { readRules, readVersioned, shaped } from "./json.js";

/** What the bounds in a checkpoint are about. They hold for any --from, --first and --below. */
export interface Subject {
  readonly rules: Rules;
  readonly beam: Beam | null;
  readonly consistent?: true;
}

const CHECKPOINT = v.object({
  version: v.number(),
  kind: v.literal("checkpoint"),
  rules: v.unknown(),
  beam: v.nullable(v.object({ width: v.number(), exact: v.number() })),
  consistent: v.optional(v.literal(true)),
  cacheBytes: v.number(),
  seal: v.optional(v.string()),
  entries: v.string(),
});

/** An entry's key names a set of codes, and neither the guesses that are allowed nor the beam. */
function checksumOf(
  { rules, beam, consistent }: Subject,
  cacheBytes: number,
  entries: string,
): string {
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
  return createHash("sha256")
    .update(fields.join(" ") + (consistent ? " consistent" : ""))
    .digest("hex");
}

export function makeCheckpoint(subject: Subject, { cacheBytes, entries: words }: Snapshot): string {
  const entries = Buffer.from(words.buffer, words.byteOffset, words.byteLength).toString("base64");
  const seal = checksumOf(subject, cacheBytes, entries);
  return `${JSON.stringify({ version: 2, kind: "checkpoint", ...subject, cacheBytes, seal, entries })}\n`;
}

/** Version 1 has no checksum, so `isRefuted` is asked about its bounds. */
export function parseCheckpoint(
  text: string,
  subject: Subject,
  isRefuted: (snapshot: Snapshot) => boolean,
): Parsed<Snapshot> {
  const file = attempt(() => {
    const fields = shaped(CHECKPOINT, readVersioned(text, "checkpoint", 2));
    return { ...fields, rules: readRules(fields.rules) };
  });
  if (!file.ok) return file;
  const { version, rules, beam, cacheBytes, seal, entries } = file.value;
  if (!areSameRules(rules, subject.rules)) return refuse({ code: "other-rules", rules });
  if (
    file.value.consistent !== subject.consistent ||
    beam?.width !== subject.beam?.width ||
    beam?.exact !== subject.beam?.exact
  ) {
    return refuse({ code: "other-beam" });
  }
  const bytes = new Uint8Array(Buffer.from(entries, "base64"));
  const snapshot = { cacheBytes, entries: new Uint32Array(bytes.buffer, 0, bytes.length >> 2) };
  const isOwn =
    version === 1 ? !isRefuted(snapshot) : seal === checksumOf(subject, cacheBytes, entries);
  return isOwn ? accept(snapshot) : refuse({ code: "foreign-bounds" });
}
