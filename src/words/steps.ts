// A step of reasoning as sentences. Its conclusion comes first, as a small screen may cut the rest.
import type { Step } from "../coach/reasoning/explain.js";
import type { Clue, Move, StepKind } from "../coach/reasoning/moves.js";
import { copiesIn, keysOf } from "../coach/reasoning/moves.js";
import type { Claim, Clash, Notes } from "../coach/reasoning/notes.js";
import { emptyNotes, isPlace, placesOf, settledAt } from "../coach/reasoning/notes.js";
import type { Rules } from "../rules/rules.js";
import {
  amount,
  claimsInWords,
  NUMBERS,
  nameOf,
  numbered,
  pegOf,
  pegsIn,
  positions,
} from "./claims.js";
import { capitalized, listed } from "./text.js";

export interface WordedStep {
  readonly kind: StepKind;
  readonly rows: readonly number[];
  readonly text: string;
}

/** A direct step, one that makes no supposition, with what is needed to put it in words. */
interface StepContext extends Step {
  readonly rules: Rules;
  readonly move: Move;
  /** The name of an exact key, such as "black key". */
  readonly black: string;
}

const sum = (counts: readonly number[]): number => counts.reduce((all, count) => all + count, 0);
const rowsOf = (clues: readonly Clue[]): string =>
  numbered(
    "row",
    clues.map(({ number }) => number),
  );
const them = (count: number): string => (count === 1 ? "it" : "them");

/** Pegs by their number of each colour, where `shown` of that colour have been counted before. */
function pegsBeyond(rules: Rules, counts: readonly number[], shown: readonly number[]): string {
  const pegs = counts.flatMap((count, color) => {
    const name = nameOf(rules, color);
    if (count <= 0) return [];
    return shown[color]
      ? amount(count, `more ${name}`)
      : count > 1
        ? amount(count, name)
        : pegOf(rules, color);
  });
  return listed(pegs);
}

/**
 * Explains how a known `total` limits the counts of the colours. Each colour contributes between
 * `low` and `high` to it, and `verb` says how: it earns keys, or fills pegs.
 */
function whyCounts(
  context: StepContext,
  total: number,
  low: number[],
  high: number[],
  verb: string,
  things: (counts: number[]) => string,
): string {
  const { before, claims } = context;
  const counts = claims.flatMap((claim) => (isPlace(claim) ? [] : claim));
  const raised = counts
    .filter(({ color, least }) => least > before.least[color]!)
    .map(({ color }) => color);
  const capped = counts
    .filter(({ color, most }) => most < before.most[color]!)
    .map(({ color }) => color);
  const reasons: string[] = [];
  const others = high.map((count, color) => (raised.includes(color) ? 0 : count));
  if (raised.length > 0 && sum(high) === total)
    reasons.push(`only ${things(high)} can ${verb} ${them(total)}`);
  else if (raised.length > 1)
    reasons.push(
      `the colours that are left, ${things(high)}, have only ${amount(sum(high) - total, "peg")} to spare`,
    );
  else if (raised.length > 0) {
    const alone = high.map((count, color) => (raised.includes(color) ? Math.min(1, count) : 0));
    reasons.push(
      sum(others)
        ? `without ${pegOf(context.rules, raised[0]!)}, what we know leaves only ${amount(sum(others), "peg")} to ${verb} them: ${things(others)}`
        : `only ${things(alone)} can ${verb} ${them(total)}`,
    );
  }
  if (
    capped.some((color) => sum(low) > low[color]!) ||
    (capped.length > 0 && sum(low) === total && total > 0)
  ) {
    reasons.push(
      `${things(low)} already ${verb}${sum(low) === 1 ? "s" : ""} ${sum(low) === total ? them(total) : `${NUMBERS[sum(low)]} of them`}`,
    );
  }
  return reasons.length > 0 ? `, and ${reasons.join(". Also, ")}` : "";
}

