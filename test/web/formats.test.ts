import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeLink, parseLink } from "../../src/formats/link.js";
import { makeRecord, parseRecord } from "../../src/formats/save.js";
import { presetRules } from "../../src/rules/rules.js";
import { draftOf, emptyDraft, withCursor, withoutPeg, withPeg } from "../../src/web/state/draft.js";
import { inWords } from "../../src/web/words.js";

const STORED = JSON.parse(readFileSync("test/fixtures/web-storage-v1.json", "utf8"));
const LINK = "pegs=4&symbols=ABCDEF&repeats=all&guesses=10&code=1234&v=1";

test.each(["open", "daily", "evil", "board"])(
  "the version 1 record %s is read, and written the same",
  (id) => {
    const record = STORED[`mastermind:game:${id}`];
    const session = parseRecord(JSON.stringify(record));
    expect(JSON.parse(makeRecord(session.value))).toEqual(record);
  },
);

test.each([
  ["open", { version: 2 }, "format version 2"],
  ["open", { seed: -1 }, "seed is"],
  ["open", { save: undefined }, "not a saved game"],
  ["board", { mode: "watch" }, "mode is"],
  ["board", { rules: {} }, "rules.pegs is"],
  ["board", { rows: [{ guess: "AABB", exact: -1, partial: 0 }] }, "rows.0.exact is"],
  ["board", { rows: [{ guess: "AABX", exact: 1, partial: 0 }] }, "row 1: "],
  ["board", { rows: Array(2).fill({ guess: "AABB", exact: 4, partial: 0 }) }, "row 2: "],
])("the record %s with %j is refused", (id, change, cause) => {
  const text = JSON.stringify({ ...STORED[`mastermind:game:${id}`], ...change });
  expect(inWords(parseRecord(text))).toContain(cause);
});

test.each([
  ["1234", { kind: "random", seed: 1234 }],
  ["2024-02-29", { kind: "daily", day: "2024-02-29" }],
  ["evil", { kind: "evil" }],
])("a version 1 link with the code %s is read, and written the same", (code, origin) => {
  const invitation = { rules: presetRules("classic"), origin };
  expect(parseLink(LINK.replace("1234", code)).value).toEqual(invitation);
  expect(makeLink(invitation.rules, origin)).toBe(LINK.replace("1234", code));
});

test("a link that is cut short is never taken for a game", () => {
  for (let length = 0; length < LINK.length; length++) {
    expect(inWords(parseLink(LINK.slice(0, length)))).toContain("cut short");
  }
});

test.each([
  ["v=2", "version 2"],
  ["pegs=11", "The number of pegs is a whole number from 1 to 10."],
  ["symbols=AAB", "The list of symbols has A twice."],
  ["guesses=1e1", "The guess limit is a whole number"],
  ["code=2023-02-29", "is not a seed"],
  ["code=4294967296", "is not a seed"],
  ["pegs=10&code=evil", "limited to 10,000,000 codes"],
])("a link with %s is refused", (fields, cause) => {
  expect(inWords(parseLink(`${fields}&${LINK}`))).toContain(cause);
});

test("pegs fill the holes from the cursor on, and removing goes backwards", () => {
  const started = [..."ABC"].reduce(withPeg, withCursor(emptyDraft(presetRules("classic")), 2));
  expect(started).toEqual({ pegs: ["C", "", "A", "B"], cursor: 1 });
  expect(withoutPeg(started)).toEqual({ pegs: ["", "", "A", "B"], cursor: 0 });
  expect([..."EF"].reduce(withPeg, withCursor(draftOf("ABCD"), 1)).pegs.join("")).toBe("AEFD");
});
