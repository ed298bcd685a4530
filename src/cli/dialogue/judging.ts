// What crack and assist have in common: a person gives the answers, and may get one wrong.
import { diagnose, mistakes } from "../../coach/misjudged.js";
import { parseAnswer } from "../../formats/answer-text.js";
import type { Board } from "../../game/mastermind.js";
import { viewOf } from "../../game/mastermind.js";
import type { Action, Edit, Session } from "../../game/session.js";
import { gameOf, rowsOf, standingOf } from "../../game/session.js";
import type { Row } from "../../rules/answer.js";
import { makeKeys } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import { showBoard } from "../draw/board.js";
import { showDiagnosis, showFixes, showLeft } from "../draw/coach.js";
import { say, wrapped } from "../system/output.js";
import type { Command, Word } from "./converse.js";
import { plainWord, undoWords } from "./converse.js";
import type { Reply } from "./prompt.js";

export class Judging {
  readonly words: readonly Word[] = [
    ...undoWords((session) => this.withdrawal(session)),
    plainWord("left", "shows the codes that still fit", (session) => {
      showLeft(gameOf(session));
      return [];
    }),
    {
      usage: "edit N KEYS",
      meaning: "corrects the answer of row N",
      parse: (session, rest) => this.parseEdit(session, rest),
    },
    {
      usage: "secret CODE",
      meaning: "when no code fits, shows the rows that were judged wrongly",
      parse: (session, rest) => {
        const secret = PegArray.parse(session.rules, "secret", rest);
        return secret.ok ? accept(() => showMistakes(session, secret.value)) : secret;
      },
    },
  ];

  /** `forms` are those of the answers so far. */
  constructor(
    private readonly start: Session,
    private readonly board: Board,
    readonly forms: Set<string> = new Set(),
  ) {}

  changed(session: Session): void {
    const { game, waiting } = standingOf(session);
    if (waiting.length === 0) showBoard(this.board, viewOf(game));
    const forms = [...this.forms];
    if (forms.slice(0, Math.max(0, forms.indexOf("AB"))).includes("B")) {
      say(
        wrapped(
          "Before this A count, a lone B was read as black. If it meant white, correct it with edit.",
        ),
      );
      this.forms.delete("B");
    }
  }

  /** If a row waits, says why and what to do, and returns its guess. */
  explain(session: Session): PegArray | undefined {
    const { rules } = session;
    const { game, waiting } = standingOf(session);
    if (waiting.length === 0) return undefined;
    const diagnosis = diagnose(rules, rowsOf(session));
    showDiagnosis(rules, rowsOf(session), diagnosis);
    const [fix] = diagnosis.fixes;
    const example = fix ? ` (such as edit ${fix.row} ${makeKeys(rules, fix)})` : "";
    say(
      wrapped(
        `Give row ${game.turn} again, or correct any row with edit N KEYS${example}. If you know the code, secret CODE shows what was misjudged.`,
      ),
    );
    return waiting[0]?.guess;
  }

  /** `row` comes after the rows that fit, in place of the first that waits. */
  offer(session: Session, row: Row): Parsed<Command> {
    const { game, waiting } = standingOf(session);
    const withdrawal = this.withdrawal(session);
    const isNew = waiting.length === 0 || withdrawal.length > 0;
    const edit: Edit = isNew
      ? { kind: "add", row }
      : { kind: "change", index: game.rows.length, row };
    return accept(() => [...withdrawal, edit]);
  }

  /** An answer that was refused as it was typed has never been on the board, and does not count. */
  private withdrawal(session: Session): Action[] {
    const last = session.edits[session.done - 1];
    const isTyped = last?.kind === "add" && !this.start.edits.includes(last);
    return isTyped && standingOf(session).waiting.length > 0 ? [{ kind: "undo" }] : [];
  }

  private parseEdit(session: Session, rest: string): Reply<Command> {
    const rows = rowsOf(session);
    const [, number, keys = ""] = /^(?:ROW )?(\d+)[.:,]? (.+)$/.exec(rest) ?? [];
    if (!number) return "Give the row's number and its right answer, such as edit 1 b.";
    const index = Number(number) - 1;
    const guess = rows[index]?.guess;
    if (!guess) return refuse({ code: "no-such-row", rows: rows.length });
    const answer = parseAnswer(session.rules, keys, this.forms);
    if (!answer.ok) return answer;
    return accept(() => [{ kind: "change", index, row: { guess, answer: answer.value } }]);
  }
}

function showMistakes(session: Session, secret: PegArray): Action[] {
  const { rules } = session;
  if (standingOf(session).waiting.length === 0) {
    say("Keep it to yourself: secret is for when no code fits the answers.");
  } else {
    const fixes = mistakes(secret, rowsOf(session));
    showFixes(rules, rowsOf(session), fixes, "should be");
    say("To go on, type:", ...fixes.map((fix) => `  edit ${fix.row} ${makeKeys(rules, fix)}`));
  }
  return [];
}
