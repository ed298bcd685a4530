// The words with which a codebreaker asks the coach. Each loads its code when it is first used.
import type { MasterMind } from "../../game/mastermind.js";
import type { Session } from "../../game/session.js";
import { gameOf, standingOf } from "../../game/session.js";
import { PegArray } from "../../rules/pegs.js";
import { accept, ProblemError } from "../../rules/problem.js";
import type { Role } from "../../rules/rules.js";
import type { Command, Word } from "./converse.js";
import { plainWord } from "./converse.js";

type Coach = typeof import("../draw/coach.js");
type Show<T> = (coach: Coach, game: MasterMind, given: T) => unknown;

/**
 * Asks the coach, which counts as help. It is refused while a row waits for a correction, as no
 * code fits then.
 */
function ask<T>(session: Session, show: Show<T>, given: T): Command {
  return async () => {
    if (standingOf(session).waiting.length > 0) throw new ProblemError({ code: "no-code-fits" });
    await show(await import("../draw/coach.js"), gameOf(session), given);
    return [{ kind: "help" }];
  };
}

export function coachWord(usage: string, meaning: string, show: Show<undefined>): Word {
  return plainWord(usage, meaning, (session) => ask(session, show, undefined)());
}

function codeWord(usage: string, meaning: string, role: Role, show: Show<PegArray>): Word {
  return {
    usage,
    meaning,
    parse(session, rest) {
      if (!rest) return `Give a code too: ${usage}.`;
      const code = PegArray.parse(session.rules, role, rest);
      return code.ok ? accept(ask(session, show, code.value)) : code;
    },
  };
}

export function teachingWords(): Word[] {
  return [
    plainWord("nudge", "one more step of reasoning", async (session) => {
      await ask(session, (coach, game) => coach.showNudge(game, session.nudges), undefined)();
      return [{ kind: "nudge" }];
    }),
    plainWord("steps", "shows the nudges so far again", async (session) => {
      (await import("../draw/coach.js")).showSteps(gameOf(session), session.nudges);
      return [];
    }),
    codeWord("why CODE", "which row rules that code out", "secret", (coach, game, code) =>
      coach.showWhy(game, code),
    ),
    codeWord("try CODE", "rates a guess without playing it", "guess", (coach, game, code) =>
      coach.showTrial(game, code),
    ),
  ];
}
