// Turns the records of games against a codemaker into findings. A wrong answer is proved by one game.
// What rests on reading a program's sentences must show in two.
import type { Row } from "../../rules/answer.js";
import { fits, score, secretsAfter } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import type { Fault, Finding } from "./findings.js";
import type { Played, Table } from "./maker-game.js";
import { mistakeOf } from "./mistakes.js";
import { codesIn, LOST, WON } from "./talk.js";

const fitsAll = (code: PegArray, rows: readonly Row[]): boolean =>
  rows.every((row) => fits(code, row));

export interface Judged extends Played {
  /** The code that it showed, if that is a valid one and most answers bear it out. */
  readonly secret: PegArray | undefined;
  /** The codes that fit its answers, and that code. */
  readonly fitting: readonly PegArray[];
}

export function judge({ rules, secrets }: Table, game: Played): Judged {
  const shown = game.shown === undefined ? undefined : PegArray.parse(rules, "secret", game.shown);
  const fitting = secrets.filter((code) => fitsAll(code, game.rows));
  const agreeing = shown?.ok
    ? game.rows.filter(({ guess, answer }) => score(shown.value, guess).exact === answer.exact)
        .length
    : 0;
  const isBorneOut = shown?.ok && (fitting.length === 0 || agreeing >= 0.8 * game.rows.length);
  const secret = isBorneOut ? shown.value : undefined;
  return {
    ...game,
    secret,
    fitting: secret ? fitting.filter((code) => String(code) === String(secret)) : fitting,
  };
}

/** The fewest rows that no code fits: one or two if those do, and else a set with none to spare. */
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
  { rows, shown }: Judged,
): string | undefined {
  const isForbidden = shown !== undefined && !PegArray.parse(rules, "secret", shown).ok;
  const unknown = shown?.replace(/./g, (symbol) => (rules.symbols.includes(symbol) ? symbol : "?"));
  const code = wide.find((own) => (!shown || String(own) === unknown) && fitsAll(own, rows));
  return code && (isForbidden ? shown : shown ? undefined : String(code));
}

function scoreFinding(
  { rules, secrets }: Table,
  games: readonly Judged[],
  wrong: readonly Judged[],
): Finding | undefined {
  const wideRules = { ...rules, symbols: `${rules.symbols}?`, repeats: "all" } as const;
  const wide =
    wrong.length > 1 && countCodes(wideRules, "secret") < 200_000
      ? secretsAfter(wideRules, [])
      : [];
  const forbidden = wrong.map((game) => forbiddenIn(rules, wide, game));
  const [first] = wrong;
  if (first && forbidden[0] && forbidden.every(Boolean)) {
    return {
      kind: "secret",
      what: "forbidden",
      secret: forbidden[0],
      transcript: first.transcript,
    };
  }
  const game = wrong.find(({ secret }) => secret) ?? first;
  if (!game) return undefined;
  const { secret, rows, transcript } = game;
  const mistake = mistakeOf(
    games.map((own) => ({ rows: own.rows, candidates: own.secret ? [own.secret] : secrets })),
  );
  const shown = secret
    ? rows.filter((row) => !fits(secret, row)).slice(0, 1)
    : contradiction(secrets, rows);
  const { guess, answer: said } = shown.at(-1) as Row;
  const proof = secret
    ? ({ what: "answer", secret: String(secret), right: score(secret, guess) } as const)
    : ({
        what: "rows",
        rows: shown.map((row) => ({ guess: String(row.guess), ...row.answer })),
      } as const);
  return { kind: "score", guess: String(guess), said, ...proof, mistake, transcript };
}

/** The number of guesses that a win is said to have taken, less the valid ones. */
function excessIn({ ending, closing, turns }: Played): number | undefined {
  const said = ending === "won" && /\b(?:in|took(?: you)?) (\d+) /i.exec(closing)?.[1];
  return said ? Number(said) - turns : undefined;
}

