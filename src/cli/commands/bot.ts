// The program's own codebreaker, on the bot's side of the protocol.

import split from "split2";
import {
  isGameLine,
  isMessage,
  LOST,
  MOST_LINE_LENGTH,
  parseGameLine,
} from "../../formats/protocol.js";
import { parseAnswer } from "../../formats/text/answer-text.js";
import type { Row } from "../../rules/answer.js";
import { isWin } from "../../rules/answer.js";
import type { PegArray } from "../../rules/pegs.js";
import { demand, ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyName } from "../../rules/strategy.js";
import { someCodeMayFit } from "../../solver/codes/fitting.js";
import type { Codebreaker } from "../../solver/tree/codebreaker.js";
import { codebreakerFor } from "../../solver/tree/codebreaker.js";
import { grouped } from "../../words/text.js";
import { fromFile, UsageError } from "../errors.js";
import { say } from "../system/output.js";

const EXAMPLE = "\ngame pegs=4 symbols=ABCDEF repeats=all max-guesses=10";

export interface BotFlags {
  readonly strategy?: StrategyName;
}

/** The same rows always bring the same guess, so each turn is worked out once. */
interface Turn {
  readonly rows: readonly Row[];
  readonly guess: PegArray;
  /** By the line that answers `guess`. Null where that ends the game. */
  readonly next: Map<string, Turn | null>;
}

interface Series {
  readonly gameLine: string;
  readonly rules: Rules;
  readonly codebreaker: Codebreaker;
  readonly start: Turn;
}

function turnAfter(rows: readonly Row[], codebreaker: Codebreaker): Turn {
  return { rows, guess: codebreaker(rows), next: new Map() };
}

async function startSeries(gameLine: string, { strategy }: BotFlags): Promise<Series> {
  const rules = demand(parseGameLine(gameLine));
  const codebreaker = await codebreakerFor(rules, { strategy });
  return { gameLine, rules, codebreaker, start: turnAfter([], codebreaker) };
}

function follow(series: Series, from: Turn, line: string): Turn | null {
  const { rules, codebreaker } = series;
  if (line.toLowerCase() === LOST) return null;
  const answer = fromFile(`the answer to ${from.guess}`, parseAnswer(rules, line));
  const rows = [...from.rows, { guess: from.guess, answer }];
  if (isWin(rules, answer) || rows.length === rules.maxGuesses) return null;
  if (!someCodeMayFit(rules, rows)) throw new ProblemError({ code: "no-code-fits" });
  return turnAfter(rows, codebreaker);
}

async function* messages(): AsyncGenerator<string> {
  const lines = split({ maxLength: MOST_LINE_LENGTH });
  try {
    for await (const line of process.stdin.pipe(lines)) if (isMessage(line)) yield line.trim();
  } catch {
    throw new UsageError(`a line is limited to ${grouped(MOST_LINE_LENGTH)} characters.`);
  } finally {
    process.stdin.destroy();
  }
}

export async function bot(flags: BotFlags): Promise<void> {
  if (process.stdin.isTTY) console.error(`Waiting for a line such as:${EXAMPLE}`);
  let series: Series | undefined;
  let turn: Turn | null = null;
  for await (const line of messages()) {
    if (isGameLine(line)) {
      if (line !== series?.gameLine) series = await startSeries(line, flags);
      turn = series.start;
    } else if (series && turn) {
      const next: Turn | null = turn.next.get(line) ?? follow(series, turn, line);
      turn.next.set(line, next);
      turn = next;
    } else if (line.toLowerCase() !== LOST) {
      throw new UsageError(`no game is on. One starts with a line such as:${EXAMPLE}`);
    }
    if (turn) say(String(turn.guess));
  }
}
