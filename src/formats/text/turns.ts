// The third stage of reading a game text: a guess and the answer below it become a row.
import type { Parsed } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Reading } from "./answer-text.js";
import { readAnswer } from "./answer-text.js";
import type { Line } from "./lines.js";
import { textOf, tokensOf } from "./tokens.js";
import { labelsOf, PHRASES } from "./vocabulary.js";

/** An answer comes within this many lines of its guess. */
const MOST_REPLY_LINES = 8;

interface Reply {
  readonly answer: Parsed<Reading>;
  readonly lines: readonly Line[];
}

/** Beside one count, a further number may be the other count, in words that are not known. */
function mayBeCount(line?: Line): boolean {
  if (line?.kind !== "talk" || !/\b\d\b/.test(line.text)) return false;
  return !PHRASES.progress.test(line.text) && !PHRASES.instruction.test(line.text);
}

/** All that the lines say of keys must make one answer, so that no count of it is lost. */
function replyIn(rules: Rules, below: readonly Line[]): Reply | undefined {
  const lines = below.filter(({ kind }) => kind !== "empty" && kind !== "header");
  const isWin = (line: Line): boolean =>
    PHRASES.win.test(line.text) && (line.kind === "talk" || line.kind === "answer");
  const start = lines.findIndex((line) => line.kind !== "talk" || isWin(line));
  const first = lines[start];
  if (first && isWin(first))
    return { answer: accept({ exact: rules.pegs, partial: 0, form: "keys" }), lines: [first] };
  if (first?.kind !== "answer") return undefined;
  const end = lines.findIndex((line, at) => at > start && (line.kind !== "answer" || isWin(line)));
  const parts = lines
    .slice(start, end < 0 ? undefined : end)
    .filter((line) => line.kind === "answer");
  const tokens = parts.flatMap((part) => part.tokens);
  const stray =
    labelsOf(textOf(tokens)).length === 1 && [lines[start - 1], lines[end]].find(mayBeCount);
  const answer = readAnswer(rules, stray ? tokensOf(stray.text) : tokens);
  return {
    answer: answer.ok ? answer : refuse(answer.problem, { line: (stray || first).line }),
    lines: parts,
  };
}

/** A guess whose answer cannot be read becomes a bad row. */
export function joinTurns(rules: Rules, lines: readonly Line[]): Line[] {
  const taken = new Set<Line>();
  return lines.flatMap((line, at): Line | Line[] => {
    if (taken.has(line)) return [];
    if (line.kind !== "guess") return line;
    const { guess, number } = line.failure;
    const reply = replyIn(rules, lines.slice(at + 1, at + 1 + MOST_REPLY_LINES));
    if (!guess || !reply) return line;
    for (const part of reply.lines) taken.add(part);
    const { answer } = reply;
    return answer.ok
      ? { ...line, kind: "row", row: { guess, number, isSaid: true, reading: answer.value } }
      : {
          ...line,
          kind: "bad-row",
          failure: { ...line.failure, ...answer, isSaid: true },
          hasCounts: false,
        };
  });
}
