// How a codemaker's answers are read. Known words and keys are read as they are written. For any other
// program, the reading is the one under which nearly all of its answers fit one code a game.

import { linesOf } from "../../formats/text/lines.js";
import type { WrittenRow } from "../../formats/text/row-text.js";
import { joinTurns } from "../../formats/text/turns.js";
import { labelsOf } from "../../formats/text/vocabulary.js";
import type { Answer } from "../../rules/answer.js";
import { score } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { AGAIN, LOST, linesIn, REFUSAL, WON } from "./talk.js";

export interface Turn {
  readonly guess: PegArray;
  /** What the program printed after it. */
  readonly text: string;
}

export type Reader = (turn: Turn) => Answer | undefined;

/** Its row on a board, or else the sentences after it. No guess is played twice in a game. */
function rowIn(rules: Rules, { guess, text }: Turn): { row?: WrittenRow; labels: string } {
  const rowsIn = (own: string): { rows: WrittenRow[]; labels: string } => {
    const read = linesOf(rules, own);
    const lines = read.ok ? joinTurns(rules, read.value) : [];
    const labels = lines.flatMap((line) =>
      line.kind !== "row" && !/\d/.test(line.text) ? labelsOf(line.text.toUpperCase()) : [],
    );
    const rows = lines.flatMap((line) =>
      line.kind === "row" && String(line.row.guess) === String(guess) ? line.row : [],
    );
    return { rows, labels: labels.find(({ length }) => length === 2) ?? "" };
  };
  // A sentence of victory is no answer here, and would hide the one after it.
  const plain = linesIn(text)
    .filter((line) => !WON.test(line))
    .slice(-200)
    .join("\n")
    .replaceAll("#", " ");
  const own = rowsIn(plain);
  const { rows, labels } = own.rows.length > 0 ? own : rowsIn(`Guess: ${guess}\n${plain}`);
  return { row: rows.at(-1), labels };
}

/** Bare numbers count only under a header. A program that miscounts may give more keys than pegs. */
function byWords(rules: Rules): Reader {
  return (turn) => {
    const { row, labels } = rowIn(rules, turn);
    if (!row || (row.reading.form === "numbers" && !labels)) return undefined;
    const { exact, partial, form } = row.reading;
    if (["dashes", "B", "open"].includes(form)) return undefined;
    return form === "numbers" && labels === "PE"
      ? { exact: partial, partial: exact }
      : { exact, partial };
  };
}

/** Each number of a reply under the words beside it, and how often each mark and word stands there. */
function featuresOf({ guess, text }: Turn): Map<string, number> {
  const pattern = new RegExp(`(?<!\\w)${[...String(guess)].join("[\\s,|'\"-]*")}(?!\\w)`, "i");
  const lines = linesIn(text).slice(-60);
  // The prompt may have this very guess as its example.
  const at = lines
    .slice(0, text.endsWith("\n") ? undefined : -1)
    .findLastIndex((line) => pattern.test(line));
  // On a board, all that counts stands after the guess.
  const after = lines[at]?.split(pattern).slice(1).join(" ") ?? "";
  const isBoard = /[^\s|:>\]]/.test(after);
  const features = new Map<string, number>();
  const count = (key: string): unknown => features.set(key, (features.get(key) ?? 0) + 1);
  for (const line of isBoard ? [after] : lines) {
    const words = line.toLowerCase().match(/\d+|\p{L}+|\S/gu) ?? [];
    for (const [place, word] of words.entries()) {
      const stemOf = (own?: string): string =>
        own && /\p{L}/u.test(own) ? own.replace(/^(?:is|are)$|s$/, "").slice(0, 4) : "";
      if (/^\d/.test(word)) {
        for (const beside of [
          "",
          `${stemOf(words.slice(0, place).findLast(stemOf))}<`,
          `>${stemOf(words.slice(place).find(stemOf))}`,
        ]) {
          let order = 0;
          while (features.has(`#${beside}${order}`)) order++;
          features.set(`#${beside}${order}`, Number(word));
        }
      } else if (/^[xobwr]+$/.test(word)) for (const mark of word) count(mark);
      else count(word);
    }
  }
  return features;
}

