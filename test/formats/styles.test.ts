// Random games, written in every style that the reader takes.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGameText } from "../../src/formats/text/game-text.js";
import { makeKeys } from "../../src/rules/answer.js";
import { anyCode, causeIn, rowsAgainst, rulesFrom } from "../support/rules.js";

const NAMES = { R: "red", B: "Blue", G: "GREEN", Y: "yellow", K: "black", W: "white", _: "blank" };
const CIRCLES = { R: "🔴", B: "🔵", G: "🟢", Y: "🟡", K: "⚫️", W: "⚪️", _: "_" };
const SQUARES = { R: "🟥", B: "🟦", G: "🟩", Y: "🟨", K: "⬛", W: "⬜" };
const WORDS = ["no", "one", "two", "three", "four", "five"];

const joined = (between, table) => (code) =>
  [...code].map((symbol) => table?.[symbol] ?? symbol).join(between);
const CODES = [String, (code) => code.toLowerCase(), joined(" "), joined("-"), joined(", ")];
const NAMED_CODES = [joined(" ", NAMES), joined(", ", NAMES), joined(" ", CIRCLES)];
const EMOJI_CODES = [joined("", CIRCLES), joined("", SQUARES)];

const keys = (dark, light, none) => (e, p) => dark.repeat(e) + light.repeat(p) || none;
const ANSWERS = [
  (exact, partial, rules) => makeKeys(rules, { exact, partial }),
  keys("r", "w", "none"),
  keys("●", "○", "0"),
  keys("⚫", "⚪", "no keys"),
  keys("⬛", "⬜", "nothing"),
  keys("🔴", "⚪", "none"),
  keys("black ", "white ", "none"),
  (e, p) => `${e} ${p}`,
  (e, p) => `(${e}, ${p})`,
  (e, p) => `${e}A${p}B`,
  (e, p) => `${e}r${p}w`,
  (e, p) => [e && `+${e}`, p && `-${p}`].filter(Boolean).join(" ") || "0",
  (e, p, { pegs }) => `${e}S ${p}B ${pegs - e - p}O`,
  keys("Fermi ", "Pico ", "Bagels"),
  (e, p) => `${e + p} correct, ${e} of them well placed`,
  (e, p) => `B:${e} W:${p}`,
  (e, p) => `${e} red ${p} white`,
  (e, p) => `bulls ${e} cows ${p}`,
  (e, p) => `${p} partial, ${e} exact`,
  (e, p) => `white: ${p}, black: ${e}`,
  (e, p) => `${e} black, white ${p}`,
  (e, p) => `${WORDS[e]} black and ${WORDS[p]} white pegs.`,
  (e, p) => `${e} in the right place, ${p} correct but not in the right place`,
  (e, p) => [e && `${e} black`, p && `${p} white`].filter(Boolean).join(", ") || "No pegs",
];

const each = (line) => (rows) => rows.map(([code, answer], at) => line(code, answer, at + 1));
const list = each((code, answer, number) => `${number}. ${code}  ${answer}`);
const bare = each((code, answer) => `${code} | ${answer}`);
const RULE = "+-----+------+";
const framed = (rows) => [
  RULE,
  "| MASTER | *** | Exact Partial |",
  ...each((code, answer, number) => `| ${number} | ${code} | ${answer} |\n${RULE}`)(rows),
  `| ${rows.length + 1} |   |   0   0 |`,
];
const reprinted = (board, talk) => (rows) =>
  rows.flatMap(([code], at) => [...talk(code, at + 1), ...board(rows.slice(0, at + 1))]);
const LAYOUTS = [
  list,
  bare,
  each((code, answer) => `- **${code}** -> ${answer}`),
  each((code, answer, number) => `Guess #${number}: ${code} => ${answer}`),
  each((code, answer, number) => `#${number}) ${code}: ${answer}`),
  (rows) => [
    "Turn\tGuess\tResult\tNotes",
    ...each((code, answer, number) => `${number}\t${code}\t${answer}\t1 black, I think`)(rows),
  ],
  (rows) => ["| Guess | Keys |", "|:--|--:|", ...each((code, a) => `| \`${code}\` | ${a} |`)(rows)],
  framed,
  each((code, answer, number) => `Enter guess ${number}: ${code}\nResult: ${answer}\nKeep going!`),
  each((code, answer, number) => `${"ABCDEF"[number - 1]}. ${code} | ${answer}`),
  each(
    (code, answer, at) => `3/4/27, 18:2${at} - Ann: ${code}\n3/4/27, 18:2${at} - Bob: ${answer}`,
  ),
  (rows) => [
    "Notes,Result,Guess",
    ...each((code, answer) => `"#1, so\nfar","${answer}","${code}"`)(rows),
  ],
  reprinted(framed, (code, number) => [`Guess ${number}`, `Enter the code -> ${code}`]),
  reprinted(list, () => []),
  reprinted(bare, (code) => ["", `Your guess? ${code}`]),
];

