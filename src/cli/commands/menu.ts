import type { Mode } from "../../game/session.js";
import type { Choices } from "../dialogue/choices.js";
import { choose, PRESETS } from "../dialogue/choices.js";
import type { Prompt } from "../dialogue/prompt.js";
import type { RulesFlags } from "../flags.js";

const MODES: Choices<Mode | "puzzle"> = [
  ["play", "I make the code, and you break it", "play"],
  ["crack", "You make the code, and I break it", "crack"],
  ["assist", "You play on a real board, and I help", "assist"],
  ["puzzle", "I show some rows, and you work out the code", "puzzle"],
];

/** `mastermind` alone: asks who makes the code and, unless --rules says so, by which rules. */
export async function menu(prompt: Prompt, flags: RulesFlags): Promise<void> {
  const mode = await choose(prompt, "Play mode -> ", MODES);
  if (!mode) return;
  if (mode === "assist") return (await import("./assist.js")).assistAtBoard(prompt, flags);
  const rules = flags.rules ? {} : await choose(prompt, "Rules -> ", PRESETS);
  if (!rules) return;
  if (mode === "puzzle")
    return (await import("./puzzle.js")).askPuzzle(prompt, { ...flags, ...rules, level: "easy" });
  const game =
    mode === "play" ? (await import("./play.js")).play : (await import("./crack.js")).crack;
  await game(prompt, { ...flags, ...rules });
}
