import type { JSX } from "preact";
import { closeDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { switchSetting } from "../state/table.js";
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
  "Earlier steps": "the nudges so far, and what they have shown",
  "Give up": "ends the game, and shows the code",
  "Codes left": "the codes that still fit",
};

export function AllTools(): JSX.Element {
  const warns = table.warns.value;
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
      <div class="choice" hidden={table.session.value.mode !== "play"}>
        <label class={warns ? "chosen" : undefined}>
          <input type="checkbox" checked={warns} onChange={() => switchSetting(table, "warn")} />
          <b>Warn me: {warns ? "on" : "off"}</b>
          <small>before a guess that cannot be the code. That counts as help.</small>
        </label>
        <label class={table.hasClock.value ? "chosen" : undefined}>
          <input
            type="checkbox"
            checked={table.hasClock.value}
            onChange={() => switchSetting(table, "clock")}
          />
          <b>Clock: {table.hasClock.value ? "on" : "off"}</b>
          <small>shows the time while you play.</small>
        </label>
      </div>
    </div>
  );
}
