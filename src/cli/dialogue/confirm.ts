// A proposal beside the lines that it came from, for a person to agree to or to mend.

import type { Mend, Proposal, ProposedRow } from "../../formats/proposal.js";
import { checkProposedRow, mend, rowsOfProposal } from "../../formats/proposal.js";
import { parseRowPart } from "../../formats/text/row-text.js";
import { parseFields } from "../../formats/text/rules-line.js";
import { isByPosition } from "../../rules/answer.js";
import { accept, mapped, refuse } from "../../rules/problem.js";
import { parseRules } from "../../rules/rules.js";
import { normalize } from "../../rules/text.js";
import { countsOf, summarize } from "../../words/game.js";
import { describe } from "../../words/problems.js";
import { leftOutInWords } from "../../words/proposal.js";
import { printable } from "../../words/text.js";
import { drawTable, hanging } from "../draw/layout.js";
import { TERMINAL } from "../errors.js";
import { say, styled, windowSize, wrapped } from "../system/output.js";
import type { Command, Word } from "./converse.js";
import { converse, plainWord, QUIT } from "./converse.js";
import type { Prompt, Reply } from "./prompt.js";

const HELP =
  "Enter agrees. To mend it, type edit 2 ANSWER, edit 2 CODE, drop 2, insert 2 CODE ANSWER, or rules pegs=3 symbols=123456 repeats=none. quit leaves.";

function show({ rules, rows, leftOut }: Proposal): void {
  const width = windowSize().columns - 1;
  const cells = rows.map((row, at) => [
    `${at + 1}.`,
    printable(row.guess),
    "code" in row.answer ? "?" : isByPosition(row.answer) ? row.answer.keys : countsOf(row.answer),
    row.line > 0 ? `line ${row.line}:` : "",
  ]);
  say("", wrapped(`Rules: ${summarize(rules, false)}.`));
  for (const [at, start] of drawTable(cells).entries()) {
    const row = rows[at] as ProposedRow;
    const checked = checkProposedRow(rules, row);
    say(...hanging(`${start} `, printable(row.source.replace(/\s+/g, " ")), width));
    if (!checked.ok)
      say(
        styled(
          "red",
          wrapped(
            `Row ${at + 1} needs mending: ${describe({ ...checked.problem, line: undefined }, TERMINAL)}`,
          ),
        ),
      );
  }
  if (leftOut.length > 0)
    say(
      wrapped(leftOutInWords(leftOut)),
      ...leftOut
        .slice(0, 3)
        .map(({ line, source }) => styled("dim", `  ${line}: ${printable(source.slice(0, 60))}`)),
    );
}

/** A word that names a row by its number, and then reads the rest of the line. */
function rowWord(
  usage: string,
  read: (proposal: Proposal, index: number, rest: string) => Reply<Mend>,
): Word<Proposal, Mend> {
  return {
    usage,
    meaning: "",
    parse(proposal, typed) {
      const [, number, rest = ""] = /^(?:ROW )?(\d+)[.:,]?(?: (.*))?$/.exec(typed) ?? [];
      const rows = proposal.rows.length + Number(usage.startsWith("insert"));
      if (!number) return `Give the row's number too: ${usage}.`;
      if (Number(number) < 1 || Number(number) > rows) return refuse({ code: "no-such-row", rows });
      const action = read(proposal, Number(number) - 1, rest);
      return typeof action === "string" ? action : mapped(action, (one) => () => [one]);
    },
  };
}

const WORDS: Word<Proposal, Mend>[] = [
  rowWord("edit N ANSWER", ({ rules }, index, rest) =>
    mapped(parseRowPart(rules, rest, new Set()), ({ guess, answer }) => ({
      kind: "change",
      index,
      row: { ...(guess && { guess: String(guess) }), ...(answer && { answer }) },
    })),
  ),
  rowWord("drop N", (_, index) => accept({ kind: "drop", index })),
  rowWord("insert N CODE ANSWER", ({ rules }, index, rest) => {
    const row = parseRowPart(rules, rest, new Set());
    if (!row.ok) return row;
    const { guess, answer } = row.value;
    if (!guess || !answer) return "Give a code and then its answer.";
    return accept({
      kind: "insert",
      index,
      row: { line: 0, source: "", guess: String(guess), answer },
    });
  }),
  {
    usage: "rules FIELDS",
    meaning: "",
    parse({ rules }, rest): Reply<Command<Mend>> {
      const fields = parseFields(rest);
      if (!fields.ok) return fields;
      const { rules: preset, colors } = fields.value;
      const kept = preset
        ? {}
        : { ...rules, symbols: colors === undefined ? rules.symbols : undefined };
      const changed = parseRules({ ...kept, ...fields.value });
      return mapped(changed, (next) => () => [{ kind: "rules", rules: next }]);
    },
  },
  plainWord("help", "", () => {
    say(wrapped(HELP));
    return [];
  }),
  QUIT,
];

/** The proposal as it was agreed to, or nothing if the person leaves. */
export async function confirmProposal(
  prompt: Prompt,
  start: Proposal,
): Promise<Proposal | undefined> {
  let isAgreed = false;
  function parse(proposal: Proposal, line: string): Reply<Command<Mend>> {
    if (!/^(?:Y|YES|OK|)$/.test(normalize(line)))
      return "Press Enter to agree, or mend a row, as with edit 2 1 black.";
    return mapped(rowsOfProposal(proposal), () => () => {
      isAgreed = true;
      return [];
    });
  }
  say(wrapped(`I am not sure of this text, because of ${describe(start.doubt, TERMINAL)}`));
  show(start);
  say(wrapped(HELP));
  const [proposal] = await converse(prompt, start, {
    words: WORDS,
    step: mend,
    pose: (now) =>
      isAgreed
        ? undefined
        : { rules: now.rules, text: "Is that right? -> ", parse: (line) => parse(now, line) },
    settle(_, after): Proposal {
      show(after);
      return after;
    },
  });
  return isAgreed ? proposal : undefined;
}
