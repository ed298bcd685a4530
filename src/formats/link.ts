// The part of a link after #, which no server sees. docs/web.md describes the format.
import type { Codemaker, Origin } from "../game/codemaker.js";
import { secretName } from "../game/codemaker.js";
import { checkSize, MAX_SEED } from "../rules/limits.js";
import type { Parsed } from "../rules/problem.js";
import { accept, refuse } from "../rules/problem.js";
import type { Repeats, Rules } from "../rules/rules.js";
import { checkRange, parseRules } from "../rules/rules.js";

const VERSION = "1";
const FIELDS = ["v", "pegs", "symbols", "repeats", "guesses", "code"] as const;

export interface Invitation {
  readonly rules: Rules;
  readonly origin: Origin;
}

export function makeLink(rules: Rules, codemaker: Codemaker | Origin): string {
  // The version goes last, so that a link that was cut short is never taken for another game.
  return new URLSearchParams({
    pegs: String(rules.pegs),
    symbols: rules.symbols,
    repeats: rules.repeats,
    guesses: String(rules.maxGuesses ?? "none"),
    code: secretName(codemaker) ?? "evil",
    v: VERSION,
  }).toString();
}

export function wholeNumberOf(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

function parseOrigin(code: string): Parsed<Origin> {
  if (code === "evil") return accept({ kind: "evil" });
  const seed = wholeNumberOf(code);
  if (!checkRange("seed", seed, 0, MAX_SEED)) return accept({ kind: "random", seed });
  if (new Date(code).toJSON()?.slice(0, 10) === code) return accept({ kind: "daily", day: code });
  return refuse({ code: "bad-link-code", text: code });
}

export function parseLink(fragment: string): Parsed<Invitation> {
  const fields = new URLSearchParams(fragment);
  const field = (name: (typeof FIELDS)[number]): string => fields.get(name) ?? "";
  if (field("v") && field("v") !== VERSION) {
    return refuse({ code: "unknown-version", version: field("v"), latest: Number(VERSION) });
  }
  if (!FIELDS.every(field)) return refuse({ code: "cut-link" });
  const rules = parseRules({
    pegs: wholeNumberOf(field("pegs")),
    symbols: field("symbols"),
    repeats: field("repeats") as Repeats,
    maxGuesses: field("guesses") === "none" ? null : wholeNumberOf(field("guesses")),
  });
  if (!rules.ok) return rules;
  const origin = parseOrigin(field("code"));
  if (!origin.ok) return origin;
  const tooLarge = origin.value.kind === "evil" && checkSize(rules.value, "evil");
  return tooLarge || accept({ rules: rules.value, origin: origin.value });
}
