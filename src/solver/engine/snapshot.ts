// The part of the cache that is worth keeping between runs. A search that starts from it runs
// through what was done before in moments. The layout of an entry is in kernel/memory/cache.ts.
import type { Snapshot } from "../../rules/strategy.js";
import type { Workspace } from "./workspace.js";
import { cacheOf } from "./workspace.js";

/** Sets of under 23 codes are cheap to solve again. */
const LEAST_WORTH = 10;
const MOST_ENTRIES = 2_000_000;
/** An entry's number in the cache, and then its four words. */
const ENTRY_WORDS = 5;

function worthAt(cache: Uint32Array, at: number): number {
  return (cache[at + 1]! >>> 9) & 31;
}

/** Workers may write meanwhile: an entry that is torn fails its check, and counts as absent. */
export function takeSnapshot(workspace: Workspace): Snapshot {
  const cache = cacheOf(workspace);
  const counts = new Uint32Array(32);
  for (let at = 0; at < cache.length; at += 4) counts[worthAt(cache, at)]!++;
  let least = 32;
  let count = 0;
  while (least > LEAST_WORTH && count + counts[least - 1]! <= MOST_ENTRIES)
    count += counts[--least]!;

  const entries = new Uint32Array(ENTRY_WORDS * count);
  let end = 0;
  for (let at = 0; at < cache.length && end < entries.length; at += 4) {
    if (worthAt(cache, at) < least) continue;
    entries[end] = at / 4;
    entries.set(cache.subarray(at, at + 4), end + 1);
    end += ENTRY_WORDS;
  }
  return { cacheBytes: workspace.cacheBytes, entries: entries.subarray(0, end) };
}

export function restoreSnapshot(workspace: Workspace, { entries }: Snapshot): void {
  const cache = cacheOf(workspace);
  for (let at = 0; at + ENTRY_WORDS <= entries.length; at += ENTRY_WORDS) {
    const place = 4 * entries[at]!;
    if (place < cache.length) cache.set(entries.subarray(at + 1, at + ENTRY_WORDS), place);
  }
}

/** Whether an entry of the snapshot and the cache's own for that set cannot both be true. */
export function contradicts(workspace: Workspace, { entries }: Snapshot): boolean {
  const cache = cacheOf(workspace);
  const read = (words: Uint32Array, at: number): { key: string; lower: number; upper: number } => {
    const [low = 0, high = 0, checkLow = 0, checkHigh = 0] = words.subarray(at, at + 4);
    const key = `${low ^ checkLow} ${high ^ checkHigh} ${high >>> 14}`;
    return { key, lower: low & 0xfffff, upper: (low >>> 20) | ((high & 255) << 12) };
  };
  for (let at = 0; at + ENTRY_WORDS <= entries.length; at += ENTRY_WORDS) {
    const bucket = 4 * (entries[at]! & ~3);
    for (let place = bucket; place < bucket + 16 && cache[place]; place += 4) {
      const [fresh, kept] = [read(cache, place), read(entries, at + 1)];
      if (fresh.key === kept.key && (fresh.upper < kept.lower || kept.upper < fresh.lower))
        return true;
    }
  }
  return false;
}
