import { diagnose, mistakes, sift } from "../coach/finder.js";
import type { Interruption } from "../game/loop.js";
import { MasterMind } from "../game/mastermind.js";
import { makeKeys, type Row } from "../rules/answer.js";
import { parseAnswer } from "../rules/parse-answer.js";
import { accept, type Parsed, refuse } from "../rules/parsed.js";
import { PegArray } from "../rules/peg-array.js";
import type { Rules } from "../rules/rules.js";
import { showLeft } from "./coaching.js";
import { showDiagnosis, showFixes } from "./diagnosis.js";
import { say, wrapped } from "./output.js";
import { type Action, plainWord, undoWord, type Word } from "./turn.js";

/**
 * Keeps a game that a person judges free of contradictions. A row that leaves no code is not in the
 * game: it waits here, with any rows after it, until an answer is corrected.
 */
export class Judging {
  private refused: readonly Row[] = [];
  /** The guess of a waiting row that was refused as it was given, and so was never on the board. */
  private unrecorded: PegArray | undefined;

  readonly words: readonly Word[] = [
    undoWord((game) => this.undo(game)),
    plainWord("left", "shows the codes that still fit", (game) => void showLeft(game)),
    {
      usage: "edit N KEYS",
      meaning: "corrects the answer of row N",
      parse: (game, rest) => this.parseEdit(game, rest),
    },
    {
      usage: "secret CODE",
      meaning: "when no code fits, shows the rows that were judged wrongly",
      parse: (game, rest) => {
        const secret = PegArray.parse(this.rules, "secret", rest);
        return secret.ok ? accept(() => void this.showMistakes(game, secret.value)) : secret;
      },
    },
  ];

  /** `forms` are those of the answers so far. */
  constructor(
    private readonly rules: Rules,
    readonly forms: Set<string> = new Set(),
  ) {}

  /** The guess of the first row that was refused. */
  get doubted(): PegArray | undefined {
    return this.refused[0]?.guess;
  }

  /** The game of as many of `rows` as some code fits. */
  take(rows: readonly Row[]): MasterMind {
    const { accepted, refused } = sift(this.rules, rows);
    this.refused = refused;
    if (!refused.some(({ guess }) => guess === this.unrecorded)) this.unrecorded = undefined;
    return MasterMind.replay(this.rules, accepted);
  }

  /** `row` comes after the game's rows, in place of the first refused one. */
  offer(game: MasterMind, row: Row): Interruption {
    if (this.doubted === this.unrecorded) this.unrecorded = row.guess;
    return { kind: "revise", game: this.take([...game.rows, row, ...this.refused.slice(1)]) };
  }

  /** If a row is refused, says why and what to do. */
  explain(game: MasterMind): void {
    if (!this.doubted) return;
    const rows = this.judged(game);
    const diagnosis = diagnose(this.rules, rows);
    showDiagnosis(this.rules, rows, diagnosis);
    const [fix] = diagnosis.fixes;
    const example = fix ? ` (such as edit ${fix.row} ${makeKeys(this.rules, fix)})` : "";
    say(
      wrapped(
        `Give row ${game.turn} again, or correct any row with edit N KEYS${example}. If you know the code, secret CODE shows what was misjudged.`,
      ),
    );
  }

  /** The game's rows, and then those that wait. */
  private judged(game: MasterMind): Row[] {
    return [...game.rows, ...this.refused];
  }

  private undo(game: MasterMind): MasterMind | undefined {
    const judged = this.judged(game);
    const rows = judged.at(-1)?.guess === this.unrecorded ? judged.slice(0, -1) : judged;
    return rows.length > 0 ? this.take(rows.slice(0, -1)) : undefined;
  }

  private parseEdit(game: MasterMind, rest: string): Parsed<Action> {
    const rows = this.judged(game);
    const [, number, keys = ""] = /^(?:ROW )?(\d+)[.:,]? (.+)$/.exec(rest) ?? [];
    if (!number) return refuse("Give the row's number and its right answer, such as edit 1 b.");
    const index = Number(number) - 1;
    const row = rows[index];
    if (!row)
      return refuse(rows.length ? `The rows are 1 to ${rows.length}.` : "There is no row yet.");
    const answer = parseAnswer(this.rules, keys, this.forms);
    if (!answer.ok) return answer;
    const edited = rows.with(index, { guess: row.guess, answer: answer.value });
    return accept(() => ({ kind: "revise", game: this.take(edited) }));
  }

  private showMistakes(game: MasterMind, secret: PegArray): void {
    if (!this.doubted) {
      say("Keep it to yourself: secret is for when no code fits the answers.");
      return;
    }
    const rows = this.judged(game);
    const fixes = mistakes(secret, rows);
    showFixes(this.rules, rows, fixes, "should be");
    const edits = fixes.map((fix) => `  edit ${fix.row} ${makeKeys(this.rules, fix)}`);
    say("To go on, type:", ...edits);
  }
}
