import type { Answer } from "../rules/answer.js";
import { checkAnswer } from "../rules/answer.js";
import type { Parsed, Problem } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import { normalize, unwrap } from "../rules/text.js";

/** An answer as it was written. `form` is "12" for bare numbers, or else the letters of its counts. */
export interface Reading extends Answer {
  readonly dots: number;
  readonly form: string;
}

/** What the rest of a text tells about the answers that do not speak for themselves. */
export interface Notation {
  /** The order of two bare numbers. */
  readonly isPartialFirst?: boolean;
  /** The forms of the text's other answers. */
  readonly forms?: ReadonlySet<string>;
}

/** wbb. */
function readKeys(text: string): Reading | undefined {
  const keys = [...text.replace(/[\s,、]/g, "").replaceAll("。", ".")];
  const count = (key: string): number => keys.filter((other) => other === key).length;
  const [exact, partial, dots] = [count("B"), count("W"), count(".")];
  const isKeys = keys.length > 0 && exact + partial + dots === keys.length;
  return isKeys ? { exact, partial, dots, form: "" } : undefined;
}

/** 2 1, 2,1, 2-1 or 21 */
function readNumbers(text: string): Reading | undefined {
  const match = /^(\d+)(?:\s*[,、;/\p{Pd}]\s*|\s+)(\d+)$/u.exec(text) ?? /^(\d)(\d)$/.exec(text);
  if (!match) return undefined;
  return { exact: Number(match[1]), partial: Number(match[2]), dots: 0, form: "12" };
}

/** The letters for exact and partial. B is exact in two of them, and partial in the third. */
const LETTERS = ["BW", "BC", "AB"] as const;

/** 2b1w, 1w 2b, 2b, 2B1C, 2A1B or 2 black, 1 white */
function readCounts(typed: string): Reading | undefined {
  const text = typed.replace(/(BLACK|BULL|WHITE|COW)S?/g, (word) => word.charAt(0));
  const match = /^(\d+)\s*([ABCW])(?:[\s,、]*(\d+)\s*([ABCW]))?$/.exec(text);
  if (!match) return undefined;
  const [, firstCount, first = "", secondCount, second = ""] = match;
  const letters = LETTERS.find((pair) => pair.includes(first) && pair.includes(second));
  if (!letters || first === second) return undefined;
  const countOf = (letter: string): number =>
    Number(letter === first ? firstCount : letter === second ? secondCount : 0);
  const form = /^\d+\s*B$/.test(typed) ? "B" : letters;
  return { exact: countOf(letters.charAt(0)), partial: countOf(letters.charAt(1)), dots: 0, form };
}

function whyUnreadable(text: string): Problem {
  const kinds = [
    [/^$/, "empty"],
    [/^[-+OX\s.]+$/, "foreign"],
    [/^\d+$/, "number"],
  ] as const;
  return {
    code: "unreadable-answer",
    kind: kinds.find(([kind]) => kind.test(text))?.[1] ?? "other",
  };
}

export function readAnswer(rules: Rules, typed: string): Parsed<Reading> {
  const text = unwrap(normalize(typed));
  const reading = readKeys(text) ?? readNumbers(text) ?? readCounts(text);
  if (!reading) return refuse(whyUnreadable(text));
  if (reading.exact + reading.partial + reading.dots <= rules.pegs) return accept(reading);
  return refuse({ code: "too-many-keys", pegs: rules.pegs });
}

export function interpret(
  rules: Rules,
  reading: Reading,
  { isPartialFirst, forms }: Notation,
): Parsed<Answer> {
  const isPartialB = reading.form === "B" && forms?.has("AB");
  if (isPartialB && reading.exact > 0 && (forms?.has("BW") || forms?.has("BC"))) {
    return refuse({ code: "unclear-notation", count: reading.exact });
  }
  const isSwapped = isPartialB || (reading.form === "12" && isPartialFirst);
  return checkAnswer(
    rules,
    isSwapped ? { exact: reading.partial, partial: reading.exact } : reading,
  );
}

/** The answers of one dialogue are in one notation too, so their forms are added to `forms`. */
export function parseAnswer(rules: Rules, typed: string, forms?: Set<string>): Parsed<Answer> {
  const reading = readAnswer(rules, typed);
  if (!reading.ok) return reading;
  const answer = interpret(rules, reading.value, { forms });
  if (answer.ok) forms?.add(reading.value.form);
  return answer;
}