function ofKeys(context: StepContext, clue: Clue): string {
  const { rules, before } = context;
  const keys = keysOf(clue);
  if (keys === 0) return `Row ${clue.number} has no keys.`;
  const earned = (counts: readonly number[]): number[] =>
    copiesIn(rules, clue).map((copies, color) => Math.min(copies, counts[color]!));
  const why = whyCounts(
    context,
    keys,
    earned(before.least),
    earned(before.most),
    "earn",
    (counts) => pegsIn(rules, counts),
  );
  const twice = why ? "" : ", and each peg that it shares with the code would earn one";
  return `Row ${clue.number} has ${why ? "" : "only "}${amount(keys, "key")}${why}${twice}.`;
}

function ofRest(context: StepContext): string {
  const { rules, before, move } = context;
  const { clues } = move;
  const keys = sum(clues.map(keysOf));
  const rest = rules.pegs - keys;
  const shown = before.least.map((_, color) =>
    sum(clues.map((clue) => copiesIn(rules, clue)[color]!)),
  );
  const beyond = (counts: readonly number[]): number[] =>
    counts.map((count, color) => Math.max(0, count - shown[color]!));
  const things = (counts: number[]): string => pegsBeyond(rules, counts, shown);
  const why = whyCounts(context, rest, beyond(before.least), beyond(before.most), "fill", things);
  if (clues.length === 0) return `The code has ${amount(rest, "peg")}${why}.`;
  const has = clues.length > 1 ? `share no colour, and together have` : "has";
  const its = clues.length > 1 ? "their" : "its";
  const start = `${capitalized(rowsOf(clues))} ${has} ${amount(keys, "key")}`;
  if (rest === 0) return `${start}, so every peg of the code is among ${its} pegs.`;
  const missing = `${amount(rest, "peg")} of the code ${rest > 1 ? "are" : "is"} missing from ${them(clues.length)}`;
  const gaps = why
    .replace(/^, and /, "")
    .replace(/fill(s?) (them|it)\b/g, `fill$1 ${rest > 1 ? "those gaps" : "that gap"}`)
    .replace(/of them/g, "of those gaps");
  return `${start}, so exactly ${missing}. ${capitalized(gaps) || `A colour that ${clues.length > 1 ? "they lack" : "it lacks"} can fill ${amount(rest, "position")} at most, and one that ${clues.length > 1 ? "they have" : "it has"} only that many more`}.`;
}

function ofBlacks(context: StepContext, { number, guess, answer: { exact } }: Clue): string {
  const { rules, before, claims, black } = context;
  if (exact === 0) return `Row ${number} has no ${black}, so none of its pegs is in its place.`;
  const pegsWhere = (test: (color: number, position: number) => boolean): string =>
    listed(
      guess.pegs.flatMap(({ color }, at) =>
        test(color, at) ? `the ${nameOf(rules, color)} in position ${at + 1}` : [],
      ),
    );
  const start = `Row ${number} has ${amount(exact, black)}`;
  if (claims.some((claim) => isPlace(claim) && claim.is)) {
    const able = pegsWhere((color, at) => placesOf(before, color).includes(at));
    return `${start}, and of its pegs only ${able} can still be in the right place.`;
  }
  return `${start}, and ${pegsWhere((color, at) => settledAt(before, at) === color)} already earn${exact === 1 ? "s" : ""} ${them(exact)}.`;
}

/** "and one key more", "and as many black keys" */
function differenceOf(difference: number, key: string): string {
  return difference === 0
    ? `as many ${key}s`
    : `${amount(Math.abs(difference), key)} ${difference > 0 ? "more" : "fewer"}`;
}

function recalling({ rules }: StepContext, known: readonly Claim[]): string {
  return known.length > 0 ? ` We know that ${claimsInWords(rules, emptyNotes(rules), known)}.` : "";
}

