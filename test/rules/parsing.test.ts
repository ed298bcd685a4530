import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAnswer } from "../../src/formats/text/answer-text.js";
import { makeKeys, score } from "../../src/rules/answer.js";
import { PegArray } from "../../src/rules/pegs.js";
import cases from "../support/cases.json";
import { anyCode, anyRules, causeIn, rulesFrom } from "../support/rules.js";

const classic = rulesFrom();
const wide = (text) => text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
const anyStyle = fc.constantFrom(
  String,
  wide,
  (t) => t.toLowerCase(),
  (t) => t.toUpperCase(),
  (t) => ` \t${t} \r`,
);

describe("a code", () => {
  test.each(cases.badGuesses)("'$text' is refused under '$rules'", ({ rules, text }) => {
    expect(PegArray.parse(rulesFrom(rules), "guess", text).ok).toBe(false);
  });

  test.each([
    ["", "aaax", "X is not one of A, B, C, D, E, F."],
    ["", "abc", "A code has 4 pegs, not 3."],
    ["", "ab\x1b[A", "U+001B is not one of"],
    ["--rules unique", "1123", "--repeats guesses"],
  ])("under '%s', %j names its cause", (flags, text, cause) => {
    expect(causeIn(PegArray.parse(rulesFrom(flags), "guess", text))).toContain(cause);
  });

  test("may repeat as a guess but not as a secret under --repeats guesses", () => {
    const rules = rulesFrom("--rules unique --repeats guesses");
    expect(PegArray.parse(rules, "guess", "1123").ok).toBe(true);
    expect(PegArray.parse(rules, "secret", "1123").ok).toBe(false);
  });

  test("reads back the same in every form", () => {
    const forms = fc.constantFrom(
      ["", "", ""],
      ["", " ", ""],
      ["", ",", ""],
      ["", "-", ""],
      ["[", ", ", "]"],
    );
    const examples = anyRules().chain((rules) => fc.tuple(fc.constant(rules), anyCode(rules)));
    fc.assert(
      fc.property(examples, forms, anyStyle, ([rules, pegs], [open, between, close], style) => {
        const text = style(open + [...String(pegs)].join(between) + close);
        expect(PegArray.parse(rules, "guess", text).value).toEqual(pegs);
      }),
    );
  });
});

describe("an answer", () => {
  test.each(cases.answers)("'$text' is $exact, $partial", ({ text, exact, partial }) => {
    expect(parseAnswer(classic, text).value).toEqual({ exact, partial });
  });

  test.each([...cases.badAnswers, "wbb..", "2b2b", "1a1w", "()"])("'%s' is refused", (text) => {
    expect(parseAnswer(classic, text).ok).toBe(false);
  });

  test("with dashes among its dots is refused, unless they only part them", () => {
    for (const text of [".--.", ".-..", "--..", "..--"])
      expect(parseAnswer(classic, text).ok, text).toBe(false);
    expect(parseAnswer(classic, ".-.-.-.").value).toEqual({ exact: 0, partial: 0 });
  });

  test("that is true reads back the same in every form", () => {
    const examples = anyRules().chain((rules) =>
      fc.tuple(fc.constant(rules), anyCode(rules, "secret"), anyCode(rules)),
    );
    fc.assert(
      fc.property(examples, anyStyle, ([rules, secret, guess], style) => {
        const answer = score(secret, guess);
        const { exact: e, partial: p } = answer;
        const numbers = [`${e} ${p}`, `(${e}, ${p})`, `${e}-${p}`];
        for (const text of [
          makeKeys(rules, answer),
          ...numbers,
          `${p}w ${e}b`,
          `${e}A${p}B`,
          `${e}B${p}C`,
          `${e} black, ${p} whites`,
        ]) {
          expect(parseAnswer(rules, style(text)).value).toEqual(answer);
        }
      }),
    );
  });
});

test("any text gets a value or a cause that is safe to print", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      for (const parsed of [parseAnswer(classic, text), PegArray.parse(classic, "guess", text)]) {
        if (!parsed.ok) expect(causeIn(parsed)).toMatch(/^\P{C}+\.$/u);
      }
    }),
  );
});
