import { codesLeft } from "../../coach/hint.js";
import { parseAnswer } from "../../formats/answer-text.js";
import { fieldsOf, parseRow } from "../../formats/row-text.js";
import type { Edit, Session } from "../../game/session.js";
import { gameOf, startSession, steps } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { requireSize } from "../../rules/limits.js";
import type { PegArray } from "../../rules/pegs.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, demand } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { codeOfText, toPegArray } from "../../solver/codes/code.js";
import { endingOf, summarize } from "../../words/game.js";
import type { Command, Question } from "../dialogue/converse.js";
import { converse, orSay } from "../dialogue/converse.js";
import { exampleCode } from "../dialogue/intro.js";
import { Judging } from "../dialogue/judging.js";
import { withPrompt } from "../dialogue/prompt.js";
import { showCodes, showHint } from "../draw/coach.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { readGame } from "../system/game-file.js";
import { say } from "../system/output.js";

/** A row as it was played, or an answer alone for the guess `offered`. */
function parseTurn(
  rules: Rules,
  offered: PegArray | undefined,
  line: string,
  forms: Set<string>,
): Parsed<Row> {
  const fields = fieldsOf(line);
  const row = parseRow(rules, fields, forms);
  const answer = parseAnswer(rules, line, forms);
  if (answer.ok && offered) return accept({ guess: offered, answer: answer.value });
  const typed = fields.join("");
  const hasCode = typed.length >= rules.pegs && !/^[BW.]*$/.test(typed);
  return row.ok || hasCode || answer.ok ? row : answer;
}

async function askRow(judging: Judging, session: Session): Promise<Question> {
  const { rules } = session;
  const game = gameOf(session);
  let offered = judging.explain(session);
  if (!offered) {
    showCodes(rules, codesLeft(rules, game.rows));
    const suggestion = await orSay(() => showHint(game, "Suggestion"));
    offered = suggestion ? toPegArray(rules, codeOfText(rules, suggestion)) : undefined;
  }
  function parse(line: string): Parsed<Command> {
    const row = parseTurn(rules, offered, line, judging.forms);
    return row.ok ? judging.offer(session, row.value) : row;
  }
  return { text: `Row ${game.turn} -> `, parse };
}

/** Helps with a game that is played elsewhere. */
export async function assist(file: string | undefined, flags: RulesFlags): Promise<void> {
  const forms = new Set<string>();
  const { rules: own, rows } =
    file === undefined ? { rules: rulesOf(flags), rows: [] } : await readGame(file, flags, forms);
  requireSize(own, "assist");
  // A file with more rows than the limit was not played under it.
  const rules = rows.length > (own.maxGuesses ?? rows.length) ? { ...own, maxGuesses: null } : own;
  const edits = rows.map((row): Edit => ({ kind: "add", row }));
  const start = demand(steps(startSession("assist", rules), edits));
  const judging = new Judging(start, flags.board ?? "keys", forms);

  say(`Rules: ${summarize(rules)}.`);
  say(`Type each row as it was played, such as ${exampleCode(rules)} 1 0, exact first.`);
  say("If you played the suggestion, its answer alone is enough. help lists the words.");
  judging.changed(start);
  await withPrompt(async (prompt) => {
    const end = await converse(prompt, start, {
      words: judging.words,
      changed: (session) => judging.changed(session),
      pose: (session) => askRow(judging, session),
    });
    const game = gameOf(end);
    if (game.outcome === "found") say(endingOf("assist", game));
    else if (game.outcome !== "playing") say("Out of guesses. --max-guesses allows more.");
  });
}
