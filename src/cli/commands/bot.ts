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
import { demand } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { StrategyName } from "../../rules/strategy.js";
import type { Codebreaker } from "../../solver/tree/codebreaker.js";
import { codebreakerFor } from "../../solver/tree/codebreaker.js";
import { grouped } from "../../words/text.js";
import { fromFile, UsageError } from "../errors.js";
import { say } from "../system/output.js";

const EXAMPLE = "\ngame pegs=4 symbols=ABCDEF repeats=all max-guesses=10";

export interface BotFlags {
  readonly strategy?: StrategyName;
}

interface Series {
  readonly gameLine: string;
  readonly rules: Rules;
  readonly codebreaker: Codebreaker;
}

async function startSeries(gameLine: string, { strategy }: BotFlags): Promise<Series> {
  const rules = demand(parseGameLine(gameLine));
  return { gameLine, rules, codebreaker: await codebreakerFor(rules, { strategy }) };
}

/** The rows after the line that answers the last guess. Undefined where that ends the game. */
function follow({ rules, codebreaker }: Series, before: Row[], line: string): Row[] | undefined {
  if (line.toLowerCase() === LOST) return undefined;
  const guess = codebreaker(before);
  const answer = fromFile(`the answer to ${guess}`, parseAnswer(rules, line));
  const rows = [...before, { guess, answer }];
  return isWin(rules, answer) || rows.length === rules.maxGuesses ? undefined : rows;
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
  let rows: Row[] | undefined;
  for await (const line of messages()) {
    if (isGameLine(line)) {
      if (line !== series?.gameLine) series = await startSeries(line, flags);
      rows = [];
    } else if (series && rows) {
      rows = follow(series, rows, line);
    } else if (line.toLowerCase() !== LOST) {
      throw new UsageError(`no game is on. One starts with a line such as:${EXAMPLE}`);
    }
    if (series && rows) say(String(series.codebreaker(rows)));
  }
}
