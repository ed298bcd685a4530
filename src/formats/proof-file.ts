// The files in a proof's folder. docs/proof.md describes them.
import { createHash } from "node:crypto";
import * as v from "valibot";
import manifest from "../../package.json" with { type: "json" };
import type { Parsed } from "../rules/problem.js";
import { attempt, ProblemError } from "../rules/problem.js";
import type { ProofJob } from "../rules/proof.js";
import type { Rules } from "../rules/rules.js";
import { haveSameCodes } from "../rules/rules.js";
import { makeBraces, readBraces } from "./braces.js";
import { readRules, readVersioned, shaped } from "./json.js";

const JOB = v.object({
  rules: v.unknown(),
  allowance: v.number(),
  tasks: v.array(
    v.object({
      rows: v.array(v.string()),
      guesses: v.optional(v.tuple([v.string(), v.string()])),
      below: v.number(),
    }),
  ),
  findings: v.optional(
    v.array(
      v.object({
        task: v.number(),
        through: v.optional(v.string()),
        lower: v.number(),
        stuck: v.optional(v.string()),
        tree: v.optional(v.string()),
      }),
    ),
  ),
  seal: v.string(),
});

/** The fields that matter, in a fixed order, whatever an editor has done to the file. */
function fieldsOf({ rules, allowance, tasks, findings }: ProofJob): object {
  return {
    rules,
    allowance,
    tasks: tasks.map(({ rows, guesses, below }) => ({ rows, guesses, below })),
    findings: findings?.map(({ task, through, lower, stuck, tree }) => ({
      task,
      through,
      lower,
      stuck,
      tree: tree && makeBraces(tree),
    })),
  };
}

function sealOf(job: ProofJob): string {
  return createHash("sha256")
    .update(JSON.stringify(fieldsOf(job)))
    .digest("hex");
}

/** It depends only on what is asked. */
export function jobName(job: ProofJob): string {
  return sealOf({ ...job, findings: undefined }).slice(0, 12);
}

export function makeJobFile(job: ProofJob): string {
  const by = `${manifest.name} ${manifest.version}`;
  return `${JSON.stringify({ version: 1, kind: "proof job", by, ...fieldsOf(job), seal: sealOf(job) })}\n`;
}

export function parseJobFile(text: string, own: Rules): Parsed<ProofJob> {
  return attempt(() => {
    const file = shaped(JOB, readVersioned(text, "proof job"));
    const rules = readRules(file.rules);
    if (!haveSameCodes(rules, own) || rules.maxGuesses !== own.maxGuesses) {
      throw new ProblemError({ code: "other-rules", rules });
    }
    const findings = file.findings?.map(({ tree, ...rest }) => ({
      ...rest,
      tree: tree ? readBraces(tree) : undefined,
    }));
    const job = { rules, allowance: file.allowance, tasks: file.tasks, findings };
    if (sealOf(job) !== file.seal) throw new ProblemError({ code: "broken-seal" });
    return job;
  });
}

export function makeProofRules(rules: Rules): string {
  return `${JSON.stringify({ version: 1, kind: "proof", rules })}\n`;
}

export function parseProofRules(text: string): Parsed<Rules> {
  return attempt(() => readRules(shaped(v.looseObject({}), readVersioned(text, "proof")).rules));
}
