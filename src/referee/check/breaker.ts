// Tests a program that breaks the code. It is a player, whose games the arena's match runs.
import { readRow } from "../../formats/text/row-text.js";
import { tokensOf } from "../../formats/text/tokens.js";
import { PHRASES } from "../../formats/text/vocabulary.js";
import type { Answer } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import type { Match } from "../match.js";
import { drawSecrets, playMatch } from "../match.js";
import type { Move, Player } from "../referee.js";
import type { Attempt, Entered, Typing } from "./dialogue.js";
import { enter, faultOf, findWay, linesOf, symbolsOf, typingsAt, wordsOf } from "./dialogue.js";
import type { Examination, Finding, Task } from "./findings.js";
import { codesIn, linesIn } from "./talk.js";

/** How an answer is typed, as its lines; or, for a program that is told the code, how that is. */
type Style = ((rules: Rules, answer: Answer) => string[]) | Typing;

const ANSWER_STYLES: Style[] = [
  (rules, answer) => [makeKeys(rules, answer)],
  (rules, answer) => [makeKeys(rules, answer).toUpperCase()],
  (rules, answer) => [[...makeKeys(rules, answer)].join(" ")],
  (_, { exact, partial }) => ["r".repeat(exact) + "w".repeat(partial) || "0"],
  (_, { exact, partial }) => [`${exact} ${partial}`],
  (_, { exact, partial }) => [`${exact}`, `${partial}`],
];

