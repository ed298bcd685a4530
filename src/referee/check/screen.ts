// What a terminal shows of some output. Each reply is drawn on a blank screen, so it holds only what is new.
import xterm from "@xterm/headless";
import { TERMINAL_SIZE } from "../process.js";

export interface Shown {
  readonly text: string;
  /** For each line, each of its coloured characters, as in `O in colour 1`. */
  readonly paints: readonly (readonly string[])[];
}

/**
 * The codes that clear the screen. Output is split at them, so that text shown before a clear is
 * kept.
 */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's own codes.
const WIPE = /\x1b\[[23]J|\x1bc/;
const MOST_SCREENS = 20;

export class Emulator {
  private readonly terminal = new xterm.Terminal({
    ...TERMINAL_SIZE,
    scrollback: 2000,
    allowProposedApi: true,
    logLevel: "off",
  });

  async show(output: string): Promise<Shown> {
    const [lines, paints]: [string[], string[][]] = [[], []];
    for (const screen of output.split(WIPE).slice(-MOST_SCREENS)) {
      await new Promise<void>((resolve) => this.terminal.write(`\x1bc${screen}`, resolve));
      const buffer = this.terminal.buffer.active;
      const cell = buffer.getNullCell();
      let end = buffer.length;
      while (
        end > buffer.baseY + buffer.cursorY + 1 &&
        !buffer.getLine(end - 1)?.translateToString(true)
      )
        end--;
      for (let at = 0; at < end; at++) {
        const line = buffer.getLine(at);
        const painted = line?.isWrapped ? (paints.pop() ?? []) : [];
        for (let column = 0; screen.includes("\x1b") && line?.getCell(column, cell); column++) {
          const colors = [cell.getFgColor(), cell.getBgColor()].filter((color) => color >= 0);
          if (colors.length > 0 && cell.getChars())
            painted.push(`${cell.getChars()} in colour ${colors.join(" on ")}`);
        }
        lines.push((line?.isWrapped ? lines.pop() : "") + (line?.translateToString(true) ?? ""));
        paints.push(painted);
      }
    }
    return { text: lines.join("\n"), paints };
  }
}