function guessedReaders(rules: Rules, turns: readonly Turn[]): Reader[] {
  const known = new WeakMap<Turn, Map<string, number>>();
  const countIn = (turn: Turn, key: string): number | undefined => {
    if (!known.has(turn)) known.set(turn, featuresOf(turn));
    return known.get(turn)?.get(key) ?? (key.startsWith("#") && key.length > 1 ? undefined : 0);
  };
  const keys = [...new Set(turns.flatMap((turn) => [...featuresOf(turn).keys()]))].filter((key) => {
    const values = turns.map((turn) => countIn(turn, key) ?? 0);
    return (
      new Set(values).size > 1 &&
      Math.max(...values) <= 2 * rules.pegs &&
      values.filter(Boolean).length > turns.length / 5
    );
  });
  const pairs = keys
    .slice(0, 24)
    .flatMap((one, _, all) =>
      all.filter((other) => other !== one).map((other) => [one, other] as const),
    );
  return [false, true].flatMap((isSum) =>
    pairs.map(
      ([one, other]): Reader =>
        (turn) => {
          const [exact, second] = [countIn(turn, one), countIn(turn, other)];
          if ((exact ?? second) === undefined || REFUSAL.test(linesIn(turn.text)[0] ?? ""))
            return undefined;
          return { exact: exact ?? 0, partial: (second ?? 0) - (isSum ? (exact ?? 0) : 0) };
        },
    ),
  );
}

export const isSame = (one: Answer | undefined, other: Answer): boolean =>
  one?.exact === other.exact && one.partial === other.partial;

/** Below this share of fitting answers, a guessed reading is not believed. */
const LEAST_SHARE = 0.8;

/** The reader for these games, if there is one that can be trusted. */
export function chooseReader(
  rules: Rules,
  secrets: readonly PegArray[],
  games: readonly (readonly Turn[])[],
): Reader | undefined {
  const isOpen = ({ text }: Turn): boolean =>
    ![WON, LOST, AGAIN].some((ending) => ending.test(text));
  const turns = games
    .flat()
    .filter((turn) => isOpen(turn) && !REFUSAL.test(linesIn(turn.text)[0] ?? ""));
  const words = byWords(rules);
  const read = turns.map(words);
  // Some programs print nothing, or a word of their own, where there are no keys.
  const isWorded = read.filter(Boolean).length >= Math.max(2, 0.6 * turns.length);
  const tables = games.map((game) => {
    const own = game.filter((turn) => turns.includes(turn));
    return {
      own,
      answers: [
        ...new Map(
          secrets
            .map((secret) => own.map(({ guess }) => score(secret, guess)))
            .map((row) => [JSON.stringify(row), row]),
        ).values(),
      ],
    };
  });
  function shareOf(reader: Reader): number {
    const fitting = tables.map(({ own, answers }) => {
      const said = own.map((turn) => reader(turn) ?? { exact: 0, partial: 0 });
      return answers.reduce(
        (most, row) => Math.max(most, row.filter((answer, at) => isSame(said[at], answer)).length),
        0,
      );
    });
    return fitting.reduce((sum, count) => sum + count, 0) / turns.length;
  }
  if (isWorded && shareOf(words) === 1) return words;
  if (turns.length < 20) return undefined;
  const guessed = guessedReaders(rules, turns).map((reader) => ({
    reader,
    share: shareOf(reader),
  }));
  const best = guessed.reduce((most, own) => (own.share > most.share ? own : most), {
    reader: words,
    share: 0,
  });
  // Where its own words give both counts, they hold, however wrong they are.
  const hasBoth = read.some((answer) => answer?.exact) && read.some((answer) => answer?.partial);
  if (isWorded && (hasBoth || best.share < LEAST_SHARE))
    return hasBoth || read.every(Boolean) ? words : undefined;
  return best.share >= LEAST_SHARE ? best.reader : undefined;
}
