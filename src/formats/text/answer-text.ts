// answer = key+ | number number | [+number] [-number] | "none" | count{1,3} | open
// count  = number label | label number
// open   = number "?" | number "correct" | b* "?"+

import type { Answer, Counts } from "../../rules/answer.js";
import { checkAnswer, keyCount } from "../../rules/answer.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { hasKeysByPosition } from "../../rules/variants.js";
import type { Token } from "./tokens.js";
import { textOf, tokensOf } from "./tokens.js";
import type { Meaning } from "./vocabulary.js";
import { KEYS, labelsOf, meaningOf, NOTHING, NUMBERS, PADDING } from "./vocabulary.js";

/**
 * How an answer was written. `colors` are keys that a set's pegs could be too: by name, as emoji, or
 * as r and k. `AB` has an A or S count, so its B is partial. `B` is a B count alone. `open` has no
 * partial count.
 */
export type Form =
  "keys" | "colors" | "dashes" | "numbers" | "none" | "counts" | "AB" | "B" | "open";

/** An answer as it was written. */
export type WrittenAnswer = Answer & { readonly form: Form; readonly dots?: number };

/** What the rest of a text tells about the answers that do not speak for themselves. */
export interface Notation {
  /** The order of two bare numbers. */
  readonly isPartialFirst?: boolean;
  /** The forms of the text's other answers. */
  readonly forms?: ReadonlySet<Form>;
}

function readKeys(
  items: readonly string[],
  isDashed: boolean,
  isInOrder: boolean,
): WrittenAnswer | undefined {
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
    ...(isInOrder && {
      keys: keys.map((key) => (KEYS.dot.has(key) ? "." : KEYS.white.has(key) ? "w" : "b")).join(""),
    }),
    form: isDashes ? "dashes" : isPlain ? "keys" : "colors",
  };
}

/** The last form is that of our own board. */
function readOpen(pegs: number, items: readonly string[]): WrittenAnswer | undefined {
  const text = items.join(" ");
  const number = /^(\d+) (?:\?|(?:(?:IS|ARE) )?CORRECT(?: \.)?)$/.exec(text)?.[1];
  const keys = items.join("").length === pegs ? /^(B*)\?+$/.exec(items.join(""))?.[1] : undefined;
  const exact = number === undefined ? keys?.length : Number(number);
  return exact === undefined ? undefined : { exact, partial: null, form: "open" };
}

function readNumbers(pegs: number, items: readonly string[]): WrittenAnswer | undefined {
  const text = items.join(" ");
  if (text === "0" || /^(?:ALL|EVERY\w*)(?: \w+)? (?:WRONG|INCORRECT)(?: \.)?$/.test(text))
    return { exact: 0, partial: 0, form: "none" };
  // With 16 pegs, 16 may be all exact, or 1 and 6.
  if (pegs > 10 && Number(text) >= 10 && Number(text) <= pegs) return undefined;
  const [, plus = 0, minus = 0] = /^(?:\+ (\d+) )?(?:- (\d+) )?$/.exec(`${text} `) ?? [];
  if (plus || minus) return { exact: Number(plus), partial: Number(minus), form: "counts" };
  const [, exact, partial] =
    /^(\d+) (?:- )?(\d+)(?: \.)?$/.exec(text) ?? /^(\d)(\d)$/.exec(text) ?? [];
  return exact ? { exact: Number(exact), partial: Number(partial), form: "numbers" } : undefined;
}

export function numberOf(item: string): number | undefined {
  if (NOTHING.has(item)) return 0;
  return /^\d/.test(item) ? Number(item) : NUMBERS.indexOf(item) + 1 || undefined;
}

interface Count {
  readonly number: number;
  readonly meaning: Meaning | undefined;
}

/** The counts that make an answer, exact first, with its form. */
const PAIRS: Record<string, Form> = {
  ...{ "exact partial": "counts", "right partial": "counts", "B partial": "counts", "A B": "AB" },
  ...{ "exact -": "counts", "- partial": "counts", "A -": "AB", "B -": "B", "- -": "none" },
};

