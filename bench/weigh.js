// The solver's work on each finding of proofs/super. It is measured by proving the finding again, and kept in a file.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { source } from "./source.js";

export const FOLDER = "proofs/super";
/** A line holds a job, the index of a finding, its work and its seconds. */
const WEIGHTS = "audit/confirmed/super-work.txt";

const [{ parseJobFile, parseProofGoal }, { claimsOf }, { runJob }] = await Promise.all(
  ["formats/proof-file", "solver/tree/proof-claims", "solver/tree/proof-job"].map(source),
);

/** Those that claim something. */
export function readFindings() {
  const textOf = (file) => readFileSync(join(FOLDER, file), "utf8");
  const goal = parseProofGoal(textOf("proof.json")).value;
  const names = readdirSync(FOLDER).flatMap((file) => /^job-(\w+)\.json$/.exec(file)?.[1] ?? []);
  return names.flatMap((name) => {
    const job = parseJobFile(textOf(`job-${name}.json`), goal).value;
    return job.findings.flatMap((finding, index) => {
      const [claim] = claimsOf({ ...job, findings: [finding] });
      return claim?.below ? { name, index, job, claim } : [];
    });
  });
}

/** It proves the finding only if the file has no line for it. */
export function weigh({ name, index, job, claim }) {
  const lines = readFileSync(WEIGHTS, "utf8").split("\n");
  const kept = lines.find((line) => line.startsWith(`${name} ${index} `));
  if (kept) {
    const [work, seconds] = kept.split(" ").slice(2).map(Number);
    return { work, seconds };
  }
  const start = performance.now();
  const { findings, work } = runJob({ ...job, tasks: [claim], workBudget: 1e15 });
  if (findings[0].lower !== claim.below) throw new Error(`${name}: finding ${index} is false`);
  const seconds = (performance.now() - start) / 1000;
  appendFileSync(WEIGHTS, `${name} ${index} ${work} ${seconds.toFixed(1)}\n`);
  return { work, seconds };
}
