// Claims and notes about the code, as parts of sentences.
import type { Claim, CountClaim, Notes, PlaceClaim } from "../coach/reasoning/notes.js";
import { emptyNotes, isPlace, placesOf, settledAt } from "../coach/reasoning/notes.js";
import { areNamed, BLANK, colorName } from "../rules/colors.js";
import type { Rules } from "../rules/rules.js";
import { mayRepeat } from "../rules/rules.js";
import { listed } from "./text.js";

export const NUMBERS: readonly string[] =
  "no one two three four five six seven eight nine ten".split(" ");

/** "no keys", "one key", "two keys" */
export function amount(count: number, thing: string): string {
  return `${NUMBERS[count] ?? count} ${thing}${count === 1 ? "" : "s"}`;
}

export function nameOf({ symbols }: Rules, color: number): string {
  const symbol = symbols.charAt(color);
  return ((symbol === BLANK || areNamed(symbols)) && colorName(symbol)) || symbol;
}

/** Names one peg. A digit gets "the" before it, or it would read as a number of pegs. */
export function pegOf(rules: Rules, color: number): string {
  return nameOf(rules, color).replace(/^\d/, "the $&");
}

/** "A and two Cs", from the number of pegs of each colour. */
export function pegsIn(
  rules: Rules,
  counts: readonly number[],
  type?: Intl.ListFormatType,
): string {
  const pegs = counts.flatMap((count, color) =>
    count > 1 ? amount(count, nameOf(rules, color)) : count > 0 ? pegOf(rules, color) : [],
  );
  return listed(pegs, type);
}

/** "position 2", "rows 1 and 3", from numbers as they are shown. */
export function numbered(
  thing: string,
  numbers: readonly number[],
  type?: Intl.ListFormatType,
): string {
  return `${thing}${numbers.length > 1 && !type ? "s" : ""} ${listed(numbers.map(String), type)}`;
}

export function positions(places: readonly number[], type?: Intl.ListFormatType): string {
  return numbered(
    "position",
    places.map((place) => place + 1),
    type,
  );
}

function ofCounts(rules: Rules, before: Notes, claims: readonly CountClaim[]): string[] {
  const group = (some: readonly CountClaim[], state: string): string[] =>
    some.length === 0
      ? []
      : [
          `${listed(some.map(({ color }) => nameOf(rules, color)))} ${some.length > 1 ? "are" : "is"} ${state}`,
        ];
  const isJustIn = ({ color, least, most }: CountClaim): boolean =>
    least === 1 && (!mayRepeat(rules, "secret") || (most > 1 && most >= before.most[color]!));
  const others = claims
    .filter((claim) => claim.most > 0 && !isJustIn(claim))
    .map(({ color, least, most }) => {
      const [name, from, to] = [
        nameOf(rules, color),
        Math.max(least, before.least[color]!),
        Math.min(most, before.most[color]!),
      ];
      if (from === to) return `exactly ${amount(to, name)}`;
      if (to === before.most[color]) return `at least ${amount(from, name)}`;
      return from === before.least[color]
        ? `at most ${amount(to, name)}`
        : `${NUMBERS[from]} ${to - from > 1 ? "to" : "or"} ${amount(to, name)}`;
    });
  return [
    ...group(claims.filter(isJustIn), "in the code"),
    ...(others.length > 0 ? [`the code has ${listed(others)}`] : []),
    ...group(
      claims.filter(({ most }) => most === 0),
      "out",
    ),
  ];
}

function ofPlaces(rules: Rules, claims: readonly PlaceClaim[]): string[] {
  return [true, false].flatMap((is) => {
    const some = claims.filter((claim) => claim.is === is);
    return [...new Set(some.map(({ color }) => color))].map((color) => {
      const places = some.filter((claim) => claim.color === color).map(({ position }) => position);
      return `${nameOf(rules, color)} is ${is ? `in ${positions(places)}` : `not in ${positions(places, "disjunction")}`}`;
    });
  });
}

/** What the claims add to the notes `before`, as one clause. */
export function claimsInWords(rules: Rules, before: Notes, claims: readonly Claim[]): string {
  const counts = claims.filter((claim): claim is CountClaim => !isPlace(claim));
  const clauses = [...ofCounts(rules, before, counts), ...ofPlaces(rules, claims.filter(isPlace))];
  const last = clauses.pop() ?? "";
  return clauses.length > 0 ? `${clauses.join(", ")}, and ${last}` : last;
}

/** Notes as they are shown. */
export interface Known {
  /** For each position, the symbols that it can still hold. */
  readonly grid: readonly string[];
  /** A sentence with the counts that the grid does not show, if there are any. */
  readonly counts: string;
}

export function knownIn(rules: Rules, notes: Notes): Known {
  const colors = [...notes.least.keys()];
  const grid = notes.open.map((open) =>
    [...rules.symbols].filter((_, color) => open & (1 << color)).join(""),
  );
  const counts = colors.flatMap((color) => {
    const [least, most, places] = [notes.least[color]!, notes.most[color]!, placesOf(notes, color)];
    const settled = places.filter((place) => settledAt(notes, place) === color).length;
    const isCapped = most < places.length && most <= 2 && mayRepeat(rules, "secret");
    return most > 0 && (least > settled || isCapped)
      ? { color, least, most: isCapped ? most : rules.pegs }
      : [];
  });
  const known = claimsInWords(rules, emptyNotes(rules), counts);
  return { grid, counts: known && `We know that ${known}.` };
}
