// Builds and tests the programs of a class, on all cores.
import { availableParallelism } from "node:os";
import { countCodes } from "../../rules/rules.js";
import type { Match } from "../match.js";
import type { Placing } from "../standings.js";
import { rank } from "../standings.js";
import { checkBreaker } from "./breaker.js";
import type { Outcome, Task } from "./findings.js";
import { checkMaker } from "./maker.js";
import { Run } from "./run.js";

const LEAST_BUILD_MS = 120_000;

export interface Program {
  readonly name: string;
  readonly folder: string;
}

type Figures = Pick<Placing, "rank" | "total" | "average" | "worst" | "forfeits" | "histogram">;

export interface Report extends Outcome, Partial<Figures> {
  readonly name: string;
  readonly verdict: "pass" | "fail" | "unreadable";
}

async function checkOne(
  task: Task,
  folder: string,
  onGame: () => void,
): Promise<Outcome & { match?: Match }> {
  if (task.build !== undefined) {
    const build = new Run(task.build, folder, Math.max(LEAST_BUILD_MS, task.timeoutMs), true);
    const { state } = await build.ask().finally(() => build.stop());
    if (state !== "exit")
      return {
        games: 0,
        findings: [{ kind: "build", what: "build", transcript: build.transcript }],
      };
  }
  return (task.role === "maker" ? checkMaker : checkBreaker)(task, folder, onGame);
}

/** Codemakers keep their order, and codebreakers come best first. */
export async function checkAll(
  task: Task,
  programs: readonly Program[],
  onProgress?: (done: number, games: number) => void,
): Promise<Report[]> {
  const outcomes: (Outcome & { match?: Match })[] = [];
  let [next, done, games] = [0, 0, 0];
  async function work(): Promise<void> {
    for (let at = next++; at < programs.length; at = next++) {
      outcomes[at] = await checkOne(task, programs[at]?.folder ?? "", () =>
        onProgress?.(done, ++games),
      );
      onProgress?.(++done, games);
    }
  }
  // One more than there are cores, as each spends some of its time waiting to be looked at.
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, work));

  const reports = outcomes.map(({ match, ...outcome }, at): Report => {
    const verdict = outcome.unreadable
      ? "unreadable"
      : outcome.findings.length > 0
        ? "fail"
        : "pass";
    return { name: programs[at]?.name ?? "", verdict, ...outcome };
  });
  if (task.role === "maker") return reports;
  const { rules, seed, games: sample = Infinity } = task;
  const run = {
    rules,
    seed,
    sample: sample < countCodes(rules, "secret") ? sample : null,
    optimum: null,
  };
  const results = outcomes.map(({ match = { found: [], played: 0 } }, at) => ({
    ...match,
    name: `${at}`,
    ms: 0,
  }));
  return rank(run, results).players.map(
    ({ name, rank, total, average, worst, forfeits, histogram }) => ({
      ...(reports[Number(name)] as Report),
      ...{ rank, total, average, worst, forfeits, histogram },
    }),
  );
}
