// answer = key+ | number number | "none" | count [count] | open
// count  = number label | label number
// open   = number "?" | number "correct" | b* "?"+
import type { Answer } from "../../rules/answer.js";
import { checkAnswer, exactOnly } from "../../rules/answer.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Meaning } from "./labels.js";
import { meaningOf, PADDING } from "./labels.js";
import type { Token } from "./tokens.js";
import { tokensOf, wordSet } from "./tokens.js";

/**
 * How an answer was written. `colors` are keys that a set's pegs could be too: by name, as emoji, or
 * as r and k. `AB` has an A count, so its B is partial. `B` is a B count alone. `open` has no
 * partial count.
 */
export type Form =
  "keys" | "colors" | "dashes" | "numbers" | "none" | "counts" | "AB" | "B" | "open";

/** An answer as it was written. */
export interface Reading extends Answer {
  readonly form: Form;
  readonly dots?: number;
}

/** What the rest of a text tells about the answers that do not speak for themselves. */
export interface Notation {
  /** The order of two bare numbers. */
  readonly isPartialFirst?: boolean;
  /** The forms of the text's other answers. */
  readonly forms?: ReadonlySet<Form>;
}

const KEYS = {
  black: wordSet("B K BLACK ● • ◆ ■ ⬤ ⚫ ⬛"),
  red: wordSet("R RED 🔴 🟥"),
  white: wordSet("W WHITE ○ ◦ ◇ □ ◯ ⚪ ⬜"),
  dot: wordSet(". 。 ·"),
};

function readKeys(items: readonly string[], isDashed: boolean): Reading | undefined {
  const marks = items.filter((item) => !/^[\p{Pd}_]/u.test(item));
  const keys = marks.flatMap((item) => (/^[BWRK]+$/.test(item) ? [...item] : item));
  const [black = 0, red = 0, partial = 0, dots = 0] = Object.values(KEYS).map(
    (kind) => keys.filter((key) => kind.has(key)).length,
  );
  // Where both black and red are used, one of them is no exact key.
  if (items.length === 0 || black + red + partial + dots < keys.length || (black && red)) return;
  const isPlain = keys.every((key) => key === "B" || key === "W" || KEYS.dot.has(key));
  const isDashes = keys.length === dots && (isDashed || marks.length < items.length);
  return {
    exact: black + red,
    partial,
    dots,
    form: isDashes ? "dashes" : isPlain ? "keys" : "colors",
  };
}

/** The last form is that of our own board. */
function readOpen(pegs: number, items: readonly string[]): Reading | undefined {
  const text = items.join(" ");
  const number = /^(\d+) (?:\?|(?:(?:IS|ARE) )?CORRECT(?: \.)?)$/.exec(text)?.[1];
  const keys = items.join("").length === pegs ? /^(B*)\?+$/.exec(items.join(""))?.[1] : undefined;
  const exact = number === undefined ? keys?.length : Number(number);
  return exact === undefined ? undefined : { ...exactOnly(exact), form: "open" };
}

function readNumbers(pegs: number, items: readonly string[]): Reading | undefined {
  const text = items.join(" ");
  if (text === "0" || /^(?:ALL|EVERY\w*)(?: \w+)? (?:WRONG|INCORRECT)(?: \.)?$/.test(text))
    return { exact: 0, partial: 0, form: "none" };
  // With 16 pegs, 16 may be all exact, or 1 and 6.
  if (pegs > 10 && Number(text) >= 10 && Number(text) <= pegs) return undefined;
  const [, exact, partial] = /^(\d+) (\d+)(?: \.)?$/.exec(text) ?? /^(\d)(\d)$/.exec(text) ?? [];
  return exact ? { exact: Number(exact), partial: Number(partial), form: "numbers" } : undefined;
}

const NOTHING = wordSet("NO NONE NOTHING NIL ZERO");
const NUMBER_WORDS = [...wordSet("ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN")];

export function numberOf(item: string): number | undefined {
  if (NOTHING.has(item)) return 0;
  return /^\d/.test(item) ? Number(item) : NUMBER_WORDS.indexOf(item) + 1 || undefined;
}

/** B is partial beside A, and else exact. */
const LETTERS: Record<string, Label> = {
  ...{ A: "A", B: "B" },
  ...{ R: "exact", K: "exact", E: "exact", W: "partial", C: "partial", P: "partial" },
};

type Label = Meaning | "A" | "B";

interface Count {
  readonly number: number;
  readonly label: Label | undefined;
}

function countOf(items: readonly string[], at: number): Count {
  const words = items.toSpliced(at, 1);
  const letter = LETTERS[words.filter((word) => !PADDING.has(word)).join(" ")];
  return { number: numberOf(items[at] ?? "") ?? 0, label: letter ?? meaningOf(words) };
}

/** The labels that make an answer, exact first, with its form. */
const PAIRS: Record<string, Form> = {
  ...{ "exact partial": "counts", "right partial": "counts", "B partial": "counts", "A B": "AB" },
  ...{ "exact -": "counts", "- partial": "counts", "A -": "AB", "B -": "B" },
};

