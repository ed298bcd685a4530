// Two people at one terminal.
import { totalsOf } from "../../coach/grades.js";
import { reviewGame } from "../../coach/review.js";
import type { Board } from "../../game/mastermind.js";
import { breakerOf, makerOf, newMatch, newRound, nextRound } from "../../game/match.js";
import type { Match, SavedGame } from "../../game/saved-game.js";
import { rowsOf } from "../../game/session.js";
import { isListed } from "../../rules/limits.js";
import { accept } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { roundsOf } from "../../store/games.js";
import { summarize } from "../../words/game.js";
import { SCORING, scoreInWords, skillInWords } from "../../words/match.js";
import { printable } from "../../words/text.js";
import { askSecret } from "../dialogue/choices.js";
import type { Exit } from "../dialogue/converse.js";
import { converse } from "../dialogue/converse.js";
import type { Prompt } from "../dialogue/prompt.js";
import { wordIn } from "../dialogue/words.js";
import { drawRoundsReview } from "../draw/review.js";
import { UsageError } from "../errors.js";
import { boardOf, rulesOf } from "../flags.js";
import { openHome } from "../system/folder.js";
import { isInteractive, say, styled, wrapped } from "../system/output.js";
import type { PlayFlags } from "./play.js";
import { playDialogue } from "./play.js";

export interface MatchFlags extends PlayFlags {
  readonly friend?: boolean;
  readonly names?: string;
  readonly rounds?: number;
}

const told = (text: string): string => wrapped(printable(text));

async function askRound(
  prompt: Prompt,
  match: Match,
  rules: Rules,
  board: Board,
): Promise<SavedGame | undefined> {
  say(
    "",
    told(
      `Round ${match.round} of ${match.rounds}. ${makerOf(match)} makes the code, so ${breakerOf(match)} looks away.`,
    ),
  );
  const secret = await askSecret(prompt, rules);
  return secret && newRound(match, rules, secret, board);
}

/** The first round, with its code set. A script is not asked for names. */
export async function startMatch(
  prompt: Prompt,
  flags: MatchFlags,
): Promise<SavedGame | undefined> {
  const [rules, { rounds = 2 }] = [rulesOf(flags), flags];
  const names = flags.names?.split(",") ?? [];
  if (rounds % 2 === 1)
    throw new UsageError("--rounds is an even number, so that both make as many codes.");
  if (names.length > 2) throw new UsageError("--names takes two names, with a comma between them.");
  say(wrapped(`Rules: ${summarize(rules)}.`), wrapped(SCORING));
  while (isInteractive() && names.length < 2) {
    const name = await prompt.ask(`Name (Enter for Player ${names.length + 1}) -> `, accept);
    if (name === undefined || wordIn(name, ["quit"])) return undefined;
    names.push(name);
  }
  return askRound(prompt, newMatch(names, rounds), rules, boardOf(flags));
}

async function showReviews(
  match: Match,
  rules: Rules,
  rounds: readonly SavedGame[],
): Promise<void> {
  if (!isListed(rules)) return say("The rules are too large, so the guesses are not rated.");
  const reviews = await Promise.all(rounds.map((game) => reviewGame(rules, rowsOf(game))));
  const titles = rounds.map(({ match: round = match }) =>
    printable(`Round ${round.round}, broken by ${breakerOf(round)}`),
  );
  say(
    "",
    ...drawRoundsReview(rules, reviews, titles),
    "",
    ...skillInWords(match, rounds, reviews.map(totalsOf)).map(told),
  );
}

/** From this round to the end of its match, or until somebody leaves. */
export async function playMatch(
  prompt: Prompt,
  first: SavedGame,
  flags: PlayFlags,
): Promise<[SavedGame, Exit]> {
  const [game, exit] = await converse(prompt, first, playDialogue(first, flags));
  const { match, rules, board } = game;
  if (exit !== "over" || !match) return [game, exit];
  const rounds = roundsOf(await openHome(), game);
  const next = nextRound(match);
  if (!next) await showReviews(match, rules, rounds);
  say(styled("bold", told(scoreInWords(match, rounds))));
  if (!next) return [game, "over"];
  const begun = rounds.find((other) => other.match?.round === next.round);
  const round = begun ?? (await askRound(prompt, next, rules, board));
  return round ? playMatch(prompt, round, flags) : [game, "quit"];
}
