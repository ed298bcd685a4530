// The small buttons below the row's controls. A narrow screen shows some, and More has them all.
import {
  CircleHelp,
  CopyPlus,
  Ellipsis,
  Flag,
  FlaskConical,
  Footprints,
  Lightbulb,
  ListFilter,
  Lock,
  type LucideIcon,
  PencilOff,
  Redo2,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { showDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { askForHelp } from "../state/coaching.js";
import { copyLastRow, switchCrossing, switchHold } from "../state/entry.js";
import { askAboutRow, redo, undo } from "../state/moves.js";
import { act } from "../state/table.js";
import { Button, InputButton } from "./button.js";

/** A tool with a higher `rank` needs a wider screen. One of rank 4 is only under More. */
type Tool = readonly [name: string, icon: LucideIcon, rank: number, onPress: () => void];

const ALWAYS: Tool[] = [
  ["Undo", Undo2, 0, () => undo(table)],
  ["Redo", Redo2, 0, () => redo(table)],
];
const LEFT: Tool = ["Codes left", ListFilter, 2, () => void askForHelp(table, "left")];
const FOR_PEGS: Tool[] = [
  ["Copy row", CopyPlus, 1, () => copyLastRow(table)],
  ["Hold", Lock, 0, () => switchHold(table)],
  ["Notes", PencilOff, 3, () => switchCrossing(table)],
  ["Nudge", Footprints, 0, () => void askForHelp(table, "nudge")],
  ["Why not this row?", CircleHelp, 3, () => askAboutRow(table, "why")],
  ["Try this row", FlaskConical, 3, () => askAboutRow(table, "trial")],
  ["Hint", Lightbulb, 0, () => void askForHelp(table, "hint")],
];

export function toolsNow(): Tool[] {
  if (table.isWaiting.value) return ALWAYS;
  const { mode, done } = table.session.value;
  const giveUp: Tool = ["Give up", Flag, 4, () => void act(table, { kind: "give-up" })];
  return [
    ...ALWAYS,
    ...(mode === "crack" ? [] : FOR_PEGS),
    LEFT,
    ...(mode === "play" && done > 0 ? [giveUp] : []),
  ];
}

export function Tools(): JSX.Element {
  const tools = toolsNow().filter(([, , rank]) => rank < 4);
  const isLong = tools.length > 3;
  return (
    <div class={isLong ? "tools long" : "tools"}>
      {tools.map(([name, icon, rank, onPress]) => (
        <InputButton
          key={name}
          class={`rank-${rank}`}
          icon={icon}
          label={name}
          isCurrent={name === "Notes" && table.isCrossing.value}
          onPress={onPress}
        >
          {name.split(" ")[0]}
        </InputButton>
      ))}
      {isLong && (
        <Button icon={Ellipsis} label="More tools" onPress={() => showDialog("Tools")}>
          More
        </Button>
      )}
    </div>
  );
}
