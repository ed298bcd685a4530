// The line of a game text that names its rules.

import { letterOf } from "../../rules/colors.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { RulesOptions } from "../../rules/rules.js";
import { PRESET_NAMES } from "../../rules/rules.js";
import { listedWords, normalize } from "../../rules/text.js";

/** Where the rules start: after the word "rules", or at a first field. A row may stand before a #. */
const STARTS = [
  /(?:^|#)[\W_]*(?:GAME )?RULES?\b(?=\W*[:=]|[^#]*=)\W*/,
  /(?:^|#)\W*(?=(?:PEGS|COLOU?RS)\s*:\s*\d|\d+ PEGS\b)/,
  // The introduction of this program, in a transcript.
  /^[│ ]*THE CODE IS (?=\d+ PEGS? FROM \S+:(?: [\d,]+ POSSIBLE CODES|[│ ]*$))/,
  /^[│ ]*(?=NO COLOUR REPEATS, IN THE CODE|A COLOUR MAY REPEAT IN A GUESS,)/,
  /^[│ ]*THE CODEBREAKER HAS (?=\d+ GUESS(?:ES)?\.[│ ]*$)/,
  /(?:^|#)[^#\d=]*?(?=\b(?:PEGS|COLOU?RS|SYMBOLS|REPEATS)\s*=)/,
];

/** Rules in prose, as `summarize` writes them, and the fields that they stand for. */
const PHRASES: [RegExp, string][] = [
  [/(?<=FROM \S+):(?: [\d,]+ POSSIBLE CODES.*|[│ ]*$)/, ""],
  [/^NO COLOUR REPEATS,.*/, "REPEATS=NONE"],
  [/^A COLOUR MAY REPEAT IN A GUESS,.*/, "REPEATS=GUESSES"],
  [/(?<![=:]\s*)\b(\d+) (PEG|COLOU?R)S?\b(?!\s*[=:])/g, "$2S=$1"],
  [/\b(\d+) GUESS(?:ES)?\b(?:\.[│ ]*$)?/, "MAXGUESSES=$1"],
  [/ FROM /, " SYMBOLS="],
  [/NO GUESS LIMIT/, ""],
  [/NO REPEATS/, "REPEATS=NONE"],
  [/REPEATS ALLOWED/, "REPEATS=ALL"],
  [/REPEATS IN GUESSES ONLY/, "REPEATS=GUESSES"],
];

const FIELDS: Record<string, (value: string) => object> = {
  PEGS: (value) => ({ pegs: Number(value) }),
  SYMBOLS: (symbols) => ({ symbols }),
  COLORS: (value) => {
    if (/^\d\d?$/.test(value)) return { colors: Number(value) };
    return listedWords(value).every(letterOf) ? { colors: value } : { symbols: value };
  },
  BLANKS: (value) => ({ blanks: !/^(?:NO|NONE|FALSE|OFF|0)$/.test(value) }),
  REPEATS: (value) => ({ repeats: value.toLowerCase().replace(/^(all|none|guesses)\s.*/, "$1") }),
  MAXGUESSES: (value) => ({ maxGuesses: value === "NONE" ? null : Number(value) }),
};

/** The part of the line that names rules, if it is a rules line. */
export function rulesIn(line: string): string | undefined {
  const text = normalize(line.slice(0, 300));
  const start =
    /RULE|PEG|COLO|SYMBOL|REPEAT|CODEBREAKER/.test(text) &&
    STARTS.map((own) => own.exec(text)).find(Boolean);
  return start ? text.slice(start.index + start[0].length).split(/[#()]/, 1)[0] : undefined;
}

/** Only the form is checked. `parseRules` judges the values. */
export function parseRulesLine(written: string): Parsed<RulesOptions> {
  const text = PHRASES.reduce((all, [phrase, field]) => all.replace(phrase, field), written);
  const [head = "", ...pairs] = text
    .split(/((?:MAX )?[A-Z][A-Z_-]*)\s*[=:]/)
    .map((part) => part.replace(/^[\s,;"'|]+|[\s,;."'|]+$/g, ""));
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
