// The variants of the game. A variant's flag, its field in files, links and rules lines, its form of
// answer, its legal guesses and its refusals follow from its record here.
import type { Refusal } from "./problem.js";
import { refuse } from "./problem.js";

/** What the variants add to the rules. Each field is absent in the usual game. */
export interface VariantFields {
  readonly keys?: "position";
  readonly leadingZero?: false;
  readonly hard?: true;
}

/** The same fields as options, which may also ask for the usual game. */
export interface VariantOptions {
  readonly keys?: "count" | "position";
  readonly leadingZero?: boolean;
  readonly hard?: boolean;
}

/** How a guess is scored: by two counts, or with a key for each position. */
export type AnswerForm = "counts" | "positions";

/**
 * The features that do not support every variant. A `tree` is a whole strategy, the `kernel` is the
 * fast search for one move, and `large` rules have too many codes to list. Features that are not
 * listed support them all.
 */
export const WORKS = [
  "solve",
  "proof",
  "verify",
  "arena",
  "bot",
  "puzzle",
  "check",
  "nudge",
  "tree",
  "kernel",
  "large",
] as const;
export type Work = (typeof WORKS)[number];

export interface Variant {
  readonly field: keyof VariantFields;
  /** The field's value in this variant, and in the usual game. */
  readonly on: string | boolean;
  readonly off: string | boolean;
  /** The field's name in a flag, a rules line and an assignment. The field is this word in camel case. */
  readonly word: string;
  /** The field's name in a link. */
  readonly linkWord: string;
  readonly name: string;
  readonly meaning: string;
  /** How its guesses are scored, if not by counts. */
  readonly answers?: AnswerForm;
  /** A symbol with which no code and no guess starts. The rules must have it. */
  readonly barredFirst?: string;
  /** Whether every guess must be able to be the code. */
  readonly isConsistent?: true;
  /**
   * The entries of `WORKS` that support this variant. The others refuse it with a message that
   * names it.
   */
  readonly takenBy: readonly Work[];
}

/** Links and stored keys depend on this order, so a new variant goes last. */
export const VARIANTS: readonly Variant[] = [
  {
    field: "keys",
    on: "position",
    off: "count",
    word: "keys",
    linkWord: "keys",
    name: "keys by position",
    meaning: "each key belongs to the peg in its place",
    answers: "positions",
    takenBy: [],
  },
  {
    field: "leadingZero",
    on: false,
    off: true,
    word: "leading-zero",
    linkWord: "zero",
    name: "no leading zero",
    meaning: "no code and no guess starts with 0",
    barredFirst: "0",
    takenBy: ["puzzle", "check", "nudge"],
  },
  {
    field: "hard",
    on: true,
    off: false,
    word: "hard",
    linkWord: "hard",
    name: "hard mode",
    meaning: "every guess must be able to be the code",
    isConsistent: true,
    takenBy: ["solve", "nudge", "kernel", "large"],
  },
];

export function variantsOf(options: VariantOptions): Variant[] {
  return VARIANTS.filter(({ field, on }) => options[field] === on);
}

export function fieldsOf(variants: readonly Variant[]): VariantFields {
  return Object.fromEntries(variants.map(({ field, on }) => [field, on]));
}

/** The field's value as a link and a rules line write it. */
export function writtenValue({ on }: Variant): string {
  if (typeof on === "string") return on;
  return on ? "yes" : "no";
}

export function answerFormUnder(rules: VariantFields): AnswerForm {
  return variantsOf(rules).find(({ answers }) => answers)?.answers ?? "counts";
}

export function hasKeysByPosition(rules: VariantFields): boolean {
  return answerFormUnder(rules) === "positions";
}

export function isConsistentOnly(rules: VariantFields): boolean {
  return variantsOf(rules).some(({ isConsistent }) => isConsistent);
}

/** Refuses a variant that the work does not take. `name` is what the user calls that work. */
export function checkVariants(
  options: VariantOptions,
  work: Work,
  name: string = work,
): Refusal | undefined {
  const variant = variantsOf(options).find(({ takenBy }) => !takenBy.includes(work));
  return variant && refuse({ code: "unsuited-variant", work: name, variant: variant.field });
}
