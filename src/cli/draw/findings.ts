// What `check` has found, in words that a pupil can act on.
import type { Checking, Report } from "../../referee/check/check.js";
import type { FaultKind, Finding } from "../../referee/check/findings.js";
import type { MISTAKES } from "../../referee/check/mistakes.js";
import type { Answer } from "../../rules/answer.js";
import { summarize } from "../../words/game.js";
import { guesses, printable } from "../../words/text.js";
import { flagsOf } from "../flags.js";

const USE_ONCE =
  "Find the exact pegs first, and mark each peg of both codes as used once it has earned a key.";

const MISTAKE_WORDS: Record<keyof typeof MISTAKES, readonly [name: string, advice: string]> = {
  swapped: ["swaps exact and partial", "Exact is the right colour in the right place."],
  "exact as partial": [
    "counts exact pegs as partial too",
    "Take the exact pegs away from the pegs that the codes share.",
  ],
  "guess peg anywhere": [
    "counts a colour twice",
    `Each peg of the guess gets a key if its colour is anywhere in the code. ${USE_ONCE}`,
  ],
  "code peg anywhere": [
    "counts a colour twice",
    `Each peg of the code gets a key if its colour is anywhere in the guess. ${USE_ONCE}`,
  ],
  "code peg used again": [
    "counts a colour twice",
    `One peg of the code gives a key to several pegs of the guess. ${USE_ONCE}`,
  ],
  "guess peg used again": [
    "counts a colour twice",
    `One peg of the guess earns a key from several pegs of the code. ${USE_ONCE}`,
  ],
  "every pair": [
    "counts a colour twice",
    `Every pair of equal pegs earns a key, as when an inner loop does not stop at its first match. ${USE_ONCE}`,
  ],
  "each colour once": [
    "counts a repeated colour only once",
    "A colour that both codes hold twice earns two keys.",
  ],
  "one pass": [
    "counts exact and partial in one pass",
    `A partial takes a peg that is exact later on. ${USE_ONCE}`,
  ],
};

const BAD = {
  short: "is too short",
  long: "is too long",
  foreign: "has a symbol that is not in the game",
  letter: "has a letter",
  repeated: "repeats a colour",
};

const keys = ({ exact, partial }: Answer): string => `${exact} exact and ${partial} partial`;

export function mistakeIn(finding: Finding): string | undefined {
  return finding.kind === "score" && finding.mistake
    ? MISTAKE_WORDS[finding.mistake][0]
    : undefined;
}

/** What is wrong, and what to do about it. */
export function findingInWords(
  { rules, timeout }: Checking,
  finding: Finding,
): readonly [message: string, advice: string] {
  const when =
    "typed" in finding && finding.typed !== undefined
      ? `after “${finding.typed}” was typed`
      : "at its start";
  switch (finding.what) {
    case "build":
      return ["It does not build.", "The compiler's messages are below. Start with the first."];
    case "crash":
      return [
        `It dies ${when}.`,
        finding.typed === undefined
          ? "Read the error message. If it starts on your computer, compare the versions of the language."
          : "Check a line before you use it: its length, and each of its symbols.",
      ];
    case "hang":
      return [
        `It does not answer within ${timeout} s ${when}.`,
        "Look for a loop whose condition never changes.",
      ];
    case "flood":
      return [
        `It prints without end ${when}.`,
        "Look for a loop that prints, and reads no new line.",
      ];
    case "answer":
    case "rows": {
      const rows =
        finding.what === "rows" &&
        finding.rows.map((row) => `${row.guess} got ${keys(row)}`).join("; ");
      const proof =
        finding.what === "answer"
          ? `With the code ${finding.secret}, the guess ${finding.guess} got ${keys(finding.said)}. It earns ${keys(finding.right)}.`
          : `No code gives these answers of one game: ${rows}.`;
      const [name, advice] = finding.mistake
        ? MISTAKE_WORDS[finding.mistake]
        : [undefined, `Follow this example through your scoring by hand. ${USE_ONCE}`];
      return [name ? `${proof} Most likely it ${name}.` : proof, advice];
    }
    case "forbidden":
      return [
        `It hides a code that the rules forbid: ${finding.secret}${finding.secret.includes("?") ? ", where ? is no colour of the game" : ""}.`,
        `The rules are ${summarize(rules, false)}. Check the range of your random numbers, and for repeats.`,
      ];
    case "constant":
      return [
        `It always hides ${finding.secret}.`,
        "Draw a new code in each game, and give the random generator no fixed seed.",
      ];
    case "unused":
      return [
        `None of ${finding.codes} different codes that it hid has ${finding.symbol}.`,
        "Check the range of your random numbers: it may be one too short.",
      ];
    case "taken":
      return [
        `It takes “${finding.typed}” as a guess, which ${BAD[finding.bad]}.`,
        "Refuse such a guess, and ask again.",
      ];
    case "charged":
      return [
        `It charges a turn for “${finding.typed}”, which ${BAD[finding.bad]}.`,
        "Count a turn only after a guess has passed your checks.",
      ];
    case "refused":
      return [
        `It refuses “${finding.typed}”, which is a valid guess.`,
        `The rules are ${summarize(rules, false)}.`,
      ];
    case "letter case":
      return [
        `It takes only one letter case: “${finding.typed}” does not count as that guess.`,
        "Turn a guess into one letter case before you check and score it.",
      ];
    case "leak":
      return [
        `It shows its code ${finding.secret} before the first guess.`,
        "Take out the line that prints the code at the start.",
      ];
    case "no repeats":
      return [
        `None of ${finding.codes} different codes that it hid repeats a colour.`,
        "The rules allow repeats, so draw each peg by itself.",
      ];
    case "win lost":
      return ["It calls a win a loss.", "After the loop, ask whether the code was found."];
    case "after win":
      return [
        "It goes on after the code was found.",
        "Leave the game's loop when all pegs are exact.",
      ];
    case "past limit":
      return [
        `It takes more than ${guesses(finding.turns)}.`,
        "Check where your counter starts, and < against <=.",
      ];
    case "too soon":
      return [
        `It ends after ${guesses(finding.turns)}, though the code was not found.`,
        "Check where your counter starts, and < against <=.",
      ];
    case "last turn":
      return [
        "It calls a right guess on the last turn a loss.",
        "After the loop, ask whether the code was found, and not how many turns were used.",
      ];
    case "not shown":
      return [
        "It does not show the code after a lost game.",
        "Print the code when the guesses have run out.",
      ];
    case "other code":
      return [
        `It shows ${finding.shown} at the end, but its answers were for ${finding.secret}.`,
        "Do not change the code while you score a guess.",
      ];
    case "forfeit":
      return [
        `It does not find the code ${finding.secret}. ${finding.cause}`,
        "Keep every code that would have given the same keys, and guess one of them.",
      ];
  }
}