function ofKeysApart(context: StepContext, one: Clue, other: Clue): string {
  const { rules, before } = context;
  const [old, now] = [copiesIn(rules, one), copiesIn(rules, other)];
  const only = (a: number[], b: number[]): string =>
    pegsBeyond(
      rules,
      a.map((copies, color) => copies - b[color]!),
      b,
    );
  // What is known of a colour matters if it decides one of the pegs in which the rows differ.
  const known = old.flatMap((copies, color) => {
    const [fewer, more] = [Math.min(copies, now[color]!), Math.max(copies, now[color]!)];
    const [least, most] = [before.least[color]!, before.most[color]!];
    return fewer < more && (least > fewer || most < more)
      ? { color, least: least > fewer ? least : 0, most: most < more ? most : rules.pegs }
      : [];
  });
  const keys = differenceOf(keysOf(other) - keysOf(one), "key");
  return `Row ${other.number} has the colours of row ${one.number}, but with ${only(now, old)} instead of ${only(old, now).replace(/ more (\S+?)s?(?=,| |$)/g, " of the $1s")}, and it has ${keys}. Only those pegs can make a difference to the keys.${recalling(context, known)}`;
}

function ofBlacksApart(context: StepContext, one: Clue, other: Clue): string {
  const { before } = context;
  const places = [...before.open.keys()].filter(
    (at) => !one.guess.getPeg(at).equals(other.guess.getPeg(at)),
  );
  const known = places.flatMap((position): Claim[] => {
    const colors = [one, other].map(({ guess }) => guess.getPeg(position).color);
    const settled = settledAt(before, position);
    if (settled !== undefined) return [{ color: settled, position, is: true }];
    return colors
      .filter((color) => !placesOf(before, color).includes(position))
      .map((color) => ({ color, position, is: false }));
  });
  const keys = differenceOf(other.answer.exact - one.answer.exact, context.black);
  const start =
    places.length < before.open.length
      ? `differs from row ${one.number} only in ${positions(places)}, and it has ${keys}`
      : `has ${keys} ${keys.startsWith("as") ? "as" : "than"} row ${one.number}`;
  const difference = other.answer.exact - one.answer.exact;
  const [more, fewer] = (difference < 0 ? [one, other] : [other, one]).map(
    ({ number }) => `row ${number}`,
  );
  const why =
    places.length === 1
      ? ""
      : difference === 0
        ? " In those positions, each right peg of one row must be matched by a right peg of the other."
        : ` In the positions where they differ, ${more} needs ${amount(Math.abs(difference), "right peg")} to get ahead, and one more for each right peg of ${fewer}.`;
  return `Row ${other.number} ${start}.${recalling(context, known)}${why}`;
}

function ofPlaces(context: StepContext, color: number): string {
  const { rules, before, claims } = context;
  const [name, places, [claim]] = [nameOf(rules, color), placesOf(before, color), claims];
  if (places.length === 0) return `No position is left for ${name}.`;
  const left = `only ${positions(places)} ${places.length > 1 ? "are" : "is"} left for`;
  if (!claim || !isPlace(claim)) return `${capitalized(left)} ${name}.`;
  if (claim.is)
    return `The code has at least ${amount(places.length, name)}, and ${left} ${them(places.length)}.`;
  const settled = places.filter((position) => settledAt(before, position) === color);
  return `The code has only ${amount(settled.length, name)}, in ${positions(settled)}.`;
}

function ofCrowding({ rules, before, claims }: StepContext, color: number): string {
  const caps = claims.flatMap((claim) =>
    !isPlace(claim) && claim.color === color ? claim.most : [],
  );
  const [most, name] = [Math.min(before.most[color]!, ...caps), nameOf(rules, color)];
  if (most === 0) return "But then no colour is left for one of the positions.";
  return `But then ${amount(most + 1, "position")} or more would have only ${name} left, and the code has at most ${amount(most, name)}.`;
}

