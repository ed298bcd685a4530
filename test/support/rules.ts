import { Command } from "commander";
import fc from "fast-check";
import { TERMINAL } from "../../src/cli/errors.js";
import { changedRules, rulesOf, withRulesFlags } from "../../src/cli/flags.js";
import { rowsOfProposal } from "../../src/formats/proposal.js";
import { readGameText } from "../../src/formats/text/game-text.js";
import { parseRowPart } from "../../src/formats/text/row-text.js";
import { fits, score } from "../../src/rules/answer.js";
import { PegArray } from "../../src/rules/pegs.js";
import { demand } from "../../src/rules/problem.js";
import { countCodes, PRESET_NAMES, parseRules, REPEATS } from "../../src/rules/rules.js";
import { describe } from "../../src/words/problems.js";

function flagsFrom(flags) {
  const command = withRulesFlags(new Command().exitOverride());
  return command.parse(flags.split(" ").filter(Boolean), { from: "user" }).opts();
}

/** Rules from the flags that a user would type. */
export const rulesFrom = (flags = "") => rulesOf(flagsFrom(flags));

/**
 * A text as the command reads it. Its `kind` is sure, proposed, incomplete (a proposal with a row to
 * mend) or refused. `cause` is what the user is told first.
 */
export function readText(text, typed = "") {
  const flags = flagsFrom(typed);
  const read = readGameText(text, rulesOf(flags), (rules) => changedRules(rules, flags));
  const plain = (rows) =>
    rows.map(({ guess, answer }) => [String(guess), answer.exact, answer.partial]);
  if (!read.ok) return { kind: "refused", cause: causeIn(read) };
  const { game, proposal } = read.value;
  if (game) return { kind: "sure", rules: game.rules, rows: plain(game.rows) };
  const rows = rowsOfProposal(proposal);
  if (rows.ok)
    return {
      kind: "proposed",
      rules: proposal.rules,
      rows: plain(rows.value),
      cause: causeIn({ problem: proposal.doubt }),
    };
  const { row, ...problem } = rows.problem;
  return {
    kind: "incomplete",
    rules: proposal.rules,
    cause: causeIn({ problem: { line: proposal.rows[row - 1].line, ...problem } }),
  };
}

export const code = (rules, text) => demand(PegArray.parse(rules, "guess", text));

export const everyCode = (rules, role = "secret") =>
  Array.from({ length: countCodes(rules, role) }, (_, index) => PegArray.at(rules, role, index));

/** The rows that these guesses bring against a secret. */
export const rowsAgainst = (secret, guesses) =>
  guesses.map((guess) => ({ guess, answer: score(secret, guess) }));

/** Any rules with at most `mostGuesses` guesses. */
export const anyRules = (mostGuesses = Number.POSITIVE_INFINITY) =>
  fc
    .record({
      rules: fc.constantFrom(...PRESET_NAMES),
      pegs: fc.integer({ min: 1, max: 10 }),
      colors: fc.integer({ min: 2, max: 10 }),
      repeats: fc.constantFrom(...REPEATS),
    })
    .map(parseRules)
    .filter((parsed) => parsed.ok && countCodes(parsed.value, "guess") <= mostGuesses)
    .map((parsed) => parsed.value);

export const anyCode = (rules, role = "guess") =>
  fc
    .integer({ min: 0, max: countCodes(rules, role) - 1 })
    .map((index) => PegArray.at(rules, role, index));

/** Plays a codebreaker against one secret, and returns the rows. */
export function playOut(rules, codebreaker, secret, limit = rules.maxGuesses ?? 100) {
  const rows = [];
  while (rows.at(-1)?.answer.exact !== rules.pegs && rows.length < limit) {
    rows.push(...rowsAgainst(secret, [codebreaker(rows)]));
  }
  return rows;
}

/** Rules, and up to `mostRows` true rows against some secret, with none after a win. */
export const anyGame = (mostGuesses, mostRows = 3) =>
  anyRules(mostGuesses).chain((rules) =>
    fc
      .tuple(anyCode(rules, "secret"), fc.array(anyCode(rules), { maxLength: mostRows }))
      .map(([secret, guesses]) => {
        const rows = rowsAgainst(secret, guesses);
        const win = rows.findIndex((row) => row.answer.exact === rules.pegs);
        return { rules, secret, rows: win < 0 ? rows : rows.slice(0, win + 1) };
      }),
  );

export const plainFitting = (rules, rows) =>
  everyCode(rules).filter((secret) => rows.every((row) => fits(secret, row)));

export const rowsFrom = (rules, lines) =>
  lines.map((line) => demand(parseRowPart(rules, line, new Set())));

/** A refusal as the terminal words it. */
export const causeIn = (parsed) => describe(parsed.problem, TERMINAL);
