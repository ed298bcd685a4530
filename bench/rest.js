// The work that the proof for bulls with 5 digits still needs. Probes of its finished jobs show how far to trust that.
import { Prober } from "./probe.js";
import { printHeader, printRow, sum } from "./process.js";
import { source } from "./source.js";

const FOLDER = "proofs/bulls-5";
const PROBES = { job: 20, rest: 100 };
/** A smaller job is hardly split, so its probes would show little. */
const LEAST_WORK = 3e8;

const [{ ProofFolder }, { ProofState }, { rowText }] = await Promise.all(
  ["cli/system/proof-folder", "solver/tree/proof-state", "rules/proof"].map(source),
);

function printProbes(title, known, count, probe) {
  const works = Array.from({ length: count }, probe);
  const mean = sum(works) / count;
  const squares = sum(works.map((work) => (work - mean) ** 2));
  const error = Math.sqrt(squares / (count - 1) / count);
  const figures = [mean, error, Math.max(...works)].map((work) => work.toExponential(1));
  printRow(title, known?.toExponential(1) ?? "", count, ...figures);
}

export async function benchRest() {
  const folder = await ProofFolder.open(FOLDER, {}, false);
  const [jobs, start] = [await folder.loadJobs(), await folder.start()];
  printHeader("question", "work", "probes", "their mean", "its standard error", "the largest");

  const afresh = new ProofState(folder.goal, [], start);
  const parts = afresh.partsOf(afresh.root, afresh.guessesOf(afresh.root)[0].guess);
  for (const { tasks, work } of jobs.values()) {
    const [{ rows, guesses, below }] = tasks;
    if (work < LEAST_WORK || tasks.length > 1 || rows.length > 1 || guesses) continue;
    const part = parts.find((other) => rowText(other.rows[0]) === rowText(rows[0]));
    const prober = new Prober(afresh);
    printProbes(rowText(rows[0]), work, PROBES.job, () => prober.workOn(part, below));
  }

  const state = new ProofState(folder.goal, [...jobs.values()], start);
  const prober = new Prober(state);
  printProbes("the rest", undefined, PROBES.rest, () => prober.workOn(state.root));
}
