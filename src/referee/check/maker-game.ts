// One game against a codemaker, as a record of what happened. maker.ts judges the records.
import type { Row } from "../../rules/answer.js";
import { fits, isWin, score } from "../../rules/answer.js";
import { areNamed, colorName } from "../../rules/colors.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Random } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import type { BadGuess, Finding } from "./findings.js";
import { drawProbe, drawTelling, nearMiss, spoil } from "./probes.js";
import type { Reader } from "./readers.js";
import { isSame } from "./readers.js";
import type { Reply, Run } from "./run.js";
import { AGAIN, codesIn, hasNewLine, LOST, REFUSAL, WON } from "./talk.js";
import type { Entered } from "./way-in.js";
import { faultOf } from "./way-in.js";

/** With no guess limit, a game has this many probes before it is won. */
export const PROBES = 10;
const MOST_TURNS = 30;

type Style = (pegs: readonly string[]) => string[];

/** The ways to type a guess, each as its lines. */
export function stylesFor({ symbols }: Rules): Style[] {
  const byName: Style = (pegs) => [pegs.map((peg) => colorName(peg) ?? peg).join(" ")];
  return [
    (pegs) => [pegs.join("")],
    (pegs) => [pegs.join(" ")],
    (pegs) => [pegs.join(",")],
    (pegs) => [...pegs],
    ...(areNamed(symbols) ? [byName] : []),
  ];
}

export interface Table {
  readonly rules: Rules;
  readonly secrets: readonly PegArray[];
  readonly style: Style;
  readonly reader: Reader;
  readonly random: Random;
}

export interface Plan {
  /** To win soon, to win on the last turn, or to lose. */
  readonly aim: "win" | "last" | "lose";
  /** A guess of this kind is typed before the second one. */
  readonly bad?: BadGuess;
  readonly isLower?: boolean;
}

export interface Played extends Plan {
  readonly rows: Row[];
  /** The valid guesses that were typed. */
  turns: number;
  /** The last of them. */
  last?: string;
  /** Whether some reply had no answer, and was taken for no keys. */
  isAssumed?: boolean;
  ending?: "won" | "over" | "limit";
  closing: string;
  /** The code that it showed at the end. */
  shown?: string;
  goesOn?: boolean;
  typedBad?: { readonly typed: string; readonly result: "taken" | "refused" | "unclear" };
  refused?: string;
  fault?: Finding;
  transcript: string;
}

export async function typeGuess(run: Run, lines: readonly string[]): Promise<Reply> {
  let reply: Reply = { text: "", state: "waiting" };
  for (const line of lines) if (reply.state === "waiting") reply = await run.ask(line);
  return reply;
}

function nextGuess(
  { rules, random }: Table,
  { aim, turns }: Played,
  fitting: readonly PegArray[],
  played: readonly PegArray[],
): PegArray {
  const limit = rules.maxGuesses;
  const from = aim === "win" ? 3 : limit === null ? PROBES : aim === "last" ? limit - 1 : limit;
  const winner =
    turns >= from && fitting.find((code) => !played.some((own) => String(own) === String(code)));
  return winner || (turns >= 4 ? drawTelling : drawProbe)(rules, fitting, played, random);
}

/** The code in the closing text that no earlier text had, best on a line that says what it is. */
function revealIn(
  rules: Rules,
  closing: string,
  before: string,
  played: readonly PegArray[],
): string | undefined {
  const known = new Set([...codesIn(rules, before).map(({ code }) => code), ...played.map(String)]);
  const mentions = codesIn(rules, closing);
  const isNamed = ({ line }: { line: string }): boolean =>
    /master|secret|solution|hidden|\bwas\b|\bcode\b|answer/i.test(line);
  const fresh = mentions.filter(({ code }) => !known.has(code));
  return (fresh.find(isNamed) ?? fresh[0])?.code;
}

