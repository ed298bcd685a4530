// Two sets of codes that differ only in the names of colours and positions cost the same.
import type { Rules } from "../../rules/rules.js";
import type { Code } from "./code.js";
import { readColors } from "./parts.js";

/** For each colour and position, how many of the codes have that colour there. */
function countsOf({ pegs, symbols }: Rules, codes: Float64Array): number[][] {
  const counts = Array.from(symbols, () => new Array<number>(pegs).fill(0));
  const colors = new Uint8Array(pegs);
  for (const code of codes) {
    for (const [peg, color] of readColors(code, colors).entries()) counts[color]![peg]!++;
  }
  return counts;
}

/** Every way to give 0, 1, … different images, each of which `suits` after those before it. */
function* permutations(
  length: number,
  suits: (from: number, to: number) => boolean,
  images: readonly number[] = [],
): Generator<readonly number[]> {
  if (images.length === length) yield images;
  for (let image = 0; image < length; image++) {
    if (images.includes(image) || !suits(images.length, image)) continue;
    yield* permutations(length, suits, [...images, image]);
  }
}

/** A renaming that takes the codes `from` to the codes `to`, which are as many, if there is one. */
export function renamingOf(
  rules: Rules,
  from: Float64Array,
  to: Float64Array,
): ((code: Code) => Code) | undefined {
  const [ours, theirs] = [countsOf(rules, from), countsOf(rules, to)];
  const profile = (counts: number[][], peg: number): string =>
    String(counts.map((byPeg) => byPeg[peg]).sort());
  const targets = new Set(to);
  const colors = new Uint8Array(rules.pegs);
  const mayMove = (peg: number, image: number): boolean =>
    profile(ours, peg) === profile(theirs, image);

  for (const places of permutations(rules.pegs, mayMove)) {
    // Colours that no code holds are all alike, so one order of them is enough.
    const absent = (counts: number[][], color: number): number =>
      counts.slice(0, color).filter((byPeg) => !byPeg.some(Boolean)).length;
    const mayPaint = (color: number, image: number): boolean =>
      ours[color]!.every((count, peg) => count === theirs[image]![places[peg]!]) &&
      (ours[color]!.some(Boolean) || absent(ours, color) === absent(theirs, image));
    for (const paints of permutations(ours.length, mayPaint)) {
      const rename = (code: Code): Code =>
        readColors(code, colors).reduce(
          (sum, color, peg) => sum + paints[color]! * 16 ** places[peg]!,
          0,
        );
      if (from.every((code) => targets.has(rename(code)))) return rename;
    }
  }
  return undefined;
}
