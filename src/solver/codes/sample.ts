// Listed codes in the form that the search for large games works with. The seed is fixed, so a sample
// depends on the codes alone.
import { seededRandom } from "../../rules/random.js";
import type { Rules } from "../../rules/rules.js";
import type { Sample } from "../large/sampler.js";
import { SAMPLE_SIZE } from "../large/sampler.js";
import { readColors } from "./parts.js";

/** All of the codes if they are few, and else one from each of many equal stretches. */
export function sampleOfList({ pegs }: Rules, list: Float64Array): Sample {
  const random = seededRandom(1);
  const length = Math.min(list.length, SAMPLE_SIZE);
  const edge = (stretch: number): number => Math.floor((stretch * list.length) / length);
  const codes = Array.from({ length }, (_, at) =>
    readColors(list[edge(at) + random(edge(at + 1) - edge(at))]!, new Uint8Array(pegs)).reverse(),
  );
  return { codes, count: list.length, certainty: "exact" };
}
