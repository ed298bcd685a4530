// Tests a program that breaks the code. It is wrapped as a `Player`, so the arena's match can run
// its games.

import type { Answer } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import { demand } from "../../rules/problem.js";
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { playFairMatch } from "../fair-match.js";
import type { Match } from "../match.js";
import { drawSecrets } from "../match.js";
import type { GuessOrFault, Player } from "../referee.js";
import type { Attempt, StartedRun } from "./dialogue.js";
import { enter, faultOf, findWay } from "./dialogue.js";
import type { Examination, Finding, Task } from "./findings.js";
import { PHRASES } from "./phrases.js";
import { answerBeside } from "./sentences.js";
import { codesIn, linesIn } from "./talk.js";

/** How an answer is typed, as its lines. */
type Style = (rules: Rules, answer: Answer) => string[];

const ANSWER_STYLES: Style[] = [
  (rules, answer) => [makeKeys(rules, answer)],
  (rules, answer) => [makeKeys(rules, answer).toUpperCase()],
  (rules, answer) => [[...makeKeys(rules, answer)].join(" ")],
  (_, { exact, partial }) => ["r".repeat(exact) + "w".repeat(partial ?? 0) || "0"],
  (_, { exact, partial }) => [`${exact} ${partial}`],
  (_, { exact, partial }) => [`${exact}`, `${partial}`],
];

/**
 * Finds the program's guess in its output: the last code that is not a played row of the board,
 * preferably on a line that mentions guessing.
 */
function guessIn(rules: Rules, text: string, played: readonly string[]): string | undefined {
  const isRow = (code: string, line: string): boolean => {
    const spaced = new RegExp([...code].join("\\W*"), "i");
    return answerBeside(rules, code, line.replace(spaced, code)) !== undefined;
  };
  const mentions = codesIn(rules, text).filter(
    ({ code, line }) => !played.includes(code) || !isRow(code, line),
  );
  const fresh = mentions.filter(({ code }) => !played.includes(code));
  const isGuess = ({ line }: { line: string }): boolean =>
    /guess|\btry|is it|must be|your (?:code|number) is/i.test(line);
  const legal = fresh.filter(({ code }) => PegArray.parse(rules, "guess", code).ok);
  // The last code is taken, as an introduction may list symbols such as 1234 before the first
  // guess.
  return (fresh.findLast(isGuess) ?? legal.at(-1) ?? mentions.findLast(isGuess) ?? fresh.at(-1))
    ?.code;
}

/** Starts the program afresh for each game, and tells it the answers but never the code. */
class Breaker implements Player {
  fault: Finding | undefined;
  /** The distinct guesses of this game. */
  played: string[] = [];
  private current: StartedRun | undefined;

  constructor(
    private readonly task: Task,
    private readonly style: Style,
    private readonly start: () => Promise<StartedRun>,
  ) {}

  async guess(answer?: Answer): Promise<GuessOrFault> {
    const { style, task } = this;
    if (!answer || !this.current) {
      this.current?.run.stop();
      this.current = await this.start();
      this.played = [];
    }
    const { run, reply } = this.current;
    const lines = answer ? style(task.rules, answer) : [];
    const output = answer ? await run.type(lines) : reply;
    this.fault = faultOf(output, run, lines.join(" ") || undefined);
    const isRefused = answer && PHRASES.refusal.test(linesIn(output.text)[0] ?? "");
    const guess = isRefused ? undefined : guessIn(task.rules, output.text, this.played);
    if (this.fault)
      return { cause: "The program broke down.", isBreakdown: this.fault.kind === "timeout" };
    if (guess && !this.played.includes(guess)) this.played.push(guess);
    return guess ?? { cause: "It made no further guess, though every answer was true." };
  }

  /** Returns the transcript, because the match stores this text with the first forfeited game. */
  async stderr(): Promise<string> {
    return this.current?.run.transcript ?? "";
  }

  play(secrets: readonly PegArray[]): Promise<Match> {
    const { rules, onGame } = this.task;
    return playFairMatch(rules, this, secrets, { onGame }).finally(() => this.current?.run.stop());
  }
}

export async function checkBreaker(task: Task): Promise<Examination> {
  const { rules } = task;
  const random = seededRandom(task.seed);
  const secrets = [...drawSecrets(rules, random, task.games)];

  /**
   * Tests one style of typing answers. Only wins confirm it, as a program that misreads the answers
   * may still go on guessing.
   */
  async function attempt(
    first: StartedRun,
    style: Style,
    lines: readonly string[],
  ): Promise<Attempt<true>> {
    const waiting = [first];
    const breaker = new Breaker(task, style, async () => waiting.pop() ?? enter(task, lines));
    let [wins, keepsGuessing] = [0, false];
    for (const secret of drawSecrets(rules, random, 3)) {
      const { firstForfeit } = await breaker.play([secret]);
      if (breaker.played.length === 0 || breaker.fault)
        return { fault: breaker.played.length > 0 ? breaker.fault : undefined };
      // A win at the first guess shows nothing of how it reads an answer.
      wins += Number(!firstForfeit && breaker.played.length > 1);
      keepsGuessing ||= (firstForfeit?.exchange.length ?? 0) > 5;
      if (!keepsGuessing && wins === 0 && firstForfeit) break;
    }
    if (wins > 0) return { found: true, confidence: wins > 1 ? 1 : 0.8 };
    return keepsGuessing && style === ANSWER_STYLES[0] ? { found: true, confidence: 0.1 } : {};
  }
  const way = await findWay(task, { stylesAt: () => ANSWER_STYLES, attempt });
  if ("saw" in way)
    return way.fault
      ? { games: 0, findings: [way.fault] }
      : { games: 0, findings: [], unreadable: { saw: way.saw } };

  const match = await new Breaker(task, way.style, () => enter(task, way.lines)).play(secrets);
  const examination = {
    games: match.played,
    match,
    tested: ["crash", "timeout", "guess"],
  } as const;
  if (!match.firstForfeit) return { ...examination, findings: [] };
  // A failure is reported only if it happens again. A program that guesses at random may need
  // several runs for that.
  const { secret } = match.firstForfeit;
  const patient = new Breaker(task, way.style, () => enter(task, way.lines, true));
  for (const code of [demand(PegArray.parse(rules, "secret", secret)), ...secrets.slice(0, 40)]) {
    const { firstForfeit: forfeit } = await patient.play([code]);
    if (!forfeit) continue;
    const finding: Finding = {
      kind: "guess",
      what: "forfeit",
      secret: forfeit.secret,
      cause: forfeit.cause,
      transcript: forfeit.stderr ?? "",
    };
    return { ...examination, findings: [patient.fault ?? finding] };
  }
  return {
    ...examination,
    findings: [],
    tested: [],
    unreadable: { saw: match.firstForfeit.stderr ?? "" },
  };
}
