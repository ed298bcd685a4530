// Decides what follows from some rows, by a complete search. It checks steps, and explains nothing.
import type { Rules } from "../../rules/rules.js";
import type { Clue, Move } from "./moves.js";
import { codeMoves, rowMoves } from "./moves.js";
import type { Claim, Notes } from "./notes.js";
import { denialsOf, emptyNotes, placesOf, questionsIn, withClaims } from "./notes.js";

/** Makes the moves until none finds anything. There are no notes after a clash. */
export function exhaust(rules: Rules, moves: readonly Move[], start: Notes): Notes | undefined {
  let notes = start;
  for (let [at, idle] = [0, 0]; idle < moves.length; at = (at + 1) % moves.length) {
    const found = moves[at]!.find(notes);
    const next =
      "clash" in found ? found : found.length > 0 ? withClaims(rules, notes, found) : notes;
    if ("clash" in next) return undefined;
    idle = next === notes ? idle + 1 : 0;
    notes = next;
  }
  return notes;
}

export class Prover {
  private readonly common: Move[];
  private readonly byClue = new WeakMap<Clue, Move[]>();
  private readonly nothing: Notes;

  constructor(private readonly rules: Rules) {
    this.common = codeMoves(rules);
    this.nothing = emptyNotes(rules);
  }

  /** Whether every code that suits the notes and fits the rows bears the claim out. */
  proves(clues: readonly Clue[], claim: Claim, notes: Notes = this.nothing): boolean {
    const moves = this.movesOf(clues);
    return denialsOf(this.rules, claim).every(
      (denial) => this.count(moves, notes, [denial], 1) === 0,
    );
  }

  /** How many codes fit the rows, counted up to `most`. */
  countCodes(clues: readonly Clue[], most: number): number {
    return this.count(this.movesOf(clues), this.nothing, [], most);
  }

  private movesOf(clues: readonly Clue[]): Move[] {
    for (const clue of clues)
      if (!this.byClue.has(clue)) this.byClue.set(clue, rowMoves(this.rules, clue));
    return [...clues.flatMap((clue) => this.byClue.get(clue)!), ...this.common];
  }

  /** It settles the colours before their places, as there are far fewer ways to do that. */
  private count(
    moves: readonly Move[],
    known: Notes,
    claims: readonly Claim[],
    most: number,
  ): number {
    const { rules } = this;
    const assumed = withClaims(rules, known, claims);
    const notes = "clash" in assumed ? undefined : exhaust(rules, moves, assumed);
    if (!notes) return 0;
    const color = notes.least.findIndex(
      (least, at) => least < notes.most[at]! && placesOf(notes, at).length > 0,
    );
    const question =
      color < 0
        ? questionsIn(rules, notes)[0]
        : { color, least: notes.least[color]! + 1, most: rules.pegs };
    if (!question) return 1;
    const count = this.count(moves, notes, [question], most);
    return count >= most
      ? count
      : count + this.count(moves, notes, denialsOf(rules, question), most - count);
  }
}
