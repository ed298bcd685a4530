// The fields of custom rules.
import type { JSX } from "preact";
import { wholeNumberOf } from "../../formats/link.js";
import type { Parsed } from "../../rules/problem.js";
import type { Repeats, Rules } from "../../rules/rules.js";
import { LETTERS, MOST_COLORS, MOST_PEGS, parseRules, runOf } from "../../rules/rules.js";
import { normalize } from "../../rules/text.js";

/** As typed. */
export type Fields = Readonly<Record<"pegs" | "symbols" | "repeats" | "limit", string>>;

const REPEAT_NAMES: Record<Repeats, string> = {
  all: "Allowed",
  guesses: "In guesses only",
  none: "Never",
};

export function formOf({ pegs, symbols, repeats, maxGuesses }: Rules): Fields {
  return { pegs: String(pegs), symbols, repeats, limit: String(maxGuesses ?? "") };
}

export function parseFields({ pegs, symbols, repeats, limit }: Fields): Parsed<Rules> {
  const maxGuesses = /^(NONE)?$/.test(normalize(limit)) ? null : wholeNumberOf(normalize(limit));
  return parseRules({
    pegs: Number(pegs),
    symbols,
    repeats: repeats as Repeats,
    maxGuesses,
  });
}

function numbersFrom(least: number, most: number): JSX.Element[] {
  return Array.from({ length: most + 1 - least }, (_, at) => (
    <option key={at}>{least + at}</option>
  ));
}

export function RulesForm({
  fields,
  onChange,
  hasSymbols,
}: {
  fields: Fields;
  hasSymbols?: boolean;
  onChange: (next: Fields) => void;
}): JSX.Element {
  const bound = (name: keyof Fields) => ({
    value: fields[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void =>
      onChange({ ...fields, [name]: currentTarget.value }),
  });
  const run = runOf(fields.symbols) ?? LETTERS;
  const setColors = (count: string): void =>
    onChange({ ...fields, symbols: run.slice(0, Number(count)) });
  return (
    <div class="fields">
      <label>
        Pegs <select {...bound("pegs")}>{numbersFrom(1, MOST_PEGS)}</select>
      </label>
      {hasSymbols && (
        <label>
          Colours
          <select
            value={String(fields.symbols.length)}
            onInput={(event) => setColors(event.currentTarget.value)}
          >
            {numbersFrom(2, MOST_COLORS)}
          </select>
        </label>
      )}
      <label>
        Repeats
        <select {...bound("repeats")}>
          {Object.entries(REPEAT_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Guess limit <input inputMode="numeric" placeholder="none" {...bound("limit")} />
      </label>
      {hasSymbols && (
        <label>
          Symbols <input autocapitalize="characters" spellcheck={false} {...bound("symbols")} />
        </label>
      )}
    </div>
  );
}
