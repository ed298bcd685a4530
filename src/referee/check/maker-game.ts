// One game against a codemaker, as a record of what happened. maker-verdict.ts judges the records.
import type { Row } from "../../rules/answer.js";
import { fits, score } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Random } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import type { StartedRun, Typing } from "./dialogue.js";
import { faultOf, linesOf, symbolsOf, wordsOf } from "./dialogue.js";
import type { BadGuess, Finding } from "./findings.js";
import { drawProbe, drawSplittingProbe, makeBadGuess, nearMiss } from "./probes.js";
import type { Reader } from "./readers.js";
import { isSame } from "./readers.js";
import type { MakerReply } from "./reply.js";
import { replyTo } from "./reply.js";
import type { Output } from "./run.js";
import type { Mention } from "./talk.js";
import { codesIn, hasNewLine } from "./talk.js";

/** With no guess limit, a game has this many probes before it is won. */
export const PROBES = 10;
const MOST_TURNS = 30;

/** What is settled before the games. */
export interface Setup {
  readonly rules: Rules;
  readonly secrets: readonly PegArray[];
  readonly typing: Typing;
  readonly read: Reader;
  readonly random: Random;
}

export interface Plan {
  /** To win soon, to win on the last turn, or to lose. */
  readonly aim: "win" | "last" | "lose";
  /** A guess of this kind is typed before the second one. */
  readonly bad?: BadGuess;
  readonly isOtherCase?: boolean;
}

export interface GameRecord extends Plan {
  /** The guesses with their answers, except the one that ended the game. */
  readonly rows: Row[];
  /** The valid guesses that were typed. */
  readonly guesses: PegArray[];
  /** Whether some reply had no answer, and was taken for no keys. */
  isAssumed?: boolean;
  /**
   * How the program said that the game ended. `limit` means that the guesses ran out and it
   * announced nothing.
   */
  ending?: "won" | "lost" | "unclear" | "limit";
  closing: string;
  /**
   * The codes that it showed before the first guess. `late` has those shown at the end that may be
   * its secret.
   */
  readonly early: string[];
  late: Mention[];
  goesOn?: boolean;
  typedBad?: { readonly typed: string; readonly result: "taken" | "refused" | "unclear" };
  refused?: string;
  fault?: Finding;
  transcript: string;
}

function nextGuess(
  { rules, random }: Setup,
  { aim, guesses }: GameRecord,
  fitting: readonly PegArray[],
): PegArray {
  const limit = rules.maxGuesses;
  const from = aim === "win" ? 3 : limit === null ? PROBES : aim === "last" ? limit - 1 : limit;
  const played = new Set(guesses.map(String));
  const winner = guesses.length >= from && fitting.find((code) => !played.has(String(code)));
  return (
    winner ||
    (guesses.length >= 4 || aim === "win" ? drawSplittingProbe : drawProbe)(
      rules,
      fitting,
      guesses,
      random,
    )
  );
}

const inOtherCase = (word: string): string =>
  word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase();

export async function playGame(
  setup: Setup,
  { run, reply: opening }: StartedRun,
  plan: Plan,
): Promise<GameRecord> {
  const { rules, read, typing } = setup;
  const symbols = symbolsOf(rules, typing, run.transcript);
  const early = codesIn(rules, run.transcript, symbols).map(({ code }) => code);
  const game: GameRecord = {
    ...plan,
    rows: [],
    guesses: [],
    early,
    late: [],
    closing: "",
    transcript: "",
    fault: faultOf(opening, run),
  };
  let [output, fitting, before]: [Output, readonly PegArray[], string] = [
    opening,
    setup.secrets,
    "",
  ];

  async function play(guess: PegArray, words: readonly string[]): Promise<MakerReply> {
    before = run.transcript;
    output = await run.type(linesOf(typing, words));
    game.fault ??= faultOf(output, run, linesOf(typing, words).join(" "));
    const context = {
      pegs: rules.pegs,
      read,
      opening: opening.text,
      hasEnded: output.state !== "waiting",
    };
    return replyTo({ ...output, guess, words }, context);
  }

  /**
   * Types an invalid guess. A refusal can have any wording, so a reply in other words than the
   * previous answer is taken as one.
   */
  async function playBad(guess: PegArray, bad: BadGuess): Promise<GameRecord["typedBad"]> {
    const words = makeBadGuess(typing.alphabet, wordsOf(typing, guess), bad);
    const [earlier, typed] = [output.text, linesOf(typing, words).join(" ")];
    const reply = await play(guess, words);
    const isNew = hasNewLine(output.text, `${earlier} ${guess} ${typed}`);
    if (
      reply.kind === "refused" ||
      (reply.kind === "answer" && output.text.trim() && (isNew || reply.isAssumed))
    )
      return { typed, result: "refused" };
    const hasKeys = reply.kind === "answer" && reply.answer.exact + reply.answer.partial > 0;
    // A program that reads key by key takes an extra peg as the start of the next guess, so a long
    // guess counts as accepted only if it was echoed as a whole line.
    return { typed, result: hasKeys && (bad !== "long" || output.isEchoed) ? "taken" : "unclear" };
  }

  while (
    output.state === "waiting" &&
    !game.ending &&
    !game.refused &&
    game.guesses.length < MOST_TURNS
  ) {
    const guess = nextGuess(setup, game, fitting);
    if (plan.bad && game.guesses.length === 1 && !game.typedBad) {
      game.typedBad = await playBad(guess, plan.bad);
      if (game.typedBad?.result === "refused") continue;
      break;
    }
    const isChanged = plan.isOtherCase && game.guesses.length < 4;
    const words = wordsOf(typing, guess).map((word) => (isChanged ? inOtherCase(word) : word));
    const reply = await play(guess, words);
    if (game.fault) break;
    if (reply.kind !== "refused") game.guesses.push(guess);
    switch (reply.kind) {
      case "refused":
        game.refused = linesOf(typing, words).join(" ");
        break;
      case "answer": {
        const row = { guess, answer: reply.answer };
        const isSilentWin =
          reply.answer.exact + reply.answer.partial === 0 && String(fitting) === String(guess);
        if (isSilentWin || game.guesses.length === rules.maxGuesses)
          game.ending = isSilentWin ? "unclear" : "limit";
        else {
          game.isAssumed ||= reply.isAssumed;
          game.rows.push(row);
          fitting = fitting.filter((code) => fits(code, row));
        }
        break;
      }
      default:
        game.ending = reply.kind;
    }
    if (fitting.length === 0 && rules.maxGuesses === null && game.guesses.length >= PROBES) break;
  }

  game.closing = output.text;
  const known = new Set([
    ...codesIn(rules, before, symbols).map(({ code }) => code),
    ...game.guesses.map(String),
  ]);
  const [secret, other] = fitting;
  const mayGoOn = output.state === "waiting" && (game.ending === "won" || game.ending === "limit");
  const miss = secret && !other && mayGoOn && !game.fault && nearMiss(rules, secret, game.rows);
  if (miss) {
    // One more guess shows whether it plays on. A crash here is not recorded, as the game is
    // already over.
    const words = wordsOf(typing, miss);
    const after = await run.type(linesOf(typing, words));
    game.goesOn = isSame(read({ ...after, guess: miss, words }), score(secret, miss));
    game.closing += after.text;
    known.add(String(miss));
  }
  game.late = codesIn(rules, game.closing, symbols).filter(
    ({ code }) => !known.has(code) || early.includes(code),
  );
  return { ...game, transcript: run.transcript };
}
