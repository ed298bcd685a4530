// What a program's sentences mean, and the codes in them.

import { tokensOf } from "../../formats/text/tokens.js";
import { areNamed, letterOf } from "../../rules/colors.js";
import type { Rules } from "../../rules/rules.js";
import { PHRASES } from "./phrases.js";

export function linesIn(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

/** Whether some line of a reply is mostly in words that an earlier text does not have. */
export function hasNewLine(reply: string, earlier: string): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const known = new Set(wordsOf(earlier));
  return linesIn(reply)
    .map(wordsOf)
    .some((words) => 2 * words.filter((word) => !known.has(word)).length > words.length);
}

export interface Mention {
  readonly code: string;
  readonly line: string;
}

/**
 * Finds the codes in a text, written as one word or spaced out. A code of digits may have digits
 * outside the rules. `symbolOf` maps the program's own words for pegs to the rules' symbols.
 */
export function codesIn(
  rules: Rules,
  text: string,
  symbolOf: ReadonlyMap<string, string> = new Map(),
): Mention[] {
  const { pegs, symbols } = rules;
  const isDigits = /^\d+$/.test(symbols);
  const isCode = (code: string): boolean => {
    const unknownSymbols = [...code].filter((symbol) => !symbols.includes(symbol));
    return isDigits ? /^\d+$/.test(code) : unknownSymbols.length === 0;
  };
  return linesIn(text)
    .slice(-300)
    .flatMap((line) => {
      const words = tokensOf(line.split(PHRASES.example)[0] ?? "").map(
        ({ text }) =>
          symbolOf.get(text) ??
          ((areNamed(symbols) && letterOf(text)) ||
            (text.length === pegs
              ? [...text].map((mark) => symbolOf.get(mark) ?? mark).join("")
              : text)),
      );
      const codes = words.filter(
        (word, at) =>
          word.length === pegs &&
          isCode(word) &&
          !/^(?:POSSIB|CODES|CANDID|REMAIN|OPTION|COMBIN)/.test(words[at + 1] ?? ""),
      );
      // If a run has one digit too many, the first is taken as the number of the row or guess.
      const runs = words
        .map((word) => (word.length === 1 && isCode(word) ? word : " "))
        .join("")
        .split(" ");
      const spaced = runs.filter(
        (run) =>
          pegs > 1 &&
          (run.length === pegs ||
            (isDigits && run.length === pegs + 1 && /guess|try|turn/i.test(line))),
      );
      return [...codes, ...spaced.map((run) => run.slice(-pegs))].map((code) => ({ code, line }));
    });
}
