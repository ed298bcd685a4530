// The controls of a game that is going on.
import { Check, CopyPlus, Delete, Lightbulb, ListFilter, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { askForHelp } from "../state/coaching.js";
import { copyLastRow, erase, placeKey, placePeg } from "../state/entry.js";
import { redo, submit, undo } from "../state/moves.js";
import { editing, isWaiting, keys, session } from "../state/table.js";
import { InputButton } from "./button.js";
import { Peg, SingleKey } from "./pegs.js";

function Palette(): JSX.Element {
  const { rules } = session.value;
  const colors = rules.symbols.length;
  return (
    <fieldset
      class="palette"
      aria-label="Pegs"
      style={{ "--across": colors > 6 ? Math.ceil(colors / 2) : colors }}
    >
      {[...rules.symbols].map((symbol) => (
        <InputButton
          key={symbol}
          class="bare"
          label={`Place ${symbol}`}
          onPress={() => placePeg(symbol)}
        >
          <Peg rules={rules} symbol={symbol} />
        </InputButton>
      ))}
    </fieldset>
  );
}

function KeyPad(): JSX.Element {
  return (
    <fieldset class="keypad" aria-label="Keys">
      {(["exact", "partial"] as const).map((key) => (
        <InputButton key={key} onPress={() => placeKey(key)}>
          <SingleKey kind={key} />
          <span>
            {key === "exact" ? "Black key" : "White key"}{" "}
            <small>{key === "exact" ? "right place" : "wrong place"}</small>
          </span>
        </InputButton>
      ))}
    </fieldset>
  );
}

function RowControls(): JSX.Element {
  const { mode } = session.value;
  return (
    <>
      {mode !== "crack" && editing.value === undefined && <Palette />}
      {mode !== "play" && <KeyPad />}
      <div class="actions">
        <InputButton icon={Delete} onPress={erase}>
          Remove
        </InputButton>
        <InputButton id="submit" class="primary" icon={Check} onPress={submit}>
          {mode !== "play" && keys.value.length === 0 ? "Submit no keys" : "Submit"}
        </InputButton>
      </div>
    </>
  );
}

export function Controls(): JSX.Element {
  const { mode } = session.value;
  // With no row to enter, the room goes to the corrections on the board.
  const hasRow = !isWaiting.value || editing.value !== undefined;
  return (
    <>
      {hasRow && <RowControls />}
      <div class="tools">
        <InputButton icon={Undo2} onPress={undo}>
          Undo
        </InputButton>
        <InputButton icon={Redo2} onPress={redo}>
          Redo
        </InputButton>
        {hasRow && mode !== "crack" && (
          <InputButton icon={CopyPlus} onPress={copyLastRow}>
            Copy row
          </InputButton>
        )}
        {mode === "play" && (
          <InputButton icon={Lightbulb} onPress={() => void askForHelp("hint")}>
            Hint
          </InputButton>
        )}
        {hasRow && mode !== "assist" && (
          <InputButton icon={ListFilter} onPress={() => void askForHelp("left")}>
            Codes left
          </InputButton>
        )}
      </div>
    </>
  );
}
