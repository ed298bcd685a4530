// The one rule for a file that the user names as output: it is replaced only if it is empty, or is
// our own output of the same kind.
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import { fromFile, nameOf, UsageError } from "../errors.js";
import { readText } from "./read.js";
import { requireWritable, wouldReplace, writeText } from "./write.js";

export interface FileKind<T = unknown> {
  /** Such as "a checkpoint". */
  readonly name: string;
  /** No larger file is read, and so none is written. */
  readonly mostBytes: number;
  /** Refuses a text that must not be replaced. */
  read(text: string): Parsed<T>;
}

/** A kind of file that may always be replaced, once `isOwn` recognizes its text. */
export function plainKind(
  name: string,
  mostBytes: number,
  isOwn: (text: string) => boolean,
): FileKind<string> {
  return {
    name,
    mostBytes,
    read: (text) => (isOwn(text) ? accept(text) : refuse({ code: "foreign-file", kind: name })),
  };
}

/**
 * Returns what the file holds, if anything. Call it before long work too, so that a wrong name fails
 * at once.
 */
export async function requireReplaceable<T>(
  file: string,
  kind: FileKind<T>,
): Promise<T | undefined> {
  requireWritable(file);
  if (!wouldReplace(file)) return undefined;
  const text = await readText(file, () => [kind.name, kind.mostBytes]).catch(() => undefined);
  if (text?.trim() === "") return undefined;
  const held =
    text === undefined ? refuse({ code: "foreign-file", kind: kind.name }) : kind.read(text);
  return fromFile(file, held, " It is left as it is. Name another file.");
}

export async function replaceFile(file: string, kind: FileKind, text: string): Promise<void> {
  if (Buffer.byteLength(text) > kind.mostBytes)
    throw new UsageError(
      `cannot write ${nameOf(file)}: ${kind.name} is limited to ${kind.mostBytes / 2 ** 20} MB.`,
    );
  await requireReplaceable(file, kind);
  writeText(file, text);
}