/** The last code that is no row of the board, best on a line that speaks of guessing. */
function guessIn(
  rules: Rules,
  text: string,
  played: readonly string[],
  symbols: ReadonlyMap<string, string>,
): string | undefined {
  const isRow = (line: string): boolean => {
    const row = readRow(rules, tokensOf(line));
    return row.ok && played.includes(String(row.value.guess));
  };
  const mentions = codesIn(rules, text, symbols).filter(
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

/** Each game is a run of its own. */
class Breaker implements Player {
  /** The code of the game, which only a program that asks for it is told. */
  secret: PegArray | undefined;
  fault: Finding | undefined;
  /** The distinct guesses of this game, and the next ones if it has printed them already. */
  played: string[] = [];
  private printed: string[] = [];
  private symbols: ReadonlyMap<string, string> = new Map();
  private current: Entered | undefined;

  constructor(
    private readonly task: Task,
    private readonly style: Style,
    private readonly start: () => Promise<Entered>,
  ) {}

  /** It may wait for Enter between its rows. */
  private async nextPrinted(
    { run }: Entered,
    lines: readonly string[],
  ): Promise<string | undefined> {
    for (
      let typed = lines, tries = 0;
      this.printed.length === 0 && tries < 3;
      typed = [""], tries++
    ) {
      const output = await run.type(typed);
      this.fault = faultOf(output, run, typed.join(" "));
      const rows = codesIn(this.task.rules, output.text, this.symbols).filter(
        ({ line }) =>
          !/secret|your code|you (?:chose|entered|picked)/i.test(line) || /guess/i.test(line),
      );
      this.printed = [...new Set(rows.map(({ code }) => code))].filter(
        (code) => !this.played.includes(code),
      );
      if (output.state !== "waiting") break;
    }
    return this.printed.shift();
  }

  async guess(answer?: Answer): Promise<Move> {
    const { style, task } = this;
    if (!answer || !this.current) {
      this.current?.run.stop();
      this.current = await this.start();
      [this.played, this.printed] = [[], []];
      if (typeof style !== "function")
        this.symbols = symbolsOf(task.rules, style, this.current.run.transcript);
    }
    const { run, reply } = this.current;
    let guess: string | undefined;
    if (typeof style === "function") {
      const lines = answer ? style(task.rules, answer) : [];
      const output = answer ? await run.type(lines) : reply;
      this.fault = faultOf(output, run, lines.join(" ") || undefined);
      const isRefused = answer && PHRASES.refusal.test(linesIn(output.text)[0] ?? "");
      guess = isRefused ? undefined : guessIn(task.rules, output.text, this.played, this.symbols);
    } else
      guess = await this.nextPrinted(
        this.current,
        answer || !this.secret ? [""] : linesOf(style, wordsOf(style, this.secret)),
      );
    if (this.fault)
      return { cause: "The program broke down.", isBreakdown: this.fault.kind === "timeout" };
    if (guess && !this.played.includes(guess)) this.played.push(guess);
    return guess ?? { cause: "It made no further guess, though every answer was true." };
  }

  /** The match keeps this for the first game that is forfeited. */
  async stderr(): Promise<string> {
    return this.current?.run.transcript ?? "";
  }

  async play(secrets: readonly PegArray[]): Promise<Match> {
    const breaker = this;
    function* told(): Generator<PegArray> {
      for (const secret of secrets) {
        breaker.secret = secret;
        yield secret;
        breaker.task.onGame();
      }
    }
    const match = playMatch(this.task.rules, this, {
      length: secrets.length,
      [Symbol.iterator]: told,
    });
    return match.finally(() => this.current?.run.stop());
  }
}

export async function checkBreaker(task: Task): Promise<Examination> {
  const { rules } = task;
  const random = seededRandom(task.seed);
  const secrets = [...drawSecrets(rules, random, task.games)];

  /** A program has understood if it finds codes. One that only makes guesses may want another style. */
  async function attempt(
    first: Entered,
    style: Style,
    lines: readonly string[],
  ): Promise<Attempt<true>> {
    const waiting = [first];
    const breaker = new Breaker(task, style, async () => waiting.pop() ?? enter(task, lines));
    let [wins, isGoing] = [0, false];
    for (const secret of drawSecrets(rules, random, 3)) {
      const { firstForfeit } = await breaker.play([secret]);
      if (breaker.played.length === 0 || breaker.fault)
        return { fault: breaker.played.length > 0 ? breaker.fault : undefined };
      // One that is told the code may only be repeating it.
      wins += Number(!firstForfeit && breaker.played.length > 1);
      isGoing ||= (firstForfeit?.exchange.length ?? 0) > 5;
      if (!isGoing && wins === 0 && firstForfeit) break;
    }
    if (wins > 0) return { found: true, merit: wins > 1 ? 1 : 0.8 };
    return isGoing && style === ANSWER_STYLES[0] ? { found: true, merit: 0.1 } : {};
  }
  function stylesAt(transcript: string, prompt: string): Style[] {
    const asksForCode =
      /\b(?:enter|type|choose|pick|create|make|set|input)\b.*\b(?:code|secret|combination|colou?rs?|digits)\b/i.test(
        linesIn(transcript).slice(-3).join(" "),
      );
    const hasGuess = codesIn(rules, linesIn(transcript).slice(-3).join("\n")).length > 0;
    const typings = typingsAt(rules, transcript, prompt).slice(0, 8);
    return asksForCode && !hasGuess
      ? [...typings, ...ANSWER_STYLES]
      : [...ANSWER_STYLES, ...typings.slice(0, asksForCode ? 8 : 2)];
  }
  const way = await findWay(task, { stylesAt, attempt });
  if ("saw" in way)
    return way.fault
      ? { games: 0, findings: [way.fault] }
      : { games: 0, findings: [], unreadable: { saw: way.saw } };

  const match = await new Breaker(task, way.style, () => enter(task, way.lines)).play(secrets);
  const assumed =
    typeof way.style === "function"
      ? []
      : ["it is told the code, and its guesses are the rows that it prints"];
  const examination = {
    games: match.played,
    match,
    assumed,
    tested: ["crash", "timeout", "guess"],
  } as const;
  if (!match.firstForfeit) return { ...examination, findings: [] };
  // A finding is a game that replays. A program that guesses at random may need some runs to fail again.
  const { secret } = match.firstForfeit;
  const patient = new Breaker(task, way.style, () => enter(task, way.lines, true));
  for (const code of [
    ...secrets.filter((other) => String(other) === secret),
    ...secrets.slice(0, 40),
  ]) {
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