/** Explains the contradiction that ends a supposition. */
function ofClash(context: StepContext, clash: Clash): string {
  const { rules, move, before } = context;
  if ("at" in clash) {
    return clash.clash === "position"
      ? `But then no colour is left for position ${clash.at + 1}.`
      : ofCrowding(context, clash.at);
  }
  const { topic, clues, color = 0 } = move;
  const [one, other] = clues;
  const isOver = clash.clash === "over";
  if (topic === "places") {
    const places = placesOf(before, color);
    return `But the code has at least ${amount(before.least[color]!, nameOf(rules, color))}, and ${places.length > 0 ? `only ${positions(places)} would be` : "no position would be"} left for that colour.`;
  }
  if (!one)
    return `But then the code would have ${isOver ? "more" : "fewer"} than ${amount(rules.pegs, "peg")}.`;
  const key = topic === "blacks" ? context.black : "key";
  const countOf = (clue: Clue): number => (topic === "blacks" ? clue.answer.exact : keysOf(clue));
  if (other && topic !== "rest") {
    return `But row ${other.number} has ${differenceOf(countOf(other) - countOf(one), key)} ${countOf(other) === countOf(one) ? "as" : "than"} row ${one.number}, and the pegs in which they differ could not give that.`;
  }
  const isMore = isOver === (topic !== "rest");
  const together = other ? " together" : "";
  return `But ${rowsOf(clues)} ${other ? "have" : "has"} ${amount(sum(clues.map(countOf)), key)}${together}, and ${isMore ? "would then get more" : "too few of the pegs could then earn one"}.`;
}

function ofMove(context: StepContext): string {
  const { topic, clues, color = 0 } = context.move;
  const [one, other] = clues;
  if (topic === "places") return ofPlaces(context, color);
  if (topic === "rest" || !one) return ofRest(context);
  if (other) return (topic === "keys" ? ofKeysApart : ofBlacksApart)(context, one, other);
  return (topic === "keys" ? ofKeys : ofBlacks)(context, one);
}

/** The positions that have one colour left only because the others have gone. */
function leftOver(
  rules: Rules,
  before: Notes,
  claims: readonly Claim[],
  after: Notes | Clash,
): string {
  if ("clash" in after) return "";
  const pegs = [...after.open.keys()].flatMap((position) => {
    const color = settledAt(after, position);
    const isSaid = claims.some(
      (claim) => isPlace(claim) && claim.is && claim.position === position,
    );
    return color === undefined || isSaid || settledAt(before, position) !== undefined
      ? []
      : `${pegOf(rules, color)} for position ${position + 1}`;
  });
  return pegs.length > 0 ? ` That leaves only ${listed(pegs)}.` : "";
}

/** One step within a supposition. Here the reason comes first, and then the conclusion. */
function ofLink(rules: Rules, step: Step, black: string): string {
  const { move, before, claims, after } = step;
  const sentences = [
    claims.length > 0 &&
      `${reasonFor(rules, step, black)} Then ${claimsInWords(rules, before, claims)}.${leftOver(rules, before, claims, after)}`,
    "clash" in after && !("chain" in move) && ofClash({ ...step, rules, move, black }, after),
  ];
  return sentences.filter(Boolean).join(" ").replace("We know that", "Under this supposition,");
}

function reasonFor(rules: Rules, step: Step, black: string): string {
  const { move, before, inner = [] } = step;
  if (!("chain" in move)) return ofMove({ ...step, rules, move, black });
  const supposed = [move.supposed];
  const start = `Suppose that ${claimsInWords(rules, before, supposed)}.${leftOver(rules, before, supposed, inner[0]?.before ?? before)}`;
  const chain = inner.map((link) => ofLink(rules, link, black));
  return [start, ...chain, "So that supposition was wrong."].join(" ");
}

/** `exactColor` is the colour of an exact key. */
export function stepInWords(rules: Rules, step: Step, exactColor = "black"): WordedStep {
  const { move, before, claims, after } = step;
  const reason = reasonFor(rules, step, `${exactColor} key`);
  const conclusion = `${capitalized(claimsInWords(rules, before, claims))}.${leftOver(rules, before, claims, after)}`;
  return {
    kind: move.kind,
    rows: move.clues.map(({ number }) => number),
    text: `${conclusion} Here is why: ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`,
  };
}
