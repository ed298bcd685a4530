import { accept } from "../../rules/problem.js";
import type { PresetName } from "../../rules/rules.js";
import { PRESET_NAMES } from "../../rules/rules.js";
import { normalize } from "../../rules/text.js";
import type { Prompt, Reply } from "../dialogue/prompt.js";
import type { RulesFlags } from "../flags.js";
import { say } from "../system/output.js";

const GAMES = {
  play: async () => (await import("./play.js")).play,
  crack: async () => (await import("./crack.js")).crack,
};

const DESCRIPTIONS: Record<keyof typeof GAMES | PresetName, string> = {
  play: "I make the code, and you break it",
  crack: "You make the code, and I break it",
  classic: "4 pegs from A-F, repeats allowed, 10 guesses",
  unique: "4 pegs from 1-6, no repeats",
  super: "5 pegs from A-H, repeats allowed, 12 guesses",
  bulls: "4 pegs from 0-9, no repeats (Bulls and Cows)",
};

/** A number or a name from the list. An empty line is the first; `quit` is none. */
function parseChoice<Name extends string>(
  names: readonly Name[],
  line: string,
): Reply<Name | undefined> {
  const text = normalize(line) || "1";
  if (text === "QUIT") return accept(undefined);
  const name = names.find((name, i) => [normalize(name), `${i + 1}`, `${i + 1}.`].includes(text));
  return name ? accept(name) : `Type a number from 1 to ${names.length}, or quit.`;
}

function choose<Name extends keyof typeof DESCRIPTIONS>(
  prompt: Prompt,
  question: string,
  names: readonly Name[],
): Promise<Name | undefined> {
  say(...names.map((name, index) => `${index + 1}. ${name.padEnd(8)} ${DESCRIPTIONS[name]}`));
  return prompt.ask(question, (line) => parseChoice(names, line));
}

/** `mastermind` alone: asks who makes the code and, unless --rules says so, by which rules. */
export async function menu(prompt: Prompt, flags: RulesFlags): Promise<void> {
  const mode = await choose(prompt, "Play mode -> ", ["play", "crack"]);
  if (!mode) return;
  const rules = flags.rules ?? (await choose(prompt, "Rules -> ", PRESET_NAMES));
  if (rules) await (await GAMES[mode]())(prompt, { ...flags, rules });
}
