// Puzzles on the page: which one is open, and the pegs that are tried in it.

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { PuzzleAction, PuzzleState } from "../../activities/puzzle.js";
import { startPuzzle, stepPuzzle } from "../../activities/puzzle.js";
import { readPlainRows } from "../../formats/json.js";
import type { Invitation } from "../../formats/link.js";
import { makeLink, parseLink } from "../../formats/link.js";
import type { Draft, PendingEntry } from "../../formats/progress.js";
import { secretName } from "../../game/codemaker.js";
import type { Level, PuzzleName } from "../../rules/puzzle-name.js";
import type { Rules } from "../../rules/rules.js";
import { presetRules } from "../../rules/rules.js";
import { changePuzzle, loadPuzzle } from "../../store/learning.js";
import { LAST_PUZZLE } from "../../store/records.js";
import type { Shelf } from "../../store/shelf.js";
import { PUZZLE_TASK, solvedInWords } from "../../words/history.js";
import { conflictRemark } from "../../words/review.js";
import { faceOf } from "../words.js";
import type { PlainPuzzle, Remark } from "../workers/coach.js";
import type { CoachClient } from "./coach-client.js";
import { codeIn, entrySuiting, withCrossSwitched } from "./draft.js";
import { newOrigin } from "./games.js";

const CROSSING = "Tap a colour to cross it out. Tap the pencil again to place pegs.";

export class PuzzleSession {
  readonly state: Signal<PuzzleState>;
  readonly entry: Signal<PendingEntry>;
  readonly isCrossing: Signal<boolean> = signal(false);
  /** Why the pegs that were checked are no code. */
  private readonly flaw: Signal<string> = signal("");

  constructor(
    private readonly shelf: Shelf,
    private readonly link: string,
    readonly rules: Rules,
    private readonly puzzle: PlainPuzzle,
  ) {
    const progress = loadPuzzle(shelf, link);
    const rows = readPlainRows(rules, puzzle.rows);
    this.state = signal(startPuzzle({ ...puzzle, rows, stepCount: puzzle.steps.length }, progress));
    this.entry = signal(entrySuiting(rules, progress));
  }

  get remark(): Remark {
    const { response, end, nudges, solution, stepCount } = this.state.value;
    const texts = this.puzzle.steps.map(({ text }) => text);
    const step = this.puzzle.steps[nudges - 1];
    let remark: Remark = { text: PUZZLE_TASK };
    if (this.flaw.value) remark = { text: this.flaw.value };
    else if (response?.kind === "wrong")
      remark = conflictRemark(response.code, response.conflicts, faceOf());
    else if (end === "solved" || response?.kind === "right")
      remark = {
        text: solvedInWords(solution, nudges),
        earlier: response?.kind === "explained" ? texts : [],
      };
    else if (step)
      remark = {
        ...step,
        text: `Step ${nudges} of ${stepCount}. ${step.text}`,
        earlier: texts.slice(0, nudges - 1),
      };
    return this.isCrossing.value ? { ...remark, text: CROSSING } : remark;
  }

  act(action: PuzzleAction): void {
    this.flaw.value = "";
    this.state.value = stepPuzzle(this.state.value, action);
    const [{ nudges, end }, { next, crossed }] = [this.state.value, this.entry.value];
    changePuzzle(this.shelf, this.link, { nudges, end, next, crossed });
  }

  place(change: (draft: Draft) => Draft): void {
    this.isCrossing.value = false;
    this.entry.value = { ...this.entry.value, next: change(this.entry.value.next) };
    this.act({ kind: "resume" });
  }

  switchCrossing(): void {
    this.isCrossing.value = !this.isCrossing.value;
  }

  cross(symbol: string): void {
    this.entry.value = withCrossSwitched(this.entry.value, symbol);
    this.act({ kind: "resume" });
  }

  check(): void {
    this.isCrossing.value = false;
    const code = codeIn(this.rules, this.entry.value.next, "secret");
    if (typeof code === "string") this.flaw.value = code;
    else this.act({ kind: "check", code });
  }
}

/** A puzzle as its link names it. */
export type PuzzleChoice = Invitation & { readonly level: Level };

function puzzleNameOf({ origin, level }: PuzzleChoice): PuzzleName {
  return { level, origin: origin.kind === "random" ? origin.seed : (secretName(origin) ?? "") };
}

function linkOf({ rules, origin, level }: PuzzleChoice): string {
  return makeLink(rules, origin, level) ?? "";
}

export class PuzzleBook {
  /** The puzzle that was left, and at first today's easy one. */
  readonly choice: Signal<PuzzleChoice>;
  /** The puzzle once it is made, and until then what to say in its place. */
  readonly current: Signal<PuzzleSession | string> = signal("Making a puzzle…");
  /** A puzzle that was begun, and then left for another. */
  readonly left: Signal<PuzzleChoice | undefined> = signal();

  constructor(
    private readonly shelf: Shelf,
    private readonly coach: CoachClient,
  ) {
    const last = parseLink(shelf.get(LAST_PUZZLE) ?? "");
    const level = last.ok && last.value.level;
    this.choice = signal(
      level
        ? { ...last.value, level }
        : {
            rules: { ...presetRules("classic"), maxGuesses: null },
            origin: newOrigin("daily"),
            level: "easy",
          },
    );
  }

  get link(): string {
    return linkOf(this.choice.value);
  }

  async open(choice: PuzzleChoice): Promise<void> {
    const progress = loadPuzzle(this.shelf, this.link);
    const left = progress && !progress.end ? this.choice.value : this.left.value;
    const [link, { rules }] = [linkOf(choice), choice];
    this.left.value = left && linkOf(left) !== link ? left : undefined;
    this.choice.value = choice;
    this.shelf.put(LAST_PUZZLE, link);
    this.current.value = "Making a puzzle…";
    const made = await this.coach.ask((coach) =>
      coach.puzzle({ rules, rows: [] }, puzzleNameOf(choice)),
    );
    if (this.choice.value === choice)
      this.current.value = made
        ? new PuzzleSession(this.shelf, link, rules, made)
        : this.coach.failure;
  }
}
