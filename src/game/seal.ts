// Obscures the codes in a link, so that they cannot be read at a glance. It is not encryption:
// anyone who knows the format can undo it.
import { PegArray } from "../rules/pegs.js";
import { seededRandom } from "../rules/random.js";
import type { Role, Rules } from "../rules/rules.js";

const BASE = 36;
const SALT_DIGITS = 3;
export const SALTS: number = BASE ** SALT_DIGITS;

/**
 * The format is an x, the salt, and a digit for each peg: its colour plus a random number seeded by
 * the salt.
 */
export function seal(codes: readonly PegArray[], salt: number): string {
  const random = seededRandom(salt % SALTS);
  const digits = codes.flatMap(({ pegs }) =>
    pegs.map(({ color }) => ((color + random(BASE)) % BASE).toString(BASE)),
  );
  return `x${(salt % SALTS).toString(BASE).padStart(SALT_DIGITS, "0")}${digits.join("")}`;
}

export function unseal(rules: Rules, role: Role, text: string): PegArray[] | undefined {
  const [, salt, digits] = /^x([\da-z]{3})([\da-z]{1,16000})$/.exec(text) ?? [];
  if (!salt || !digits) return undefined;
  const random = seededRandom(Number.parseInt(salt, BASE));
  const symbols = digits.replace(
    /./g,
    (digit) => rules.symbols[(Number.parseInt(digit, BASE) + BASE - random(BASE)) % BASE] ?? "?",
  );
  const texts = symbols.match(new RegExp(`.{1,${rules.pegs}}`, "g")) ?? [];
  const codes = texts.map((code) => PegArray.parse(rules, role, code));
  return codes.every((code) => code.ok) ? codes.map(({ value }) => value) : undefined;
}
