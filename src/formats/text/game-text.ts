// A game as text. The grammar is sure of it, or else a few guesses make a proposal for a person to judge.

import { PegArray } from "../../rules/pegs.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { accept, attempt, demand, refuse } from "../../rules/problem.js";
import type { Rules, RulesOptions } from "../../rules/rules.js";
import { haveSameCodes, parseRules } from "../../rules/rules.js";
import type { Proposal } from "../proposal.js";
import { excerptOf, textLinesOf } from "./cells.js";
import type { GameText } from "./grammar.js";
import { readSurely, startsOwnBoard } from "./grammar.js";
import { guessRows } from "./guess-rows.js";
import { guessRules } from "./guess-rules.js";
import { uncommented } from "./header.js";
import { statedRules } from "./rules-line.js";
import { matterIn } from "./talk.js";

export type TextReading =
  | { readonly kind: "sure"; readonly game: GameText }
  | { readonly kind: "proposal"; readonly proposal: Proposal };

/**
 * `usual` are the rules of a text that states none. `adjust` gives the user's own choices their say over
 * rules that the text states or that are guessed.
 */
export function readGameText(
  text: string,
  usual: Rules,
  adjust = (rules: Rules): Rules => rules,
): Parsed<TextReading> {
  const lines = textLinesOf(text);
  if (!lines.ok) return lines;
  const stated = statedRules(lines.value);
  if (!stated.ok) return stated;
  const adjusted = attempt(() => (stated.value.rules ? adjust(stated.value.rules) : usual));
  if (!adjusted.ok) return adjusted;
  const named = adjusted.value;
  const all = lines.value.map((line) => uncommented(named, line));
  const sure = readSurely(named, all, stated.value.lines);
  const others = all.filter(
    ({ line, tokens }) => tokens.length > 0 && !stated.value.lines.has(line),
  );
  if (sure.ok && (sure.value.rows.length > 0 || others.length === 0 || startsOwnBoard(others[0])))
    return accept({ kind: "sure", game: sure.value });
  if (sure.ok) return refuse({ code: "no-rows" });
  if (sure.problem.code === "too-many-rows") return sure;

  const guessed = guessRules(named, others);
  const fitting = guessed === named ? undefined : withStated(guessed, stated.value.options, adjust);
  const rules = fitting && !haveSameCodes(fitting, named) ? fitting : named;
  const [rows, used] = guessRows(rules, others);
  const stranger = rows.find(({ guess }) => !PegArray.parse(named, "guess", guess).ok);
  const doubt: Problem =
    rules === named || !stranger
      ? sure.problem
      : { code: "other-codes", line: stranger.line, guess: stranger.guess, rules: named };
  if (rows.length === 0)
    return refuse({ code: "no-rows", cause: sure.problem, line: sure.problem.line });
  const leftOut = others
    .filter(({ line, tokens }) => !used.has(line) && matterIn(rules, tokens))
    .map((line) => ({ line: line.line, source: excerptOf(line) }));
  return accept({ kind: "proposal", proposal: { rules, rows, doubt, leftOut } });
}

/** Guessed rules yield to the fields that the text states, and those to the user's. Nothing if the two clash. */
function withStated(
  guessed: Rules,
  stated: RulesOptions,
  adjust: (rules: Rules) => Rules,
): Rules | undefined {
  const hasSymbols = (stated.rules ?? stated.colors ?? stated.symbols) !== undefined;
  const rules = attempt(() => adjust(demand(parseRules({ ...guessed, ...stated }))));
  return rules.ok && !hasSymbols ? rules.value : undefined;
}
