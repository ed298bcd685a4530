// The one way to read a file, and the words for what goes wrong with one.
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { UsageError } from "../rules/parsed.js";
import { printable } from "../rules/text.js";

export function nameOf(file: string): string {
  return file === "-" ? "stdin" : printable(file);
}

/** "no such file or directory", without the code and the call that Node adds. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

let decoder: typeof import("@exodus/bytes/encoding-lite.js") | undefined;

/** UTF-16 if a byte order mark says so, and else UTF-8, in which a stray byte becomes U+FFFD. */
export async function decode(bytes: Uint8Array): Promise<string> {
  decoder ??= await import("@exodus/bytes/encoding-lite.js");
  return decoder.legacyHookDecode(bytes);
}

/** The text of a file, or of stdin for `-`. It stops reading once the limit is passed. */
export async function readText(file: string, kind: string, mostBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      bytes += chunk.length;
      if (bytes > mostBytes) throw new Error(`${kind} is limited to ${mostBytes / 2 ** 20} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(`cannot read ${nameOf(file)}: ${causeOf(error)}.`);
  }
  const text = await decode(Buffer.concat(chunks));
  if (!text.includes("\0")) return text;
  throw new UsageError(`${nameOf(file)} is not plain text. Save it as text or CSV, in UTF-8.`);
}

/** Puts the file's name before the message of a UsageError that `parse` throws. */
export function inFile<T>(file: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${nameOf(file)}: ${error.message}`) : error;
  }
}