export function readPair(one?: Count, other?: Count): (WrittenAnswer & Counts) | undefined {
  for (const [exact, partial] of [
    [one, other],
    [other, one],
  ]) {
    const form = PAIRS[`${exact ? exact.meaning : "-"} ${partial ? partial.meaning : "-"}`];
    if (form) return { exact: exact?.number ?? 0, partial: partial?.number ?? 0, form };
  }
  return undefined;
}

/** A total comes first, and the counts after it are among it. */
function readAmong(total: number, [one, other]: readonly Count[]): WrittenAnswer | undefined {
  const pair = one && readPair(one, other);
  if (pair?.form !== "counts") return undefined;
  const rest = total - pair.exact - pair.partial;
  if (rest < 0 || (other && rest > 0)) return undefined;
  return one?.meaning === "exact"
    ? { ...pair, partial: total - pair.exact }
    : { ...pair, exact: total - pair.partial };
}

/** `isAmong` says that words such as “of them” make the first count a total. */
function combine(pegs: number, all: readonly Count[], isAmong: boolean): WrittenAnswer | undefined {
  const counts = all.filter(({ meaning }) => meaning !== "absent");
  const sum = all.reduce((keys, { number }) => keys + number, 0);
  if (counts.length < all.length && sum !== pegs) return undefined;
  const [first, ...others] = counts;
  const mayBeTotal = ["right", "vague", "total"].includes(first?.meaning ?? "");
  if (first && mayBeTotal && others.length > 0) {
    const isTotal =
      isAmong || others.length > 1 || (first.meaning === "total" && others[0]?.meaning === "exact");
    if (isTotal) return readAmong(first.number, others);
  }
  if (others.length > 1) return undefined;
  // Beside a count of the absent pegs, B is for balls.
  const strikes =
    counts.length < all.length && first?.meaning === "B"
      ? ({ number: 0, meaning: "A" } as const)
      : undefined;
  return readPair(first, others[0] ?? strikes);
}

/** The words between two numbers may belong to either, so these are the ways to part them. */
function cutsOf(numbers: readonly number[]): number[][] {
  const [first = 0, second = 0] = numbers;
  const afterLabels = numbers.slice(0, -1).map((at) => at + 1);
  // Labels on different sides of their numbers, as in "1 black, white 2", are short.
  const mixed = numbers.length === 2 && second - first < 8 ? second - first - 1 : 0;
  return [
    numbers.slice(1),
    ...Array.from({ length: mixed }, (_, at) => [second - 1 - at]),
    afterLabels,
  ];
}

function readCounts(pegs: number, items: readonly string[]): WrittenAnswer | "vague" | undefined {
  const numbers = items.flatMap((item, at) => (numberOf(item) === undefined ? [] : at));
  if (numbers.length === 0 || numbers.length > 3) return undefined;
  const isAmong = /\bOF (?:THEM|WHICH|THESE)\b/.test(items.join(" "));
  let failure: "vague" | undefined;
  for (const cuts of cutsOf(numbers)) {
    const counts = numbers.map((at, index) => {
      const sides = [items.slice(cuts[index - 1], at), items.slice(at + 1, cuts[index])];
      const isLabelledTwice = sides.every((words) => labelsOf(words.join(" ")));
      const meaning = isLabelledTwice ? undefined : meaningOf(sides.flat());
      return { number: numberOf(items[at] ?? "") ?? 0, meaning };
    });
    if (counts.some(({ meaning }) => !meaning)) continue;
    const isVague = counts.some(({ meaning }) => /right|vague|total/.test(meaning ?? ""));
    const saysNone = isVague
      ? items.some((item) => NOTHING.has(item))
      : counts[0]?.meaning === "nothing";
    if (counts.length === 1 && counts[0]?.number === 0 && saysNone) return readPair();
    const reading = combine(pegs, counts, isAmong);
    if (reading) return reading;
    if (isVague) failure = "vague";
  }
  return failure;
}

