import type { JSX } from "preact";
import { closeDialog } from "../input/dialog.js";
import type { Page } from "../state/page.js";
import type { Table } from "../state/table.js";
import { InputButton } from "./button.js";
import { toolsFor } from "./tools.js";

export function AllTools({ table, settings }: Pick<Page, "table" | "settings">): JSX.Element {
  const [warns, hasClock] = [settings.warning.value.isOn, settings.hasClock.value];
  function pick(use: (table: Table) => unknown): void {
    closeDialog();
    use(table);
  }
  return (
    <div class="all-tools">
      {toolsFor(table).map(
        ({ label, icon, meaning, use }) =>
          meaning && (
            <InputButton key={label} icon={icon} onPress={() => pick(use)}>
              <span>
                {label} <small>{meaning}</small>
              </span>
            </InputButton>
          ),
      )}
      <div class="choice" hidden={table.session.value.mode !== "play"}>
        <label class={warns ? "chosen" : undefined}>
          <input type="checkbox" checked={warns} onChange={() => settings.switchWarning()} />
          <b>Warn me: {warns ? "on" : "off"}</b>
          <small>before a guess that cannot be the code. That counts as help.</small>
        </label>
        <label class={hasClock ? "chosen" : undefined}>
          <input type="checkbox" checked={hasClock} onChange={() => settings.switchClock()} />
          <b>Clock: {hasClock ? "on" : "off"}</b>
          <small>shows the time while you play.</small>
        </label>
      </div>
    </div>
  );
}
