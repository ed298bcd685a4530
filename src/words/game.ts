// Rules and games in words that the terminal and the page share.
import type { MasterMind } from "../game/mastermind.js";
import type { Mode, Session } from "../game/session.js";
import type { Rules } from "../rules/rules.js";
import { counted, guesses } from "./text.js";

/** "4 pegs from ABCDEF, repeats allowed, 10 guesses" */
export function summarize({ pegs, symbols, repeats, maxGuesses }: Rules): string {
  const where = { all: "repeats allowed", guesses: "repeats in guesses only", none: "no repeats" };
  const limit = maxGuesses === null ? "no guess limit" : guesses(maxGuesses);
  return `${counted(pegs, "peg")} from ${symbols}, ${where[repeats]}, ${limit}`;
}

export function taskOf({ mode, codemaker }: Session): string {
  if (mode === "crack") return "Think of a code, and judge each of my guesses.";
  if (mode === "assist") return "Enter each row of your board, with its keys.";
  if (codemaker.kind === "daily") return "Today's code is the same for everyone. Try to find it.";
  if (codemaker.kind === "evil") return "I never lie, but I pick no code until I must. Corner me.";
  return "I have hidden a code, and you try to find it.";
}

/** For a game that is over. `master` is its code as the face shows it, if the program knows it. */
export function endingOf(mode: Mode, { outcome, rows }: MasterMind, master?: string): string {
  const used = guesses(rows.length);
  if (outcome === "found") {
    if (mode === "play") return `Nice work! You found the master code in ${used}.`;
    return mode === "crack" ? `I found your code in ${used}.` : `Solved in ${used}.`;
  }
  if (mode === "crack") return "Out of guesses. You win!";
  return master ? `Out of guesses. The master code was ${master}.` : "Out of guesses.";
}

/** Red, green, blue, yellow, magenta, cyan, white, orange, black and purple. */
const PAINT_LETTERS = "RGBYMCWOKP";

/** Symbols that all name colours, such as RGBYOW, get those colours. Others get them in order. */
export function paintOf({ symbols }: Rules, symbol: string): string {
  const areNames = [...symbols].every((other) => PAINT_LETTERS.includes(other));
  return areNames ? symbol : PAINT_LETTERS.charAt(symbols.indexOf(symbol));
}
