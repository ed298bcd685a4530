// The share of the work on super's findings that the second prover has confirmed.
import { appendFileSync, readFileSync } from "node:fs";
import { printHeader, printRow, sum, timed } from "./process.js";
import { buildProver, PROVER } from "./prover.js";
import { source } from "./source.js";

const FOLDER = "proofs/super";
const LOG = "audit/confirmed/super.txt";
/** A line holds a job, the index of a finding, and the solver's work on that finding alone. */
const WEIGHTS = "audit/confirmed/super-work.txt";

const [{ ProofFolder }, { claimsOf }, { runJob }] = await Promise.all(
  ["cli/system/proof-folder", "solver/tree/proof-claims", "solver/tree/proof-job"].map(source),
);

/** Those that claim something. */
async function readFindings() {
  const folder = await ProofFolder.open(FOLDER, {}, false);
  return [...(await folder.loadJobs())].flatMap(([name, job]) =>
    job.findings.flatMap((finding, index) => {
      const [claim] = claimsOf({ ...job, findings: [finding] });
      return claim?.below ? { name, index, job, claim } : [];
    }),
  );
}

function workToProve(job, claim) {
  const { findings, work } = runJob({ ...job, tasks: [claim], workBudget: 1e15 });
  if (findings[0].lower !== claim.below) throw new Error(`False: ${JSON.stringify(claim)}`);
  return work;
}

/** It proves the finding again if the weights have no line for it. */
function workOn({ name, index, job, claim }, weights) {
  const kept = weights.match(new RegExp(`^${name} ${index} (\\d+)`, "m"));
  if (kept) return Number(kept[1]);
  const work = workToProve(job, claim);
  appendFileSync(WEIGHTS, `${name} ${index} ${work}\n`);
  return work;
}

export async function benchShare() {
  buildProver();
  const { stdout, status } = timed(PROVER, ["confirm", FOLDER, LOG, "0"]);
  // Only with these two has it listed the open findings. Without the list, all would count as confirmed.
  if (status !== 0 && status !== 3)
    throw new Error("The second prover, which needs g++, gave no report.");
  const isOpen = ({ name, index }) => stdout.includes(`open: job ${name}, finding ${index}\n`);
  const all = await readFindings();
  // The folder skips a damaged job, whose work would then be missing from the share.
  if (!stdout.includes(` of ${all.length} findings `))
    throw new Error("The solver and the second prover count different findings.");
  const weights = readFileSync(WEIGHTS, "utf8");
  const worksOf = (findings) => findings.map((finding) => workOn(finding, weights));
  const confirmed = worksOf(all.filter((finding) => !isOpen(finding)));
  const open = worksOf(all.filter(isOpen));
  printHeader("findings", "number", "work", "share");
  for (const [title, works] of Object.entries({ confirmed, open })) {
    const share = (100 * sum(works)) / (sum(confirmed) + sum(open));
    printRow(title, works.length, sum(works).toExponential(2), `${share.toFixed(1)}%`);
  }
}