function whyUnreadable(tokens: readonly Token[]): Problem {
  const text = textOf(tokens);
  const pieces = tokens.map(({ gap, written }) => (gap ? `${gap.trim()} ${written}` : written));
  const kinds = [
    [/^$/, "empty"],
    [/∅/, "cell"],
    [/^[-+OX. ]+$/, "foreign"],
    [/^\d+$/, "number"],
  ] as const;
  return {
    code: "unreadable-answer",
    kind: kinds.find(([kind]) => kind.test(text))?.[1] ?? "other",
    text: pieces.join("").replace(/^\W* /, ""),
  };
}

/** Numbers and labels may share a token, as in 2B1W. The article of “a black” is a number. */
export function itemsOf(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ text }, at) => {
    const isAfterNumber = /\d$/.test(tokens[at - 1]?.text ?? "");
    const isArticle = /^AN?$/.test(text) && !isAfterNumber && labelsOf(tokens[at + 1]?.text ?? "");
    return isArticle ? "1" : (text.match(/\d+|\p{L}+|\p{Pd}+|./gsu) ?? []);
  });
}

/** Two labels in full sentences are shorter than this. */
export const MOST_ITEMS = 32;

/** Only a row of a game that is played elsewhere `mayBeOpen`. */
export function readAnswer(
  rules: Rules,
  tokens: readonly Token[],
  mayBeOpen = false,
): Parsed<WrittenAnswer> {
  const { pegs } = rules;
  const items = itemsOf(tokens.slice(0, MOST_ITEMS + 1));
  if (items.length > MOST_ITEMS || (items[0] === "?" && !mayBeOpen))
    return refuse(whyUnreadable(tokens));
  const bare = items.filter((item) => !PADDING.has(item));
  // The dashes of .-.-.-. only part its dots. Those of .--. stand for keys.
  const isDashed = bare.length < pegs && tokens.slice(1).some(({ gap }) => /\p{Pd}/u.test(gap));
  const reading =
    (mayBeOpen ? readOpen(pegs, items) : undefined) ??
    readKeys(bare, isDashed, hasKeysByPosition(rules)) ??
    readNumbers(pegs, bare) ??
    readCounts(pegs, items.slice(Number(items[0] === "-"), items.at(-1) === "." ? -1 : undefined));
  if (!reading) return refuse(whyUnreadable(tokens));
  if (reading === "vague") return refuse({ code: "unreadable-answer", kind: "vague", text: "" });
  return keyCount(reading) + (reading.dots ?? 0) > pegs
    ? refuse({ code: "too-many-keys", pegs })
    : accept(reading);
}

export function interpret(
  rules: Rules,
  reading: WrittenAnswer,
  { isPartialFirst, forms }: Notation,
): Parsed<Answer> {
  const { form } = reading;
  // In some programs a dash is a white key. Not in one that writes its keys in another way.
  if (
    form === "dashes" &&
    !(["keys", "colors", "counts"] as const).some((other) => forms?.has(other))
  ) {
    return refuse({ code: "unreadable-answer", kind: "foreign", text: "" });
  }
  const isPartialB = form === "B" && forms?.has("AB");
  if (isPartialB && reading.exact > 0 && forms?.has("counts")) {
    return refuse({ code: "unclear-notation", count: reading.exact });
  }
  const isSwapped = isPartialB || (form === "numbers" && isPartialFirst);
  return checkAnswer(
    rules,
    isSwapped ? { exact: reading.partial ?? 0, partial: reading.exact } : reading,
  );
}

/** The answers of one dialogue are in one notation too, so their forms are added to `forms`. */
export function interpretTyped(
  rules: Rules,
  reading: WrittenAnswer,
  forms?: Set<Form>,
): Parsed<Answer> {
  const answer = interpret(rules, reading, reading.form === "dashes" ? {} : { forms });
  if (answer.ok) forms?.add(reading.form);
  return answer;
}

export function parseAnswer(rules: Rules, typed: string, forms?: Set<Form>): Parsed<Answer> {
  const reading = readAnswer(rules, tokensOf(typed));
  return reading.ok ? interpretTyped(rules, reading.value, forms) : reading;
}
