// The rules that a game text states: in a line of fields, or in a title that has no other words.

import { letterOf } from "../../rules/colors.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";
import { LETTERS, PRESET_NAMES, parseRules } from "../../rules/rules.js";
import { listedWords, normalize } from "../../rules/text.js";
import { VARIANTS, writtenValue } from "../../rules/variants.js";
import type { TextLine } from "./cells.js";
import type { Token } from "./tokens.js";

const REPEAT = "(?:REPEAT|REPETITION|DUPLICAT)\\w*(?: (?:COLOU?RS|DIGITS))?";

/** Rules in words, as titles and this program's own introduction have them, and their fields. */
const PHRASES: [RegExp, string][] = [
  [/\bRULES? ?:|: [\d,]+ POSSIBLE CODES|NO GUESS LIMIT/g, ""],
  [/NO COLOUR REPEATS, IN THE CODE OR IN A GUESS/, "REPEATS=NONE"],
  [
    /A COLOUR MAY REPEAT IN A GUESS, BUT NOT IN THE CODE|REPEATS IN GUESSES ONLY/,
    "REPEATS=GUESSES",
  ],
  [
    new RegExp(`\\b(?:NO|WITHOUT) ${REPEAT}(?: ALLOWED)?|${REPEAT} (?:IS |ARE )?NOT ALLOWED`),
    "REPEATS=NONE",
  ],
  [new RegExp(`${REPEAT} (?:IS |ARE )?ALLOWED`), "REPEATS=ALL"],
  [/(?<![=:] ?)\b(\d+)[ -](?:PEGS?|HOLES|POSITIONS)\b(?! ?[=:])/, "PEGS=$1"],
  [/(?<![=:] ?)\b(\d+) COLOU?RS\b(?! ?[=:])/, "COLORS=$1"],
  [/(?:CODEBREAKER HAS|,) (\d+) GUESS(?:ES)?\b/, " MAXGUESSES=$1"],
  [/ FROM ([^ :]+):?/, " SYMBOLS=$1"],
  ...VARIANTS.map((variant): [RegExp, string] => [
    new RegExp(`${variant.name.replaceAll(" ", "[ -]")}S?(?: \\(${variant.meaning}\\))?`, "i"),
    normalize(`${variant.word}=${writtenValue(variant)}`),
  ]),
  // A remark in brackets.
  [/\((?:(?!REPE|DUPL)[^\d=()])*\)/, ""],
];
const FILLER = /\b(?:MASTER ?MIND|BULLS AND COWS|GAME|RULES?|VARIANT|THE|CODE|IS|WITH|AND)\b/g;

const isYes = (value: string): boolean => !/^(?:NO|NONE|FALSE|OFF|0)$/.test(value);

const FIELDS: Record<string, (value: string) => object> = {
  PEGS: (value) => ({ pegs: Number(value) }),
  SYMBOLS: (symbols) => ({ symbols }),
  COLORS: (value) => {
    if (/^\d\d?$/.test(value)) return { colors: Number(value) };
    return listedWords(value).every(letterOf) ? { colors: value } : { symbols: value };
  },
  BLANKS: (value) => ({ blanks: isYes(value) }),
  REPEATS: (value) => ({ repeats: value.toLowerCase() }),
  MAXGUESSES: (value) => ({ maxGuesses: value === "NONE" ? null : Number(value) }),
  ...Object.fromEntries(
    VARIANTS.map(({ field, on }) => [
      normalize(field),
      (value: string) => ({ [field]: typeof on === "string" ? value.toLowerCase() : isYes(value) }),
    ]),
  ),
};

