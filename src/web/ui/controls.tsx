// The controls of a game that is going on.
import {
  Check,
  CopyPlus,
  Delete,
  Lightbulb,
  ListFilter,
  Lock,
  Redo2,
  Undo2,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import { capitalized } from "../../words/text.js";
import { askForHelp } from "../state/coaching.js";
import { cancelEdit, copyLastRow, erase, placeKey, placePeg, switchHold } from "../state/entry.js";
import { redo, submit, undo } from "../state/moves.js";
import { draft, editing, exactColor, isWaiting, session } from "../state/table.js";
import { spelled } from "../words.js";
import { InputButton } from "./button.js";
import { Peg, SingleKey } from "./pegs.js";

function Palette(): JSX.Element {
  const { rules } = session.value;
  const colors = rules.symbols.length;
  const across = (most: number): number => (colors > most ? Math.ceil(colors / 2) : colors);
  return (
    <fieldset
      class="palette"
      aria-label="Pegs"
      style={{ "--across": across(6), "--narrow": across(5) }}
    >
      {[...rules.symbols].map((symbol) => (
        <InputButton
          key={symbol}
          class="bare fast"
          label={`Place ${spelled(rules, symbol)}`}
          onPress={() => placePeg(symbol)}
        >
          <Peg rules={rules} symbol={symbol} />
        </InputButton>
      ))}
    </fieldset>
  );
}

function KeyPad(): JSX.Element {
  const kinds = [
    ["exact", exactColor.value, "right place"],
    ["partial", "white", "wrong place"],
  ] as const;
  return (
    <fieldset class="keypad" aria-label="Keys">
      {kinds.map(([key, color, meaning]) => (
        <InputButton key={key} class="fast" onPress={() => placeKey(key)}>
          <SingleKey kind={key} />
          <span class="wordy">
            {capitalized(color)} key <small>{meaning}</small>
          </span>
        </InputButton>
      ))}
    </fieldset>
  );
}

function RowControls(): JSX.Element {
  const { mode } = session.value;
  const hasNoKeys = mode !== "play" && draft.value.keys.length === 0;
  return (
    <>
      {mode !== "crack" && <Palette />}
      <div class="entering">
        {mode !== "play" && <KeyPad />}
        <div class="actions">
          <InputButton class="fast" icon={Delete} onPress={erase}>
            <span class="wordy">Remove</span>
          </InputButton>
          <InputButton id="submit" class="primary" icon={Check} onPress={submit}>
            <span>
              {editing.value === undefined ? "Submit" : "Save"}
              {hasNoKeys && <small> no keys</small>}
            </span>
          </InputButton>
        </div>
      </div>
    </>
  );
}

function Tools(): JSX.Element {
  const { mode } = session.value;
  const hasRow = !isWaiting.value;
  const hasPegs = hasRow && mode !== "crack";
  const tools = [
    [true, Undo2, "Undo", undo],
    [true, Redo2, "Redo", redo],
    [hasPegs, CopyPlus, "Copy row", copyLastRow],
    [hasPegs, Lock, "Hold", switchHold],
    [hasPegs, Lightbulb, "Hint", () => void askForHelp("hint")],
    [hasRow, ListFilter, "Codes left", () => void askForHelp("left")],
  ] as const;
  return (
    <div class="tools">
      {tools.map(
        ([isShown, icon, name, onPress]) =>
          isShown && (
            <InputButton key={name} icon={icon} label={name} onPress={onPress}>
              {name.split(" ")[0]}
            </InputButton>
          ),
      )}
    </div>
  );
}

export function Controls(): JSX.Element {
  const isEditing = editing.value !== undefined;
  // With no row to enter, the room goes to the corrections.
  return (
    <>
      {(isEditing || !isWaiting.value) && <RowControls />}
      {isEditing ? (
        <InputButton icon={X} onPress={cancelEdit}>
          Cancel
        </InputButton>
      ) : (
        <Tools />
      )}
    </>
  );
}
