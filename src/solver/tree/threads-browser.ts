// What stands in for threads.ts in a browser, where memory cannot be shared without special headers.
import { unlessOutOfWork } from "../engine/engine.js";
import type { Job } from "./job.js";
import { engineFor } from "./job.js";

export function allCores(): number {
  return 1;
}

/** Works in turns, between which the page can draw and abort. The cache carries the progress. */
export async function planOnThreads(job: Job, signal?: AbortSignal): Promise<Int32Array> {
  for (let workBudget = 2_000_000; ; workBudget *= 1.2) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const plan = unlessOutOfWork(() => engineFor(job, 1, workBudget).plan(job.first));
    if (plan) return plan;
  }
}