const GAMES = [
  ["", CODES],
  ["--rules super --blanks", CODES],
  ["--rules bulls", CODES],
  ["--pegs 3 --symbols 0123456789", CODES],
  ["--colors red,blue,green,yellow,black,white", [...CODES, ...NAMED_CODES, ...EMOJI_CODES]],
  ["--colors black,white,red --blanks --pegs 5", [...CODES, ...NAMED_CODES]],
];

test.each(GAMES)("under '%s', a game in any style reads back", (flags, codes) => {
  const rules = rulesFrom(flags);
  const guesses = fc.uniqueArray(anyCode(rules), { minLength: 1, maxLength: 6, selector: String });
  const styles = [codes, ANSWERS, LAYOUTS].map((all) => fc.constantFrom(...all));
  fc.assert(
    fc.property(anyCode(rules, "secret"), guesses, ...styles, (secret, played, code, say, lay) => {
      const rows = rowsAgainst(secret, played);
      fc.pre(rows.slice(0, -1).every(({ answer }) => answer.exact < rules.pegs));
      const written = rows.map(({ guess, answer }) => [
        code(String(guess)),
        say(answer.exact, answer.partial, rules),
      ]);
      const text = lay(written).join("\n");
      const game = parseGameText(rules, text);
      expect(game.ok ? game.value : causeIn(game), text).toMatchObject({ rows, notes: [] });
    }),
    { numRuns: 1000 },
  );
});

const SPOILS = [
  ([code, answer]) => [code.replace(/\S+(?=\W)|\P{M}/u, "Q"), answer],
  ([code, answer]) => [code.replace(/^(?:[a-z]{3,}\W+|\S\uFE0F?[ ,-]*)/iu, ""), answer],
  ([code, answer]) => [`${code}${code}`, answer],
  ([, answer]) => ["n/a", answer],
  ([code]) => [code, "blck"],
  ([code]) => [code, ""],
  ([code]) => [code, "9 9"],
  ([code, answer]) => [code, `${answer} or so, no luck`],
];

// In the last of the games, most codes are keys too, so the line at fault cannot be told.
test.each(GAMES.slice(0, -1))(
  "under '%s', a spoilt row is read as it was meant or named",
  (flags, codes) => {
    const rules = rulesFrom(flags);
    const guesses = fc.uniqueArray(anyCode(rules), {
      minLength: 2,
      maxLength: 5,
      selector: String,
    });
    const styles = [codes, ANSWERS, LAYOUTS, SPOILS].map((all) => fc.constantFrom(...all));
    fc.assert(
      fc.property(
        anyCode(rules, "secret"),
        guesses,
        fc.nat(),
        ...styles,
        (secret, played, pick, code, say, lay, spoil) => {
          const rows = rowsAgainst(secret, played);
          fc.pre(rows.every(({ answer }) => answer.exact < rules.pegs));
          const written = rows.map(({ guess, answer }) => [
            code(String(guess)),
            say(answer.exact, answer.partial, rules),
          ]);
          const at = pick % rows.length;
          const [clean, spoilt] = [written, written.with(at, spoil(written[at]))].map((all) =>
            lay(all).join("\n"),
          );
          const game = parseGameText(rules, spoilt);
          if (game.ok)
            return void expect(game.value.rows.map(plain), spoilt).toEqual(rows.map(plain));
          // A quoted cell may start on the line before, and an answer may be missed on the line after.
          const [before, after] = [clean, spoilt].map((text) => text.split("\n"));
          const near = [-2, -1, 0].map((step) => game.problem.line + step);
          expect(
            near.some((line) => before[line] !== after[line]),
            `${spoilt}\n${causeIn(game)}`,
          ).toBe(true);
        },
      ),
      { numRuns: 600 },
    );
  },
);

const plain = ({ guess, answer }) => `${guess} ${answer.exact} ${answer.partial}`;

test("no text makes the reader throw", () => {
  const pieces = [
    ...'\n\n\n,;|\t"#:.-+ 0123ABb?()',
    "ABCD",
    "Guess",
    "black",
    "White",
    "1 0",
    "MASTER",
    "rules: ",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((all) => all.join(""));
  fc.assert(
    fc.property(fc.constantFrom(...GAMES), texts, ([flags], text) => {
      const game = parseGameText(rulesFrom(flags), text);
      if (!game.ok) expect(causeIn(game)).toMatch(/^line \d+: /);
    }),
    { numRuns: 2000 },
  );
});
