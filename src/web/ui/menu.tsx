// What a player needs only now and then.
import { ChartColumn, Dumbbell, History, type LucideIcon, Share2, SunMoon } from "lucide-preact";
import type { JSX } from "preact";
import type { DialogName } from "../input/dialog.js";
import { closeDialog, showDialog } from "../input/dialog.js";
import { switchTheme } from "../page.js";
import { Button } from "./button.js";

const ENTRIES: [DialogName, LucideIcon][] = [
  ["History", History],
  ["Statistics", ChartColumn],
  ["Practice", Dumbbell],
  ["Share", Share2],
];

export function Menu(): JSX.Element {
  function recolor(): void {
    switchTheme();
    closeDialog();
  }
  return (
    <div class="all-tools">
      {ENTRIES.map(([name, icon]) => (
        <Button key={name} icon={icon} label={name} onPress={() => showDialog(name)}>
          {name}
        </Button>
      ))}
      <Button icon={SunMoon} onPress={recolor}>
        Switch theme
      </Button>
    </div>
  );
}
