// Tests a program that makes the code.
import { setTimeout as sleep } from "node:timers/promises";
import { secretsAfter } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Random } from "../../rules/random.js";
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { mayRepeat } from "../../rules/rules.js";
import type { BadGuess, Fault, Finding, Outcome, Task } from "./findings.js";
import type { Plan } from "./maker-game.js";
import { drawOpening, PROBES, playGame, stylesFor, typeGuess } from "./maker-game.js";
import type { Judged } from "./maker-verdict.js";
import { findingsIn, judge } from "./maker-verdict.js";
import type { Reader, Turn } from "./readers.js";
import { chooseReader } from "./readers.js";
import { AGAIN, LOST, REFUSAL, WON } from "./talk.js";
import type { Attempt, Entered } from "./way-in.js";
import { enter, faultOf, findWay } from "./way-in.js";

/** Enough to meet a fault on 1% of pairs 99 times in 100. `npm run bench -- check` measures that. */
export const GAMES = 58;
/** The games from which the way to read a program's answers is learnt, at most. */
const MOST_LESSONS = 4;
/** A program that seeds its generator with the clock hides one code for a whole second. */
const CLOCK_MS = 1050;
const MOST_WAITS = 12;

/** Each special case twice, and the others lost, as that shows most answers and the code. */
function plansFor(rules: Rules, canSpoil: boolean, count: number): Plan[] {
  const bads: BadGuess[] = [
    "foreign",
    "long",
    ...(rules.pegs > 1 ? ["short" as const] : []),
    ...(mayRepeat(rules, "guess") || rules.pegs === 1 ? [] : ["repeated" as const]),
  ];
  const cases: Plan[] = [
    { aim: "lose" },
    { aim: "win" },
    { aim: "last" },
    ...(/\p{Lu}/u.test(rules.symbols) ? [{ aim: "lose", isLower: true } as const] : []),
    ...(canSpoil ? bads.map((bad): Plan => ({ aim: "lose", bad })) : []),
  ];
  const special = [
    ...cases,
    ...cases,
    ...cases.filter(({ aim, bad }) => aim !== "lose" || bad === "long" || bad === "foreign"),
  ];
  return Array.from({ length: count }, (_, at) => special[at] ?? { aim: "lose" });
}

interface Lesson {
  readonly turns: Turn[];
  readonly fault?: Finding;
}

/** Types guesses without understanding the answers. */
async function playBlind(
  rules: Rules,
  secrets: readonly PegArray[],
  { run }: Entered,
  style: number,
  random: Random,
): Promise<Lesson> {
  const turns: Turn[] = [];
  while (turns.length < Math.min(PROBES, Math.max(1, (rules.maxGuesses ?? Infinity) - 1))) {
    const guess = drawOpening(
      rules,
      secrets,
      turns.map((turn) => turn.guess),
      random,
    );
    const lines = stylesFor(rules)[style]?.([...String(guess)]) ?? [];
    const reply = await typeGuess(run, lines);
    const fault = faultOf(reply, run, lines.join(" "));
    if (fault) return { turns, fault };
    turns.push({ guess, text: reply.text });
    if (
      reply.state !== "waiting" ||
      [WON, LOST, AGAIN].some((ending) =>
        ending.test(reply.text.split("\n").slice(0, -1).join("\n")),
      )
    )
      break;
  }
  return { turns };
}

/** Whether the replies differ by more than the guesses and a counter, as those of a game do. */
function isLively(turns: readonly Turn[]): boolean {
  const open = turns.filter(
    ({ text }) => text.trim() && !REFUSAL.test(text.trim().split("\n")[0] ?? ""),
  );
  return (
    open.length >= turns.length / 3 &&
    new Set(open.map(({ guess, text }) => text.replaceAll(String(guess), ""))).size > 1
  );
}

/** What the hidden codes show that a fair draw would show less than once in a billion. */
function faultOfDrawing(
  { symbols }: Rules,
  secrets: readonly PegArray[],
  hidden: readonly string[],
  hasWaited: boolean,
): Fault | undefined {
  const [secret, ...others] = new Set(hidden);
  if (secret && others.length === 0 && hasWaited && secrets.length ** (hidden.length - 1) > 1e9)
    return { kind: "secret", what: "constant", secret };
  const symbol = [...symbols].find((own) => !hidden.join("").includes(own)) ?? "";
  const share = secrets.filter((code) => !String(code).includes(symbol)).length / secrets.length;
  const codes = others.length + 1;
  return secret && symbol && symbols.length * share ** codes < 1e-9
    ? { kind: "secret", what: "unused", symbol, codes }
    : undefined;
}

export async function checkMaker(task: Task, folder: string, onGame: () => void): Promise<Outcome> {
  const { rules } = task;
  const [random, secrets] = [seededRandom(task.seed), secretsAfter(rules, [])];
  async function learn(
    entered: Entered,
    style: number,
    lines: readonly string[],
  ): Promise<Attempt<Reader>> {
    const { turns, fault } = await playBlind(rules, secrets, entered, style, random);
    const lessons = [turns];
    let found = turns.length > 1 ? chooseReader(rules, secrets, lessons) : undefined;
    const isWorth = isLively(turns) || turns.some(({ text }) => WON.test(text));
    while (!found && isWorth && lessons.length < MOST_LESSONS && fault?.kind !== "timeout") {
      const again = await enter(task, folder, lines);
      lessons.push((await playBlind(rules, secrets, again, style, random)).turns);
      again.run.stop();
      if (lessons.length > 2) found = chooseReader(rules, secrets, lessons);
    }
    return { found, fault };
  }
  const way = await findWay(task, folder, stylesFor(rules).length, learn);
  if ("saw" in way)
    return way.fault
      ? { games: 0, findings: [way.fault] }
      : { games: 0, findings: [], unreadable: { saw: way.saw } };

  const style = stylesFor(rules)[way.style] ?? ((pegs) => [...pegs]);
  const table = { rules, secrets, style, reader: way.found, random };
  const games: Judged[] = [];
  const known = (): string[] =>
    games.flatMap(({ fitting }) => (fitting.length === 1 ? String(fitting[0]) : []));
  let waits = 0;
  for (const [at, plan] of plansFor(
    rules,
    style(["A", "B"]).length === 1,
    task.games ?? GAMES,
  ).entries()) {
    const entered = await enter(task, folder, way.lines);
    games.push(
      judge(table, await playGame(table, entered, plan).finally(() => entered.run.stop())),
    );
    onGame();
    if (games.filter(({ fault }) => fault?.kind === "timeout").length > 1) break;
    // Once each special case has had its games, a program that is known to miscount needs no more.
    if (
      !task.games &&
      at > 20 &&
      games.filter(({ fitting, isLower }) => fitting.length === 0 && !isLower).length > 4
    )
      break;
    const [before, last] = known().slice(-2);
    const isStuck = waits >= 3 && new Set(known()).size === 1;
    if (last && before === last && waits < MOST_WAITS && !isStuck) {
      waits++;
      await sleep(CLOCK_MS);
    }
  }
  const findings = findingsIn(table, games);
  const unclear = games.find(({ fitting }) => fitting.length === 0) ?? games[0];
  if (!findings)
    return { games: games.length, findings: [], unreadable: { saw: unclear?.transcript ?? "" } };
  const transcript = games.findLast(({ fitting }) => fitting.length === 1)?.transcript ?? "";
  const drawing = faultOfDrawing(rules, secrets, known(), waits >= 3);
  return {
    games: games.length,
    findings: drawing ? [...findings, { ...drawing, transcript }] : findings,
  };
}
