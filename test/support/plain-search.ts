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

/** The guesses by number. `split` gives the parts of a set of such numbers, but not the winning one. */
function numbered(rules) {
  const guesses = everyCode(rules, "guess");
  const numbers = new Map(guesses.map((guess, at) => [String(guess), at]));
  const rows = [];

  function split(set, guess) {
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

  const setOf = (codes) => codes.map((code) => numbers.get(String(code)));
  return { all: [...numbers.values()], setOf, split };
}

/** `least(secrets, left)` is the least total, and `after` the same with the first guess given. */
export function plainSearch(rules) {
  const { all, setOf, split } = numbered(rules);
  const known = new Map();
  const sum = (set, parts, left) =>
    parts.reduce((total, part) => total + least(part, left - 1), set.length);

  function least(set, left) {
    if (left === 0) return Infinity;
    const key = left + String.fromCharCode(0, ...set);
    if (!known.has(key)) {
      const totals = all
        .map((guess) => split(set, guess))
        .filter((parts) => parts[0]?.length !== set.length)
        .map((parts) => sum(set, parts, left));
      known.set(key, Math.min(...totals));
    }
    return known.get(key);
  }

  return {
    least: (secrets, left = Infinity) => least(setOf(secrets), left),
    after(secrets, guess) {
      const [first, ...set] = setOf([guess, ...secrets]);
      return sum(set, split(set, first), Infinity);
    },
  };
}

/**
 * The same on numbered guesses, fast enough for sets of 70 codes. It knows only that n codes
 * cost 2n - 1 at least. With `isConsistent` it guesses only the set's own codes.
 */
export function tableSearch(rules, isConsistent = false) {
  const { all, setOf, split } = numbered(rules);
  const known = new Map();

  function least(set, left) {
    if (set.length <= 2) return set.length > left ? Infinity : 2 * set.length - 1;
    if (left < 2) return Infinity;
    const key = String.fromCharCode(Math.min(left, set.length), ...set);
    if (known.has(key)) return known.get(key);
    let best = Infinity;
    for (const guess of isConsistent ? set : [...set, ...all]) {
      const parts = split(set, guess);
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
  return { count: all.length, setOf, partsOf: split, least };
}

/** Whether a set of numbered guesses can be solved with the guesses left. */
export function plainFeasibility(rules, isConsistent = false) {
  const { all, setOf, split } = numbered(rules);
  const known = new Map();

  function fits(set, left) {
    if (left === 1 || set.length === 1) return set.length === 1;
    const key = String.fromCharCode(left, ...set);
    const works = (guess) =>
      split(set, guess)
        .sort((one, other) => other.length - one.length)
        .every((part) => fits(part, left - 1));
    if (!known.has(key)) known.set(key, (isConsistent ? set : all).some(works));
    return known.get(key);
  }
  return { setOf, fits };
}

/** The least total, then the least worst case, then the fewest secrets that need it. */
export function plainFewestWorst(rules) {
  const { all, setOf, split } = numbered(rules);
  const known = new Map();

  /** The least total with the guesses left, and with it the fewest secrets that need them all. */
  function best(set, left) {
    if (left === 0) return [Infinity, 0];
    const key = String.fromCharCode(left, ...set);
    if (!known.has(key)) {
      const results = all.map((guess) =>
        split(set, guess)
          .map((part) => best(part, left - 1))
          .reduce(
            ([total, late], [more, later]) => [total + more, late + later],
            [set.length, Number(left === 1)],
          ),
      );
      known.set(
        key,
        results.reduce((one, other) =>
          (one[0] - other[0] || one[1] - other[1]) > 0 ? other : one,
        ),
      );
    }
    return known.get(key);
  }

  const secrets = setOf(everyCode(rules));
  const total = tableSearch(rules).least(secrets, 99);
  let worst = 1;
  while (best(secrets, worst)[0] > total) worst++;
  return { total, worst, late: best(secrets, worst)[1] };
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
