// Random games in every style that the reader takes, and the rule on which its certainty rests.
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeKeys } from "../../src/rules/answer.js";
import texts from "../support/game-texts.json";
import { anyCode, readText, rowsAgainst, rulesFrom } from "../support/rules.js";
import unseen from "../support/unseen-texts.json";

const RUNS = Number(process.env.READER_RUNS ?? 600);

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
    ...each((code, answer, number) => `${number}\t${code}\t${answer}\tlucky, I think`)(rows),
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
    ...each((code, answer) => `"well, so\nfar","${answer}","${code}"`)(rows),
  ],
];
const TRANSCRIPTS = [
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

const plain = ({ guess, answer }) => [String(guess), answer.exact, answer.partial];

/** A game under these rules, and its text in some style. */
function anyText(flags, codes, layouts) {
  const rules = rulesFrom(flags);
  const guesses = fc.uniqueArray(anyCode(rules), { minLength: 2, maxLength: 6, selector: String });
  const styles = [codes, ANSWERS, layouts].map((all) => fc.constantFrom(...all));
  return fc
    .tuple(anyCode(rules, "secret"), guesses, ...styles)
    .map(([secret, played, code, say, lay]) => {
      const rows = rowsAgainst(secret, played).map(plain);
      const written = rows.map(([guess, ...counts]) => [code(guess), say(...counts, rules)]);
      return { flags, rows, text: lay(written).join("\n") };
    })
    .filter(({ rows }) => rows.slice(0, -1).every(([, exact]) => exact < rules.pegs));
}

test.each(GAMES)(
  "under '%s', a list, a table or a dialogue in any style is sure",
  (flags, codes) => {
    fc.assert(
      fc.property(anyText(flags, codes, LAYOUTS), ({ text, rows }) => {
        expect(readText(text, flags), text).toMatchObject({ kind: "sure", rows });
      }),
      { numRuns: 200 },
    );
  },
);

// In the last of the games, most codes are keys too.
test.each(GAMES.slice(0, -1))(
  "under '%s', the last board of a transcript is proposed",
  (flags, codes) => {
    fc.assert(
      fc.property(anyText(flags, codes, TRANSCRIPTS), ({ text, rows }) => {
        expect(readText(text, flags), text).toMatchObject({ kind: "proposed", rows });
      }),
      { numRuns: 40 },
    );
  },
);

// What follows knows nothing of the grammar. It only knows what a word that could matter looks like.

const NUMBER_WORDS = ["one", "two", "three"];
/** A word of each kind, and the words that it can be changed into. Dates and times are none. */
const CHANGES = [
  [/(?<![\d:/-])\d(?![\d:/]|-\d\d)/g, [..."0123"]],
  [/(?<!nice )\b(?:one|two|three)\b/gi, NUMBER_WORDS],
  [/\b(?:black|exact|bull|Fermi)/gi, ["white"]],
  [/\b(?:white|partial|cow|Pico)/gi, ["black"]],
  [/[●⚫⬛]/gu, ["○"]],
  [/[○⚪⬜]/gu, ["●"]],
  [/\b[A-F]{4,5}\b/g, ["FEDD", "FEDDC"]],
];

function resultOf(text, flags) {
  const { kind, rules, rows } = readText(text, flags);
  return kind === "sure" && JSON.stringify([rules, rows]);
}

const anySureText = fc.oneof(
  ...GAMES.map(([flags, codes]) => anyText(flags, codes, LAYOUTS)),
  fc.constantFrom(
    ...[...texts.sure, ...unseen.texts].filter(
      ({ text, flags }) => resultOf(text, flags) && !/#|Bulls . Cows/.test(text),
    ),
  ),
);

test("in a sure text, changing a word that could matter changes the result or makes it unsure", () => {
  fc.assert(
    fc.property(anySureText, fc.nat(), ({ text, flags }, pick) => {
      const changed = CHANGES.flatMap(([kind, others]) =>
        [...text.matchAll(kind)].flatMap(({ 0: word, index }) =>
          others
            .filter((other) => other !== word.toLowerCase() && other !== word)
            .map((other) => text.slice(0, index) + other + text.slice(index + word.length)),
        ),
      );
      fc.pre(changed.length > 0);
      const after = changed[pick % changed.length];
      expect(resultOf(after, flags), `${text}\nbecame\n${after}`).not.toBe(resultOf(text, flags));
    }),
    { numRuns: RUNS },
  );
});

test("in a sure text, adding a word that could matter changes the result or makes it unsure", () => {
  fc.assert(
    fc.property(anySureText, fc.nat(), fc.nat(), ({ text, flags }, place, pick) => {
      const { pegs, symbols } = rulesFrom(flags);
      // A label may be said twice over, and so may a rule that holds anyway. But its opposite must then show.
      const pairs = [
        ["7"],
        ["nine"],
        [symbols.repeat(2).slice(1, pegs + 1)],
        ["black", "white"],
        ["○", "●"],
        ["wrong place", "right place"],
        // A flag overrides what the text says.
        ...(flags.includes("--r") ? [] : [["no repeats", "repeats allowed"]]),
      ];
      const places = [0, text.length, ...[...text.matchAll(/\s/g)].map(({ index }) => index)];
      const at = places[place % places.length];
      // Between two labels, either of them is said twice over.
      fc.pre(!/black\W+$/.test(text.slice(0, at + 1)) || !/^\W+white/.test(text.slice(at)));
      // No keys are no keys, of whichever colour.
      const line = text.split("\n")[text.slice(0, at).split("\n").length - 1];
      fc.pre(pairs[pick % pairs.length].length === 1 || !/\b(?:0|no\w*|bagels)\b/i.test(line));
      const added = pairs[pick % pairs.length].map((word) =>
        [text.slice(0, at), word, text.slice(at)].join(place % 3 === 0 ? "\n" : " "),
      );
      const before = resultOf(text, flags);
      // A program may show a guess twice.
      fc.pre(!before.includes(`"${pairs[2][0]}"`));
      expect(
        added.some((after) => resultOf(after, flags) !== before),
        added.join("\nand\n"),
      ).toBe(true);
    }),
    { numRuns: RUNS },
  );
});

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
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((all) => all.join(""));
  fc.assert(
    fc.property(fc.constantFrom(...GAMES), noise, ([flags], text) => {
      const { kind, cause } = readText(text, flags);
      if (kind !== "sure") expect(cause).toMatch(/^line \d+: |^There is no row/);
    }),
    { numRuns: RUNS },
  );
});
