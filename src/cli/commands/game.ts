// How a game of any mode starts, and what follows it. A mode's own code is loaded when it is needed.

import type { Form } from "../../formats/text/answer-text.js";
import type { SavedGame } from "../../game/saved-game.js";
import { newSavedGame } from "../../game/saved-game.js";
import type { Mode } from "../../game/session.js";
import { startSession } from "../../game/session.js";
import { isListed } from "../../rules/limits.js";
import { chooseSet } from "../dialogue/choices.js";
import type { GameDialogue } from "../dialogue/game-dialogue.js";
import { playGame } from "../dialogue/game-dialogue.js";
import { introduce } from "../dialogue/intro.js";
import type { Prompt } from "../dialogue/prompt.js";
import { withPrompt } from "../dialogue/prompt.js";
import { UsageError } from "../errors.js";
import { boardOf, namesRules, rulesOf } from "../flags.js";
import { commandFor, isInteractive, isTerminal, say, wrapped } from "../system/output.js";
import type { CrackFlags } from "./crack.js";
import type { MatchFlags } from "./match.js";
import { newPlay, playDialogue } from "./play.js";

/** Where `mastermind web` serves the page. */
export const LOCAL_PAGE = "http://127.0.0.1:4610/";

export interface GameFlags extends MatchFlags, CrackFlags {
  readonly resume?: boolean;
  readonly game?: string;
}

export function newGame(mode: Mode, flags: GameFlags): SavedGame {
  if (mode === "play") return newPlay(flags);
  return newSavedGame(
    startSession(mode, rulesOf(flags)),
    mode === "crack" ? boardOf(flags) : (flags.board ?? "keys"),
  );
}

/** With the same rules, and a fresh code. */
export function anotherLike({ mode, rules, board, codemaker }: SavedGame): SavedGame {
  const maxGuesses = rules.maxGuesses ?? "none";
  return newGame(mode, { ...rules, maxGuesses, board, evil: codemaker.kind === "evil" });
}

async function dialogueOf(
  game: SavedGame,
  flags: GameFlags,
  forms?: Set<Form>,
): Promise<GameDialogue> {
  if (game.mode === "play") return playDialogue(game, flags);
  if (game.mode === "crack") return (await import("./crack.js")).crackDialogue(game, flags);
  return (await import("./assist.js")).assistDialogue(game, forms);
}

async function isSaving(): Promise<boolean> {
  return !(await (await import("../system/folder.js")).openHome()).hasFailed;
}

export interface PlayResult {
  readonly game: SavedGame;
  readonly isOver: boolean;
}

/**
 * Plays the game, and any that the player starts with `new`, until one ends or the player leaves.
 */
export async function runGame(
  prompt: Prompt,
  first: SavedGame,
  flags: GameFlags,
  {
    isIntroduced = false,
    forms,
    page = LOCAL_PAGE,
  }: { isIntroduced?: boolean; forms?: Set<Form>; page?: string } = {},
): Promise<PlayResult> {
  let dialogue = await dialogueOf(first, flags, forms);
  const needsIntroduction =
    !isIntroduced && !first.match && first.mode !== "assist" && first.edits.length === 0;
  if (needsIntroduction && !(await introduce(prompt, first))) return { game: first, isOver: false };
  for (let start = first; ; ) {
    const [game, exit] = start.match
      ? await (await import("./match.js")).playMatch(prompt, start, start.match, flags)
      : await playGame(prompt, start, dialogue);
    const link =
      game.codemaker.kind === "friend" &&
      (await import("../../formats/link.js")).resultLinkOf(game);
    if (link) say("Send this link back, and your friend sees your rows:", `${page}#${link}`);
    if (exit === "quit" && isTerminal && game.revision > 0 && (await isSaving()))
      say(`${commandFor(`${game.mode} --resume`)} goes on with this game.`);
    if (exit !== "new") return { game, isOver: exit === "over" };
    start = anotherLike(game);
    dialogue = await dialogueOf(start, flags);
  }
}

/** If the player has already begun today's code, returns that game in place of a new one. */
async function metBefore(game: SavedGame): Promise<SavedGame> {
  if (!isInteractive() || game.codemaker.kind !== "daily") return game;
  const [{ savedGames }, { gameOfCode }] = await Promise.all([
    import("../system/saves.js"),
    import("../../store/games.js"),
  ]);
  return gameOfCode(await savedGames(), game.rules, game.codemaker) ?? game;
}

/** Returns nothing if the players of a match leave before its first code is set. */
export async function firstGame(
  prompt: Prompt,
  mode: Mode,
  flags: GameFlags,
): Promise<SavedGame | undefined> {
  if (flags.friend) return (await import("./match.js")).startMatch(prompt, flags);
  if ((flags.names ?? flags.rounds) !== undefined)
    throw new UsageError("--names and --rounds go with --friend.");
  return metBefore(newGame(mode, flags));
}

/**
 * Runs `play`, `crack` or `assist`. `assist` does not ask a script for the rules, as its first line
 * is a row.
 */
export async function game(mode: Mode, flags: GameFlags, file?: string): Promise<void> {
  if (flags.resume && file !== undefined) throw new UsageError("--resume takes no file.");
  if (flags.game !== undefined && file === undefined)
    throw new UsageError("--game needs the file that holds the game.");
  const [read, forms] =
    file === undefined ? [] : await (await import("./assist.js")).readAssisted(file, flags);
  const resumed = flags.resume
    ? await (await import("../system/saves.js")).unfinishedGame(mode, flags)
    : read;
  await withPrompt(async (prompt) => {
    const asksSet = mode === "assist" && !resumed && isInteractive() && !namesRules(flags);
    const set = asksSet ? await chooseSet(prompt) : {};
    if (!set) return;
    const first = resumed ?? (await firstGame(prompt, mode, { ...set, ...flags }));
    if (!first) return;
    const { game: last, isOver } = await runGame(prompt, first, flags, { forms });
    if (
      isTerminal &&
      isOver &&
      last.revision > 0 &&
      mode === "play" &&
      !last.match &&
      isListed(last.rules)
    )
      say(
        wrapped(`${commandFor("review --last --retry")} lets you try, and shows the best guesses.`),
      );
  });
}
