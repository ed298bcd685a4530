// Knuth's notation, in which strategies are published. docs/formats.md describes it.
//   FILE = COUNT PLAY { NAME "=" PLAY }
//   PLAY = "(" GUESS [ "x" | "*" | ":" SLOT { ( "," | ";" ) SLOT } ] ")"
//   SLOT = COUNT [ NAME | PLAY ]
// It leaves out what is obvious, so it takes the rules and the codes that fit to make a tree of it.
import { score } from "../rules/answer.js";
import { PegArray } from "../rules/pegs.js";
import type { Rules } from "../rules/rules.js";
import type { StrategyNode } from "../rules/strategy.js";
import { answerKey } from "../rules/strategy.js";
import { MOST_DEPTH, Scanner } from "./scanner.js";

/** The tenth colour is 0. */
const DIGITS = "1234567890";
const COUNT = /\d+/y;
const GUESS = /\d+/y;
/** Some programs count on from Z through the characters that follow it. */
const NAME = /[A-Za-z]+'*|[[-`]/y;

interface Slot {
  readonly at: number;
  readonly count: number;
  /** Absent if the codes are guessed in turn. */
  readonly play?: Play | string;
}

interface Play {
  readonly at: number;
  readonly guess: string;
  /** The slots of each number of exact pegs; or, where they are left out, the largest part. */
  readonly parts: readonly (readonly Slot[])[] | 1 | 2;
}

class KnuthReader extends Scanner {
  readonly named = new Map<string, Play>();
  private readonly used: { name: string; at: number }[] = [];

  readAll(): Slot {
    const root = this.readSlot(1);
    while (this.peek() !== undefined) {
      const name = this.read(NAME, "a letter to define, or the end of the file");
      if (this.named.has(name)) this.fail({ code: "letter-twice", name });
      this.require("=");
      this.named.set(name, this.readPlay(1));
    }
    const lost = this.used.find(({ name }) => !this.named.has(name));
    return lost ? this.fail({ code: "undefined-letter", name: lost.name }, lost.at) : root;
  }

  private readSlot(depth: number): Slot {
    const digits = this.read(COUNT, "a number of codes");
    const slot = { at: this.at - digits.length, count: Number(digits) };
    if (this.peek() === "(") return { ...slot, play: this.readPlay(depth) };
    const name = this.match(NAME);
    if (name) this.used.push({ name, at: slot.at });
    return { ...slot, play: name };
  }

  private readPlay(depth: number): Play {
    if (depth > MOST_DEPTH) this.fail({ code: "too-deep", limit: MOST_DEPTH });
    this.require("(");
    const head = { at: this.at, guess: this.read(GUESS, "a guess in digits") };
    const groups: Slot[][] = [];
    for (let mark = ":"; this.skip(mark); mark = ";") {
      const slots = [this.readSlot(depth + 1)];
      while (this.skip(",")) slots.push(this.readSlot(depth + 1));
      groups.push(slots);
    }
    const parts = groups.length > 0 ? groups : this.match(/[xX*×]/y) ? 2 : 1;
    this.require(")");
    return { ...head, parts };
  }
}

/** The answers in the order of their slots, without the impossible one. The win is the last. */
function answersOf({ pegs }: Rules): string[][] {
  return Array.from({ length: pegs + 1 }, (_, exact) => {
    const most = exact === pegs - 1 ? 0 : pegs - exact;
    return Array.from({ length: most + 1 }, (_, at) => answerKey({ exact, partial: most - at }));
  });
}

function partsAfter(guess: PegArray, secrets: readonly PegArray[]): Map<string, PegArray[]> {
  const parts = new Map<string, PegArray[]>();
  for (const secret of secrets) {
    const key = answerKey(score(secret, guess));
    if (!parts.get(key)?.push(secret)) parts.set(key, [secret]);
  }
  return parts;
}

