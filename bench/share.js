// Proves each finding of proofs/super again, to weigh those that the second prover has confirmed by their work.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { printHeader, printRow, timed } from "./process.js";
import { buildProver, PROVER } from "./prover.js";
import { source } from "./source.js";

const FOLDER = "proofs/super";

/** `only` is a pattern for the jobs' names, so that several processes can share them. */
export async function benchShare(only = "") {
  const [{ parseJobFile, parseProofGoal }, { claimsOf }, { runJob }] = await Promise.all(
    ["formats/proof-file", "solver/tree/proof-claims", "solver/tree/proof-job"].map(source),
  );
  const textOf = (file) => readFileSync(join(FOLDER, file), "utf8");
  const goal = parseProofGoal(textOf("proof.json")).value;
  buildProver();
  const { stdout, status } = timed(PROVER, ["confirm", FOLDER, "audit/confirmed/super.txt", "0"]);
  // Only with these two has it listed the open findings. Without the list, all would count as confirmed.
  if (status !== 0 && status !== 3)
    throw new Error("The second prover, which needs g++, gave no report.");
  const names = readdirSync(FOLDER).flatMap((file) => /^job-(\w+)\.json$/.exec(file)?.[1] ?? []);
  let [all, twice] = [0, 0];
  printHeader("job", "finding", "work", "proved twice");
  for (const name of names.filter((other) => other.match(only))) {
    const job = parseJobFile(textOf(`job-${name}.json`), goal).value;
    for (const [index, finding] of job.findings.entries()) {
      const [claim] = claimsOf({ ...job, findings: [finding] });
      if (!claim?.below) continue;
      const { findings, work } = runJob({ ...job, tasks: [claim], workBudget: 1e15 });
      if (findings[0].lower !== claim.below) throw new Error(`${name}: finding ${index} is false`);
      const isTwice = !stdout.includes(`open: job ${name}, finding ${index}\n`);
      all += work;
      twice += isTwice ? work : 0;
      printRow(name, index, work, isTwice ? "yes" : "no");
    }
  }
  console.log(`${((100 * twice) / all).toFixed(1)}% of the work, ${all}, was proved twice.`);
}
