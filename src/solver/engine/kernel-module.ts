import base64 from "#kernel";

/** What kernel/index.ts exports. An address is a byte offset; a guess is an index into the list. */
export interface Kernel {
  useThread(
    region: number,
    regionBytes: number,
    cache: number,
    cacheBytes: number,
    claims: number,
    counters: number,
  ): void;
  useGuesses(
    pegs: number,
    colors: number,
    mayRepeat: boolean,
    list: number,
    count: number,
    hasTables: boolean,
  ): void;
  useMethod(
    kind: number,
    weights: number,
    bonus: number,
    error: number,
    takesMost: boolean,
    width: number,
    exact: number,
    isConsistent: boolean,
    isFewestWorst: boolean,
  ): void;
  useRoot(set: number, size: number, guessesLeft: number): void;
  useLimits(below: number, workBudget: number): void;
  workLeft(): number;
  reserve(bytes: number): number;
  mark(): number;
  release(place: number): void;
  rootFloor(): number;
  rootGuess(): number;
  rootCost(first: number): number;
  prepare(first: number): void;
  plan(first: number, to: number): number;
  draft(first: number, to: number): number;
  openings(to: number): number;
  boundsAfter(first: number, to: number): void;
}

/** Thrown out of the kernel when its work budget is used up. */
export class OutOfWork extends Error {}

let compiled: WebAssembly.Module | undefined;

export function kernelModule(): WebAssembly.Module {
  if (!compiled) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    compiled = new WebAssembly.Module(bytes);
  }
  return compiled;
}

export function startKernel(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel {
  const giveUp = (): never => {
    throw new OutOfWork();
  };
  const instance = new WebAssembly.Instance(module, { env: { memory }, thread: { giveUp } });
  return instance.exports as unknown as Kernel;
}
