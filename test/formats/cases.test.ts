import { expect, test } from "vitest";
import { parseGameText } from "../../src/formats/text/game-text.js";
import { rulesThatRead } from "../../src/formats/text/other-rules.js";
import cases from "../support/cases.json";
import { runJson } from "../support/command.js";
import texts from "../support/game-texts.json";
import { causeIn, rulesFrom } from "../support/rules.js";

test.each([
  ...texts.read,
  ...cases.misread.filter(({ text }) => !/rules/i.test(text)),
  ...cases.realBoards,
])("$text is read", ({ flags, text, rows }) => {
  const game = parseGameText(rulesFrom(flags), text);
  const plain = ({ guess, answer }) => [String(guess), answer.exact, answer.partial];
  expect(game.ok ? game.value.rows.map(plain) : causeIn(game)).toEqual(rows);
});

const CAUSES = {
  "first-row-breaks-the-rules": ["0 is not one of", [{ symbols: "0123456" }]],
  "first-row-too-short": ["4 pegs, not 3"],
  "first-row-misspelt": ["G is not one of"],
  "gap-in-the-numbers": ["Row 3 is missing"],
  "key-taken-for-a-peg": ["4 pegs, not 3"],
  "empty-cell": ["A cell is empty"],
  "empty-count": ["A cell is empty"],
  "words-with-one-count": ["P is not one of"],
  "digits-with-no-flags": ["2 is not one of", [{ symbols: "012345" }]],
  "unknown-language": ["ROT is not one of red"],
  "unknown-answer-words": ["The answer to 653 cannot be read"],
  "hit-and-miss": ["“miss” mean different counts"],
};

test.each(texts.refuse)("$name is refused by its line", ({ name, flags, text, line }) => {
  const [cause, advice = []] = CAUSES[name];
  const refusal = causeIn(parseGameText(rulesFrom(flags), text));
  expect(refusal).toMatch(new RegExp(`^line ${line}: .*${cause}`));
  if (name.startsWith("empty")) expect(refusal).not.toContain("#");
  expect(rulesThatRead(rulesFrom(flags), text).map(({ options }) => options)).toEqual(advice);
});

test.each(texts.other)("$name is reviewed", ({ flags, text, remaining, fitsPegByPeg }) => {
  const review = runJson(`review - ${flags}`, text);
  expect(review).toMatchObject(fitsPegByPeg ? { contradiction: { fitsPegByPeg } } : { remaining });
});
