// The introduction, and the help on the rules and on what can be typed.
import type { Session } from "../../game/session.js";
import { accept } from "../../rules/problem.js";
import type { Repeats, Rules } from "../../rules/rules.js";
import { countCodes } from "../../rules/rules.js";
import { normalize } from "../../rules/text.js";
import { taskOf } from "../../words/game.js";
import { counted, grouped, guesses } from "../../words/text.js";
import { paintCode } from "../draw/board.js";
import { framed } from "../draw/layout.js";
import { say, styled } from "../system/output.js";
import type { Prompt } from "./prompt.js";

const REPEATS_TEXT: Record<Repeats, string> = {
  all: "A colour may repeat.",
  guesses: "A colour may repeat in a guess, but not in the code.",
  none: "No colour repeats, in the code or in a guess.",
};

export function describeRules(rules: Rules): string[] {
  const palette = paintCode(rules, rules.symbols);
  const codes = grouped(countCodes(rules, "secret"));
  const limit = rules.maxGuesses;
  return [
    `The code is ${counted(rules.pegs, "peg")} from ${palette}: ${codes} possible codes.`,
    REPEATS_TEXT[rules.repeats],
    limit === null ? "There is no guess limit." : `The codebreaker has ${guesses(limit)}.`,
    "",
    "Each guess is answered with two counts:",
    "  Exact   (black key, b)  the right colour in the right place",
    "  Partial (white key, w)  the right colour in another place",
    "A peg earns at most one key, and a dot (.) stands for no key.",
  ];
}

/** A valid guess, in as many colours as it can have. */
export function exampleCode(rules: Rules): string {
  return rules.symbols.repeat(rules.pegs).slice(0, rules.pegs);
}

export function describeInput(rules: Rules): string[] {
  const example = [...exampleCode(rules)];
  const forms = ["", " ", ","].map((separator) => example.join(separator));
  return [
    `A code:     ${forms.join("   ")}`,
    "An answer:  wbb.   bbw   2 1   2,1   21   2b1w   2A1B   2B1C",
    "            all mean 2 exact and 1 partial. For no keys, type . or 0 0.",
    "Letter case never matters.",
  ];
}

const LOGO = [
  "┌┬┐┌─┐┌─┐┌┬┐┌─┐┬─┐┌┬┐┬┌┐┌┌┬┐",
  "│││├─┤└─┐ │ ├┤ ├┬┘│││││││ ││   ● ●",
  "┴ ┴┴ ┴└─┘ ┴ └─┘┴└─┴ ┴┴┘└┘─┴┘   ○ ·",
];

/** Shows the introduction and waits. Returns false if the player leaves. */
export async function introduce(prompt: Prompt, session: Session): Promise<boolean> {
  const lines = [
    ...LOGO.map((line) => styled("cyan", line)),
    "",
    styled("bold", "WELCOME TO MASTERMIND!"),
    taskOf(session),
    "",
    ...describeRules(session.rules),
    "",
    "In the game, help lists words such as undo, left and quit.",
  ];
  say(...framed(lines));
  for (;;) {
    const word = await prompt.ask("Hit the Enter key to start the game -> ", (line) =>
      accept(normalize(line)),
    );
    if (word === undefined || word === "QUIT") return false;
    if (word !== "HELP") {
      if (word) say("The game starts now, so that line was not taken as a move.");
      return true;
    }
    say(...describeInput(session.rules), "quit leaves. In the game, help lists more words.");
  }
}
