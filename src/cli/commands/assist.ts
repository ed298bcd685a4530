import { codesLeft } from "../../coach/hint.js";
import type { Form } from "../../formats/text/answer-text.js";
import { parseRow, parseRowPart } from "../../formats/text/row-text.js";
import type { Board } from "../../game/mastermind.js";
import type { Edit, Session } from "../../game/session.js";
import { gameOf, startSession, steps } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { rulesAsPlayed } from "../../rules/answer.js";
import { areNamed } from "../../rules/colors.js";
import { PegArray } from "../../rules/pegs.js";
import { accept, demand } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { endingOf, namesOf, summarize } from "../../words/game.js";
import { chooseSet } from "../dialogue/choices.js";
import { teachingWords } from "../dialogue/coaching.js";
import type { Command, Question } from "../dialogue/converse.js";
import { converse, orSay } from "../dialogue/converse.js";
import { describeColors, exampleCode } from "../dialogue/intro.js";
import { Judging } from "../dialogue/judging.js";
import type { Prompt, Reply } from "../dialogue/prompt.js";
import { reasonFor, withPrompt } from "../dialogue/prompt.js";
import { showCodes, showHint } from "../draw/coach.js";
import type { RulesFlags } from "../flags.js";
import { namesRules, rulesOf } from "../flags.js";
import type { GameFile } from "../system/game-file.js";
import { adviceOn, readGame } from "../system/game-file.js";
import { isInteractive, say, wrapped } from "../system/output.js";
import { noteHelp } from "../system/saves.js";

/** A row as it was played, or an answer alone for the guess `offered`. */
function parseTurn(
  rules: Rules,
  offered: PegArray | undefined,
  line: string,
  forms: Set<Form>,
): Reply<Row> {
  const part = parseRowPart(rules, line, forms);
  if (part.ok && part.value.answer) {
    const { guess = offered, answer } = part.value;
    if (guess) return accept({ guess, answer });
  }
  const row = part.ok ? parseRow(rules, line, forms) : part;
  const advice = !row.ok && row.problem.code !== "repeated-symbol" && adviceOn(rules, line);
  return advice && isInteractive() ? `${reasonFor(row)}\n${advice.trim()}` : row;
}

async function askRow(judging: Judging, session: Session): Promise<Question> {
  const { rules } = session;
  const game = gameOf(session);
  let offered = judging.explain(session);
  if (!offered) {
    showCodes(rules, codesLeft(rules, game.rows));
    const suggestion = await orSay(() => showHint(game, "Suggestion"));
    offered = suggestion ? demand(PegArray.parse(rules, "guess", suggestion)) : undefined;
  }
  function parse(line: string): Reply<Command> {
    const row = parseTurn(rules, offered, line, judging.forms);
    return typeof row !== "string" && row.ok ? judging.offer(session, row.value) : row;
  }
  return { text: `Row ${game.turn} -> `, parse };
}

function greet(rules: Rules): void {
  const example = areNamed(rules.symbols)
    ? `${namesOf(exampleCode(rules)).replaceAll(",", "")}: 1 black 0 white`
    : `${exampleCode(rules)} 1 0, exact first`;
  const lines = [
    `Rules: ${summarize(rules)}.`,
    ...describeColors(rules),
    `Type each row as it was played, such as ${example}.`,
    "If you played the suggestion, its answer alone is enough. help lists the words.",
  ];
  say(...lines.map(wrapped));
}

async function assistWith(prompt: Prompt, game: GameFile, board: Board = "keys"): Promise<void> {
  const { rows, forms } = game;
  const rules = rulesAsPlayed(game.rules, rows);
  const edits = rows.map((row): Edit => ({ kind: "add", row }));
  const start = demand(steps(startSession("assist", rules), edits));
  const judging = new Judging(start, forms);
  await converse(prompt, start, {
    board,
    words: [...judging.words, ...teachingWords()],
    greet: () => greet(rules),
    changed: () => judging.warnOfNotation(),
    pose: (session) => askRow(judging, session),
    ending(session) {
      const end = gameOf(session);
      return [
        end.outcome === "found"
          ? endingOf("assist", end)
          : "Out of guesses. --max-guesses allows more.",
      ];
    },
  });
}

/** Asks which set is on the table, unless the flags say so. */
export async function assistAtBoard(prompt: Prompt, flags: RulesFlags): Promise<void> {
  const { rules, colors, symbols } = flags;
  const set = (rules ?? colors ?? symbols) ? {} : await chooseSet(prompt);
  if (set)
    await assistWith(prompt, { rules: rulesOf({ ...set, ...flags }), rows: [] }, flags.board);
}

/** Helps with a game that is played elsewhere. A script's first line is a row, so it is asked nothing. */
export async function assist(file: string | undefined, flags: RulesFlags): Promise<void> {
  if (file === undefined && isInteractive() && !namesRules(flags)) {
    return withPrompt((prompt) => assistAtBoard(prompt, flags));
  }
  const game =
    file === undefined ? { rules: rulesOf(flags), rows: [] } : await readGame(file, flags);
  await noteHelp(game.rules, game.rows);
  await withPrompt((prompt) => assistWith(prompt, game, flags.board));
}
