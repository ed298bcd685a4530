// One row as text: perhaps its number, then a code, then its answer.
import type { Row } from "../rules/answer.js";
import { makeKeys } from "../rules/answer.js";
import { PegArray } from "../rules/pegs.js";
import type { Parsed } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { normalize } from "../rules/text.js";
import type { Reading } from "./answer-text.js";
import { interpret, readAnswer } from "./answer-text.js";

export interface WrittenRow {
  readonly guess: PegArray;
  readonly reading: Reading;
  readonly number: number | undefined;
}

/** What stands between the fields of a line, a board's frame included. */
const BETWEEN = /[\s,、;:=|/→'"‘’“”()[\]{}\u2500-\u257f]/gu;
/** A dash at the end may be meant as a key, so it stays, and is refused. */
const DASHES = /(?<!\p{Pd})\p{Pd}+(?= ?[\p{L}\p{N}.])/gu;
const NUMBER = /^\d{1,4}\.?$/;

export function fieldsOf(line: string): string[] {
  return normalize(line)
    .replace(/(?<![-=])[-=]+>/g, " ")
    .replace(BETWEEN, " ")
    .replace(/ +/g, " ")
    .replace(DASHES, " ")
    .trim()
    .replace(/^(?:MY GUESS|GUESS|ROW|TURN) (?=\d)/, "")
    .replace(/(?<=\d)\.0(?= |$)/g, "")
    .replace(/^(\d{1,3}\.)(?=[\p{L}\p{N}])/u, "$1 ")
    .split(" ")
    .filter(Boolean);
}

/** A code is one field, or a field for each peg. */
function splitCode(rules: Rules, fields: readonly string[]): [code: string, rest: string[]] {
  const pegs = fields.slice(0, rules.pegs);
  const length = pegs.every((field) => field.length === 1) ? rules.pegs : 1;
  return [fields.slice(0, length).join(" "), fields.slice(length)];
}

function readParts(rules: Rules, fields: readonly string[], number?: number): Parsed<WrittenRow> {
  const [code, rest] = splitCode(rules, fields);
  const guess = PegArray.parse(rules, "guess", code);
  if (!guess.ok) return guess;
  if (rest.length === 0) return refuse({ code: "no-answer", guess: String(guess.value) });
  const answer = readAnswer(rules, rest.join(" "));
  if (answer.ok) return accept({ guess: guess.value, reading: answer.value, number });
  const goesOn = rest.length > 2 && readAnswer(rules, rest.slice(0, 2).join(" ")).ok;
  return goesOn && !/^[BW.]+$/.test(rest.join("")) ? refuse({ code: "text-after-answer" }) : answer;
}

function startsWithCode(rules: Rules, fields: readonly string[]): boolean {
  return PegArray.parse(rules, "guess", splitCode(rules, fields)[0]).ok;
}

export function readRow(rules: Rules, fields: readonly string[]): Parsed<WrittenRow> {
  const [first = "", ...others] = fields;
  const plain = readParts(rules, fields);
  if (!NUMBER.test(first)) return plain;
  const numbered = readParts(rules, others, Number.parseInt(first, 10));
  if (plain.ok && numbered.ok) return refuse({ code: "number-or-peg", text: first });
  if (plain.ok || numbered.ok) return plain.ok ? plain : numbered;
  // Neither reading works, so name the fault of the likelier one.
  const isNumber = first.endsWith(".") || (first.length < 3 && !startsWithCode(rules, fields));
  return isNumber ? numbered : plain;
}

/** One row of a dialogue. Its form is added to `forms`, those of the dialogue's answers. */
export function parseRow(rules: Rules, fields: readonly string[], forms: Set<string>): Parsed<Row> {
  const row = readRow(rules, fields);
  if (!row.ok) return row;
  const { guess, reading } = row.value;
  const answer = interpret(rules, reading, { forms });
  if (!answer.ok) return answer;
  forms.add(reading.form);
  return accept({ guess, answer: answer.value });
}

/** Whether a line that is no row may have been meant as one. */
export function resemblesRow(
  rules: Rules,
  fields: readonly string[],
  hasEmptyCells: boolean,
): boolean {
  const [first = "", ...others] = fields;
  const goesOn = hasEmptyCells || splitCode(rules, fields)[1].length > 0;
  const endsInAnswer = [1, 2].some((count) => readAnswer(rules, fields.slice(-count).join(" ")).ok);
  const isNumbered = NUMBER.test(first) && startsWithCode(rules, others);
  const hasCounts = first.length === rules.pegs && /^\d \d$/.test(others.slice(0, 2).join(" "));
  return hasCounts || endsInAnswer || isNumbered || (goesOn && startsWithCode(rules, fields));
}

export function makeRow(rules: Rules, { guess, answer }: Row, index: number): string {
  return `${index + 1}. ${guess} ${makeKeys(rules, answer)}`;
}
