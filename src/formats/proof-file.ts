// The files in a proof's folder. docs/formats.md describes them.
import { createHash } from "node:crypto";
import * as v from "valibot";
import manifest from "../../package.json" with { type: "json" };
import type { Row } from "../rules/answer.js";
import { MOST_TOTAL } from "../rules/limits.js";
import { PegArray } from "../rules/pegs.js";
import type { Parsed } from "../rules/problem.js";
import { attempt, ProblemError } from "../rules/problem.js";
import type { ProofGoal, ProofJob } from "../rules/proof.js";
import { rowText } from "../rules/proof.js";
import { areSameRules } from "../rules/rules.js";
import type { StrategyNode } from "../rules/strategy.js";
import { makeBraces, readBraces } from "./braces.js";
import { COUNT, readPlainRow, readRules, readVersioned, requireFields, shaped } from "./json.js";

const TOTAL = v.pipe(COUNT, v.maxValue(MOST_TOTAL));

// A field that is not known may change what is claimed, so every object is held to its list.
const RULES_FIELDS = ["pegs", "symbols", "repeats", "maxGuesses"];
const GOAL_FIELDS = ["version", "kind", "rules", "strategy"];
const JOB_FIELDS = [
  ...GOAL_FIELDS,
  "by",
  "nodes",
  "work",
  "allowance",
  "tasks",
  "findings",
  "seal",
];

function closedObject<Entries extends v.ObjectEntries>(name: string, entries: Entries) {
  function isClosed(value: unknown): boolean {
    requireFields(value, Object.keys(entries), name);
    return true;
  }
  return v.pipe(v.unknown(), v.check(isClosed), v.object(entries));
}

/** The part that proof.json and a job's file have in common. */
function readGoal(file: unknown, kind: string, fields: readonly string[]): ProofGoal {
  requireFields(file, fields);
  const { rules, strategy } = shaped(
    v.object({
      kind: v.optional(v.literal(kind)),
      rules: v.unknown(),
      strategy: v.optional(v.literal("feasible")),
    }),
    file,
  );
  requireFields(rules, RULES_FIELDS, "rules");
  return { rules: readRules(rules), strategy };
}

/** A guess or a row has just one text, so two texts never name one position, and one never two. */
function readJob(goal: ProofGoal, file: unknown): ProofJob & { seal: string } {
  const { rules } = goal;
  function isGuess(text: string): boolean {
    const guess = PegArray.parse(rules, "guess", text);
    return guess.ok && String(guess.value) === text;
  }
  const hasGuesses = ({ guess, next = {} }: StrategyNode): boolean =>
    isGuess(guess) && Object.values(next).every(hasGuesses);
  function readRow(text: string): Row {
    const [guess = "", exact, partial] = text.split(/[ ,]/);
    return readPlainRow(rules, { guess, exact: Number(exact), partial: Number(partial) }, 0);
  }
  const GUESS = v.pipe(v.string(), v.check(isGuess));
  const ROW = v.pipe(
    v.string(),
    v.regex(/^\S+ \d+,\d+$/),
    v.check((text) => {
      const row = attempt(() => readRow(text));
      return row.ok && rowText(row.value) === text;
    }),
    v.transform(readRow),
  );
  const { tasks } = shaped(
    v.object({
      tasks: v.array(
        closedObject("tasks", {
          rows: v.array(ROW),
          guesses: v.optional(v.strictTuple([GUESS, GUESS])),
          below: TOTAL,
        }),
      ),
    }),
    file,
  );
  const FINDING = closedObject("findings", {
    task: v.pipe(COUNT, v.ltValue(tasks.length)),
    through: v.optional(GUESS),
    lower: TOTAL,
    stuck: v.optional(v.union([v.literal(""), GUESS])),
    tree: v.optional(v.pipe(v.string(), v.transform(readBraces), v.check(hasGuesses))),
  });
  const REST = v.object({
    allowance: COUNT,
    findings: v.optional(v.array(FINDING)),
    nodes: v.optional(COUNT),
    work: v.optional(COUNT),
    seal: v.string(),
  });
  const { allowance: workBudget, ...rest } = shaped(REST, file);
  return { ...goal, tasks, workBudget, ...rest };
}

/** The fields that matter, in a fixed order, whatever an editor has done to the file. */
function fieldsOf({ rules, strategy, workBudget, tasks, findings }: ProofJob): object {
  return {
    rules,
    strategy,
    allowance: workBudget,
    tasks: tasks.map(({ rows, guesses, below }) => ({ rows: rows.map(rowText), guesses, below })),
    findings: findings?.map(({ task, through, lower, stuck, tree }) => ({
      task,
      through,
      lower,
      stuck,
      tree: tree && makeBraces(tree),
    })),
  };
}

function checksumOf(job: ProofJob): string {
  return createHash("sha256")
    .update(JSON.stringify(fieldsOf(job)))
    .digest("hex");
}

/** It depends only on what is asked. */
export function jobName(job: ProofJob): string {
  return checksumOf({ ...job, findings: undefined }).slice(0, 12);
}

export function makeJobFile(job: ProofJob): string {
  const by = `${manifest.name} ${manifest.version}`;
  const { nodes, work } = job;
  return `${JSON.stringify({ version: 1, kind: "proof job", by, nodes, work, ...fieldsOf(job), seal: checksumOf(job) })}\n`;
}

export function parseJobFile(text: string, goal: ProofGoal): Parsed<ProofJob> {
  return attempt(() => {
    const file = readVersioned(text, "proof job");
    const { rules, strategy } = readGoal(file, "proof job", JOB_FIELDS);
    if (!areSameRules(rules, goal.rules)) throw new ProblemError({ code: "other-rules", rules });
    if (strategy !== goal.strategy)
      throw new ProblemError({ code: "bad-field", field: "strategy" });
    const { seal, ...job } = readJob(goal, file);
    if (checksumOf(job) !== seal) throw new ProblemError({ code: "wrong-checksum" });
    return job;
  });
}

export function makeProofGoal(goal: ProofGoal): string {
  return `${JSON.stringify({ version: 1, kind: "proof", ...goal })}\n`;
}

export function parseProofGoal(text: string): Parsed<ProofGoal> {
  return attempt(() => readGoal(readVersioned(text, "proof"), "proof", GOAL_FIELDS));
}
