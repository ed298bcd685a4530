import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { closeDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { InputButton } from "./button.js";
import { toolsNow } from "./tools.js";

const MEANINGS: Record<string, string> = {
  "Copy row": "puts the last row into this one",
  Hold: "keeps a peg for the next rows",
  Notes: "lets you cross out colours",
  Nudge: "one more step of reasoning",
  "Why not this row?": "which row rules out the pegs you placed",
  "Try this row": "rates them without playing them",
  Hint: "the best guess",
  "Give up": "ends the game, and shows the code",
  "Codes left": "the codes that still fit",
};

export function AllTools(): JSX.Element {
  const [warns, setWarns] = useState(table.shelf.read("warn") === "on");
  function switchWarning(): void {
    table.shelf.write("warn", warns ? "off" : "on");
    setWarns(!warns);
  }
  function use(tool: () => void): void {
    closeDialog();
    tool();
  }
  return (
    <div class="all-tools">
      {toolsNow().map(
        ([name, icon, , onPress]) =>
          MEANINGS[name] && (
            <InputButton key={name} icon={icon} onPress={() => use(onPress)}>
              <span>
                {name} <small>{MEANINGS[name]}</small>
              </span>
            </InputButton>
          ),
      )}
      <div class="choice">
        <label class={warns ? "chosen" : undefined}>
          <input type="checkbox" checked={warns} onChange={switchWarning} />
          <b>Warn me: {warns ? "on" : "off"}</b>
          <small>before a guess that cannot be the code. That counts as help.</small>
        </label>
      </div>
    </div>
  );
}
