import { describe, expect, test } from "vitest";
import { hasScript, openTerminal } from "../support/terminal.js";

const count = (text, part) => text.split(part).length - 1;
const PROMPT = /\(A,B,C,D,E,F\)\.\nFor example, ABCD or abcd from left-to-right ->$/;

async function playing(cols, rows) {
  const terminal = await openTerminal(cols, rows);
  await terminal.run("play --secret CDAA", /game ->$/);
  await terminal.type("\r", /Guess 1\n/);
  return terminal;
}

describe.skipIf(!hasScript)("in a terminal", () => {
  test("one board is redrawn, with the last message below it", async () => {
    const terminal = await playing();
    await terminal.type("aabb\r", /Guess 2\n/);
    await terminal.type("aaax\r", /╯\nYou typed: aaax\nERROR: Bad input, try again\.\nX is not/);
    await terminal.type("hint\r", /╯\nHint: /);
    await terminal.shows(PROMPT);
    expect(terminal.screen()).not.toContain("ERROR");
    expect(count(terminal.history(), "MASTER ")).toBe(1);
  });

  test("a lost game leaves its board and its code in view, and the review above them", async () => {
    const terminal = await playing();
    await terminal.type("aabb\r".repeat(10), /The master code was CDAA\.\n\nMind the[\s\S]*\$$/);
    expect(terminal.screen()).toMatch(/MASTER {3}C {3}D {3}A {3}A[\s\S]* 10 {6}A/);
    expect(terminal.history()).toMatch(/WELCOME[\s\S]*Loss[\s\S]*MASTER /);
    expect(count(terminal.history(), "MASTER ")).toBe(1);
  });

  test("a resize and Ctrl-Z keep the board, and what was being typed", async () => {
    const terminal = await playing();
    await terminal.type("aabb\rcd", /Guess 2\n[\s\S]*-> cd$/);
    terminal.resize(100, 30);
    await terminal.shows(/^╭[\s\S]*╯\nGuess 2\nEnter the code .* -> cd$/);
    terminal.resize(30, 8);
    await terminal.shows(/1\. AABB ww\.\.[\s\S]*Guess 2\nEnter .*\n\(A.*\nFor .*\n.*-> cd$/);
    await terminal.type("\x1a", /Stopped[\s\S]*\$$/);
    terminal.resize(80, 24);
    await terminal.type("fg\r", /^╭[\s\S]* 10 .*\n╰.*\nGuess 2\n.*\n.*-> cd$/);
    await terminal.type("aa\r", /in 2 guesses\.\n[\s\S]*\$$/);
    expect(count(terminal.history(), "MASTER ")).toBe(1);
  });

  test("a small window shows the latest rows, and a long text in pages", async () => {
    const terminal = await playing(60, 7);
    await terminal.type(
      "aaaa\rbbbb\rcccc\rdddd\reeee\r",
      /^MASTER.*\n {2}3 .*\n {2}4 .*\n {2}5 .*\nGuess 6\n/,
    );
    await terminal.type("help\r", /^The code is[\s\S]*Enter shows more/);
    await terminal.type("\r", /^(?!The code is)[\s\S]*Enter shows more/);
    terminal.resize(5, 2);
    await terminal.type("cdaa\r", /\$$/);
    expect(terminal.history().replace(/\s/g, "")).toContain("in6guesses");
  });

  test.each([
    ["quit\r", 0],
    ["\x04", 0],
    ["\x03", 130],
  ])("%j leaves the board behind, with status %i", async (keys, status) => {
    const terminal = await playing();
    await terminal.type("aabb\r", /Guess 2\n/);
    await terminal.type(keys, /start the game ->\n╭[\s\S]* 1 {6}A {3}A {3}B {3}B[\s\S]*\$$/);
    await terminal.type("echo status $?\r", new RegExp(`status ${status}\\n`));
  });

  test("assist offers the common sets, and speaks in their colours", async () => {
    const terminal = await openTerminal();
    await terminal.run("assist", /5\. six +4 pegs: red, blue[\s\S]*Rules ->$/);
    await terminal.type("5 blanks\r", /_ blank[\s\S]*2401 codes fit[\s\S]*In colours: red, /);
    // Of pasted lines, the refused one is not drawn over by the next.
    await terminal.type(
      "pink red red red 1 0\rblack white blank red: 1 red 1 white\r",
      /Row 2 ->$/,
    );
    expect(terminal.screen()).toMatch(
      /1\. KW_R wb\.\.[\s\S]*PINK is not[\s\S]*Read as black, white, blank, red: 1 exact, 1 partial/,
    );
    await terminal.type("edit 1 black white blue red\r", /1\. KWBR wb\.\./);
  });
});
