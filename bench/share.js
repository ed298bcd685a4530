// The share of the work on super's findings that the second prover has confirmed, and the time that it needs for the rest.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { printHeader, printRow, timed } from "./process.js";
import { buildProver, PROVER } from "./prover.js";
import { source } from "./source.js";

const FOLDER = "proofs/super";
const LOG = "audit/confirmed/super.txt";
/** A line holds a job, the index of a finding, and the solver's work on that finding alone. */
const WEIGHTS = "audit/confirmed/super-work.txt";
/** The open findings are hard, so only lines of the log that took this long set the prover's pace. */
const LEAST_SECONDS = 60;

const [{ parseJobFile, parseProofGoal }, { rowText }, { claimsOf }, { runJob }] = await Promise.all(
  ["formats/proof-file", "rules/proof", "solver/tree/proof-claims", "solver/tree/proof-job"].map(
    source,
  ),
);

/** Those that claim something. */
function readFindings() {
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

function workToProve(job, claim) {
  const { findings, work } = runJob({ ...job, tasks: [claim], workBudget: 1e15 });
  if (findings[0].lower !== claim.below) throw new Error(`False: ${JSON.stringify(claim)}`);
  return work;
}

/** It proves the finding again if the file has no line for it. */
function workOn({ name, index, job, claim }) {
  const kept = readFileSync(WEIGHTS, "utf8").match(new RegExp(`^${name} ${index} (\\d+)`, "m"));
  if (kept) return Number(kept[1]);
  const work = workToProve(job, claim);
  appendFileSync(WEIGHTS, `${name} ${index} ${work}\n`);
  return work;
}

/** The prover's seconds for a unit of the solver's work, on the same claims. */
function measurePace(findings) {
  let [allSeconds, allWork] = [0, 0];
  printHeader("rows", "guesses", "the prover's seconds", "the solver's work");
  for (const line of readFileSync(LOG, "utf8").trim().split("\n")) {
    const [, place, run, lower, seconds] = line.split(" | ");
    if (lower === "0" || Number(seconds) < LEAST_SECONDS) continue;
    const { job, claim } = findings.find(
      (finding) => finding.claim.rows.map(rowText).join("; ") === place,
    );
    const guesses = run === "all" ? undefined : run.split(" ");
    const work = workToProve(job, { rows: claim.rows, guesses, below: Number(lower) });
    printRow(place, run, seconds, work.toExponential(2));
    allSeconds += Number(seconds);
    allWork += work;
  }
  return allSeconds / allWork;
}

export function benchShare() {
  buildProver();
  const { stdout, status } = timed(PROVER, ["confirm", FOLDER, LOG, "0"]);
  // Only with these two has it listed the open findings. Without the list, all would count as confirmed.
  if (status !== 0 && status !== 3)
    throw new Error("The second prover, which needs g++, gave no report.");
  const isOpen = ({ name, index }) => stdout.includes(`open: job ${name}, finding ${index}\n`);
  const workOnAll = (findings) => findings.reduce((all, finding) => all + workOn(finding), 0);
  const all = readFindings();
  const whole = workOnAll(all);
  printHeader("findings", "number", "work", "share");
  for (const [title, findings] of [
    ["confirmed", all.filter((finding) => !isOpen(finding))],
    ["open", all.filter(isOpen)],
  ]) {
    const work = workOnAll(findings);
    printRow(
      title,
      findings.length,
      work.toExponential(2),
      `${((100 * work) / whole).toFixed(1)}%`,
    );
  }
  const hours = (measurePace(all) * workOnAll(all.filter(isOpen))) / 3600;
  console.log(`\nAt that pace the open findings take the prover ${hours.toFixed(0)} core-hours.`);
}
