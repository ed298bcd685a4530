// Finds the lines that lead from a program's start to its game, and how a move is typed there. The
// likeliest are tried first.
import { colorName } from "../../rules/colors.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Rules } from "../../rules/rules.js";
import { haveSameCodes, PRESET_NAMES, presetRules } from "../../rules/rules.js";
import type { Finding, ProgramRole, Task } from "./findings.js";
import { aliasesIn, alphabetsFor } from "./legend.js";
import type { Output } from "./run.js";
import { Run } from "./run.js";
import { linesIn } from "./talk.js";

const MOST_LINES = 8;
const MOST_RUNS = 48;
/** Once one style of typing partly works, at most this many other styles are tried. */
const MOST_RIVALS = 4;

/** Stands in a list of lines to type, and means that the game has begun and a move comes next. */
const BEGIN = undefined;

const OPTION =
  /(?:^|[\s,;(|])(?:[[(]?(\d|[a-z])[\]).:]+(?:\s*-)?|['"]?(\d|[a-z])['"]?\s*(?:[-=]|for|to|if))\s+(?=[a-z])|\((\d|[a-z])\)(?=[a-z])/gi;
/** As in "Play (P), Quit (Q)". */
const KEY_AFTER = /([a-z][a-z ]*) \((\w)\)/gi;
/** As in "Who makes the code? (c/p)", "type 'me' or 'you'" or "The maker or the breaker?" */
const OFFER =
  /[([]'?(\w+)'?(?:\/| or )'?(\w+)'?[)\]]|['"](\w+)['"].*['"](\w+)['"]|(\w+),? or (?:the |an? )?(\w+)\W*$/;
const YOU_GUESS =
  /\b(?:you|player|human|user)\s+(?:will\s+|want to\s+|try to\s+)?(?:guess|break|crack|solve)|(?:computer|program|cpu|I)\s+(?:will\s+)?(?:make|hide|pick|set|choose|create|think)|(?:guess|break|crack) (?:the computer|my)/i;
const IT_GUESSES =
  /\b(?:you|player|human|user)\s+(?:will\s+|want to\s+)?(?:make|hide|pick|set|choose|create|think)|(?:computer|program|cpu|\bI)\s+(?:will\s+|tries to\s+)?(?:guess|break|crack|solve)|your (?:own )?(?:code|secret)/i;

/**
 * How well a menu's option suits the task. This only ranks the options, as "I guess" may mean
 * either the program or the player.
 */
function suitabilityOf({ role, rules }: Task, option: string): number {
  if (/quit|exit|help|instruction|about|score/i.test(option)) return -5;
  const preset = PRESET_NAMES.find((name) => option.toLowerCase().startsWith(name));
  if (preset) return haveSameCodes(presetRules(preset), rules) ? 5 : -5;
  const forMaker =
    Number(YOU_GUESS.test(option)) -
    Number(IT_GUESSES.test(option)) +
    (Number(/breaker|guesser|^guess$/i.test(option)) -
      Number(/maker|creat|solver|^code$/i.test(option))) /
      2;
  return (role === "maker" ? forMaker : -forMaker) + Number(/play|start/i.test(option)) / 4;
}

function optionsIn(task: Task, text: string): string[] {
  const options = linesIn(text)
    .slice(-12)
    .flatMap((line) => {
      const marks = [...line.matchAll(OPTION)];
      if (marks.length === 0)
        return [...line.matchAll(KEY_AFTER)].map(([, option = "", key = ""]) => ({
          key,
          suitability: suitabilityOf(task, option),
        }));
      return marks.map((mark, at) => ({
        key: mark[1] ?? mark[2] ?? mark[3] ?? "",
        suitability: suitabilityOf(
          task,
          (mark[3] ?? "") + line.slice(mark.index + mark[0].length, marks[at + 1]?.index),
        ),
      }));
    });
  if (options.length < 2) return [];
  return options
    .filter(({ suitability }) => suitability > -5)
    .sort((one, other) => other.suitability - one.suitability)
    .map(({ key }) => key)
    .slice(0, 3);
}

function settingFor({ pegs, symbols, maxGuesses }: Rules, prompt: string): number | undefined {
  if (!/how (?:many|long)|number of|length/i.test(prompt)) return undefined;
  if (/guess|tries|turn|attempt/i.test(prompt)) return maxGuesses ?? 20;
  if (/colou?r|letter|symbol/i.test(prompt)) return symbols.length;
  return /peg|digit|length|long|position/i.test(prompt) ? pegs : 1;
}

export function asksForMove(role: ProgramRole, prompt: string): boolean {
  const asks =
    role === "maker"
      ? /guess|code|attempt|try|turn|round/i
      : /code|secret|key|feedback|pegs|score|answer|result|response/i;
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
    return isNo || suitabilityOf(task, prompt) < 0 ? [no, yes] : [yes, no];
  }
  if (/\bname\b/i.test(prompt)) return ["Ada"];
  const setting = settingFor(task.rules, prompt);
  if (setting && !/black|white|exact|partial/i.test(prompt)) return [`${setting}`, BEGIN];
  const offered = (OFFER.exec(prompt)?.slice(1).filter(Boolean) ?? []).sort(
    (one, other) => suitabilityOf(task, other) - suitabilityOf(task, one),
  );
  const roles = /code.?breaker|guesser|code.?maker/i.test(text)
    ? (text.match(/\b(?:code.?)?(?:breaker|maker)\b|\b(?:guesser|creator)\b/gi) ?? [])
    : [];
  const named = [...new Set(roles.map((word) => word.toLowerCase()))].sort(
    (one, other) => suitabilityOf(task, other) - suitabilityOf(task, one),
  );
  const options = [...new Set([...optionsIn(task, text), ...offered, ...named.slice(0, 2)])];
  if (asksForMove(task.role, prompt)) return [BEGIN, ...options];
  return options.length > 0 ? [...options, BEGIN] : [BEGIN, "", "1", "2", "y"];
}

export function faultOf(reply: Output, run: Run, typed?: string): Finding | undefined {
  const { state } = reply;
  const { transcript } = run;
  if (state === "crash") return { kind: "crash", what: "crash", typed, transcript };
  return state === "hang" || state === "flood"
    ? { kind: "timeout", what: state, typed, transcript }
    : undefined;
}

export interface StartedRun {
  readonly run: Run;
  /** The last reply. If the program does not wait after it, the run has failed. */
  readonly reply: Output;
}

export async function enter(
  task: Task,
  lines: readonly string[],
  isPatient = false,
): Promise<StartedRun> {
  const run = new Run(task.runner, isPatient);
  const opening = await run.ask();
  return {
    run,
    reply: opening.state === "waiting" && lines.length > 0 ? await run.type(lines) : opening,
  };
}

export interface Attempt<T> {
  /** How the game is played, if it could be. */
  readonly found?: T;
  /** From 0 to 1. Below 1, the search goes on, as another style of typing may work better. */
  readonly confidence?: number;
  /** The program broke down at a move. */
  readonly fault?: Finding;
}

export interface Search<Style, T> {
  /** The ways to type a move where the program has shown this, the likeliest first. */
  stylesAt(transcript: string, prompt: string): readonly Style[];
  /** Tries a game from where the program stands. */
  attempt(entered: StartedRun, style: Style, lines: readonly string[]): Promise<Attempt<T>>;
}

export type Way<Style, T> =
  | { readonly lines: readonly string[]; readonly style: Style; readonly found: T }
  | { readonly saw: string; readonly fault?: Finding };

/**
 * Searches for the lines that start the game, and the style in which moves are typed. The likeliest
 * combinations are tried first.
 */
export async function findWay<Style, T>(
  task: Task,
  search: Search<Style, T>,
): Promise<Way<Style, T>> {
  type Try = { lines: readonly string[]; style?: Style; cost: number };
  const start = task.start ?? [];
  const tries: Try[] = [{ lines: start, cost: 0 }];
  const screens = new Set<string>();
  let saw = "";
  let best: (Way<Style, T> & { confidence: number; lines: readonly string[] }) | undefined;
  /**
   * The faults after moves typed at a prompt that asks for one. `survivals` counts the tries
   * without a fault.
   */
  const breakdowns: Finding[] = [];
  let [survivals, rivals] = [0, 0];

  /**
   * A breakdown before the game counts only if it happens again. A crash after a line that we
   * guessed never counts, as the line may have been wrong.
   */
  async function faultOnTheWay(
    { run, reply }: StartedRun,
    lines: readonly string[],
  ): Promise<Finding | undefined> {
    const fault = faultOf(reply, run, lines.at(-1));
    if (!fault || (fault.kind !== "timeout" && lines.length > start.length)) return undefined;
    const again = await enter(task, lines, true);
    again.run.stop();
    return faultOf(again.reply, again.run, lines.at(-1));
  }

  /**
   * Queues the inputs to try at a new screen. If the game has most likely begun, returns the style
   * to try first.
   */
  function branch({ run, reply }: StartedRun, { lines, cost }: Try): Style | undefined {
    if (screens.has(reply.text)) return undefined;
    screens.add(reply.text);
    const prompt = linesIn(reply.text).at(-1) ?? "";
    const styles = search.stylesAt(run.transcript, prompt);
    const next = [...new Set(linesFor(task, reply.text))].filter(
      (line) => line === BEGIN || lines.length < MOST_LINES + start.length,
    );
    const step = asksForMove(task.role, prompt) ? 0.1 : 0.6;
    for (const [at, line] of next.entries()) {
      if (line !== BEGIN) tries.push({ lines: [...lines, line], cost: cost + at });
      else
        tries.push(
          ...styles
            .map((style, rank) => ({ lines, style, cost: cost + at + rank * step }))
            .slice(Number(at === 0)),
        );
    }
    return next.length > 0 && next[0] === BEGIN ? styles[0] : undefined;
  }

  for (let runs = 0; runs < MOST_RUNS && tries.length > 0; runs++) {
    const tried = tries.sort((one, other) => other.cost - one.cost).pop() as Try;
    const { lines, cost } = tried;
    if (best && (lines !== best.lines || ++rivals > MOST_RIVALS)) continue;
    const entered = await enter(task, lines);
    try {
      if (entered.reply.state !== "waiting") {
        saw ||= entered.run.transcript;
        const fault = cost === 0 ? await faultOnTheWay(entered, lines) : undefined;
        if (fault) return { saw, fault };
        continue;
      }
      const style = tried.style ?? branch(entered, tried);
      if (style === undefined) continue;
      const prompt = linesIn(entered.reply.text).at(-1) ?? "";
      const { found, confidence = 1, fault } = await search.attempt(entered, style, lines);
      if (found && confidence === 1) return { lines, style, found };
      if (found && confidence > (best?.confidence ?? 0)) best = { lines, style, found, confidence };
      if (cost === 0 || !saw) saw = entered.run.transcript;
      if (!asksForMove(task.role, prompt) && !/^\W*>\W*$/.test(prompt)) continue;
      if (fault) breakdowns.push(fault);
      else survivals++;
      if (breakdowns.filter(({ kind }) => kind === "timeout").length > 1) break;
    } finally {
      entered.run.stop();
    }
  }
  // A program that crashes on only some styles of typing is not blamed, as it may expect a style
  // that was not tried.
  const isBroken =
    breakdowns.length > 1 &&
    (survivals === 0 || breakdowns.every(({ kind }) => kind === "timeout"));
  return best ?? { saw, fault: isBroken ? breakdowns[0] : undefined };
}

/** How a code is typed: the word for each colour, and what stands between them. */
export interface Typing {
  readonly alphabet: readonly string[];
  readonly separator: string;
}

export function wordsOf({ alphabet }: Typing, code: PegArray): string[] {
  return code.pegs.map(({ color }) => alphabet[color] ?? "");
}

export function linesOf({ separator }: Typing, words: readonly string[]): string[] {
  return words.join(separator).split("\n");
}

export function typingsAt(rules: Rules, transcript: string, prompt: string): Typing[] {
  const asksForOne =
    /\b(?:first|1st)\b.*\b(?:colou?r|peg|digit|number|letter)\b|\b(?:slot|position|peg|colou?r|digit|hole|number) ?#?[01]\b(?! ?(?:-|to|and))/i.test(
      prompt,
    );
  const hinted = [
    /comma/i.test(transcript) ? "," : [],
    /\bspaces?\b/i.test(transcript) && !/(?:no|without)\b.{0,10}space/i.test(transcript) ? " " : [],
  ].flat();
  const typings = alphabetsFor(rules, transcript).flatMap((alphabet, rank) => {
    const usual = alphabet.some(({ length }) => length > 1)
      ? [" ", "\n", ",", ", "]
      : ["", " ", "\n", ","];
    const separators = [...new Set([...(asksForOne ? ["\n"] : []), ...hinted, ...usual])];
    return separators.map((separator, at) => ({ alphabet, separator, cost: at + 0.7 * rank }));
  });
  return typings.sort((one, other) => one.cost - other.cost);
}

/** The rules' symbol for each word in which the program may show a peg. */
export function symbolsOf(
  { symbols }: Rules,
  { alphabet }: Typing,
  introduction: string,
): Map<string, string> {
  const typed = new Map(alphabet.map((word, at) => [word.toUpperCase(), symbols.charAt(at)]));
  const named = [...aliasesIn(introduction)].flatMap(([color, mark]) => {
    const symbol = typed.get(mark);
    return symbol ? [[colorName(color)?.toUpperCase() ?? "", symbol] as const] : [];
  });
  return new Map([...named, ...typed]);
}
