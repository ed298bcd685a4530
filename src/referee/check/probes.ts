// The guesses with which a codemaker is tested.
import type { Row } from "../../rules/answer.js";
import { score } from "../../rules/answer.js";
import { PegArray } from "../../rules/pegs.js";
import type { Random } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import { countCodes, mayRepeat } from "../../rules/rules.js";
import type { BadGuess } from "./findings.js";

/**
 * Every other probe is any guess, each as likely, so a fault on 1% of all pairs is met in time. The
 * others repeat the colours of a code that still fits, in any pattern, which is where programs miscount.
 * None is a guess of `played`, and where few codes fit, none can win.
 */
export function drawProbe(
  rules: Rules,
  fitting: readonly PegArray[],
  played: readonly PegArray[],
  random: Random,
): PegArray {
  const barred = new Set([...played, ...(fitting.length < 50 ? fitting : [])].map(String));
  const like =
    played.length % 2 === 1 && mayRepeat(rules, "guess")
      ? fitting[random(fitting.length || 1)]
      : undefined;
  for (let tries = 0; ; tries++) {
    const any = PegArray.at(rules, "guess", random(countCodes(rules, "guess")));
    const colors =
      like &&
      tries < 20 &&
      any.pegs.map(({ color }) => (random(4) > 0 ? like.getPeg(random(rules.pegs)).color : color));
    const probe = colors ? PegArray.of(rules, colors) : any;
    if (!barred.has(String(probe)) || tries > 100) return probe;
  }
}

/** Of some probes, the one whose answers tell most of the codes apart. */
export function drawTelling(
  rules: Rules,
  fitting: readonly PegArray[],
  played: readonly PegArray[],
  random: Random,
): PegArray {
  const count = fitting.length > 1 && fitting.length < 50 ? 20 : 1;
  const probes = Array.from({ length: count }, () => drawProbe(rules, fitting, played, random));
  const partsOf = (probe: PegArray): number =>
    new Set(fitting.map((code) => JSON.stringify(score(code, probe)))).size;
  return probes.reduce((best, probe) =>
    count > 1 && partsOf(probe) > partsOf(best) ? probe : best,
  );
}

/** A guess that wins nearly, and so gets an answer that another code would hardly give. */
export function nearMiss(
  rules: Rules,
  secret: PegArray,
  rows: readonly Row[],
): PegArray | undefined {
  const colors = secret.pegs.map(({ color }) => color);
  const misses = colors.flatMap((_, at) =>
    [...rules.symbols].map((_, color) => colors.with(at, color)),
  );
  const played = [secret, ...rows.map(({ guess }) => guess)].map(String);
  return misses
    .filter((own) => mayRepeat(rules, "guess") || new Set(own).size === own.length)
    .map((own) => PegArray.of(rules, own))
    .find((miss) => !played.includes(String(miss)));
}

/** The symbols of a guess that the rules forbid, and that is as near to `guess` as can be. */
export function spoil({ symbols }: Rules, guess: PegArray, bad: BadGuess): string[] {
  const pegs = [...String(guess)];
  const foreign =
    [...(/\d/.test(symbols) ? "98X" : "XZQ")].find((symbol) => !symbols.includes(symbol)) ?? "%";
  const spare = [...symbols].find((symbol) => !pegs.includes(symbol)) ?? symbols.charAt(0);
  if (bad === "short") return pegs.slice(0, -1);
  if (bad === "long") return [...pegs, spare];
  return pegs.with(-1, bad === "foreign" ? foreign : (pegs[0] ?? ""));
}
