// The numbered lists of the start-up: the mode, and the rules.
import { BLANK, COMMON_SETS, letterOf } from "../../rules/colors.js";
import { accept } from "../../rules/problem.js";
import type { PresetName } from "../../rules/rules.js";
import { PRESET_NAMES, parseRules } from "../../rules/rules.js";
import { listedWords, normalize } from "../../rules/text.js";
import { namesOf } from "../../words/game.js";
import type { RulesFlags } from "../flags.js";
import { say, wrapped } from "../system/output.js";
import type { Prompt, Reply } from "./prompt.js";

export type Choices<T> = readonly [name: string, description: string, value: T][];

/** A number or a name from the list. An empty line is the first; `quit` is none. */
function parseChoice<T>(choices: Choices<T>, line: string): Reply<T | undefined> {
  const text = normalize(line) || "1";
  if (text === "QUIT") return accept(undefined);
  const found = choices.find(([name], i) =>
    [normalize(name), `${i + 1}`, `${i + 1}.`].includes(text),
  );
  return found ? accept(found[2]) : `Type a number from 1 to ${choices.length}, or quit.`;
}

function show<T>(choices: Choices<T>): void {
  say(...choices.map(([name, description], at) => `${at + 1}. ${name.padEnd(8)} ${description}`));
}

export function choose<T>(
  prompt: Prompt,
  question: string,
  choices: Choices<T>,
): Promise<T | undefined> {
  show(choices);
  return prompt.ask(question, (line) => parseChoice(choices, line));
}

const DESCRIPTIONS: Record<PresetName, string> = {
  classic: "4 pegs from A-F, repeats allowed, 10 guesses",
  unique: "4 pegs from 1-6, no repeats",
  super: "5 pegs from A-H, repeats allowed, 12 guesses",
  bulls: "4 pegs from 0-9, no repeats (Bulls and Cows)",
};

export const PRESETS: Choices<RulesFlags> = PRESET_NAMES.map((rules) => [
  rules,
  DESCRIPTIONS[rules],
  { rules },
]);

const SETS: Choices<RulesFlags> = [
  ...PRESETS,
  ...Object.entries(COMMON_SETS).map(([name, symbols]): Choices<RulesFlags>[number] => [
    name,
    `4 pegs: ${namesOf(symbols)}`,
    { symbols, maxGuesses: "none" },
  ]),
  [
    "deluxe",
    "5 pegs of those eight colours",
    { pegs: 5, symbols: COMMON_SETS.eight, maxGuesses: "none" },
  ],
];

/** A choice from the list, or colours after an optional "5 pegs". Either may end in "blanks". */
function parseSet(line: string): Reply<RulesFlags | undefined> {
  const all = listedWords(line.replaceAll(":", " ")).filter(
    (word) => word !== "AND" && word !== "WITH",
  );
  const words = all.filter((word) => letterOf(word) !== BLANK);
  const blanks = words.length < all.length;
  const pegs = /^PEGS?$/.test(words[1] ?? "") ? Number(words.splice(0, 2)[0]) : undefined;
  const chosen: Reply<RulesFlags | undefined> = words.some(letterOf)
    ? accept({ colors: words.join(), maxGuesses: "none" })
    : parseChoice(SETS, words.join(" "));
  if (typeof chosen === "string" || !chosen.ok || !chosen.value) return chosen;
  const flags = { ...chosen.value, ...(blanks && { blanks }), ...(pegs !== undefined && { pegs }) };
  const rules = parseRules({ ...flags, maxGuesses: null });
  return rules.ok ? accept(flags) : rules;
}

/** The rules of a real board. Boards differ in their number of rows, so a set has no guess limit. */
export function chooseSet(prompt: Prompt): Promise<RulesFlags | undefined> {
  show(SETS);
  say(wrapped("Or type your own colours, such as: 4 pegs red pink white green blue grey"));
  say(wrapped("If holes may stay empty, add the word blanks, such as: 5 blanks"));
  return prompt.ask("Rules -> ", parseSet);
}
