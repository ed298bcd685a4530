// Turns the records of games against a codemaker into what may be wrong with it.

import type { Row } from "../../rules/answer.js";
import { fits, score, secretsAfter, shownCounts } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes, mayRepeat, withoutVariants } from "../../rules/rules.js";
import type { Defect, Finding } from "./findings.js";
import type { GameRecord, Setup } from "./maker-game.js";
import { mistakeOf } from "./mistakes.js";
import { PHRASES } from "./phrases.js";

const fitsAll = (code: PegArray, rows: readonly Row[]): boolean =>
  rows.every((row) => fits(code, row));

export interface JudgedGame extends GameRecord {
  /** The code that it showed at the end, preferably from a line that calls it the secret. */
  readonly shown: string | undefined;
  /**
   * The shown code, if it is valid and either most exact counts agree with it or no code fits the
   * answers.
   */
  readonly secret: PegArray | undefined;
  /** The codes that fit its answers. If `secret` is known, no other code is kept. */
  readonly fitting: readonly PegArray[];
}

/** Scoring is judged only from games with no invalid guess and no change of letter case. */
export const isClean = ({ bad, isOtherCase }: GameRecord): boolean => !bad && !isOtherCase;

export function judge({ rules, secrets }: Setup, game: GameRecord): JudgedGame {
  const fresh =
    game.ending && game.ending !== "won"
      ? game.late.filter(({ code }) => !game.early.includes(code))
      : [];
  const named = fresh.find(({ line }) =>
    /master|secret|solution|hidden|\bwas\b|\bcode\b|answer/i.test(line),
  );
  const shown = (named ?? fresh[0])?.code;
  const code = PegArray.parse(rules, "secret", shown ?? "");
  const fitting = secrets.filter((other) => fitsAll(other, game.rows));
  const agreeing = code.ok
    ? game.rows.filter(({ guess, answer }) => score(code.value, guess).exact === answer.exact)
        .length
    : 0;
  const secret =
    code.ok && (fitting.length === 0 || agreeing >= 0.8 * game.rows.length)
      ? code.value
      : undefined;
  return {
    ...game,
    shown,
    secret,
    fitting: secret ? fitting.filter((other) => String(other) === String(secret)) : fitting,
  };
}

/**
 * Rows that together fit no code: a smallest such set for up to 12 rows, and otherwise one from
 * which no row can be dropped.
 */
function contradiction(secrets: readonly PegArray[], rows: readonly Row[]): Row[] {
  const misses = new Set(
    secrets.map((code) =>
      rows.reduce((bits, row, at) => (fits(code, row) ? bits : bits | (1 << at)), 0),
    ),
  );
  const isEmpty = (set: number): boolean => [...misses].every((bits) => bits & set);
  const sizeOf = (set: number): number => set.toString(2).replaceAll("0", "").length;
  const sets =
    rows.length <= 12
      ? Array.from({ length: 2 ** rows.length }, (_, set) => set).sort(
          (a, b) => sizeOf(a) - sizeOf(b),
        )
      : [];
  const least =
    sets.find(isEmpty) ??
    rows.reduce(
      (set, _, at) => (isEmpty(set & ~(1 << at)) ? set & ~(1 << at) : set),
      2 ** rows.length - 1,
    );
  return rows.filter((_, at) => least & (1 << at));
}

/** A code with a repeat, or with a colour that no guess can have, that explains the game. */
function forbiddenIn(
  rules: Rules,
  wide: readonly PegArray[],
  { rows, shown }: JudgedGame,
): string | undefined {
  const isForbidden = shown !== undefined && !PegArray.parse(rules, "secret", shown).ok;
  const unknown = shown?.replace(/./g, (symbol) => (rules.symbols.includes(symbol) ? symbol : "?"));
  const code = wide.find((other) => (!shown || String(other) === unknown) && fitsAll(other, rows));
  return code && (isForbidden ? shown : shown ? undefined : String(code));
}

