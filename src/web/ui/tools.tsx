// The small buttons below the row's controls. An empty board shows few, a narrow screen some, and More has them all.

import {
  CircleHelp,
  CopyPlus,
  Ellipsis,
  Flag,
  FlaskConical,
  Footprints,
  Lightbulb,
  ListFilter,
  ListOrdered,
  Lock,
  type LucideIcon,
  PencilOff,
  Redo2,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { isListed } from "../../rules/limits.js";
import { checkVariants } from "../../rules/variants.js";
import { showDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { askForHelp, recallSteps } from "../state/coaching.js";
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
  ["Copy row", CopyPlus, 2, () => copyLastRow(table)],
  ["Hold", Lock, 1, () => switchHold(table)],
  ["Notes", PencilOff, 3, () => switchCrossing(table)],
  ["Nudge", Footprints, 0, () => void askForHelp(table, "nudge")],
  ["Why not this row?", CircleHelp, 3, () => askAboutRow(table, "why")],
  ["Try this row", FlaskConical, 3, () => askAboutRow(table, "trial")],
  ["Hint", Lightbulb, 0, () => void askForHelp(table, "hint")],
];

const STEPS: Tool = ["Earlier steps", ListOrdered, 4, () => void showSteps()];
const NEED_A_LIST = ["Nudge", "Try this row"];
const AT_FIRST = ["Undo", "Hint"];

async function showSteps(): Promise<void> {
  if (await recallSteps(table)) showDialog("Coach");
}

/** Those that the mode and the rules allow. */
export function toolsNow(): Tool[] {
  if (table.isWaiting.value) return ALWAYS;
  const { mode, done, rules, nudges } = table.session.value;
  const giveUp: Tool = ["Give up", Flag, 4, () => void act(table, { kind: "give-up" })];
  const hasList = isListed(rules, table.shownRows.value);
  const barred = [
    ...(hasList ? [] : NEED_A_LIST),
    ...(checkVariants(rules, "nudge") ? ["Nudge"] : []),
  ];
  return [
    ...ALWAYS,
    ...(mode === "crack" ? [] : FOR_PEGS.filter(([name]) => !barred.includes(name))),
    LEFT,
    ...(nudges.length > 0 && hasList ? [STEPS] : []),
    ...(mode === "play" && done > 0 ? [giveUp] : []),
  ];
}

export function Tools(): JSX.Element {
  const all = toolsNow();
  const isLong = all.length > 3;
  const isEmpty = isLong && table.session.value.edits.length === 0;
  const tools = all.filter(([name, , rank]) => (isEmpty ? AT_FIRST.includes(name) : rank < 4));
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
