// Games with a friend by link. The links are the same as the web page's.
import { makeLink, parseLink } from "../../formats/link.js";
import { codemakerOf, sealedOrigin, secretName } from "../../game/codemaker.js";
import { viewOf } from "../../game/mastermind.js";
import { newSavedGame } from "../../game/saved-game.js";
import { gameOf, startSession } from "../../game/session.js";
import { isListed } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import { accept, demand, ProblemError } from "../../rules/problem.js";
import { gameOfCode } from "../../store/games.js";
import { storeResult } from "../../store/links.js";
import { endingOf, summarize } from "../../words/game.js";
import { printable } from "../../words/text.js";
import { askSecret } from "../dialogue/choices.js";
import type { Prompt } from "../dialogue/prompt.js";
import { showBoard } from "../draw/board.js";
import { messageOf, UsageError } from "../errors.js";
import type { RulesFlags } from "../flags.js";
import { rulesOf } from "../flags.js";
import { openHome } from "../system/folder.js";
import { say, wrapped } from "../system/output.js";
import { savedGames } from "../system/saves.js";
import { LOCAL_PAGE, runGame } from "./game.js";

export async function invite(
  prompt: Prompt,
  flags: RulesFlags & { secret?: string; page?: string },
): Promise<void> {
  const [rules, { page = LOCAL_PAGE }] = [rulesOf(flags), flags];
  if (!/^https?:/i.test(page) || !URL.canParse(page))
    throw new UsageError("--page takes an address that starts with https:// or http://.");
  if (flags.secret === undefined) say(wrapped(`Rules: ${summarize(rules)}.`));
  const secret =
    flags.secret === undefined
      ? await askSecret(prompt, rules)
      : demand(PegArray.parse(rules, "secret", flags.secret), { of: "secret" });
  if (!secret) return;
  const how =
    page === LOCAL_PAGE
      ? "needs this program too, and pastes the link into its command open"
      : "opens it in a browser";
  say(wrapped(`Send this link. Your friend ${how}.`));
  say(String(new URL(`#${makeLink(rules, sealedOrigin(secret))}`, page)));
}

/** With no link given it prompts for one, which saves quoting it for the shell. */
export async function open(prompt: Prompt, given: string | undefined): Promise<void> {
  const text = given ?? (await prompt.ask("Paste the link -> ", accept));
  if (text === undefined) return;
  const [, page = LOCAL_PAGE, fragment = ""] = /(?:(https?:[^\s#]*)?#)?(pegs=\S*)/.exec(text) ?? [];
  if (!fragment) throw new UsageError("that is no link to a game.");
  const link = parseLink(fragment);
  if (!link.ok) {
    const advice = given && !given.includes("&") ? " In a shell, a link needs quotes." : "";
    throw new UsageError(
      `the link cannot be opened. ${messageOf(new ProblemError(link.problem))}${advice}`,
    );
  }
  const { rules, origin, level } = link.value;
  const result = storeResult(await openHome(), link.value);
  if (result) {
    const game = demand(result);
    showBoard("table", viewOf(gameOf(game), game.codemaker.secret));
    say(endingOf(game, gameOf(game), String(game.codemaker.secret)));
    if (isListed(rules)) await (await import("./review.js")).showReview(game);
  } else if (level) {
    const name = origin.kind === "random" ? { seed: origin.seed } : { day: secretName(origin) };
    await (await import("./puzzle.js")).askPuzzles(prompt, {
      ...rules,
      maxGuesses: "none",
      level,
      ...name,
    });
  } else {
    const codemaker = codemakerOf(rules, origin);
    const game =
      gameOfCode(await savedGames(), rules, codemaker) ??
      newSavedGame(startSession("play", rules, codemaker), "table");
    await runGame(prompt, game, {}, { page: printable(page) });
  }
}
