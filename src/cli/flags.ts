import { type Command, InvalidArgumentError, Option } from "commander";
import type { Board } from "../game/mastermind.js";
import { BOARDS } from "../game/mastermind.js";
import { withoutBlank } from "../rules/colors.js";
import { demand, ProblemError } from "../rules/problem.js";
import type { Rules, RulesOptions, Variant } from "../rules/rules.js";
import {
  haveSameCodes,
  KEY_RULES,
  MOST_COLORS,
  MOST_PEGS,
  PRESET_NAMES,
  parseRules,
  REPEATS,
  runOf,
  VARIANTS,
} from "../rules/rules.js";
import { normalize } from "../rules/text.js";
import { summarize } from "../words/game.js";
import { printable } from "../words/text.js";
import { TERMINAL, UsageError } from "./errors.js";

export interface RulesFlags extends Omit<RulesOptions, "maxGuesses"> {
  readonly maxGuesses?: number | "none";
  readonly board?: Board;
}

export function wholeNumber(least: number, most: number, orElse = ""): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(normalize(text)) ? Number(normalize(text)) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}${orElse}.`);
  };
}

/** 2, 0.5, 0,5 or 2s, up to a day. */
export function seconds(text: string): number {
  const digits = /^(\d*\.?\d+|\d+,\d\d?)\s*S?$/.exec(normalize(text))?.[1];
  const number = Number(digits?.replace(",", "."));
  if (number >= 0.001 && number <= 86_400) return number;
  throw new InvalidArgumentError("Give a number of seconds from 0.001 to 86400.");
}

/** A flag that takes one of `names`, in any letter case. */
export function choice(flag: string, description: string, names: readonly string[]): Option {
  return new Option(flag, description).choices(names).argParser((text) => {
    const name = names.find((candidate) => normalize(candidate) === normalize(text));
    if (name) return name;
    throw new InvalidArgumentError(`Give one of ${names.join(", ")}.`);
  });
}

/** The flag gives a list of all its values. */
export function repeatable(option: Option): Option {
  const { parseArg = (text: string): string => text } = option;
  return option.argParser((text, earlier: unknown[] = []) => [...earlier, parseArg(text, text)]);
}

/** For a flag whose second value would drop a file in silence. */
export function onlyOnce(text: string, earlier?: string): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError("Give this flag only once.");
}

/** Commander takes any next word as a flag's value. In `--out --json`, the value was left out. */
export function requireValues(command: Command): void {
  for (const option of command.options) {
    const values: unknown[] = [command.getOptionValue(option.attributeName())].flat();
    const flag = values.find((value) => /^(--[a-z]|-h$)/i.test(String(value)));
    if (flag) throw new UsageError(`${option.flags} needs a value before ${printable(`${flag}`)}.`);
  }
}

function guessLimit(words: readonly string[]): (text: string) => number | string {
  return (text) =>
    words.find((word) => normalize(word) === normalize(text)) ??
    wholeNumber(1, 100, `, or ${words.join(" or ")}`)(text);
}

function colorsFlag(text: string): number | string {
  return /\p{L}|\p{ExtPict}/u.test(text)
    ? text
    : wholeNumber(2, MOST_COLORS, ", or a list of names")(text);
}

/** The commands that know only some of the variants. They refuse the others by name. */
const KNOWN_VARIANTS: Record<string, readonly Variant[]> = {
  ...{ solve: [], verify: [], proof: [], arena: [], bot: [] },
  ...{ puzzle: ["leadingZero"], check: ["leadingZero"] },
};

const drawsNoBoard = (command: Command): boolean => ["check", "arena"].includes(command.name());

export function requireKnownVariants(command: Command): void {
  const { keys, leadingZero, hard, board } = command.opts<RulesFlags>();
  const isSet = { keys: keys === "position", leadingZero: leadingZero === false, hard };
  const work = command.name();
  const variant = VARIANTS.find(
    (name) => isSet[name] && KNOWN_VARIANTS[work]?.includes(name) === false,
  );
  if (variant) throw new ProblemError({ code: "unsuited-variant", work, variant });
  if (board && drawsNoBoard(command))
    throw new UsageError(`${work} draws no board, so it takes no --board.`);
}

export function withRulesFlags(command: Command): Command {
  const variant = (name: Variant, option: Option): Option =>
    option.hideHelp(KNOWN_VARIANTS[command.name()]?.includes(name) === false);
  const words = command.name() === "solve" ? ["none", "least"] : ["none"];
  return (
    command
      .addOption(choice("--rules <name>", "the preset; classic if not given", PRESET_NAMES))
      .option(`--pegs <1..${MOST_PEGS}>`, "the length of a code", wholeNumber(1, MOST_PEGS))
      .option(
        `--colors <2..${MOST_COLORS}|names>`,
        "how many colours, or which: red,blue,green,yellow",
        colorsFlag,
      )
      .option("--symbols <letters>", "your own symbols, such as RGBYOW, in place of --colors")
      .option("--blanks", "an empty hole, typed _ or blank, is one more colour")
      .addOption(choice("--repeats <where>", "where a colour may repeat", REPEATS))
      .option(
        `--max-guesses <N|${words.join("|")}>`,
        "the guess limit, 1 to 100",
        guessLimit(words),
      )
      .addOption(
        variant("keys", choice("--keys <kind>", "whether each key belongs to one peg", KEY_RULES)),
      )
      // With this, a flag that is not given has no value, and so overrides no file.
      .addOption(new Option("--leading-zero").hideHelp())
      .addOption(
        variant(
          "leadingZero",
          new Option("--no-leading-zero", "no code and no guess starts with 0"),
        ),
      )
      .addOption(variant("hard", new Option("--hard", "every guess must be able to be the code")))
      .addOption(
        choice("--board <style>", "how a board is drawn", BOARDS).hideHelp(drawsNoBoard(command)),
      )
  );
}

export function rulesOf(flags: RulesFlags): Rules {
  const maxGuesses = flags.maxGuesses === "none" ? null : flags.maxGuesses;
  return demand(parseRules({ ...flags, maxGuesses }));
}

/** A file's own rules, with only the fields changed that the flags name. --rules names all. */
export function changedRules(stated: Rules, flags: RulesFlags): Rules {
  if (flags.rules) return rulesOf(flags);
  const { colors } = flags;
  const symbols = withoutBlank(stated.symbols);
  const fields = {
    ...stated,
    blanks: symbols !== stated.symbols,
    ...flags,
    maxGuesses: flags.maxGuesses ?? stated.maxGuesses ?? "none",
  } as const;
  if (colors === undefined || flags.symbols !== undefined) return rulesOf(fields);
  if (typeof colors === "string") return rulesOf({ ...fields, symbols: undefined });
  const run = runOf(symbols) ?? symbols;
  if (colors <= run.length) {
    return rulesOf({ ...fields, colors: undefined, symbols: run.slice(0, colors) });
  }
  throw new UsageError(`--colors cannot tell which symbols follow ${run}. Give --symbols.`);
}

/** The flags that say which codes there are. */
const CODE_FLAGS = [
  "rules",
  "pegs",
  "colors",
  "symbols",
  "blanks",
  "repeats",
  ...VARIANTS,
] as const;

export function namesRules(flags: RulesFlags): boolean {
  return CODE_FLAGS.some((name) => flags[name] !== undefined);
}

/**
 * The rules that were stored with `owner` hold. Flags may repeat them, and --max-guesses may change
 * their limit.
 */
export function reconcile(owner: string, stated: Rules, flags: RulesFlags): Rules {
  const symbols = flags.colors === undefined ? stated.symbols : undefined;
  const asked = rulesOf(
    flags.rules ? flags : { ...stated, maxGuesses: undefined, symbols, ...flags },
  );
  const hasOwnSymbols =
    flags.colors === (flags.blanks ? withoutBlank(stated.symbols) : stated.symbols).length;
  if (haveSameCodes(stated, hasOwnSymbols ? { ...asked, symbols: stated.symbols } : asked))
    return flags.maxGuesses === undefined ? stated : { ...stated, maxGuesses: asked.maxGuesses };
  const given = CODE_FLAGS.filter((name) => flags[name] !== undefined);
  const typed = flagsOf(Object.fromEntries(given.map((name) => [name, flags[name]])));
  throw new UsageError(
    `${owner} is for ${summarize(stated)}, and the flags say otherwise: ${printable(typed)}.`,
  );
}

/** The flags that stand for these options, as they are typed. */
export function flagsOf(options: RulesOptions): string {
  const flags = Object.entries(options).map(([name, value]) => TERMINAL.setting?.(name, value));
  return flags.join(" ");
}

export function boardOf({ board, rules }: RulesFlags): Board {
  return board ?? (rules === "unique" || rules === "bulls" ? "keys" : "table");
}