const FAULT_NAMES: Readonly<Record<Finding["what"], string>> = {
  build: "does not build",
  crash: "dies",
  hang: "stops answering",
  flood: "prints without end",
  answer: "gives a wrong answer",
  rows: "gives a wrong answer",
  forbidden: "hides a code that the rules forbid",
  constant: "always hides the same code",
  leak: "shows its code beforehand",
  "no repeats": "never repeats a colour",
  unused: "never uses one of the colours",
  taken: "takes a bad guess",
  charged: "charges a turn for a bad guess",
  refused: "refuses a good guess",
  "letter case": "takes only one letter case",
  "after win": "goes on after a win",
  "past limit": "gives too many guesses",
  "too soon": "gives too few guesses",
  "last turn": "calls a win on the last turn a loss",
  "win lost": "calls a win a loss",
  "not shown": "does not show the code after a lost game",
  "other code": "shows another code than it hid",
  forfeit: "does not find every code",
};

/** A name for the fault without its details, so that pupils who share it can be counted. */
export const faultNameOf = (finding: Finding): string =>
  `It ${mistakeIn(finding) ?? FAULT_NAMES[finding.what]}`;

/** What each check asks of a program. */
export const DEMANDS: Readonly<Record<FaultKind, string>> = {
  build: "It builds",
  crash: "It does not die",
  timeout: "It answers in time",
  score: "Its answers are right",
  secret: "It hides a random code of the rules",
  input: "It takes good guesses, and refuses bad ones at no cost",
  end: "The game ends when it should",
  reveal: "It shows the code after a lost game",
  guess: "It finds every code",
};

/** Why the teacher has to look, if they do. */
export function adviceOn({ unreadable, cause }: Report): string | undefined {
  if (!unreadable) return cause;
  if (unreadable.otherRules)
    return `It seems to play by other rules, which says nothing against its code. Try ${flagsOf(unreadable.otherRules)}.`;
  const other =
    unreadable.role === "maker"
      ? "--role breaker if it breaks the code"
      : "--role maker if it makes the code";
  const told =
    unreadable.role === "breaker"
      ? " A breaker is given the keys to its guesses, and never the code."
      : "";
  return `Its dialogue as the ${unreadable.role} could not be followed, which says nothing against the program.${told} Try --start TEXT for each line that leads to the game, --rules or --symbols if it plays by other rules, or ${other}.`;
}

/** Splits a text into lines, and makes the control characters in each safe to print. */
export function safeLines(text: string): string[] {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => printable(line.replaceAll("\t", "  ")));
}
