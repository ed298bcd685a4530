// Judges one game at a time, with the plain scorer. A player is never given the secret.
import { LOST, makeAnswerLine, makeGameLine } from "../formats/protocol.js";
import type { Answer, Row } from "../rules/answer.js";
import { isWin, score } from "../rules/answer.js";
import { PegArray } from "../rules/pegs.js";
import type { Parsed } from "../rules/problem.js";
import { accept } from "../rules/problem.js";
import type { Rules } from "../rules/rules.js";
import type { StrategyNode } from "../rules/strategy.js";
import { answerKey } from "../rules/strategy.js";
import { ARGUMENTS, describe } from "../words/problems.js";
import { guesses } from "../words/text.js";

/** Why a game is forfeited. */
export interface Fault {
  readonly cause: string;
  /** What the author of the player can try. */
  readonly hint?: string;
  /** The player crashed or hung, and hears no more of this game. */
  readonly isBreakdown?: boolean;
}

/** A guess as the player wrote it, or why there is none. */
export type GuessOrFault = string | Fault;

/** A codebreaker as the referee sees it. It is told the answers and nothing else. */
export interface Player {
  /** The guess after `answer`, or with no answer, the first guess of a new game. */
  guess(answer?: Answer): GuessOrFault | Promise<GuessOrFault>;
  /** Told the winning answer, or with no answer, that the game is lost. */
  end?(answer?: Answer): void;
  /** The end of what a program has written to stderr. */
  stderr?(): Promise<string>;
  /** Called once, after the last game. */
  leave?(): Promise<void>;
}

export function treePlayer(tree: StrategyNode): Player {
  let node: StrategyNode | undefined;
  return {
    guess(answer?: Answer): GuessOrFault {
      node = answer ? node?.next?.[answerKey(answer)] : tree;
      return node?.guess ?? { cause: "The strategy has no entry for the last answer." };
    },
  };
}

/** The guess limit where the rules have none. */
const MOST_GUESSES = 100;
const MOST_KNOWN_GUESSES = 50_000;
const MOST_QUOTED = 200;

export interface Game {
  /** Every legal guess, with its answer. */
  readonly rows: readonly Row[];
  /** Undefined if the game was won. */
  readonly fault?: Fault;
  /** The line that was no legal guess, if that is the fault. */
  readonly refused?: string;
}

export interface Message {
  readonly from: "arena" | "player";
  readonly text: string;
}

export class Referee {
  /** Players repeat their guesses from game to game, and parsing costs more than scoring. */
  private readonly known = new Map<string, PegArray>();

  constructor(private readonly rules: Rules) {}

  /** Plays one game to its end. The caller must then tell the player the result. */
  async play(player: Player, secret: PegArray): Promise<Game> {
    const limit = this.rules.maxGuesses ?? MOST_GUESSES;
    const rows: Row[] = [];
    let answer: Answer | undefined;
    while (rows.length < limit) {
      const move = await player.guess(answer);
      if (typeof move !== "string") return { rows, fault: move };
      const guess = this.parse(move);
      if (!guess.ok)
        return { rows, fault: illegal(move, describe(guess.problem, ARGUMENTS)), refused: move };
      answer = score(secret, guess.value);
      rows.push({ guess: guess.value, answer });
      if (isWin(this.rules, answer)) return { rows };
    }
    const cause = `The secret was not found within ${guesses(limit)}.`;
    return { rows, fault: { cause } };
  }

  /** A forfeited game, in the lines of the protocol. */
  exchangeOf({ rows, fault, refused }: Game): Message[] {
    const lines = [makeGameLine(this.rules)];
    for (const { guess, answer } of rows) lines.push(String(guess), makeAnswerLine(answer));
    if (refused !== undefined) lines.push(refused.slice(0, MOST_QUOTED), LOST);
    else if (fault && rows.length === (this.rules.maxGuesses ?? MOST_GUESSES)) {
      lines.splice(-1, 1, LOST);
    }
    return lines.map((text, index) => ({ from: index % 2 === 0 ? "arena" : "player", text }));
  }

  private parse(text: string): Parsed<PegArray> {
    const known = this.known.get(text);
    if (known) return accept(known);
    const guess = PegArray.parse(this.rules, "guess", text);
    const hasRoom = this.known.size < MOST_KNOWN_GUESSES && text.length === this.rules.pegs;
    if (guess.ok && hasRoom) this.known.set(text, guess.value);
    return guess;
  }
}

function illegal(text: string, why: string): Fault {
  const isProse = /\S\S\s+\S|:/.test(text);
  return {
    cause: `The guess is illegal: ${why}`,
    hint: isProse ? "Print the guess alone. Start other lines with #, or use stderr." : undefined,
  };
}
