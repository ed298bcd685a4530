import { expect, test } from "vitest";
import cases from "../support/cases.json";
import { runJson } from "../support/command.js";
import texts from "../support/game-texts.json";
import { readText } from "../support/rules.js";
import unseen from "../support/unseen-texts.json";

test.each([...texts.sure, ...cases.misread, ...cases.realBoards])(
  "$text is sure",
  ({ flags, text, rows }) => {
    expect(readText(text, flags)).toMatchObject({ kind: "sure", rows });
  },
);

test.each(texts.proposed)("$name is proposed rightly", ({ flags, text, rows, rules = {} }) => {
  expect(readText(text, flags)).toMatchObject({
    kind: "proposed",
    rows,
    rules: { repeats: flags.includes("bulls") ? "none" : "all", ...rules },
  });
});

test.each(texts.neverSure)("$name is named by its line", ({ flags, text, line, cause }) => {
  expect(readText(text, flags).cause).toMatch(new RegExp(`^line ${line}: .*(?:${cause})`));
});

test.each(texts.reviewed)("$name is reviewed", ({ flags, text, remaining, fitsPegByPeg }) => {
  const review = runJson(`review - ${flags}`, text);
  expect(review).toMatchObject(fitsPegByPeg ? { contradiction: { fitsPegByPeg } } : { remaining });
});

test("of the texts by another author, none is sure and wrong, and few are proposed wrongly", () => {
  const outcomes = unseen.texts.map(({ name, text, flags, rows }) => {
    const read = readText(text, flags);
    return { name, kind: read.kind, isRight: JSON.stringify(read.rows) === JSON.stringify(rows) };
  });
  const missed = outcomes
    .filter(({ isRight }) => !isRight)
    .map(({ name, kind }) => `${name}: ${kind}`);
  expect(missed).toEqual([
    "ascii-box-board: incomplete",
    "symbols-and-crash: incomplete",
    "texts-with-grandpa: proposed",
    "email-complaint: proposed",
    "answer-before-guess: proposed",
  ]);
  expect(outcomes.filter(({ kind }) => kind === "sure")).toHaveLength(17);
});
