import { countCodes } from "../../rules/rules.js";
import type { Code } from "../codes/code.js";
import type { Engine } from "../engine/engine.js";
import { tallyOfPlan } from "../engine/plan.js";
import { createWorkspace, readCounters } from "../engine/workspace.js";
import type { Job } from "./job.js";
import { engineFor } from "./job.js";
import type { Progress } from "./options.js";

/** A search finds its first whole strategy late, so a heuristic one stands in until then. */
function greedyTotal(job: Job, first: Code | undefined): number {
  const guesses = countCodes(job.rules, "guess");
  const needs = { guesses, isSearch: false, cacheBytes: 0, regions: 1 };
  const workspace = createWorkspace(needs);
  const engine = engineFor({ ...job, method: { kind: "greedy", metric: "promise" }, workspace }, 0);
  const { total, worst } = tallyOfPlan(engine.plan(first));
  return worst <= (job.rules.maxGuesses ?? worst) ? total : Number.POSITIVE_INFINITY;
}

/** Watches a job from the main thread, through the memory that it shares with the workers. */
export class Observer {
  private view: { engine: Engine; openings: Code[]; greedy: number } | undefined;

  constructor(private readonly job: Job) {}

  look(): Progress {
    const { rules, method, workspace, first, below = Number.POSITIVE_INFINITY } = this.job;
    const { nodes, placed } = readCounters(workspace);
    if (method.kind !== "search") {
      return { nodes, share: Math.min(1, placed / countCodes(rules, "secret")) };
    }
    if (!this.view) {
      const engine = engineFor(this.job, 0);
      const openings = first === undefined ? engine.openings() : [first];
      const greedy = method.beam ? Number.POSITIVE_INFINITY : greedyTotal(this.job, openings[0]);
      this.view = { engine, openings, greedy };
    }
    const { engine, openings, greedy } = this.view;
    const bounds = openings.map((opening) => engine.boundsAfter(opening));
    const upper = Math.min(greedy, ...bounds.map((bound) => bound.upper));
    const lower = Math.min(...bounds.map((bound) => bound.lower));
    return {
      nodes,
      lower: !method.beam && Number.isFinite(lower) ? lower : undefined,
      upper: Number.isFinite(upper) ? upper : undefined,
      openings: bounds.filter((bound) => bound.lower < Math.min(upper, below)).length,
    };
  }
}
