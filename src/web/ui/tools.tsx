// The small buttons below the row's controls. A narrow screen shows some, and More has them all.
import {
  CircleHelp,
  CopyPlus,
  Ellipsis,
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
import { askForHelp } from "../state/coaching.js";
import { showDialog } from "../state/dialog.js";
import { copyLastRow, isCrossing, switchCrossing, switchHold } from "../state/entry.js";
import { askAboutRow, redo, undo } from "../state/moves.js";
import { isWaiting, session } from "../state/table.js";
import { Button, InputButton } from "./button.js";

/** A tool with a higher `rank` needs a wider screen. */
type Tool = readonly [name: string, icon: LucideIcon, rank: number, onPress: () => void];

const ALWAYS: Tool[] = [
  ["Undo", Undo2, 0, undo],
  ["Redo", Redo2, 0, redo],
];
const LEFT: Tool = ["Codes left", ListFilter, 2, () => void askForHelp("left")];
const FOR_PEGS: Tool[] = [
  ["Copy row", CopyPlus, 1, copyLastRow],
  ["Hold", Lock, 0, switchHold],
  ["Notes", PencilOff, 3, switchCrossing],
  ["Nudge", Footprints, 0, () => void askForHelp("nudge")],
  ["Why not this row?", CircleHelp, 3, () => askAboutRow("why")],
  ["Try this row", FlaskConical, 3, () => askAboutRow("trial")],
  ["Hint", Lightbulb, 0, () => void askForHelp("hint")],
];

export function toolsNow(): Tool[] {
  if (isWaiting.value) return ALWAYS;
  return [...ALWAYS, ...(session.value.mode === "crack" ? [] : FOR_PEGS), LEFT];
}

export function Tools(): JSX.Element {
  const tools = toolsNow();
  const isLong = tools.length > 3;
  return (
    <div class={isLong ? "tools long" : "tools"}>
      {tools.map(([name, icon, rank, onPress]) => (
        <InputButton
          key={name}
          class={`rank-${rank}`}
          icon={icon}
          label={name}
          isCurrent={name === "Notes" && isCrossing.value}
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
