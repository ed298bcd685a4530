// Two people at one terminal.

import type { MatchState } from "../../activities/match.js";
import { currentGame, matchAt, stepMatch } from "../../activities/match.js";
import { totalsOf } from "../../coach/grades.js";
import { reviewGame } from "../../coach/review.js";
import { breakerOf, makerOf, newMatch, nextRound } from "../../game/match.js";
import type { MatchRound, SavedGame } from "../../game/saved-game.js";
import { newStamp } from "../../game/saved-game.js";
import { rowsOf } from "../../game/session.js";
import { isListed } from "../../rules/limits.js";
import { accept } from "../../rules/problem.js";
import { listGames } from "../../store/games.js";
import { summarize } from "../../words/game.js";
import { SCORING, scoreInWords } from "../../words/match.js";
import { skillInWords } from "../../words/review.js";
import { printable } from "../../words/text.js";
import { askSecret } from "../dialogue/choices.js";
import type { Exit } from "../dialogue/converse.js";
import { playGame } from "../dialogue/game-dialogue.js";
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

/**
 * Asks for the code of the current round, if it has none. If the players leave, the match is
 * returned unchanged.
 */
async function withCode(prompt: Prompt, match: MatchState): Promise<MatchState> {
  if (currentGame(match)) return match;
  const { round, rules } = match;
  say(
    "",
    told(
      `Round ${round.round} of ${round.rounds}. ${makerOf(round)} makes the code, so ${breakerOf(round)} looks away.`,
    ),
  );
  const secret = await askSecret(prompt, rules);
  return secret ? stepMatch(match, { kind: "hide", secret, stamp: newStamp() }) : match;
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
  const match = matchAt(newMatch(names, rounds), { rules, board: boardOf(flags) });
  return currentGame(await withCode(prompt, match));
}

async function showReviews(match: MatchState): Promise<void> {
  const { rules, games: rounds } = match;
  if (!isListed(rules)) return say("The rules are too large, so the guesses are not rated.");
  const reviews = await Promise.all(rounds.map((game) => reviewGame(rules, rowsOf(game))));
  const titles = rounds.map(({ match: round = match.round }) =>
    printable(`Round ${round.round}, broken by ${breakerOf(round)}`),
  );
  say(
    "",
    ...drawRoundsReview(rules, reviews, titles),
    "",
    ...skillInWords(match, reviews.map(totalsOf)).map(told),
  );
}

/** From this round to the end of its match, or until somebody leaves. */
export async function playMatch(
  prompt: Prompt,
  first: SavedGame,
  round: MatchRound,
  flags: PlayFlags,
): Promise<[SavedGame, Exit]> {
  let match = matchAt(round, first, listGames(await openHome()).games);
  for (let start = first; ; ) {
    const [game, exit] = await playGame(prompt, start, playDialogue(start, flags));
    if (exit !== "over") return [game, exit];
    match = stepMatch(match, { kind: "played", game });
    const isLast = !nextRound(match.round);
    if (isLast) await showReviews(match);
    say(styled("bold", told(scoreInWords(match))));
    if (isLast) return [game, "over"];
    match = await withCode(prompt, stepMatch(match, { kind: "next" }));
    const next = currentGame(match);
    if (!next) return [game, "quit"];
    start = next;
  }
}
