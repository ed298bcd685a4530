// The rules that a game text names: in a line of fields, or in the words of its title.

import { letterOf } from "../../rules/colors.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";
import { PRESET_NAMES, parseRules } from "../../rules/rules.js";
import { listedWords, normalize } from "../../rules/text.js";
import { VARIANTS, writtenValue } from "../../rules/variants.js";
import { NEWLINE } from "./cells.js";
import { labelsOf, PHRASES, PRAISE } from "./vocabulary.js";

/** Where the rules start: after the word "rules", or at a first field. A row may stand before a #. */
const STARTS = [
  /(?:^|#)[\W_]*(?:GAME )?RULES?\b(?=\W*[:=]|[^#]*=)\W*/,
  /(?:^|#)\W*(?=(?:PEGS|COLOU?RS)\s*:\s*\d|\d+ PEGS(?: FROM\b|,? \d+ COLO))/,
  // The introduction of this program, in a transcript.
  /^[│ ]*THE CODE IS (?=\d+ PEGS? FROM \S+:(?: [\d,]+ POSSIBLE CODES|[│ ]*$))/,
  /^[│ ]*(?=NO COLOUR REPEATS, IN THE CODE|A COLOUR MAY REPEAT IN A GUESS,)/,
  /^[│ ]*VARIANT: /,
  /^[│ ]*THE CODEBREAKER HAS (?=\d+ GUESS(?:ES)?\.[│ ]*$)/,
  /(?:^|#)[^#\d=]*?(?=\b(?:PEGS|COLOU?RS|SYMBOLS|REPEATS)\s*=)/,
];

/** Rules in prose, as `summarize` writes them, and the fields that they stand for. */
const SUMMARY: [RegExp, string][] = [
  [/(?<=FROM \S+):(?: [\d,]+ POSSIBLE CODES.*|[│ ]*$)/, ""],
  [/^NO COLOUR REPEATS,.*/, "REPEATS=NONE"],
  [/^A COLOUR MAY REPEAT IN A GUESS,.*/, "REPEATS=GUESSES"],
  [/(?<![=:]\s*)\b(\d+) (PEG|COLOU?R)S?\b(?!\s*[=:])/g, "$2S=$1"],
  [/\b(\d+) GUESS(?:ES)?\b(?:\.[│ ]*$)?/, "MAXGUESSES=$1"],
  ...VARIANTS.map((variant): [RegExp, string] => [
    new RegExp(`${variant.name.replaceAll(" ", "[ -]")}S?`, "i"),
    normalize(`${variant.word}=${writtenValue(variant)}`),
  ]),
  [/ FROM /, " SYMBOLS="],
  [/NO GUESS LIMIT/, ""],
  [/NO REPEATS/, "REPEATS=NONE"],
  [/REPEATS ALLOWED/, "REPEATS=ALL"],
  [/REPEATS IN GUESSES ONLY/, "REPEATS=GUESSES"],
];

const isYes = (value: string): boolean => !/^(?:NO|NONE|FALSE|OFF|0)$/.test(value);

const FIELDS: Record<string, (value: string) => object> = {
  PEGS: (value) => ({ pegs: Number(value) }),
  SYMBOLS: (symbols) => ({ symbols }),
  COLORS: (value) => {
    if (/^\d\d?$/.test(value)) return { colors: Number(value) };
    return listedWords(value).every(letterOf) ? { colors: value } : { symbols: value };
  },
  BLANKS: (value) => ({ blanks: isYes(value) }),
  ...Object.fromEntries(
    VARIANTS.map(({ field, on }) => [
      normalize(field),
      (value: string) => ({ [field]: typeof on === "string" ? value.toLowerCase() : isYes(value) }),
    ]),
  ),
  REPEATS: (value) => ({ repeats: value.toLowerCase().replace(/^(all|none|guesses)\s.*/, "$1") }),
  MAXGUESSES: (value) => ({ maxGuesses: value === "NONE" ? null : Number(value) }),
};

/** The part of the line that names rules, if it is a rules line. */
function fieldsIn(line: string): string | undefined {
  const text = normalize(line.slice(0, 300));
  const start =
    /RULE|PEG|COLO|SYMBOL|REPEAT|CODEBREAKER|VARIANT/.test(text) &&
    STARTS.map((start) => start.exec(text)).find(Boolean);
  return start ? text.slice(start.index + start[0].length).split(/[#()]/, 1)[0] : undefined;
}

/** Only the form is checked. `parseRules` judges the values. */
function parseFields(written: string): Parsed<RulesOptions> {
  const text = SUMMARY.reduce((all, [phrase, field]) => all.replace(phrase, field), written);
  const [head = "", ...pairs] = text
    .split(/((?:MAX )?[A-Z][A-Z_-]*)\s*[=:]/)
    .map((part) => part.replace(/^[\s,;"'|]+|[\s,;."'|│]+$/g, ""));
  const rules = PRESET_NAMES.find((name) => normalize(name) === head);
  let options: RulesOptions = rules ? { rules } : {};
  const unreadable = (part: string): Parsed<RulesOptions> =>
    refuse({ code: "unreadable-rules", text: part });
  if (!rules && (head || pairs.length === 0)) return unreadable(head);
  for (let at = 0; at < pairs.length; at += 2) {
    const [key = "", value = ""] = pairs.slice(at);
    const field = FIELDS[key.replace(/[ _-]/g, "").replace("COLOUR", "COLOR")]?.(value);
    if (!field || Object.keys(field).some((name) => name in options)) {
      return unreadable(`${key}=${value}`);
    }
    options = { ...options, ...field };
  }
  return accept(options);
}

/** A title stands within this many lines of the top. */
const TITLE_LINES = 10;
const REPEAT = "(?:REPEAT|REPETITION|DUPLICAT)\\w*(?: (?:COLOU?RS|DIGITS))?";
const TITLE: [RegExp, (found: readonly string[]) => RulesOptions][] = [
  [
    /\b(\d+)[ -](?:PEGS?|HOLES|POSITIONS|DIGIT(?= CODE| NUMBER))\b/,
    ([, pegs]) => ({ pegs: Number(pegs) }),
  ],
  [/\b(\d+) COLOU?RS\b/, ([, colors]) => ({ colors: Number(colors) })],
  [
    new RegExp(`\\b(?:NO|WITHOUT) ${REPEAT}|${REPEAT} (?:IS |ARE )?NOT ALLOWED`),
    () => ({ repeats: "none" }),
  ],
  [new RegExp(`(?<!NO )${REPEAT} (?:IS |ARE )?ALLOWED`), () => ({ repeats: "all" })],
];

/** In a sentence, “4 colours” may be those of the code, and “2 pegs” those that are right. */
function titleIn(line: string): RulesOptions | undefined {
  const text = normalize(line.slice(0, 300));
  const isOfKeys = labelsOf(text) !== "" || text.split(/\W+/).some((word) => PRAISE.has(word));
  const name = text.replace(/BULLS (?:AND|&) COWS|COWS (?:AND|&) BULLS/, "");
  if (/^\W*\d+[.):]/.test(text) || (isOfKeys && (name === text || labelsOf(name))))
    return undefined;
  const found = TITLE.flatMap(([phrase, options]) => {
    const words = phrase.exec(text);
    return words ? options(words) : [];
  });
  const { pegs, colors, repeats }: RulesOptions = Object.assign({}, ...found);
  const rest = TITLE.reduce((all, [phrase]) => all.replace(phrase, ""), name);
  const isPlain = !/\w/.test(rest.replace(/MASTER ?MIND|WITH|AND/g, ""));
  const options = {
    ...(pegs && (isPlain || pegs > 2) && { pegs }),
    ...(colors && (isPlain || pegs || Number(colors) > 5) && { colors }),
    ...(repeats && { repeats }),
  };
  return Object.keys(options).length > 0 ? options : undefined;
}

/** The lines that name rules, by their numbers. A title counts only where no line has fields. */
export function rulesLinesOf(text: string): Map<number, Parsed<RulesOptions>> {
  const [fields, titles] = [
    new Map<number, Parsed<RulesOptions>>(),
    new Map<number, Parsed<RulesOptions>>(),
  ];
  const isDialogue = PHRASES.instruction.test(text);
  for (const [at, line] of text.split(NEWLINE).entries()) {
    const written = line.length > 4 ? fieldsIn(line) : undefined;
    const options = written === undefined ? undefined : parseFields(written);
    // A program's introduction may explain the game under the heading "Rules:".
    if (options && (options.ok || !isDialogue || /[#=]/.test(line))) fields.set(at + 1, options);
    const title = at < TITLE_LINES && !options && titleIn(line);
    if (title) titles.set(at + 1, accept(title));
  }
  return fields.size > 0 ? fields : titles;
}

/** The rules that the text names, if it does. They have a guess limit if it names one, or a preset with one. */
export function rulesOfGameText(text: string): Parsed<Rules | undefined> {
  let known: RulesOptions | undefined;
  let last = 0;
  for (const [line, options] of rulesLinesOf(text)) {
    if (!options.ok) return refuse(options.problem, { line });
    const merged = { ...known, ...options.value };
    if (JSON.stringify(merged) !== JSON.stringify({ ...merged, ...known }))
      return refuse({ code: "two-rules", line });
    [known, last] = [merged, line];
  }
  if (!known) return accept(undefined);
  const rules = parseRules(known.rules ? known : { maxGuesses: null, ...known });
  return rules.ok ? rules : refuse({ code: "bad-rules", cause: rules.problem, line: last });
}
