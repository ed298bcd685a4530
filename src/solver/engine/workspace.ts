// The kernel's memory: claims, the ledger, counters and the cache, which all threads share, and then a
// region for each thread. Pages that are never touched take no room.
import { ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes, mayRepeat } from "../../rules/rules.js";
import { kernelModule } from "./kernel-module.js";

export const CLAIMS = 4096;
const COUNTERS = 32768;
export const CACHE = 65536;
const PAGE = 65536;
const MB = 2 ** 20;
/** Addresses stay positive as 32-bit integers. */
const MOST_BYTES = 2040 * MB;

/** A search needs the tables. A heuristic is only faster with them, and gets them up to this size. */
const MOST_SPARE_TABLES = 64 * MB;

/** It can be posted to a worker. */
export interface Workspace {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly cacheBytes: number;
  readonly regionBytes: number;
  readonly regions: number;
  /** Whether a region has room for the tables of a survey. */
  readonly hasTables: boolean;
}

export interface Needs {
  readonly isSearch: boolean;
  readonly cacheBytes: number;
  /** As many as fit are made. */
  readonly regions: number;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.floor(value)));
}

/**
 * The garbage collector does not count shared memory, so one search after another would fill the
 * computer. It does count a plain buffer, which is never touched and lives as long as the memory.
 */
const ballast = new WeakMap<WebAssembly.Memory, ArrayBuffer>();

/** Node reserves 10 GB of addresses for any WebAssembly memory, to spare it checks of bounds. */
function allocate(pages: number): WebAssembly.Memory {
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    ballast.set(memory, new ArrayBuffer((pages * PAGE) / 4));
    return memory;
  } catch {
    throw new ProblemError({ code: "no-memory" });
  }
}

function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

/** A region's bytes but for its tables, and the bytes of those. */
function bytesFor(rules: Rules, isSearch: boolean): { own: number; tables: number } {
  const { pegs } = rules;
  const [guesses, colors] = [countCodes(rules, "guess"), rules.symbols.length];
  const repeats = mayRepeat(rules, "guess");
  const pool = repeats ? colors + pegs - 1 : colors;
  const multisets = Math.ceil(factorial(pool) / factorial(pegs) / factorial(pool - pegs));
  const lanes = guesses + 15 * multisets;
  // These are the tables of kernel/simd/multisets.ts and split-tables.ts.
  const shares = (multisets + 64) ** 2 * (1 + pegs / 2);
  const shapeLanes = (repeats ? Math.min(guesses, pegs ** pegs) : factorial(pegs)) + 16 * 2 ** pegs;
  const splits = 2 * Math.min(colors, pegs + 1) ** Math.ceil(pegs / 2) * shapeLanes;
  // Each level of a search holds a list of guesses, with a byte for each answer to each.
  const own = isSearch ? 12 * MB + 1200 * guesses : 6 * MB + 240 * guesses + 16 * lanes;
  return { own, tables: shares + splits };
}

export function createWorkspace(rules: Rules, needs: Needs): Workspace {
  const cacheBytes = 2 ** Math.ceil(Math.log2(clamp(needs.cacheBytes, MB, 512 * MB)));
  const { own, tables } = bytesFor(rules, needs.isSearch);
  const hasTables = needs.isSearch || tables <= MOST_SPARE_TABLES;
  const regionBytes = Math.ceil((own + (hasTables ? tables : 0)) / PAGE) * PAGE;
  const regions = clamp((MOST_BYTES - cacheBytes) / regionBytes, 1, needs.regions);
  const pages = (CACHE + cacheBytes + regions * regionBytes) / PAGE;
  const memory = allocate(pages);
  return { module: kernelModule(), memory, cacheBytes, regionBytes, regions, hasTables };
}

export function regionStart(workspace: Workspace, region: number): number {
  return CACHE + workspace.cacheBytes + region * workspace.regionBytes;
}

/** A cache line for each region, so that counting does not slow the other threads. */
export function countersOf(region: number): number {
  return COUNTERS + 64 * region;
}

/** The sums over all threads. Work that two of them did at once counts twice. */
export function readCounters(workspace: Workspace): { nodes: number; placed: number } {
  const sums = { nodes: 0, placed: 0 };
  for (let region = 0; region < workspace.regions; region++) {
    const counters = new Float64Array(workspace.memory.buffer, countersOf(region), 2);
    sums.nodes += counters[0]!;
    sums.placed += counters[1]!;
  }
  return sums;
}

export function cacheOf(workspace: Workspace): Uint32Array {
  return new Uint32Array(workspace.memory.buffer, CACHE, workspace.cacheBytes / 4);
}
