// The release f13c396 has no `solve --from`. race.js bundles this with that release's source in its place.
import { readFileSync } from "node:fs";
import { parseGameText } from "./src/game/game-text.js";
import { parseRules } from "./src/rules/rules.js";
import { allCodes } from "./src/solver/code.js";
import { Engine } from "./src/solver/engine.js";
import { fittingCodes } from "./src/solver/fitting.js";
import { createWorkspace } from "./src/solver/workspace.js";

const rules = parseRules({ rules: "super" }).value;
const codes = fittingCodes(
  rules,
  parseGameText(rules, readFileSync(process.argv[2], "utf8")).value,
);
const guesses = allCodes(rules, "guess");
const needs = { guesses: guesses.length, isSearch: true, cacheBytes: 2 ** 27, regions: 1 };
const engine = new Engine(rules, createWorkspace(rules, needs)).load(guesses);
const total = engine.pose({ method: { kind: "search" }, codes, left: null }).total();
console.log(JSON.stringify({ total }));