/** Checks the form. The function that it returns makes the tree, and checks every count. */
export function readKnuth(
  text: string,
): (rules: Rules, secrets: readonly PegArray[]) => StrategyNode {
  const reader = new KnuthReader(text);
  const root = reader.readAll();
  return (rules, all) => {
    const answers = answersOf(rules);
    const win = answerKey({ exact: rules.pegs, partial: 0 });

    function slotsOf({ at, parts }: Play): Map<string, Slot> {
      if (typeof parts === "number") return new Map();
      const groups = parts.map((slots, exact) =>
        exact === rules.pegs - 1 && slots.length === 2 && slots[0]?.count === 0
          ? slots.slice(1)
          : slots,
      );
      const [found, expected] = [groups, answers].map((lists) =>
        lists.map(({ length }) => length).join(" "),
      );
      if (found !== expected) reader.fail({ code: "wrong-slots", expected: expected ?? "" }, at);
      return new Map(groups.flat().map((slot, index) => [answers.flat()[index] ?? "", slot]));
    }

    function guessOf({ guess, at }: Play): PegArray {
      const symbols = [...guess].map((digit) => rules.symbols[DIGITS.indexOf(digit)]);
      if (symbols.includes(undefined))
        reader.fail({ code: "unknown-color", guess, colors: rules.symbols.length }, at);
      const parsed = PegArray.parse(rules, "guess", String(symbols));
      return parsed.ok ? parsed.value : reader.fail(parsed.problem, at);
    }

    function requireCount({ count, at }: Slot, found: number): void {
      if (count !== found) reader.fail({ code: "wrong-count", stated: count, found }, at);
    }

    function treeOf(slot: Slot, secrets: readonly PegArray[], depth: number): StrategyNode {
      requireCount(slot, secrets.length);
      if (depth > MOST_DEPTH) reader.fail({ code: "too-deep", limit: MOST_DEPTH }, slot.at);
      const play = typeof slot.play === "string" ? reader.named.get(slot.play) : slot.play;
      if (!play && slot.count > 2) reader.fail({ code: "no-play", count: slot.count }, slot.at);
      const guess = play ? guessOf(play) : (secrets[0] as PegArray);
      const parts = partsAfter(guess, secrets);
      const slots = play ? slotsOf(play) : new Map<string, Slot>();
      for (const [key, slot] of slots) requireCount(slot, parts.get(key)?.length ?? 0);
      const next: Record<string, StrategyNode> = {};
      for (const [key, part] of parts) {
        if (key === win) continue;
        const most = typeof play?.parts === "number" ? play.parts : part.length;
        const obvious = { at: slot.at, count: Math.min(most, part.length) };
        next[key] = treeOf(slots.get(key) ?? obvious, part, depth + 1);
      }
      return { guess: String(guess), next };
    }
    return treeOf(root, all, 1);
  };
}

/** A to Z, then AA and so on. */
function letterOf(index: number): string {
  return (
    (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) +
    String.fromCharCode(65 + (index % 26))
  );
}

/** The first guess's larger parts get letters. What is left out is read back with the same totals. */
export function makeKnuth(rules: Rules, tree: StrategyNode, all: readonly PegArray[]): string {
  const definitions: string[] = [];
  const isObvious = ({ guess }: StrategyNode, part: readonly PegArray[]): boolean =>
    part.length <= 2 && part.some((secret) => String(secret) === guess);

  function playOf(
    { guess: text, next = {} }: StrategyNode,
    secrets: readonly PegArray[],
    isRoot = false,
  ): string {
    const guess = PegArray.of(
      rules,
      [...text].map((symbol) => rules.symbols.indexOf(symbol)),
    );
    const digits = guess.pegs.map(({ color }) => DIGITS[color]).join("");
    const parts = partsAfter(guess, secrets);
    const open = [...parts].filter(([key, part]) => next[key] && !isObvious(next[key], part));
    if (open.length === 0) return `(${digits}${parts.size < secrets.length ? "x" : ""})`;
    const slotOf = (key: string): string => {
      const [node, part = []] = [next[key], parts.get(key)];
      if (!node || isObvious(node, part)) return String(part.length);
      const play = playOf(node, part);
      if (!isRoot || play.length < 20) return part.length + play;
      definitions.push(`${letterOf(definitions.length)} = ${play}`);
      return part.length + letterOf(definitions.length - 1);
    };
    return `(${digits}: ${answersOf(rules)
      .map((keys) => keys.map(slotOf).join(","))
      .join("; ")})`;
  }
  return [all.length + playOf(tree, all, true), ...definitions].join("\n\n");
}
