// How a codemaker's answers are read. Known words and keys are read as they are written. For any other
// program, the reading is the one under which nearly all of its answers fit one code a game.

import type { WrittenAnswer } from "../../formats/text/answer-text.js";
import { labelsOf } from "../../formats/text/vocabulary.js";
import type { Counts } from "../../rules/answer.js";
import { score } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { mistakeOf } from "./mistakes.js";
import { PHRASES } from "./phrases.js";
import type { Shown } from "./screen.js";
import { answerBelow, answerBeside } from "./sentences.js";
import { linesIn } from "./talk.js";

/** What the program has shown after a guess. */
export interface Turn extends Shown {
  readonly guess: PegArray;
  /** The guess as it was typed, a word for each peg. */
  readonly words: readonly string[];
}

export type Reader = (turn: Turn) => Counts | undefined;

function patternOf({ words }: Turn): RegExp {
  return new RegExp(`(?<!\\w)${words.join("[ \\t,|'\"\\[\\]-]*")}(?!\\w)`, "i");
}

/** Its row on a board, or else the sentences after it. No guess is played twice in a game. */
function writtenIn(rules: Rules, turn: Turn): { written?: WrittenAnswer; labels: string } {
  const guess = String(turn.guess);
  const text = turn.text.replace(new RegExp(patternOf(turn), "gi"), guess);
  // A sentence of victory is no answer here, and would hide the one after it.
  const lines = linesIn(text.replaceAll("#", " "))
    .filter((line) => !PHRASES.win.test(line))
    .slice(-200);
  const labels = lines.flatMap((line) => (/\d/.test(line) ? [] : labelsOf(line.toUpperCase())));
  const at = lines.findLastIndex((line) => line.includes(guess));
  const beside = lines.flatMap(
    (line) => (line.includes(guess) && answerBeside(rules, guess, line)) || [],
  );
  const isAlone = at >= 0 && /^\W*$/.test(lines[at]?.split(guess).at(-1) ?? "");
  const written =
    beside.at(-1) ??
    (isAlone ? answerBelow(rules, lines.slice(at + 1)) : undefined) ??
    answerBelow(rules, lines.slice(0, at < 0 ? undefined : at));
  return { written, labels: labels.find(({ length }) => length === 2) ?? "" };
}

/** Bare numbers count only under a header. A program that miscounts may give more keys than pegs. */
function byWords(rules: Rules): Reader {
  return (turn) => {
    const { written, labels } = writtenIn(rules, turn);
    if (!written || (written.form === "numbers" && !labels)) return undefined;
    const { exact, partial, form } = written;
    if (partial === null || form === "dashes" || form === "B") return undefined;
    return form === "numbers" && labels === "PE"
      ? { exact: partial, partial: exact }
      : { exact, partial };
  };
}

