import fc from "fast-check";
import { expect, test } from "vitest";
import { makeSave, parseSave } from "../../src/formats/save.js";
import { codemakerOf } from "../../src/game/codemaker.js";
import { newSavedGame } from "../../src/game/saved-game.js";
import {
  gameOf,
  MODES,
  rowsOf,
  standingOf,
  startSession,
  step,
  steps,
} from "../../src/game/session.js";
import { fits, isWin, score } from "../../src/rules/answer.js";
import { anyCode, anyRules, plainFitting, rowsFrom, rulesFrom } from "../support/rules.js";

const NOW = new Date("2027-01-01T00:00:00Z");

/** A session of any mode, and actions of which many are wrong or contradict each other. */
const anyPlay = anyRules(40).chain((small) => {
  const row = fc
    .tuple(anyCode(small), anyCode(small, "secret"), fc.boolean())
    .map(([guess, other, isTrue]) => ({ guess, other, isTrue }));
  const kind = fc.constantFrom("add", "add", "add", "change", "undo", "redo", "help");
  const action = fc.record({ kind, row, index: fc.nat(4) });
  return fc
    .tuple(
      fc.constantFrom(...MODES),
      fc.constantFrom(null, 2, 4),
      fc.nat(99),
      fc.array(action, { maxLength: 25, size: "max" }),
    )
    .map(([mode, maxGuesses, seed, actions]) => {
      const rules = { ...small, maxGuesses };
      const maker = codemakerOf(rules, { kind: "random", seed });
      const session = startSession(mode, rules, mode === "play" ? maker : undefined);
      return {
        start: newSavedGame(session, "table", NOW),
        actions: actions.map(({ kind, index, row: { guess, other, isTrue } }) => {
          const row = { guess, answer: score(isTrue ? maker.secret : other, guess) };
          return kind === "add"
            ? { kind, row }
            : kind === "change"
              ? { kind, index, row }
              : { kind };
        }),
      };
    });
});

/** Calls `check` with each action that is allowed, and the sessions before and after it. */
function forEachStep(check) {
  fc.assert(
    fc.property(anyPlay, ({ start, actions }) => {
      actions.reduce((before, action) => {
        const next = step(before, action);
        if (next.ok) check(next.value, action, before);
        return next.ok ? next.value : before;
      }, start);
    }),
  );
}

test("the invariant holds, and the rows are divided as a plain filter divides them", () => {
  const seen = new Set();
  forEachStep((session) => {
    const { rules, mode, codemaker, edits, done } = session;
    const rows = rowsOf(session);
    const { game, waiting } = standingOf(session);
    expect(steps(startSession(mode, rules, codemaker), edits).ok).toBe(true);
    expect(done).toBeLessThanOrEqual(edits.length);
    expect(rows.length).toBeLessThanOrEqual(rules.maxGuesses ?? 99);
    expect(plainFitting(rules, game.rows)).not.toEqual([]);
    expect(game.rows.slice(0, -1).some((row) => isWin(rules, row.answer))).toBe(false);
    if (game.outcome !== "found") expect([...game.rows, ...waiting]).toEqual(rows);
    if (waiting[0]) expect(plainFitting(rules, [...game.rows, waiting[0]])).toEqual([]);
    if (mode === "play") expect(rows.every((row) => fits(codemaker.secret, row))).toBe(true);
    seen.add(waiting.length > 0 ? "waiting" : game.outcome);
  });
  expect(seen.size).toBe(4);
});

test("undo takes back any edit, and redo brings it back", () => {
  forEachStep((session, action, before) => {
    if (action.kind === "undo") {
      expect(rowsOf(step(session, { kind: "redo" }).value)).toEqual(rowsOf(before));
    } else if ("row" in action) {
      expect(step(session, { kind: "redo" }).problem.code).toBe("nothing-to-redo");
      const isFinal = session.mode === "play" && gameOf(session).outcome !== "playing";
      const undone = step(session, { kind: "undo" });
      expect(undone.ok && rowsOf(undone.value)).toEqual(!isFinal && rowsOf(before));
    }
  });
});

test("a saved session loads as it was", () => {
  forEachStep((session) => {
    expect(parseSave(makeSave(session), session.id).value).toEqual(session);
  });
});

test("a correction to a win hides the later rows, and loses none", () => {
  const rules = rulesFrom();
  const rows = rowsFrom(rules, ["AABB 2 0", "AACC 2 0", "AADD 3 0"]);
  const [win] = rowsFrom(rules, ["AABB 4 0"]);
  const edits = [
    ...rows.map((row) => ({ kind: "add", row })),
    { kind: "change", index: 0, row: win },
  ];
  const { value } = steps(startSession("assist", rules), edits);
  expect(gameOf(value).rows).toEqual([win]);
  expect(gameOf(step(value, { kind: "undo" }).value).rows).toEqual(rows);
});