/** Only the form is checked. `parseRules` judges the values. */
export function parseFields(written: string): Parsed<RulesOptions> {
  const phrased = PHRASES.reduce(
    (all, [phrase, field]) => all.replace(phrase, field),
    normalize(written).replace(/\s+/g, " "),
  );
  const [head = "", ...pairs] = phrased
    .replace(FILLER, "")
    .split(/((?:MAX )?[A-Z][A-Z_-]*) ?[=:]/)
    .map((part) => part.replace(/^[^\p{L}\p{N}_\p{ExtPict}]+|[ ,;."'|│()*!]+$/gu, ""));
  const rules = PRESET_NAMES.find((name) => normalize(name) === head);
  let options: RulesOptions = rules ? { rules } : {};
  if (!rules && (head || pairs.length === 0))
    return refuse({ code: "unreadable-rules", text: head });
  for (let at = 0; at < pairs.length; at += 2) {
    const [key = "", value = ""] = pairs.slice(at);
    const field = FIELDS[key.replace(/[ _-]/g, "").replace("COLOUR", "COLOR")]?.(value);
    if (!field || Object.keys(field).some((name) => name in options))
      return refuse({ code: "unreadable-rules", text: `${key}=${value}` });
    options = { ...options, ...field };
  }
  return accept(options);
}

/** They have a guess limit only if the options name one, or a preset with one. */
export function rulesOfFields(options: RulesOptions): Parsed<Rules> {
  return parseRules(options.rules ? options : { maxGuesses: null, ...options });
}

/** A title stands within this many lines of the top. No rules line is longer than this. */
const TITLE_LINES = 40;
const MOST_LENGTH = 300;
/** A line that starts so is meant to state rules, and is an error if it cannot be read. */
const FIELDS_LINE = /^\W*(?:rules?\W[^=]*|(?:pegs|colou?rs|symbols|repeats)\s*)=/i;

export interface StatedRules {
  readonly rules?: Rules;
  readonly options: RulesOptions;
  /** The numbers of the lines whose text states them. A comment may do so too. */
  readonly lines: ReadonlySet<number>;
}

export function statedRules(all: readonly TextLine[]): Parsed<StatedRules> {
  let [known, rules]: [RulesOptions, Rules?] = [{}];
  const lines = new Set<number>();
  for (const { line, text, comment } of all) {
    const isComment = !text.trim() || /^\W*rules?\b/i.test(comment);
    const written = (isComment ? comment : text).slice(0, MOST_LENGTH + 1);
    const isMeant = FIELDS_LINE.test(written) || (isComment && /^\W*rules?\s*:/i.test(written));
    if (
      !isMeant &&
      (line > TITLE_LINES ||
        written.length > MOST_LENGTH ||
        !/[\d=]|rule|repe|dupl|variant/i.test(written))
    )
      continue;
    const options = parseFields(written);
    if (!options.ok && isMeant) return refuse(options.problem, { line });
    if (!options.ok) continue;
    const merged = { ...known, ...options.value };
    const isOther = JSON.stringify(merged) !== JSON.stringify({ ...merged, ...known });
    const parsed = rulesOfFields(merged);
    if (isMeant && isOther) return refuse({ code: "two-rules", line });
    if (isMeant && !parsed.ok) return refuse({ code: "bad-rules", cause: parsed.problem, line });
    if (isOther || !parsed.ok) continue;
    [known, rules] = [merged, parsed.value];
    if (!isComment) lines.add(line);
  }
  return accept({ rules, options: known, lines });
}

/** The symbols that prose gives as a range, such as “A-H” or “1 to 6”. */
export function rangeIn(tokens: readonly Token[]): string | undefined {
  const text = tokens
    .map((token) => (/^\p{Pd}$/u.test(token.gap) ? `TO ${token.text}` : token.text))
    .join(" ");
  const [, first = "", last = ""] =
    /(?<!TO )\b(A(?= TO [C-T])|[01](?= TO [3-9])) TO (\w)\b(?! TO)/.exec(text) ?? [];
  const run = `0123456789${LETTERS}`;
  return first ? run.slice(run.indexOf(first), run.indexOf(last) + 1) : undefined;
}
