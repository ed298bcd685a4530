import { parentPort, workerData } from "node:worker_threads";
import type { Job } from "./job.js";
import { engineFor } from "./job.js";

const { job, region } = workerData as { job: Job; region: number };
const engine = engineFor(job, region);
engine.prepare(job.first);
parentPort?.postMessage(engine.plan(job.first));
