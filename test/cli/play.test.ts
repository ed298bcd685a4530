import { expect, test } from "vitest";
import { run, start } from "../support/command.js";

const QUESTION =
  "Enter the code using (A,B,C,D,E,F). For example, ABCD or abcd from left-to-right -> ";
const count = (text, part) => text.split(part).length - 1;

test("a won game shows the introduction, each board and the closing line", () => {
  const { stdout, status } = run("play --secret CDAA", "\naaaa\nAABB\nc d a a\n");
  expect(stdout).toContain("WELCOME TO MASTERMIND!");
  expect(stdout).toContain("1,296 possible codes");
  expect(stdout).toContain(
    [
      "MASTER  *** *** *** ***  Exact  Partial",
      "GUESS",
      "  1      A   A   A   A     2       0",
      "  2      A   A   B   B     0       2",
      "  3                        0       0",
    ].join("\n"),
  );
  expect(stdout).toContain(` 10                        0       0\nGuess 3\n${QUESTION}`);
  expect(count(stdout, "MASTER   C   D   A   A ")).toBe(1);
  expect(stdout).toMatch(/Nice work! You found the master code in 3 guesses\.\n$/);
  expect(stdout).not.toContain("\x1b");
  expect(status).toBe(0);
});

test("ten wrong guesses lose, and a right tenth wins", () => {
  const nine = `\n${"AAAA\n".repeat(9)}`;
  expect(run("play --secret CDAA", `${nine}AAAA\n`).stdout).toContain(
    "Out of guesses. The master code was CDAA.",
  );
  expect(run("play --secret CDAA", `${nine}CDAA\n`).stdout).toContain("in 10 guesses.");
});

test("bad input and help cost no turn, and undo gives one back", () => {
  const { stdout } = run("play --secret CDAA", "\nundo\naaax\n\nhelp\naaaa\nUndo\ncdaa");
  expect(stdout).toContain("ERROR: Bad input, try again.\nX is not one of A, B, C, D, E, F.\n");
  expect(count(stdout, "ERROR")).toBe(2);
  expect(stdout).toContain("in 1 guess.");
});

test("unique, chosen from the menu, has its own prompt", () => {
  const { stdout } = run("", "\n7\n2\n\n1123\nquit\n");
  expect(count(stdout, "Rules -> ")).toBe(2);
  expect(stdout).toContain(
    "Enter the code using (1,2,3,4,5,6). For example, 1234 from left-to-right -> ",
  );
  expect(stdout).toContain("--repeats guesses");
});

test("a word that it does not know points to help, and a move before the start is not dropped in silence", () => {
  expect(run("play", "aabb\nstop\n").stdout).toMatch(
    /not taken as a move[\s\S]*“stop” is no word here.* Type help/,
  );
});

test("the keys board, with CRLF input", () => {
  const { stdout } = run("play --rules unique --secret 3451", "\r\n1234\r\n3521\r\n5316\r\n");
  expect(stdout).toContain("\n1. 1234 www.\n2. 3521 wbb.\n3. 5316 www.\nGuess 4\n");
});

test("with no limit, a table has the played rows and the next", () => {
  const { stdout } = run("play --secret CDAA --max-guesses none", "\naaaa\n");
  expect(stdout).toContain("  2                        0       0\nGuess 2");
});

test("a valid code wins over a word", () => {
  expect(run("play --symbols QUITAB --secret quit", "\nquit\n").stdout).toContain("in 1 guess.");
});

test.each(["", "\n", "\naaaa\n", "\nquit\ncdaa\n"])(
  "input %j leaves with status 0 and no secret",
  (input) => {
    const { stdout, stderr, status } = run("play --secret CDAA", input);
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    expect(stdout).not.toMatch(/C\s*D\s*A\s*A/);
  },
);

test("it ends after a win though its input stays open", async () => {
  const game = start("play --seed 4 --rules bulls");
  await game.next();
  await game.type("");
  expect(await game.type("6391")).toContain("in 1 guess.");
  expect((await game.ended).status).toBe(0);
});