function readPair(one: Count, other?: Count): Reading | undefined {
  for (const [exact, partial] of [
    [one, other],
    [other, one],
  ]) {
    const form = PAIRS[`${exact ? exact.label : "-"} ${partial ? partial.label : "-"}`];
    if (form) return { exact: exact?.number ?? 0, partial: partial?.number ?? 0, form };
  }
  return undefined;
}

/** The words between two numbers may belong to either, so each way to part them is tried. */
function readCounts(items: readonly string[]): Reading | "vague" | undefined {
  const [first, second, third] = items.flatMap((item, at) =>
    numberOf(item) === undefined ? [] : at,
  );
  if (first === undefined || third !== undefined) return undefined;
  const isVague = ({ label }: Count): boolean => label === "right" || label === "vague";
  if (second === undefined) {
    const count = countOf(items, first);
    const isNone = count.label === "nothing" || (isVague(count) && NOTHING.has(items[first] ?? ""));
    if (isNone && count.number === 0) return { exact: 0, partial: 0, form: "none" };
    return isVague(count) ? "vague" : readPair(count);
  }
  let failure: "vague" | undefined;
  const end = items.at(-1) === "." ? -1 : undefined;
  // Labels on different sides of their numbers, as in "1 black, white 2", are short.
  const stride = second - first > 7 ? second - first - 1 : 1;
  for (let cut = second; cut > first; cut -= stride) {
    const one = countOf(items.slice(0, cut), first);
    const other = one.label && countOf(items.slice(cut, end), second - cut);
    const reading = other && readPair(one, other);
    if (reading) return reading;
    if (other?.label && (isVague(one) || isVague(other))) failure = "vague";
  }
  return failure;
}

function whyUnreadable(text: string): Problem {
  const kinds = [
    [/^$/, "empty"],
    [/^[-+OX.]+$/, "foreign"],
    [/^\d+$/, "number"],
  ] as const;
  return {
    code: "unreadable-answer",
    kind: kinds.find(([kind]) => kind.test(text))?.[1] ?? "other",
  };
}

/** Two labels in full sentences are shorter than this. */
const MOST_ITEMS = 32;

/** Only a row of a game that is played elsewhere `mayBeOpen`. */
export function readAnswer(
  { pegs }: Rules,
  tokens: readonly Token[],
  mayBeOpen = false,
): Parsed<Reading> {
  // In 2B1W, numbers and labels share a token.
  const items = tokens.flatMap(({ text }) => text.match(/\d+|\p{L}+|\p{Pd}+|./gsu) ?? []);
  if (items.length > MOST_ITEMS) return refuse({ code: "unreadable-answer", kind: "other" });
  const bare = items.filter((item) => !PADDING.has(item));
  // The dashes of .-.-.-. only part its dots. Those of .--. stand for keys.
  const isDashed = bare.length < pegs && tokens.slice(1).some(({ gap }) => /\p{Pd}/u.test(gap));
  const reading =
    (mayBeOpen ? readOpen(pegs, items) : undefined) ??
    readKeys(bare, isDashed) ??
    readNumbers(pegs, bare) ??
    readCounts(items);
  if (!reading) return refuse(whyUnreadable(items.join("")));
  if (reading === "vague") return refuse({ code: "unreadable-answer", kind: "vague" });
  const { exact, partial, dots = 0 } = reading;
  return exact + partial + dots > pegs ? refuse({ code: "too-many-keys", pegs }) : accept(reading);
}

export function interpret(
  rules: Rules,
  reading: Reading,
  { isPartialFirst, forms }: Notation,
): Parsed<Answer> {
  const { form } = reading;
  // In some programs a dash is a white key. Not in one that writes its keys in another way.
  if (
    form === "dashes" &&
    !(["keys", "colors", "counts"] as const).some((own) => forms?.has(own))
  ) {
    return refuse({ code: "unreadable-answer", kind: "foreign" });
  }
  const isPartialB = form === "B" && forms?.has("AB");
  if (isPartialB && reading.exact > 0 && forms?.has("counts")) {
    return refuse({ code: "unclear-notation", count: reading.exact });
  }
  const isSwapped = isPartialB || (form === "numbers" && isPartialFirst);
  return checkAnswer(
    rules,
    isSwapped ? { exact: reading.partial, partial: reading.exact } : reading,
  );
}

/** The answers of one dialogue are in one notation too, so their forms are added to `forms`. */
export function interpretTyped(rules: Rules, reading: Reading, forms?: Set<Form>): Parsed<Answer> {
  const answer = interpret(rules, reading, reading.form === "dashes" ? {} : { forms });
  if (answer.ok) forms?.add(reading.form);
  return answer;
}

export function parseAnswer(rules: Rules, typed: string, forms?: Set<Form>): Parsed<Answer> {
  const reading = readAnswer(rules, tokensOf(typed));
  return reading.ok ? interpretTyped(rules, reading.value, forms) : reading;
}