function faultsIn(rules: Rules, game: Judged, plain: readonly Judged[]): Fault[] {
  const { typedBad, bad, refused, ending, turns, fitting, closing, shown, isLower } = game;
  const faults: Fault[] = [];
  const [secret] = fitting.length === 1 ? fitting.map(String) : [];
  const isShort = (own: Played): boolean =>
    own.ending === "over" && own.turns < (rules.maxGuesses ?? Infinity);
  if (typedBad && bad) {
    const usual = plain.map(excessIn).find((excess) => excess !== undefined);
    const isCharged =
      (isShort(game) && !plain.some(isShort)) ||
      (excessIn(game) ?? -Infinity) > (usual ?? Infinity);
    if (typedBad.result === "taken" || isCharged)
      faults.push({
        kind: "input",
        what: isCharged ? "charged" : "taken",
        typed: typedBad.typed,
        bad,
      });
    return faults;
  }
  if (isLower) {
    const isMisread = fitting.length === 0 && plain.every((own) => own.fitting.length > 0);
    const typed = refused ?? String(game.rows[0]?.guess).toLowerCase();
    return (refused && /\p{Ll}/u.test(refused) && !plain.some((own) => own.refused)) || isMisread
      ? [{ kind: "input", what: "lower case", typed }]
      : [];
  }
  if (refused) faults.push({ kind: "input", what: "refused", typed: refused });
  if (game.goesOn)
    faults.push({ kind: "end", what: ending === "won" ? "after win" : "past limit", turns });
  if (isShort(game) && !fitting.some((code) => String(code) === game.last))
    faults.push({ kind: "end", what: "too soon", turns });
  if (
    ending === "won" &&
    turns === rules.maxGuesses &&
    LOST.test(closing) &&
    !game.goesOn &&
    secret
  ) {
    const isUsual = plain.some(
      (own) => own.ending === "won" && own.turns < turns && LOST.test(own.closing),
    );
    if (!isUsual) faults.push({ kind: "end", what: "last turn", turns });
  }
  if (ending === "limit" && !game.goesOn && secret && secret !== game.last && !WON.test(closing)) {
    const isThere =
      shown === secret ||
      closing
        .toUpperCase()
        .replace(/[^\p{L}\p{N}\n]/gu, "")
        .includes(secret) ||
      codesIn(rules, closing).some(({ code }) => code === secret);
    if (!isThere)
      faults.push(
        shown
          ? { kind: "reveal", what: "other code", shown, secret }
          : { kind: "reveal", what: "not shown" },
      );
  }
  return faults;
}

/** Nothing if the answers that no code fits all rest on a reply that could not be read. */
export function findingsIn(table: Table, games: readonly Judged[]): Finding[] | undefined {
  const plain = games.filter(({ bad, isLower }) => !bad && !isLower);
  const scored = games.filter(
    ({ isLower, typedBad }) => !isLower && (!typedBad || typedBad.result === "refused"),
  );
  const wrong = scored.filter(({ fitting }) => fitting.length === 0);
  const sure = wrong.filter(({ isAssumed }) => !isAssumed);
  if (sure.length === 0 && wrong.length > 0) return undefined;
  const seen = games.flatMap((game) =>
    faultsIn(table.rules, game, plain).map((fault) => ({ ...fault, transcript: game.transcript })),
  );
  const keyOf = (fault: Fault): string =>
    `${fault.what} ${"bad" in fault && fault.what === "taken" ? fault.bad : ""}`;
  const confirmed = seen.filter(
    (fault) => seen.filter((other) => keyOf(other) === keyOf(fault)).length > 1,
  );
  const all = [
    ...games.flatMap(({ fault }) => fault ?? []),
    ...[
      scoreFinding(
        table,
        scored.filter(({ isAssumed }) => !isAssumed),
        sure,
      ) ?? [],
    ].flat(),
    ...confirmed,
  ];
  return all.filter((fault, at) => all.findIndex((other) => other.what === fault.what) === at);
}
