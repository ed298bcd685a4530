import type { Code } from "../codes/code.js";
import type { Engine } from "../engine/engine.js";
import { tallyOfPlan, treeOfPlan } from "../engine/plan.js";
import { createWorkspace, readCounters } from "../engine/workspace.js";
import type { Job } from "./job.js";
import { engineFor } from "./job.js";
import type { Progress, TreeOptions } from "./options.js";

/** Watches a job from the main thread, through the memory that it shares with the workers. */
export class Observer {
  private view: { engine: Engine; openings: Code[] } | undefined;
  private bestTotal = Number.POSITIVE_INFINITY;

  constructor(
    private readonly job: Job,
    private readonly onBest?: TreeOptions["onBest"],
  ) {}

  look(): Progress {
    const { method, workspace, codes, below = Number.POSITIVE_INFINITY } = this.job;
    const { nodes, placed } = readCounters(workspace);
    if (method.kind === "feasible") return { nodes };
    if (method.kind !== "search") return { nodes, share: Math.min(1, placed / codes.length) };
    const { engine, openings } = this.open();
    const bounds = openings.map((opening) => engine.boundsAfter(opening));
    const upper = Math.min(this.bestTotal, ...bounds.map((bound) => bound.upper));
    // Openings that cannot get under `below` are not among them.
    const lower = Math.min(below, ...bounds.map((bound) => bound.lower));
    return {
      nodes,
      lower: !method.beam && Number.isFinite(lower) ? lower : undefined,
      upper: Number.isFinite(upper) ? upper : undefined,
      openings: bounds.filter((bound) => bound.lower < Math.min(upper, below)).length,
    };
  }

  /** Makes a whole strategy of what the search knows so far. */
  draft(): void {
    this.offer(this.open().engine.plan(this.job.first, "draft"));
  }

  offer(plan: Int32Array): void {
    const { total, worst } = tallyOfPlan(plan);
    if (total >= this.bestTotal || worst > (this.job.guessesLeft ?? worst)) return;
    this.bestTotal = total;
    this.onBest?.({ total, tree: treeOfPlan(this.job.rules, plan) });
  }

  private open(): { engine: Engine; openings: Code[] } {
    if (this.view) return this.view;
    const { job } = this;
    const engine = engineFor(job, 0);
    this.view = { engine, openings: job.first === undefined ? engine.openings() : [job.first] };
    // A search finds its first whole strategy late, so a heuristic one stands in until then.
    const workspace = createWorkspace(job.rules, {
      isSearch: false,
      cacheBytes: 0,
      regions: 1,
    });
    const method = { kind: "greedy", metric: "promise" } as const;
    this.offer(engineFor({ ...job, method, workspace }, 0).plan(this.view.openings[0]));
    return this.view;
  }
}