/**
 * The findings from the `wrong` games, whose answers fit no code. All `games` are used to identify
 * the mistake.
 */
function scoreFindings(
  { rules, secrets }: Setup,
  games: readonly JudgedGame[],
  wrong: readonly JudgedGame[],
): Finding[] {
  const wideRules = {
    ...withoutVariants(rules),
    symbols: `${rules.symbols}?`,
    repeats: "all",
  } as const;
  const wide =
    wrong.length > 1 && countCodes(wideRules, "secret") < 200_000
      ? secretsAfter(wideRules, [])
      : [];
  const forbidden = wrong.map((game) => ({
    secret: forbiddenIn(rules, wide, game) ?? "",
    transcript: game.transcript,
  }));
  if (forbidden.every(({ secret }) => secret)) {
    // A code that is mostly unknown pegs shows only that the guesses were not understood.
    const telling = forbidden.filter(({ secret }) => secret.split("?").length - 1 < rules.pegs / 2);
    return telling.map((game) => ({ kind: "secret", what: "forbidden", ...game }));
  }
  const mistake = mistakeOf(
    games.map(({ rows, secret }) => ({ rows, candidates: secret ? [secret] : secrets })),
  );
  const shownFirst = wrong.toSorted((one, other) => Number(!one.secret) - Number(!other.secret));
  return shownFirst.slice(0, 2).map(({ secret, rows, transcript }) => {
    const shown = secret
      ? rows.filter((row) => !fits(secret, row)).slice(0, 1)
      : contradiction(secrets, rows);
    const { guess, answer } = shown.at(-1) as Row;
    const proof = secret
      ? ({ what: "answer", secret: String(secret), right: score(secret, guess) } as const)
      : ({
          what: "rows",
          rows: shown.map((row) => ({ guess: String(row.guess), ...shownCounts(row.answer) })),
        } as const);
    const said = shownCounts(answer);
    return { kind: "score", guess: String(guess), said, ...proof, mistake, transcript };
  });
}

/** How many more guesses the program reports for a win than the valid ones that were typed. */
function excessIn({ ending, closing, guesses }: GameRecord): number | undefined {
  const said = ending === "won" && /\b(?:in|took(?: you)?) (\d+) /i.exec(closing)?.[1];
  return said ? Number(said) - guesses.length : undefined;
}

/** Whether it ended before the limit, though the last guess cannot have been its code. */
function endedTooSoon({ maxGuesses }: Rules, { ending, guesses, fitting }: JudgedGame): boolean {
  const isOver = ending === "lost" || ending === "unclear";
  return (
    isOver &&
    guesses.length < (maxGuesses ?? Infinity) &&
    !fitting.some((code) => String(code) === String(guesses.at(-1)))
  );
}

function inputDefects(rules: Rules, game: JudgedGame, clean: readonly JudgedGame[]): Defect[] {
  const { typedBad, bad, refused, fitting } = game;
  if (typedBad && bad) {
    const usual = clean.map(excessIn).find((excess) => excess !== undefined);
    const isLost =
      game.ending === "lost" &&
      endedTooSoon(rules, game) &&
      !clean.some((other) => endedTooSoon(rules, other));
    const isCharged = isLost || (excessIn(game) ?? -Infinity) > (usual ?? Infinity);
    if (typedBad.result !== "taken" && !isCharged) return [];
    return [{ kind: "input", what: isCharged ? "charged" : "taken", typed: typedBad.typed, bad }];
  }
  const isMisread = fitting.length === 0 && clean.every((other) => other.fitting.length > 0);
  // A refusal such as "give 4 pegs" can look like a win.
  const wasRefused = ({ refused, ending, guesses }: JudgedGame): boolean =>
    refused !== undefined || (ending === "won" && guesses.length === 1);
  const isRefused = wasRefused(game) && game.guesses.length < 4 && !clean.some(wasRefused);
  if (!game.isOtherCase || !(isRefused || isMisread)) return [];
  return [
    { kind: "input", what: "letter case", typed: refused ?? String(game.guesses[0]).toLowerCase() },
  ];
}

