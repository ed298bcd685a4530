import { codesLeft } from "../coach/left.js";
import { type Interruption, playGame } from "../game/loop.js";
import type { MasterMind } from "../game/mastermind.js";
import { fieldsOf, parseRow } from "../game/row-text.js";
import { viewOf } from "../game/view.js";
import type { Row } from "../rules/answer.js";
import { requireMovable } from "../rules/limits.js";
import { parseAnswer } from "../rules/parse-answer.js";
import { accept, type Parsed } from "../rules/parsed.js";
import type { PegArray } from "../rules/peg-array.js";
import { type Rules, summarize } from "../rules/rules.js";
import { counted } from "../rules/text.js";
import { showBoard } from "./boards.js";
import { showCodes, showHint } from "./coaching.js";
import { type RulesFlags, rulesOf } from "./flags.js";
import { readGame } from "./game-file.js";
import { exampleCode } from "./help.js";
import { Judging } from "./judging.js";
import { say } from "./output.js";
import { type Prompt, withPrompt } from "./prompt.js";
import { askTurn, attempt } from "./turn.js";

/** A row as it was played, or an answer alone for the guess `offered`. */
function parseLine(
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

async function askRow(prompt: Prompt, judging: Judging, game: MasterMind): Promise<Interruption> {
  const { rules } = game;
  judging.explain(game);
  if (!judging.doubted) showCodes(rules, codesLeft(rules, game.rows));
  const offered = judging.doubted ?? (await attempt(() => showHint(game, "Suggestion")))?.guess;
  const parse = (line: string) => parseLine(rules, offered, line, judging.forms);
  const turn = await askTurn(prompt, game, `Row ${game.turn} -> `, parse, judging.words);
  return turn.kind === "move" ? judging.offer(game, turn.value) : turn;
}

/** Helps with a game that is played elsewhere. */
export async function assist(file: string | undefined, flags: RulesFlags): Promise<void> {
  const forms = new Set<string>();
  const { rules: own, rows } =
    file === undefined ? { rules: rulesOf(flags), rows: [] } : await readGame(file, flags, forms);
  requireMovable(own, "assist");
  // A file with more rows than the limit was not played under it.
  const rules = rows.length > (own.maxGuesses ?? rows.length) ? { ...own, maxGuesses: null } : own;
  const judging = new Judging(rules, forms);
  const changed = (game: MasterMind): void => {
    if (!judging.doubted) showBoard(flags.board ?? "keys", viewOf(game));
  };

  say(`Rules: ${summarize(rules)}.`);
  say(`Type each row as it was played, such as ${exampleCode(rules)} 1 0, exact first.`);
  say("If you played the suggestion, its answer alone is enough. help lists the words.");
  const start = judging.take(rows);
  changed(start);
  await withPrompt(async (prompt) => {
    // The player gives both halves of a row at once, so the maker is never asked.
    const ask = (game: MasterMind) => askRow(prompt, judging, game);
    const { outcome, rows } = await playGame(start, { breaker: ask, maker: ask, changed });
    if (outcome === "found") say(`Solved in ${counted(rows.length, "guess", "guesses")}.`);
    else if (outcome === "out-of-guesses") say("Out of guesses. --max-guesses allows more.");
  });
}
