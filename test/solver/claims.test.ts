import fc from "fast-check";
import { expect, test } from "vitest";
import { makeJobFile, parseJobFile } from "../../src/formats/proof-file.js";
import { score } from "../../src/rules/answer.js";
import { claimsOf, isConfirmed } from "../../src/solver/tree/proof-claims.js";
import { runJob } from "../../src/solver/tree/proof-job.js";
import { nextRound } from "../../src/solver/tree/proof-round.js";
import { ProofState } from "../../src/solver/tree/proof-state.js";
import { plainSearch } from "../support/plain-search.js";
import { anyCode, plainFitting, rulesFrom } from "../support/rules.js";

const rules = rulesFrom("--pegs 3 --colors 5");
const OPTIMUM = 451;

function proofWith(workBudget) {
  const done = [];
  for (let round = [[]]; round.length > 0; round = nextRound(new ProofState({ rules }, done), 3)) {
    done.push(...round.map((tasks) => runJob({ rules, tasks, workBudget })));
  }
  return done;
}

/** Findings of every kind: with little work, tasks get stuck. */
const jobs = [300, 3000].flatMap(proofWith);
const findings = jobs.flatMap((job) => job.findings.map((finding) => ({ job, finding })));

const guess = anyCode(rules).map(String);
const total = fc.oneof(
  fc.integer({ min: OPTIMUM - 2, max: OPTIMUM + 9 }),
  fc.nat(200),
  fc.constantFrom(-1, 0.5, 1e6, 2 ** 32 + 1),
);
const row = fc
  .tuple(anyCode(rules), anyCode(rules))
  .map(([one, other]) => ({ guess: one, answer: score(other, one) }));
const perhaps = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const some = (fields) => fc.record(fields, { requiredKeys: [] });

const forgery = fc.record({
  source: fc.constantFrom(...findings),
  task: some({
    rows: fc.array(row, { maxLength: 2 }),
    guesses: perhaps(fc.tuple(guess, guess)),
    below: total,
  }),
  finding: some({
    task: fc.constantFrom(0, 0, 0, 1, -1),
    lower: total,
    through: perhaps(fc.oneof(guess, fc.constantFrom("", "EEE", "ZZZ", "ab"))),
    stuck: perhaps(fc.oneof(fc.constant(""), guess)),
    tree: perhaps(fc.constantFrom(...findings.flatMap(({ finding }) => finding.tree ?? []))),
  }),
});

test("the proof is whole, and each of its jobs is confirmed", () => {
  expect(new ProofState({ rules }, jobs).root).toMatchObject({ lower: OPTIMUM, upper: OPTIMUM });
  expect(jobs.map(isConfirmed)).not.toContain(false);
  expect(findings.some(({ finding }) => finding.stuck !== undefined)).toBe(true);
});

test("a finding changed in any field is refused, or fails its rerun, or is still true", () => {
  const plain = plainSearch(rules);
  const outcomes = new Set();
  fc.assert(
    fc.property(forgery, ({ source, task, finding }) => {
      const file = makeJobFile({
        ...source.job,
        tasks: [{ ...source.job.tasks[source.finding.task], ...task }],
        findings: [{ ...source.finding, task: 0, ...finding }],
      });
      const job = parseJobFile(file, { rules });
      const outcome = !job.ok ? "refused" : isConfirmed(job.value) ? "true" : "failed";
      outcomes.add(outcome);
      if (outcome !== "true") return;
      for (const { rows, guesses, below } of claimsOf(job.value)) {
        if (!guesses && rows.length > 0)
          expect(plain.least(plainFitting(rules, rows))).toBeGreaterThanOrEqual(below);
      }
      // Alone it would lift the bound, and beside the true findings it would clash with them.
      expect(new ProofState({ rules }, [job.value]).root.lower).toBeLessThanOrEqual(OPTIMUM);
      const { lower, upper } = new ProofState({ rules }, [...jobs, job.value]).root;
      expect([lower, upper]).toEqual([OPTIMUM, OPTIMUM]);
    }),
    {
      numRuns: 400,
      examples: [
        [
          {
            source: findings[0],
            task: { rows: [], guesses: undefined, below: OPTIMUM + 5 },
            finding: { lower: OPTIMUM + 5, stuck: "", tree: undefined, through: undefined },
          },
        ],
      ],
    },
  );
  expect([...outcomes].sort()).toEqual(["failed", "refused", "true"]);
});

test.each(["AAB 1,0,AAC 0,1", "AAB 1,0 x", "aab 1,0", "AAB 01,0", "AAB 1 0", "AAB 2,1", "AAZ 1,0"])(
  "the row %j is refused",
  (text) => {
    const file = JSON.parse(makeJobFile({ rules, workBudget: 1, tasks: [] }));
    file.tasks.push({ rows: [text], below: 9 });
    expect(parseJobFile(JSON.stringify(file), { rules }).problem).toMatchObject({
      code: "bad-field",
      field: "tasks.0.rows.0",
    });
  },
);
