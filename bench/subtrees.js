// Estimates the time of a complete search of super, from complete searches of its subtrees.
// It needs the solver's insides, so `npm run subtrees` bundles it with the source.

import { PegArray } from "../src/rules/pegs.js";
import { demand } from "../src/rules/problem.js";
import { parseRules } from "../src/rules/rules.js";
import { allCodes, toCode } from "../src/solver/codes/code.js";
import { narrow, partsOf } from "../src/solver/codes/parts.js";
import { Engine } from "../src/solver/engine/engine.js";
import { cacheOf, createWorkspace } from "../src/solver/engine/workspace.js";

const MOST_CODES = Number(process.argv[2] ?? 1000);

const rules = demand(parseRules({ rules: "super" }));
const guesses = allCodes(rules, "guess");
const needs = { guesses: guesses.length, isSearch: true, cacheBytes: 2 ** 28, regions: 1 };
const engine = new Engine(rules, createWorkspace(needs)).load(guesses);

function partsAfter(opening) {
  const guess = demand(PegArray.parse(rules, "guess", opening));
  return partsOf(rules, guesses, toCode(guess)).map(({ answer }) => ({
    name: `${opening} ${answer.exact},${answer.partial}`,
    codes: narrow(rules, guesses, { guess, answer }),
  }));
}

function coreSeconds(codes) {
  cacheOf(engine.workspace).fill(0);
  const start = process.cpuUsage();
  engine.pose({ method: { kind: "search" }, codes, guessesLeft: null }).total();
  return process.cpuUsage(start).user / 1e6;
}

/** The least-squares line through the logarithms. */
function fitPowerLaw(points) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const [xs, ys] = [0, 1].map((at) => points.map((point) => Math.log(point[at])));
  const spread = (us, vs) => mean(us.map((u, at) => (u - mean(us)) * (vs[at] - mean(vs))));
  const power = spread(xs, ys) / spread(xs, xs);
  return { power, predict: (size) => Math.exp(mean(ys) + power * (Math.log(size) - mean(xs))) };
}

/** The three best under a beam. A poor opening is refuted far sooner than it is solved. */
const OPENINGS = ["AABBC", "AABCD", "ABCDE"];
const points = [];
for (const { name, codes } of OPENINGS.flatMap(partsAfter)) {
  // With no key, the set is a whole smaller game, whose symmetry makes it far easier than its size.
  if (name.endsWith(" 0,0") || codes.length < 200 || codes.length > MOST_CODES) continue;
  points.push([codes.length, coreSeconds(codes)]);
  console.log(`${name}: ${codes.length} codes, ${points.at(-1)[1].toFixed(2)} s`);
}
const { power, predict } = fitPowerLaw(points);
console.log(`The time grows as codes^${power.toFixed(2)}.`);
for (const opening of OPENINGS) {
  const sizes = partsAfter(opening).map(({ codes }) => codes.length);
  const hours = sizes.reduce((sum, size) => sum + predict(size), 0) / 3600;
  console.log(`${opening}: largest part ${Math.max(...sizes)}, ${Math.round(hours)} core-hours`);
}
