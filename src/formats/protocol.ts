// The lines that the arena sends to a bot. A bot sends nothing but guesses.
import type { Answer } from "../rules/answer.js";
import type { Parsed } from "../rules/problem.js";
import { refuse } from "../rules/problem.js";
import type { Repeats, Rules } from "../rules/rules.js";
import { parseRules } from "../rules/rules.js";

export const LOST = "lost";
export const MOST_LINE_LENGTH = 1_000_000;

/** Whether a line counts: it is neither blank nor a comment. */
export function isMessage(line: string): boolean {
  return /^\s*[^\s#]/.test(line);
}

export function makeAnswerLine({ exact, partial }: Answer): string {
  return `${exact} ${partial}`;
}

export function makeGameLine({ pegs, symbols, repeats, maxGuesses }: Rules): string {
  const limit = maxGuesses ?? "none";
  return `game pegs=${pegs} symbols=${symbols} repeats=${repeats} max-guesses=${limit}`;
}

export function isGameLine(line: string): boolean {
  return /^game\b/i.test(line);
}

/** The pairs may come in any order, and unknown ones are ignored. */
export function parseGameLine(line: string): Parsed<Rules> {
  const [pegs, symbols, repeats, limit] = ["pegs", "symbols", "repeats", "max-guesses"].map(
    (key) => new RegExp(`\\s${key}=(\\S+)`, "i").exec(line)?.[1],
  );
  if (!pegs || !symbols || !repeats || !limit) {
    return refuse({ code: "cut-game-line" });
  }
  const rules = parseRules({
    pegs: Number(pegs),
    symbols,
    repeats: repeats.toLowerCase() as Repeats,
    maxGuesses: limit.toLowerCase() === "none" ? null : Number(limit),
  });
  return rules.ok ? rules : refuse({ code: "bad-rules", cause: rules.problem });
}