/** Each number of a reply under the words beside it, and how often each mark and word stands there. */
function featuresOf(turn: Turn): Map<string, number> {
  const { text } = turn;
  const pattern = patternOf(turn);
  const shown = text
    .split("\n")
    .flatMap((line, at) => (line.trim() ? { line, paints: turn.paints[at] ?? [] } : []))
    .slice(-60);
  const lines = shown.map(({ line }) => line);
  // The prompt may have this very guess as its example.
  const at = lines
    .slice(0, text.endsWith("\n") ? undefined : -1)
    .findLastIndex((line) => pattern.test(line));
  // On a board, all that counts stands after the guess.
  const after = lines[at]?.split(pattern).slice(1).join(" ") ?? "";
  const isBoard = /[^\s|:>\]]/.test(after);
  const features = new Map<string, number>();
  const count = (key: string): unknown => features.set(key, (features.get(key) ?? 0) + 1);
  for (const { paints } of isBoard ? shown.slice(at, at + 1) : shown)
    for (const paint of paints) count(paint);
  for (const line of isBoard ? [after] : lines) {
    const words = line.toLowerCase().match(/\d+|\p{L}+|\S/gu) ?? [];
    for (const [place, word] of words.entries()) {
      const stemOf = (label?: string): string =>
        label && /\p{L}/u.test(label) ? label.replace(/^(?:is|are)$|s$/, "").slice(0, 4) : "";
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

export interface FittedReader {
  readonly read: Reader;
  /** What was inferred, and not stated by the program. */
  readonly assumed: readonly string[];
  /** Whether it makes sense of every answer. If not, the program may be miscounting. */
  readonly isPerfect: boolean;
  /** Of its answers, those that fit one code a game, or a known mistake. */
  readonly share: number;
}

type Candidate = Pick<FittedReader, "read" | "assumed">;

const known = new WeakMap<Turn, Map<string, number>>();

function countIn(turn: Turn, key: string): number | undefined {
  if (!known.has(turn)) known.set(turn, featuresOf(turn));
  return known.get(turn)?.get(key) ?? (key.startsWith("#") && key.length > 1 ? undefined : 0);
}

function nameOf(key: string): string {
  const [, after, before, order = "0"] = /^#(?:(.*)<|>(.*?))?(\d+)$/.exec(key) ?? [];
  if (!/^#./.test(key))
    return key.includes(" in colour") ? `"${key.replace(" ", '" ')}` : `"${key.toUpperCase()}"`;
  return after
    ? `the number after "${after}…"`
    : before
      ? `the number before "${before}…"`
      : `number ${Number(order) + 1} of a reply`;
}

function byFeatures(one: string, other: string, isSum = false): Candidate {
  function read(turn: Turn): Counts | undefined {
    const [exact, second] = [countIn(turn, one), countIn(turn, other)];
    if ((exact ?? second) === undefined || PHRASES.refusal.test(linesIn(turn.text)[0] ?? ""))
      return undefined;
    return { exact: exact ?? 0, partial: (second ?? 0) - (isSum ? (exact ?? 0) : 0) };
  }
  return {
    read,
    assumed: [
      `${nameOf(one)} is exact`,
      `${nameOf(other)} is ${isSum ? "the sum of exact and partial" : "partial"}`,
    ],
  };
}

/** Each pair of the things that vary from reply to reply as a count of keys would. */
function inferredCandidates(rules: Rules, turns: readonly Turn[]): Candidate[] {
  const guesses = new Set(turns.map(({ words }) => words.join("").toLowerCase()));
  const keys = [...new Set(turns.flatMap((turn) => [...featuresOf(turn).keys()]))].filter((key) => {
    const values = turns.map((turn) => countIn(turn, key) ?? 0);
    // What only shows the guess again would fit a code of one colour.
    const isEcho = [...rules.symbols].some((symbol) => {
      const rest = turns.map(
        ({ guess }, at) => (values[at] ?? 0) - (String(guess).split(symbol).length - 1),
      );
      return rest.filter((count) => count === rest[0] || count === 0).length > 0.85 * turns.length;
    });
    return (
      !isEcho &&
      !guesses.has(key) &&
      new Set(values).size > 1 &&
      Math.max(...values) <= 2 * rules.pegs &&
      values.filter(Boolean).length > turns.length / 5
    );
  });
  const some = keys.slice(0, 24);
  return [false, true].flatMap((isSum) =>
    some.flatMap((one) =>
      some.filter((other) => other !== one).map((other) => byFeatures(one, other, isSum)),
    ),
  );
}

export const isSame = (one: Counts | undefined, other: Counts): boolean =>
  one?.exact === other.exact && one.partial === other.partial;

const numberOf = ({ exact, partial }: Counts): number => (partial < 0 ? -1 : 32 * exact + partial);
const tabled = new WeakMap<readonly Turn[], Uint16Array>();

/** For each secret, its answers to the guesses of a game. */
function answersTo(secrets: readonly PegArray[], game: readonly Turn[]): Uint16Array {
  const answers =
    tabled.get(game) ??
    Uint16Array.from(
      secrets.flatMap((secret) => game.map(({ guess }) => numberOf(score(secret, guess)))),
    );
  tabled.set(game, answers);
  return answers;
}

/** Below these shares of fitting answers, a reading is not believed: one in known words, and one that is inferred. */
const LEAST_SHARE = { worded: 0.5, inferred: 0.8 } as const;
/** Fewer replies fit too many readings. */
const LEAST_TURNS = 20;

/**
 * The reading for these games, whose turns are all in mid-game. The program's `legend` comes first, then
 * words that are known, and only then a reading that merely fits.
 */
export function chooseReading(
  rules: Rules,
  secrets: readonly PegArray[],
  games: readonly (readonly Turn[])[],
  legend?: readonly [exact: string, partial: string],
): FittedReader | undefined {
  const turns = games.flat();
  const answerBy = (read: Reader, turn: Turn): Counts => read(turn) ?? { exact: 0, partial: 0 };
  const tables = games.map((game) => ({ game, answers: answersTo(secrets, game) }));
  function weighed(candidate: Candidate): FittedReader {
    const fitting = tables.map(({ game, answers }) => {
      const said = game.map((turn) => numberOf(answerBy(candidate.read, turn)));
      let most = 0;
      for (let start = 0; start < answers.length; start += game.length) {
        let count = 0;
        for (let at = 0; at < game.length; at++) if (answers[start + at] === said[at]) count++;
        most = Math.max(most, count);
      }
      return most;
    });
    const share = fitting.reduce((sum, count) => sum + count, 0) / turns.length;
    return { ...candidate, share, isPerfect: share === 1 };
  }
  const givesBoth = (read: Reader): boolean =>
    turns.some((turn) => read(turn)?.exact) && turns.some((turn) => read(turn)?.partial);
  const isMistake = (read: Reader): boolean =>
    turns.length >= LEAST_TURNS &&
    mistakeOf(
      games.map((game) => ({
        rows: game.map((turn) => ({ guess: turn.guess, answer: answerBy(read, turn) })),
        candidates: secrets,
      })),
    ) !== undefined;

  const words = weighed({ read: byWords(rules), assumed: [] });
  const swapped: Reader = (turn) => {
    const answer = words.read(turn);
    return answer && { exact: answer.partial, partial: answer.exact };
  };
  const announced =
    legend &&
    weighed({ read: legend[0] === "white" ? swapped : byFeatures(...legend).read, assumed: [] });
  if (announced && givesBoth(announced.read) && (announced.isPerfect || isMistake(announced.read)))
    return announced;
  const isWorded = turns.filter(words.read).length >= Math.max(4, 0.6 * turns.length);
  if (isWorded && words.isPerfect) return words;
  // Which of two shapes is the exact one is a custom, and no statement.
  const turned = weighed({
    read: swapped,
    assumed: ["the hollow key is exact, and the filled one partial"],
  });
  if (isWorded && turned.isPerfect && turns.some(({ text }) => /[○◦◇□◯]/.test(text)) && !legend)
    return turned;
  if (turns.length < LEAST_TURNS) return undefined;
  const isBelieved = isWorded && (words.share >= LEAST_SHARE.worded || isMistake(words.read));
  const isPossible = ({ read }: Candidate): boolean =>
    turns
      .map((turn) => answerBy(read, turn))
      .every(({ exact, partial }) => exact <= rules.pegs && partial >= 0);
  if (isBelieved && givesBoth(words.read) && isMistake(words.read)) return { ...words, share: 1 };
  const inferred = inferredCandidates(rules, turns)
    .filter((candidate) => isPossible(candidate) && givesBoth(candidate.read))
    .map(weighed)
    .sort((one, other) => other.share - one.share);
  const [best] = inferred;
  // Where its own words give both counts, they hold, unless they were misread.
  if (best?.isPerfect) return best;
  if (isBelieved && givesBoth(words.read)) return words;
  const mistaken = inferred
    .slice(0, 4)
    .find(({ read, share }) => share > 0.4 && givesBoth(read) && isMistake(read));
  if (mistaken) return { ...mistaken, share: 1 };
  if (best && best.share >= LEAST_SHARE.inferred) return best;
  return isBelieved && turns.every(words.read) ? words : undefined;
}
