// What a program's introduction says of its pegs, its keys and its rules.
import { tokensOf } from "../../formats/text/tokens.js";
import { NUMBERS } from "../../formats/text/vocabulary.js";
import { areNamed, colorName, letterOf } from "../../rules/colors.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";

/** Maps each colour to the digit or letter that the text gives it, as in `1 is red` or `(P)ink`. */
export function aliasesIn(text: string): Map<string, string> {
  const before = [
    ...text.matchAll(/(?<![\w'])['"[(]?(\w)['"\])]?(?: is| for| ?[-=:.)>]+)? ?\(?([a-z]{3,})/gi),
  ].map(([, mark, name]) => [mark, name]);
  const after = [...text.matchAll(/([a-z]{3,})(?: is| ?[-=:>]+)? ?['"[(]?(\w)(?![\w'])/gi)].map(
    ([, name, mark]) => [mark, name],
  );
  const inside = [...text.matchAll(/([a-z]*)[[(]([a-z])[\])]([a-z]*)/gi)].map(
    ([, start, mark, end]) => [mark, `${start}${mark}${end}`],
  );
  const tables = [inside, before, after].map((pairs) => {
    const named = pairs.flatMap(([mark = "", name = ""]) => {
      const color = letterOf(name.toUpperCase());
      return color ? [[color, mark.toUpperCase()] as const] : [];
    });
    return new Map(named.reverse());
  });
  const sizeOf = (table: Map<string, string>): number => new Set(table.values()).size;
  return tables.reduce((best, table) => (sizeOf(table) > sizeOf(best) ? table : best));
}

/** The program's word for each of the rules' symbols, in each way that it may want them typed. */
export function alphabetsFor({ symbols }: Rules, introduction: string): string[][] {
  const letters = [...symbols];
  const aliases = aliasesIn(introduction);
  const spelt: string[] = introduction.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const names = letters.map(
    (symbol) =>
      spelt.find((word) => letterOf(word.toUpperCase()) === symbol) ?? colorName(symbol) ?? symbol,
  );
  const marks = letters.map(
    (symbol, at) => aliases.get(symbol) ?? names[at]?.charAt(0).toUpperCase() ?? symbol,
  );
  const isSpelt = names.filter((name) => introduction.toLowerCase().includes(name)).length > 2;
  const others = areNamed(symbols) ? [marks, names.map((name) => name.toUpperCase())] : [];
  const alphabets =
    isSpelt && aliases.size < 3
      ? [...others.reverse(), letters]
      : isSpelt
        ? [...others, letters]
        : [letters, ...others];
  const cased = alphabets.flatMap((words) => {
    const lower = words.map((word) => word.toLowerCase());
    return words.join("").length > words.length
      ? [lower, words, words.map((word) => word.charAt(0) + word.slice(1).toLowerCase())]
      : [words, lower];
  });
  const distinct = cased.filter((words) => new Set(words).size === words.length);
  return [...new Map(distinct.map((words) => [words.join(), words])).values()];
}

const PLACE = "(?:place|position|spot|location|slot|order)";
const PARTIAL = new RegExp(
  `(?:wrong|incorrect|different|another|\\bnot\\b.{0,25}?)(?:ly)? ?${PLACE}|misplaced|elsewhere`,
  "i",
);
const EXACT = new RegExp(`(?:right|correct|same|exact).{0,25}${PLACE}`, "i");
const MARK = /['"`[(]([^\s'"`])['"`\])]|(?<!\S)([XO*+#!?●○])(?![^\s:=])|\b(black|white|red)\b/gi;

/** The marks that the introduction announces for the two counts, in lower case. */
export function keysIn(introduction: string): [exact: string, partial: string] | undefined {
  const marks = { exact: new Set<string>(), partial: new Set<string>() };
  for (const clause of introduction.split(/\n|[.;] |, (?=\S{1,3} ?(?:=|means))/)) {
    const found = new Set(
      [...clause.matchAll(MARK)].map((mark) => mark.slice(1).join("").toLowerCase()),
    );
    const kind = PARTIAL.test(clause) ? "partial" : EXACT.test(clause) && "exact";
    if (kind && found.size === 1) for (const mark of found) marks[kind].add(mark);
  }
  const [[exact, ...more], [partial, ...others]] = [marks.exact, marks.partial];
  return exact && partial && exact !== partial && more.length + others.length === 0
    ? [exact, partial]
    : undefined;
}

/** The rules that the introduction states, as far as they differ from those given. */
export function otherRulesIn(rules: Rules, introduction: string): RulesOptions | undefined {
  const text = introduction.toUpperCase();
  const length =
    /\b(\d|THREE|FOUR|FIVE|SIX)[- ](?:DIGIT|LETTER|PEG|COLOU?R|CHARACTER) (?:SECRET )?(?:CODE|NUMBER|COMBINATION)/.exec(
      text,
    )?.[1];
  const pegs = length && (Number(length) || NUMBERS.indexOf(length) + 1);
  const [, from = "", to = ""] =
    /(?:COLOU?R|DIGIT|NUMBER|LETTER|BETWEEN|FROM).{0,30}\b([01A]) ?(?:-|TO|AND|THROUGH|\.\.) ?([5-9]|[E-J])\b/.exec(
      text,
    ) ?? [];
  const run = /\d/.test(from) === /\d/.test(to) ? "0123456789ABCDEFGHIJ" : "";
  const range = from && run.slice(run.indexOf(from), run.indexOf(to) + 1);
  const words = text
    .split("\n")
    .map((line) => [
      ...new Set(tokensOf(line).flatMap(({ text }) => (text.length > 2 && letterOf(text)) || [])),
    ]);
  const colors = words.find(({ length }) => length > 4);
  const isOtherRange = range && range !== rules.symbols && !areNamed(rules.symbols);
  const isOtherSet =
    !range && colors && !areNamed(rules.symbols) && colors.length !== rules.symbols.length;
  const options = {
    ...(pegs && pegs !== rules.pegs && { pegs }),
    ...(isOtherRange && { symbols: range }),
    ...(isOtherSet && { colors: colors.map(colorName).join() }),
  };
  return Object.keys(options).length > 0 ? options : undefined;
}
