// The line of a game text that names its rules.
import type { Parsed } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import type { Rules, RulesOptions } from "../rules/rules.js";
import { PRESET_NAMES } from "../rules/rules.js";
import { normalize } from "../rules/text.js";

/** A spreadsheet may have put it in quotes, and a row may stand before its #. */
const RULES_LINE = /(?:^|#)[\s"']*RULES\b(?=\s*[:=]|[^#]*=)[\s:=]*([^#(]*)/;
/** As `summarize` writes rules. */
const SUMMARY = /^(\d+) PEGS? FROM (\S+), (REPEATS ALLOWED|REPEATS IN GUESSES ONLY|NO REPEATS)/;

const FIELDS: Record<string, (value: string) => object> = {
  PEGS: (value) => ({ pegs: Number(value) }),
  SYMBOLS: (symbols) => ({ symbols }),
  COLORS: (value) => (/^\d\d?$/.test(value) ? { colors: Number(value) } : { symbols: value }),
  REPEATS: (value) => ({ repeats: value.toLowerCase().replace(/^(all|none|guesses)\s.*/, "$1") }),
  MAXGUESSES: (value) => ({ maxGuesses: value === "NONE" ? null : Number(value) }),
};

export function makeRulesLine({ pegs, symbols, repeats }: Rules): string {
  return `# rules: pegs=${pegs} symbols=${symbols} repeats=${repeats}`;
}

/** What follows the word "rules", if this is a rules line. */
export function rulesIn(line: string): string | undefined {
  return RULES_LINE.exec(normalize(line.slice(0, 1000)))?.[1];
}

/** Only the form is checked. `parseRules` judges the values. */
export function parseRulesLine(text: string): Parsed<RulesOptions> {
  const [, pegs, symbols, where = ""] = SUMMARY.exec(text) ?? [];
  if (pegs) {
    const repeats = where.endsWith("ONLY") ? "guesses" : where.startsWith("NO") ? "none" : "all";
    return accept({ pegs: Number(pegs), symbols, repeats });
  }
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
