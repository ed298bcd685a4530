// Tests a program that makes the code.
import { setTimeout as sleep } from "node:timers/promises";
import { secretsAfter } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Random } from "../../rules/random.js";
import { seededRandom } from "../../rules/random.js";
import { mayRepeat } from "../../rules/rules.js";
import type { Attempt, StartedRun, Typing } from "./dialogue.js";
import { enter, faultOf, findWay, linesOf, typingsAt, wordsOf } from "./dialogue.js";
import type { BadGuess, Examination, FaultKind, Finding, Task } from "./findings.js";
import { keysIn, otherRulesIn } from "./legend.js";
import type { Plan, Setup } from "./maker-game.js";
import { PROBES, playGame } from "./maker-game.js";
import type { JudgedGame } from "./maker-verdict.js";
import { defectOfDrawing, isClean, judge, suspicionsIn } from "./maker-verdict.js";
import { drawOpening } from "./probes.js";
import type { FittedReader, Turn } from "./readers.js";
import { chooseReading } from "./readers.js";
import { replyTo } from "./reply.js";

/** Enough to meet a fault on 1% of pairs about 99 times in 100. `npm run bench -- check` measures that. */
export const GAMES = 58;
/**
 * The most games that are played to learn how to read a program's answers, for one style of typing.
 */
const MOST_BLIND_GAMES = 5;
/** The most such games over all styles of typing, not counting the first game of each style. */
const MOST_FURTHER_BLIND_GAMES = 24;
/** A program that seeds its generator with the clock hides one code for a whole second. */
const CLOCK_MS = 1050;
const MOST_WAITS = 12;
/** How many fresh runs may be needed to show something again: a wrong answer, which may be rare, or anything else. */
const MOST_REPLAYS = { score: 100, other: 4 } as const;

/**
 * Plans the special cases first. The other games are lost on purpose, as a lost game shows the most
 * answers and reveals the code.
 */
function plansFor(
  { rules, testsInput, games = GAMES }: Task,
  { alphabet, separator }: Typing,
): Plan[] {
  const bads: BadGuess[] = [
    "foreign",
    "long",
    ...(/^\d/.test(alphabet[0] ?? "") ? ["letter" as const] : []),
    ...(rules.pegs > 1 ? ["short" as const] : []),
    ...(mayRepeat(rules, "guess") || rules.pegs === 1 ? [] : ["repeated" as const]),
  ];
  const inputs: Plan[] = [
    ...(alphabet.every((word) => /^\p{L}$/u.test(word))
      ? [{ aim: "lose", isOtherCase: true } as const]
      : []),
    ...(separator === "\n" ? [] : bads.map((bad): Plan => ({ aim: "lose", bad }))),
  ];
  const ends: Plan[] = [{ aim: "lose" }, { aim: "win" }, { aim: "last" }];
  const special = [
    ...ends,
    ...(testsInput ? inputs : []),
    ...ends,
    ...(testsInput ? inputs.slice(0, 3) : []),
    ...ends,
  ];
  return Array.from({ length: games }, (_, at) => special[at] ?? { aim: "lose" });
}

interface BlindGame {
  /** The turns whose guess was accepted and did not end the game. */
  readonly turns: Turn[];
  readonly fault?: Finding;
}

/** Types guesses without understanding the answers. */
async function playBlind(
  { rules }: Task,
  secrets: readonly PegArray[],
  { run, reply }: StartedRun,
  typing: Typing,
  random: Random,
): Promise<BlindGame> {
  const [turns, guesses]: [Turn[], PegArray[]] = [[], []];
  while (
    guesses.length < Math.min(PROBES, Math.max(1, (rules.maxGuesses ?? Infinity) - 1)) &&
    guesses.length < 2 * turns.length + 4
  ) {
    const guess = drawOpening(rules, secrets, guesses, random);
    guesses.push(guess);
    const words = wordsOf(typing, guess);
    const output = await run.type(linesOf(typing, words));
    const fault = faultOf(output, run, linesOf(typing, words).join(" "));
    if (fault) return { turns, fault };
    const turn = { ...output, guess, words };
    const { kind } = replyTo(turn, {
      pegs: rules.pegs,
      read: () => undefined,
      opening: reply.text,
      hasEnded: output.state !== "waiting",
    });
    if (kind === "answer") turns.push(turn);
    else if (kind !== "refused") break;
  }
  return { turns };
}

/** Whether the replies differ by more than the guesses and a counter, as those of a game do. */
function repliesVary(turns: readonly Turn[]): boolean {
  const counted = (at: number): RegExp => new RegExp(`\\b(?:${at + 1}|${at + 2})\\b(?=\\D*$)`);
  const texts = turns.map(
    ({ text, paints, words }, at) =>
      text.replace(words.join(""), "").replace(counted(at), "") + paints.join(),
  );
  return turns.length < 3 ? turns.length > 0 : new Set(texts).size > 1;
}

const keyOf = (finding: Finding): string =>
  finding.kind === "score"
    ? "score"
    : `${finding.what} ${finding.what === "taken" ? finding.bad : ""}`;

function testedBy({ testsInput, rules }: Task, games: readonly JudgedGame[]): FaultKind[] {
  const ended = games.filter(
    (game) =>
      isClean(game) &&
      game.ending &&
      (game.fitting.length === 1 || game.ending !== "limit" || game.secret),
  );
  const tests: [FaultKind, unknown][] = [
    ["crash", true],
    ["timeout", true],
    ["score", games.some((game) => isClean(game) && game.rows.length > 2)],
    ["secret", games.some(({ secret, fitting }) => secret ?? fitting.length === 1)],
    ["input", testsInput && games.some((game) => !isClean(game))],
    ["end", ended.length > 0],
    [
      "reveal",
      rules.maxGuesses !== null &&
        games.some(
          (game) =>
            game.guesses.length === rules.maxGuesses && (game.secret ?? ended.includes(game)),
        ),
    ],
  ];
  return tests.flatMap(([kind, isTested]) => (isTested ? kind : []));
}