export async function playGame(
  table: Table,
  { run, reply: opening }: Entered,
  plan: Plan,
): Promise<Played> {
  const { rules, reader, style } = table;
  const game: Played = {
    ...plan,
    rows: [],
    turns: 0,
    closing: "",
    transcript: "",
    fault: faultOf(opening, run),
  };
  const played: PegArray[] = [];
  let fitting = table.secrets;
  let [reply, before] = [opening, ""];
  // A prompt may speak of errors or of winning every time.
  const says = (pattern: RegExp, text: string): boolean =>
    text.split("\n").some((line) => pattern.test(line) && !prompts.includes(line));
  const prompts = opening.text.split("\n").slice(-3);

  while (reply.state === "waiting" && !game.ending && game.turns < MOST_TURNS) {
    const guess = nextGuess(table, game, fitting, played);
    played.push(guess);
    const bad = game.turns === 1 && !game.typedBad ? plan.bad : undefined;
    const isLower = plan.isLower && game.turns < 4;
    const lines = style(bad ? spoil(rules, guess, bad) : [...String(guess)]).map((line) =>
      isLower ? line.toLowerCase() : line,
    );
    const typed = lines.join(" ");
    const earlier = reply.text;
    before = run.transcript;
    reply = await typeGuess(run, lines);
    game.fault = faultOf(reply, run, typed);
    if (game.fault) break;
    const isRefusal = says(REFUSAL, reply.text);
    if (bad) {
      const spaced = new RegExp(spoil(rules, guess, bad).join("[\\s,|]*"), "gi");
      const text = reply.text.replace(spaced, String(guess));
      // A refusal can be in any words, but an answer is in those of the answer before it.
      const answer =
        !isRefusal && !hasNewLine(text, `${earlier} ${guess} ${typed}`) && reader({ guess, text });
      const isTaken = answer && answer.exact + answer.partial > 0;
      game.typedBad = {
        typed,
        result: isTaken
          ? "taken"
          : reply.text.trim() && (isRefusal || !answer)
            ? "refused"
            : "unclear",
      };
      if (game.typedBad.result === "refused") continue;
      break;
    }
    const read = reply.text.trim() ? reader({ guess, text: reply.text }) : undefined;
    const isOver = reply.state === "exit" || says(LOST, reply.text) || says(AGAIN, reply.text);
    const hasWon = says(WON, reply.text) && !says(LOST, reply.text);
    if (isRefusal && !hasWon && !isOver && !(read && read.exact + read.partial > 0)) {
      game.refused = typed;
      break;
    }
    game.turns++;
    game.last = String(guess);
    // The last reply of a game need not have an answer.
    const isLast = isOver || game.turns === rules.maxGuesses;
    const isKnown = fitting.length === 1 && String(fitting[0]) === String(guess);
    const isSilentWin = isKnown && !(read && read.exact + read.partial > 0);
    const isBlank = !read || (isLast && read.exact + read.partial === 0);
    const answer =
      hasWon || isSilentWin
        ? { exact: rules.pegs, partial: 0 }
        : isBlank && isLast
          ? undefined
          : (read ?? { exact: 0, partial: 0 });
    game.isAssumed ||= !read && answer?.exact === 0;
    if (answer) {
      game.rows.push({ guess, answer });
      fitting = fitting.filter((code) => fits(code, { guess, answer }));
    }
    if (answer && isWin(rules, answer)) game.ending = "won";
    else if (game.turns === rules.maxGuesses) game.ending = "limit";
    else if (isOver) game.ending = "over";
    else if (fitting.length === 0 && rules.maxGuesses === null && game.turns >= PROBES) break;
  }

  game.closing = reply.text;
  const [secret, other] = fitting;
  const miss =
    secret &&
    !other &&
    reply.state === "waiting" &&
    game.ending !== "over" &&
    nearMiss(rules, secret, game.rows);
  if (miss && game.ending && !game.fault) {
    const { text } = await typeGuess(run, style([...String(miss)]));
    game.goesOn = isSame(reader({ guess: miss, text }), score(secret, miss));
    game.closing += text;
    played.push(miss);
  }
  if (game.ending && game.ending !== "won")
    game.shown = revealIn(rules, game.closing, before, played);
  return { ...game, transcript: run.transcript };
}

export function drawOpening(
  rules: Rules,
  secrets: readonly PegArray[],
  played: readonly PegArray[],
  random: Random,
): PegArray {
  // A program that refuses repeated colours must still get enough guesses to be read.
  const plain = secrets.filter(
    (code) =>
      new Set(String(code)).size === rules.pegs &&
      !played.some((own) => String(own) === String(code)),
  );
  return (
    (played.length % 2 === 0 && plain[random(plain.length || 1)]) ||
    drawProbe(rules, secrets, played, random)
  );
}