function defectsIn(rules: Rules, game: JudgedGame, clean: readonly JudgedGame[]): Defect[] {
  if (!isClean(game)) return inputDefects(rules, game, clean);
  const { refused, ending, fitting, closing, shown, goesOn } = game;
  const turns = game.guesses.length;
  const [secret] = fitting.length === 1 ? fitting.map(String) : [];
  const isFound = secret === String(game.guesses.at(-1));
  const isAtLimit = turns === rules.maxGuesses;
  const defects: Defect[] = [];
  if (refused) defects.push({ kind: "input", what: "refused", typed: refused });
  if (secret && game.early.includes(secret)) defects.push({ kind: "secret", what: "leak", secret });
  if (goesOn) defects.push({ kind: "end", what: isFound ? "after win" : "past limit", turns });
  if (endedTooSoon(rules, game) && fitting.length > 0)
    defects.push({ kind: "end", what: "too soon", turns });
  if (isFound && ending === "lost")
    defects.push({ kind: "end", what: isAtLimit ? "last turn" : "win lost", turns });
  const mayBeFound = fitting.some((code) => String(code) === String(game.guesses.at(-1)));
  if (
    isAtLimit &&
    !mayBeFound &&
    !goesOn &&
    !PHRASES.win.test(closing) &&
    (secret || game.ending !== "limit")
  ) {
    const letters = closing.toUpperCase().replace(/[^\p{L}\p{N}\n]/gu, "");
    const isThere = secret
      ? letters.includes(secret) || game.late.some(({ code }) => code === secret)
      : game.late.length > 0;
    // Pegs in words or colours of its own may be the code.
    const mayShow =
      /\b(?:code|secret|answer|solution|combination|pattern)\b.*(?:\b(?:was|is)\b|:)/i.test(
        closing,
      );
    if (!isThere && shown && secret)
      defects.push({ kind: "reveal", what: "other code", shown, secret });
    else if (!isThere && !mayShow) defects.push({ kind: "reveal", what: "not shown" });
  }
  return defects;
}

/** Every defect that the games suggest, before any is confirmed by a replay. */
export function suspicionsIn(setup: Setup, games: readonly JudgedGame[]): Finding[] {
  const clean = games.filter(isClean);
  const sure = clean.filter(({ isAssumed }) => !isAssumed);
  return [
    ...games.flatMap(({ fault }) => fault ?? []),
    ...scoreFindings(
      setup,
      sure,
      sure.filter(({ fitting }) => fitting.length === 0),
    ),
    ...games.flatMap((game) =>
      defectsIn(setup.rules, game, clean).map((defect) => ({
        ...defect,
        transcript: game.transcript,
      })),
    ),
  ];
}

/**
 * Finds a pattern in the program's secrets that a fair draw would produce less than once in a
 * billion.
 */
export function defectOfDrawing(
  { rules, secrets }: Setup,
  hidden: readonly string[],
  hasWaited: boolean,
): Defect | undefined {
  const [secret, ...others] = new Set(hidden);
  if (!secret) return undefined;
  if (others.length === 0 && hasWaited && secrets.length ** (hidden.length - 1) > 1e9)
    return { kind: "secret", what: "constant", secret };
  const codes = others.length + 1;
  const chanceOf = (holds: (code: string) => boolean): number =>
    hidden.every(holds) ? (secrets.map(String).filter(holds).length / secrets.length) ** codes : 1;
  const symbol = [...rules.symbols].find(
    (other) => rules.symbols.length * chanceOf((code) => !code.includes(other)) < 1e-9,
  );
  if (symbol) return { kind: "secret", what: "unused", symbol, codes };
  const hasNone =
    mayRepeat(rules, "secret") && chanceOf((code) => new Set(code).size === code.length) < 1e-9;
  return hasNone ? { kind: "secret", what: "no repeats", codes } : undefined;
}