export async function checkMaker(task: Task): Promise<Examination> {
  const { rules } = task;
  const [random, secrets] = [seededRandom(task.seed), secretsAfter(rules, [])];
  let [introduction, further] = ["", 0];
  async function attempt(
    entered: StartedRun,
    typing: Typing,
    lines: readonly string[],
  ): Promise<Attempt<FittedReader>> {
    const legend = keysIn(entered.run.transcript);
    if (entered.run.transcript.length > introduction.length) introduction = entered.run.transcript;
    const { turns, fault } = await playBlind(task, secrets, entered, typing, random);
    const blindGames = [turns];
    let found = turns.length > 1 ? chooseReading(rules, secrets, blindGames, legend) : undefined;
    while (
      !found &&
      repliesVary(turns) &&
      blindGames.length < MOST_BLIND_GAMES &&
      fault?.kind !== "timeout" &&
      further++ < MOST_FURTHER_BLIND_GAMES
    ) {
      const again = await enter(task, lines);
      blindGames.push(
        (await playBlind(task, secrets, again, typing, random).finally(() => again.run.stop()))
          .turns,
      );
      found = chooseReading(rules, secrets, blindGames, legend);
    }
    return { found, confidence: found?.share, fault };
  }
  const way = await findWay(task, {
    stylesAt: (transcript, prompt) => typingsAt(rules, transcript, prompt),
    attempt,
  });
  const otherRules = otherRulesIn(rules, introduction);
  const unread = (saw: string, games = 0): Examination => ({
    games,
    findings: [],
    unreadable: { saw, otherRules },
  });
  if ("saw" in way)
    return way.fault && !otherRules ? { games: 0, findings: [way.fault] } : unread(way.saw);

  const setup: Setup = { rules, secrets, typing: way.style, read: way.found.read, random };
  const games: JudgedGame[] = [];
  const play = async (plan: Plan, isPatient = false): Promise<void> => {
    const entered = await enter(task, way.lines, isPatient);
    games.push(
      judge(setup, await playGame(setup, entered, plan).finally(() => entered.run.stop())),
    );
    task.onGame();
  };
  const hidden = (): string[] =>
    games.flatMap(
      ({ secret, fitting }) =>
        secret?.toString() ?? (fitting.length === 1 ? String(fitting[0]) : []),
    );
  const wrong = (): JudgedGame[] =>
    games.filter((game) => isClean(game) && game.fitting.length === 0);
  let waits = 0;
  for (const [at, plan] of plansFor(task, way.style).entries()) {
    await play(plan);
    // Once each special case has had its games, a program that is known to miscount needs no more.
    if (games.at(-1)?.fault?.kind === "timeout" || (!task.games && at > 20 && wrong().length > 4))
      break;
    const [before, last] = hidden().slice(-2);
    const isStuck = waits >= 3 && new Set(hidden()).size === 1;
    if (last && before === last && waits < MOST_WAITS && !isStuck) {
      waits++;
      await sleep(CLOCK_MS);
    }
  }

  // A suspected defect is reported only if it shows again in a fresh run with longer timeouts.
  const findings: Finding[] = [];
  for (const [key, suspicion] of new Map(
    suspicionsIn(setup, games)
      .reverse()
      .map((finding) => [keyOf(finding), finding]),
  )) {
    const source = games.find(({ transcript }) => transcript === suspicion.transcript);
    const plan: Plan = {
      aim: source?.aim ?? "lose",
      bad: source?.bad,
      isOtherCase: source?.isOtherCase,
    };
    const count = (): number =>
      suspicion.kind === "score" || suspicion.what === "forbidden"
        ? wrong().length
        : suspicionsIn(setup, games).filter((other) => keyOf(other) === key).length;
    const seen = count();
    const most = suspicion.kind === "score" || seen > 1 ? MOST_REPLAYS.score : MOST_REPLAYS.other;
    for (let runs = 0; runs < (suspicion.kind === "timeout" ? 1 : most) && count() === seen; runs++)
      await play(plan, true);
    if (count() > seen) findings.unshift(suspicion);
  }
  // An inferred reader may have fitted the blind games by chance, so it is trusted only if at least
  // a third of these games fit some code too.
  const isReaderConfirmed =
    way.found.assumed.length === 0 || 3 * wrong().length <= 2 * games.filter(isClean).length;
  const isExplained = findings.some((finding) =>
    finding.kind === "score" ? isReaderConfirmed || finding.mistake : finding.what === "forbidden",
  );
  const [doubtful] = wrong();
  if ((doubtful && !isExplained) || (otherRules && findings.length > 0))
    return unread(doubtful?.transcript ?? findings[0]?.transcript ?? "", games.length);
  const drawing = defectOfDrawing(setup, hidden(), waits >= 3);
  if (drawing && otherRules) return unread(introduction, games.length);
  if (drawing)
    findings.push({
      ...drawing,
      transcript: games.findLast(({ fitting }) => fitting.length === 1)?.transcript ?? "",
    });
  // A program that calls every win a loss does so on the last turn too, so that is not reported
  // separately.
  const kept = findings.filter(
    ({ what }) => what !== "last turn" || !findings.some((other) => other.what === "win lost"),
  );
  const distinct = kept.filter(
    ({ what }, at) => kept.findIndex((other) => other.what === what) === at,
  );
  return {
    games: games.length,
    findings: distinct,
    tested: testedBy(task, games),
    assumed: way.found.assumed,
  };
}
