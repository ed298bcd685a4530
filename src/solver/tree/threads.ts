import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { MOST_THREADS } from "../../rules/limits.js";
import type { Job } from "./job.js";

export function allCores(): number {
  return Math.min(MOST_THREADS, availableParallelism());
}

/**
 * Gives the whole job to a worker for each region; kernel/memory/claims.ts tells how they share it. All
 * would write the same plan, so the first one counts.
 */
export async function planOnThreads(job: Job, signal?: AbortSignal): Promise<Int32Array> {
  const script = new URL("./worker.js", import.meta.url);
  const workers = Array.from(
    { length: job.workspace.regions - 1 },
    // The host's own flags, such as --input-type or a loader, are not meant for this script.
    (_, index) => new Worker(script, { workerData: { job, region: index + 1 }, execArgv: [] }),
  );
  try {
    // One wait listens to the signal for all, as Node warns of more than ten listeners.
    const [plan] = await Promise.race(
      workers.map((worker, index) => once(worker, "message", index === 0 ? { signal } : {})),
    );
    return plan;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
