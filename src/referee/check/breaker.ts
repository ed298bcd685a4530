// Tests a program that breaks the code. The arena's referee judges its games.
import { readRow } from "../../formats/text/row-text.js";
import { tokensOf } from "../../formats/text/tokens.js";
import type { Answer } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import type { Match } from "../match.js";
import { drawSecrets, MOST_BREAKDOWNS } from "../match.js";
import type { Game, Move, Player } from "../referee.js";
import { Referee } from "../referee.js";
import type { Finding, Outcome, Task } from "./findings.js";
import { typeGuess } from "./maker-game.js";
import { codesIn, linesIn, REFUSAL } from "./talk.js";
import type { Attempt, Entered } from "./way-in.js";
import { enter, faultOf, findWay } from "./way-in.js";

/** The ways to type an answer, each as its lines. */
const STYLES: ((rules: Rules, answer: Answer) => string[])[] = [
  (rules, answer) => [makeKeys(rules, answer)],
  (rules, answer) => [[...makeKeys(rules, answer)].join(" ")],
  (_, { exact, partial }) => [`${exact} ${partial}`],
  (_, { exact, partial }) => [`${exact}`, `${partial}`],
];

/** The last code that is no row of the board, best on a line that speaks of guessing. */
function guessIn(rules: Rules, text: string, played: readonly string[]): string | undefined {
  const isRow = (line: string): boolean => {
    const row = readRow(rules, tokensOf(line));
    return row.ok && played.includes(String(row.value.guess));
  };
  const mentions = codesIn(rules, text).filter(
    ({ code, line }) => !played.includes(code) || !isRow(line),
  );
  const fresh = mentions.filter(({ code }) => !played.includes(code));
  const isGuess = ({ line }: { line: string }): boolean =>
    /guess|\btry|is it|must be|your (?:code|number) is/i.test(line);
  const legal = fresh.filter(({ code }) => PegArray.parse(rules, "guess", code).ok);
  // A run of symbols such as 1234 in an introduction stands before the first guess.
  return (fresh.findLast(isGuess) ?? legal.at(-1) ?? mentions.findLast(isGuess) ?? fresh.at(-1))
    ?.code;
}

/** One run of the program, as a player of one game. */
class Breaker implements Player {
  fault: Finding | undefined;
  isRefused = false;
  readonly played: string[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly entered: Entered,
    private readonly style: number,
  ) {}

  async guess(answer?: Answer): Promise<Move> {
    const {
      rules,
      entered: { run },
    } = this;
    const lines = answer ? (STYLES[this.style]?.(rules, answer) ?? []) : [];
    const reply = answer ? await typeGuess(run, lines) : this.entered.reply;
    this.fault = faultOf(reply, run, lines.join(" ") || undefined);
    if (this.fault) return { cause: "The program broke down.", isBreakdown: true };
    const guess = guessIn(rules, reply.text, this.played);
    const isOld = !guess || guess === this.played.at(-1);
    this.isRefused =
      isOld &&
      answer !== undefined &&
      (REFUSAL.test(linesIn(reply.text)[0] ?? "") || !reply.text.trim());
    if (!guess || this.isRefused)
      return { cause: "It made no further guess, though every answer was true." };
    this.played.push(guess);
    return guess;
  }
}

export async function checkBreaker(
  task: Task,
  folder: string,
  onGame: () => void,
): Promise<Outcome & { match: Match }> {
  const { rules } = task;
  const referee = new Referee(rules);
  const random = seededRandom(task.seed);
  const secrets = [...drawSecrets(rules, random, task.games)];
  async function play(entered: Entered, style: number, secret: PegArray): Promise<[Game, Breaker]> {
    const player = new Breaker(rules, entered, style);
    return [await referee.play(player, secret).finally(() => entered.run.stop()), player];
  }
  /** A program has understood the keys if it finds a code, or takes them and makes other guesses. */
  async function learn(
    first: Entered,
    style: number,
    lines: readonly string[],
  ): Promise<Attempt<true>> {
    let fault: Finding | undefined;
    for (const [at, secret] of [...drawSecrets(rules, random, 3)].entries()) {
      const [game, player] = await play(
        at === 0 ? first : await enter(task, folder, lines),
        style,
        secret,
      );
      const isGoing = new Set(player.played).size > 1 && !player.isRefused;
      if (isGoing && (!game.fault || style === 0)) return { found: true };
      if (player.played.length > 0) fault ??= player.fault;
      if (player.played.length === 0 || player.isRefused || player.fault) break;
    }
    return { fault };
  }
  const way = await findWay(task, folder, STYLES.length, learn);
  const none = { games: 0, match: { found: [], played: 0 } };
  if ("saw" in way)
    return way.fault
      ? { ...none, findings: [way.fault] }
      : { ...none, findings: [], unreadable: { saw: way.saw } };

  const [found, findings]: [number[], Finding[]] = [[], []];
  let [played, hangs] = [0, 0];
  for (const secret of secrets) {
    const entered = await enter(task, folder, way.lines);
    const [{ rows, fault }, player] = await play(entered, way.style, secret);
    played++;
    onGame();
    if (!fault) found[rows.length - 1] = (found[rows.length - 1] ?? 0) + 1;
    const finding =
      fault &&
      (player.fault ??
        ({
          kind: "guess",
          what: "forfeit",
          secret: String(secret),
          cause: fault.cause,
          transcript: entered.run.transcript,
        } as const));
    if (finding && !findings.some(({ what }) => what === finding.what)) findings.push(finding);
    if (finding?.kind === "timeout" && ++hangs === MOST_BREAKDOWNS) break;
  }
  return { games: played, findings, match: { found, played } };
}
