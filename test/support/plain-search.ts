// Strategies by their definitions, with no bound and no symmetry, to hold the solver against.
import { score } from "../../src/rules/answer.js";
import { everyCode } from "./rules.js";

/** The parts that a guess leaves, the winning one included. */
export function partsOf(secrets, guess) {
  const parts = new Map();
  for (const secret of secrets) {
    const { exact, partial } = score(secret, guess);
    const key = `${exact},${partial}`;
    if (!parts.get(key)?.push(secret)) parts.set(key, [secret]);
  }
  return parts;
}

/** `least(secrets, left)` is the least total, and `after` the same with the first guess given. */
export function plainSearch(rules) {
  const guesses = everyCode(rules, "guess");
  const known = new Map();
  const win = `${rules.pegs},0`;

  function sum(secrets, parts, left) {
    let total = secrets.length;
    for (const [key, part] of parts) if (key !== win) total += least(part, left - 1);
    return total;
  }

  function least(secrets, left = Number.POSITIVE_INFINITY) {
    if (left === 0) return Number.POSITIVE_INFINITY;
    const key = `${left} ${secrets}`;
    if (!known.has(key)) {
      const totals = guesses
        .map((guess) => partsOf(secrets, guess))
        .filter((parts) => parts.size > 1 || parts.has(win))
        .map((parts) => sum(secrets, parts, left));
      known.set(key, Math.min(...totals));
    }
    return known.get(key);
  }

  const after = (secrets, guess) => sum(secrets, partsOf(secrets, guess), Number.POSITIVE_INFINITY);
  return { least, after };
}

/**
 * The same on numbered guesses, fast enough for sets of 70 codes. It knows only that n codes
 * cost 2n - 1 at least. With `isConsistent` it guesses only the set's own codes.
 */
export function tableSearch(rules, isConsistent = false) {
  const guesses = everyCode(rules, "guess");
  const numbers = new Map(guesses.map((guess, at) => [String(guess), at]));
  const all = guesses.map((_, at) => at);
  const rows = [];
  const known = new Map();

  function partsOf(set, guess) {
    const parts = [];
    for (const secret of set) {
      rows[secret] ??= guesses.map((other) => {
        const { exact, partial } = score(guesses[secret], other);
        return exact * (rules.pegs + 1) + partial;
      });
      const key = rows[secret][guess];
      if (secret !== guess && !parts[key]?.push(secret)) parts[key] = [secret];
    }
    return parts.filter(Boolean);
  }

  function least(set, left) {
    if (set.length <= 2) return set.length > left ? Infinity : 2 * set.length - 1;
    if (left < 2) return Infinity;
    const key = String.fromCharCode(Math.min(left, set.length), ...set);
    if (known.has(key)) return known.get(key);
    let best = Infinity;
    for (const guess of isConsistent ? set : [...set, ...all]) {
      const parts = partsOf(set, guess);
      if (parts[0].length === set.length) continue;
      let total = parts.reduce((sum, part) => sum + 2 * part.length - 1, set.length);
      for (const part of parts)
        if (total < best) total += least(part, left - 1) - (2 * part.length - 1);
      best = Math.min(best, total);
      if (best === 2 * set.length - 1) break;
    }
    known.set(key, best);
    return best;
  }
  const setOf = (secrets) => secrets.map((secret) => numbers.get(String(secret)));
  return { count: guesses.length, setOf, partsOf, least };
}

const WEIGHTS = {
  knuth: (sizes) => Math.max(...sizes),
  "most-parts": (sizes) => -sizes.length,
  "expected-size": (sizes) => sizes.reduce((sum, size) => sum + size * size, 0),
  // The product of m^m, exactly: the entropy falls as it grows.
  entropy: (sizes) => sizes.reduce((product, size) => product * BigInt(size) ** BigInt(size), 1n),
};

export function plainHeuristic(rules, name, secrets) {
  let best: { guess: unknown; weight: number | bigint; canWin: boolean } | undefined;
  for (const guess of everyCode(rules, "guess")) {
    const parts = partsOf(secrets, guess);
    const weight = WEIGHTS[name]([...parts.values()].map((part) => part.length));
    const canWin = parts.has(`${rules.pegs},0`);
    if (!best || weight < best.weight || (weight === best.weight && canWin && !best.canWin)) {
      best = { guess, weight, canWin };
    }
  }
  return best.guess;
}
