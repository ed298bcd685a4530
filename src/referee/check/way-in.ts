// Finds the lines that lead from a program's start to its game, by trying the likeliest first.
import type { Rules } from "../../rules/rules.js";
import { haveSameCodes, PRESET_NAMES, presetRules } from "../../rules/rules.js";
import type { Finding, Task } from "./findings.js";
import type { Reply } from "./run.js";
import { Run } from "./run.js";
import { linesIn } from "./talk.js";

const MOST_LINES = 6;
const MOST_RUNS = 24;

/** In place of a line: the game has begun. */
const BEGIN = undefined;

const OPTION =
  /(?:^|[\s,;(])(?:[[(]?(\d|[a-z])[\]).:]+(?:\s*-)?|(\d|[a-z])\s*(?:[-=]|for|to|if))\s+(?=[a-z])|\((\d|[a-z])\)(?=[a-z])/gi;
/** As in "Who makes the code? (c/p)", "type 'me' or 'you'" or "The maker or the breaker?" */
const OFFER =
  /[([]'?(\w+)'?(?:\/| or )'?(\w+)'?[)\]]|['"](\w+)['"].*['"](\w+)['"]|(\w+),? or (?:the |an? )?(\w+)\W*$/;
const YOU_GUESS =
  /\b(?:you|player|human|user)\s+(?:will\s+|want to\s+|try to\s+)?(?:guess|break|crack|solve)|(?:computer|program|cpu|I)\s+(?:will\s+)?(?:make|hide|pick|set|choose|create|think)|(?:guess|break|crack) (?:the computer|my)/i;
const IT_GUESSES =
  /\b(?:you|player|human|user)\s+(?:will\s+|want to\s+)?(?:make|hide|pick|set|choose|create|think)|(?:computer|program|cpu|\bI)\s+(?:will\s+|tries to\s+)?(?:guess|break|crack|solve)|your (?:own )?(?:code|secret)/i;

/** How well a menu's option suits the task. "I guess" may be the player's word, so the others follow. */
function meritOf({ role, rules }: Task, option: string): number {
  if (/quit|exit|help|instruction|about|score/i.test(option)) return -5;
  const preset = PRESET_NAMES.find((name) => option.toLowerCase().startsWith(name));
  if (preset) return haveSameCodes(presetRules(preset), rules) ? 5 : -5;
  const forMaker =
    Number(YOU_GUESS.test(option)) -
    Number(IT_GUESSES.test(option)) +
    (Number(/breaker|guesser/i.test(option)) - Number(/maker/i.test(option))) / 2;
  return (role === "maker" ? forMaker : -forMaker) + Number(/play|start/i.test(option)) / 4;
}

function optionsIn(task: Task, text: string): string[] {
  const options = linesIn(text)
    .slice(-12)
    .flatMap((line) => {
      const marks = [...line.matchAll(OPTION)];
      return marks.map((mark, at) => ({
        key: mark[1] ?? mark[2] ?? mark[3] ?? "",
        merit: meritOf(
          task,
          (mark[3] ?? "") + line.slice(mark.index + mark[0].length, marks[at + 1]?.index),
        ),
      }));
    });
  if (options.length < 2) return [];
  return options
    .filter(({ merit }) => merit > -5)
    .sort((one, other) => other.merit - one.merit)
    .map(({ key }) => key)
    .slice(0, 3);
}

function settingFor({ pegs, symbols, maxGuesses }: Rules, prompt: string): number | undefined {
  if (!/how (?:many|long)|number of|length/i.test(prompt)) return undefined;
  if (/guess|tries|turn|attempt/i.test(prompt)) return maxGuesses ?? 20;
  if (/colou?r|letter|symbol/i.test(prompt)) return symbols.length;
  return /peg|digit|length|long|position/i.test(prompt) ? pegs : 1;
}

export function asksForMove(role: Task["role"], prompt: string): boolean {
  const asks =
    role === "maker"
      ? /guess|code|attempt|try|turn|round/i
      : /key|feedback|pegs|score|answer|result|response/i;
  return (
    asks.test(prompt) &&
    !/\bwho\b|choice|choose|option|select|y\/n|\bname\b|how many|(?:press|hit) /i.test(prompt)
  );
}

/** What may be typed after this text, the likeliest first. */
function linesFor(task: Task, text: string): (string | typeof BEGIN)[] {
  const prompt = linesIn(text).at(-1) ?? "";
  if (
    /(?:press|hit|tap)\b.*\b(?:enter|return|any key)|<enter>|enter to (?:start|begin|cont|play)/i.test(
      prompt,
    )
  )
    return ["", BEGIN];
  if (/\by(?:es)?\W?(?:\/| or )\W?no?\b/i.test(prompt)) {
    const isNo =
      /instruction|rules|help|debug|cheat|test|show|reveal/i.test(prompt) ||
      (/duplicate|repeat/i.test(prompt) && task.rules.repeats !== "all");
    const [yes, no] = /\byes\b/i.test(prompt) ? ["yes", "no"] : ["y", "n"];
    return isNo || meritOf(task, prompt) < 0 ? [no, yes] : [yes, no];
  }
  if (/\bname\b/i.test(prompt)) return ["Ada"];
  const setting = settingFor(task.rules, prompt);
  if (setting && !/black|white|exact|partial/i.test(prompt)) return [`${setting}`, BEGIN];
  const offered = (OFFER.exec(prompt)?.slice(1).filter(Boolean) ?? []).sort(
    (one, other) => meritOf(task, other) - meritOf(task, one),
  );
  const options = [...optionsIn(task, text), ...offered];
  if (asksForMove(task.role, prompt)) return [BEGIN, ...options];
  return options.length > 0 ? [...options, BEGIN] : [BEGIN, "", "1", "2", "y"];
}

export function faultOf(reply: Reply, run: Run, typed?: string): Finding | undefined {
  const { state } = reply;
  const { transcript } = run;
  if (state === "crash") return { kind: "crash", what: "crash", typed, transcript };
  return state === "hang" || state === "flood"
    ? { kind: "timeout", what: state, typed, transcript }
    : undefined;
}

export interface Entered {
  readonly run: Run;
  /** The last reply. If the program does not wait after it, the run has failed. */
  readonly reply: Reply;
}

export async function enter(
  task: Task,
  folder: string,
  lines: readonly string[],
): Promise<Entered> {
  const run = new Run(task.run, folder, task.timeoutMs);
  let reply = await run.ask();
  for (const line of lines) if (reply.state === "waiting") reply = await run.ask(line);
  return { run, reply };
}

export interface Attempt<T> {
  /** How the game is played, if it could be. */
  readonly found?: T;
  /** The program broke down at a move that it had asked for. */
  readonly fault?: Finding;
}

export type Way<T> =
  { lines: readonly string[]; style: number; found: T } | { saw: string; fault?: Finding };

/**
 * `play` tries a game from where the program stands, with moves in one of `styles` ways to type them.
 * Each way in is tried with the usual style before any is tried with another.
 */
export async function findWay<T>(
  task: Task,
  folder: string,
  styles: number,
  play: (entered: Entered, style: number, lines: readonly string[]) => Promise<Attempt<T>>,
): Promise<Way<T>> {
  type Try = { lines: readonly string[]; style?: number; cost: number };
  const tries: Try[] = [{ lines: task.start ?? [], cost: 0 }];
  const screens = new Set<string>();
  let [saw, fault]: [string, Finding | undefined] = ["", undefined];
  for (let runs = 0; runs < MOST_RUNS && tries.length > 0; runs++) {
    const { lines, style, cost } = tries.sort((one, other) => other.cost - one.cost).pop() as Try;
    const entered = await enter(task, folder, lines);
    const { run, reply } = entered;
    try {
      if (reply.state !== "waiting") {
        saw ||= run.transcript;
        // After a line of our own guessing, it is not the program that is at fault.
        const own = cost === 0 ? faultOf(reply, run, lines.at(-1)) : undefined;
        if (own && (own.kind === "timeout" || lines.length === (task.start?.length ?? 0)))
          return { saw, fault: own };
        continue;
      }
      const prompt = linesIn(reply.text).at(-1) ?? "";
      if (style === undefined) {
        if (screens.has(reply.text)) continue;
        screens.add(reply.text);
        const next = linesFor(task, reply.text).filter(
          (line) => line === BEGIN || lines.length < MOST_LINES + (task.start?.length ?? 0),
        );
        const isAsked = asksForMove(task.role, prompt);
        for (const [at, line] of [...new Set(next)].entries()) {
          if (line !== BEGIN) tries.push({ lines: [...lines, line], cost: cost + at });
          else
            for (let own = Number(at === 0); own < styles; own++)
              tries.push({ lines, style: own, cost: cost + at + own * (isAsked ? 0.2 : 2) });
        }
        saw ||= cost > 0 ? run.transcript : "";
        if (next[0] !== BEGIN || next.length === 0) continue;
      }
      const attempt = await play(entered, style ?? 0, lines);
      if (attempt.found) return { lines, style: style ?? 0, found: attempt.found };
      if (cost === 0 || !saw) saw = run.transcript;
      if (asksForMove(task.role, prompt)) fault ??= attempt.fault;
      if (fault?.kind === "timeout") break;
    } finally {
      run.stop();
    }
  }
  return { saw, fault };
}
