import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Origin } from "../../game/codemaker.js";
import { rowsOf } from "../../game/session.js";
import { accept } from "../../rules/problem.js";
import type { PresetName } from "../../rules/rules.js";
import { PRESET_NAMES, presetRules } from "../../rules/rules.js";
import { capitalized, counted } from "../../words/text.js";
import { checkPlayable, newOrigin, startGame, switchTo, unfinishedGames } from "../state/games.js";
import type { StoredGame } from "../state/storage.js";
import { session } from "../state/table.js";
import { inWords, MODE_NAMES, presetOf, titleOf } from "../words.js";
import { Button } from "./button.js";
import { closeDialog } from "./dialog.js";
import { formOf, parseFields, RulesForm } from "./rules-form.js";

const CODEMAKERS: [Origin["kind"], string][] = [
  ["random", "a fresh code"],
  ["daily", "the same for all"],
  ["evil", "dodges you"],
];

const RULES: [PresetName | "custom", string][] = [
  ...PRESET_NAMES.map((name): [PresetName, string] => {
    const { pegs, symbols, repeats } = presetRules(name);
    return [
      name,
      `${pegs} pegs\n${symbols.length} ${repeats === "none" ? "digits\nno repeats" : "colours"}`,
    ];
  }),
  ["custom", "your own"],
];

interface ChoiceProps<T> {
  readonly legend: string;
  readonly options: readonly [value: T, detail: string][];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

function Choice<T extends string>({
  legend,
  options,
  value,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(([option, detail]) => (
        <label key={option}>
          <input
            type="radio"
            name={legend}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <b>{capitalized(option)}</b> <small>{detail}</small>
        </label>
      ))}
    </fieldset>
  );
}

function leaveFor(openGame: () => void): void {
  closeDialog();
  openGame();
  document.getElementById("submit")?.focus();
}

function Unfinished(): JSX.Element | null {
  const isOther = ({ id, done }: StoredGame): boolean => id !== session.value.id && done > 0;
  const games = useMemo(() => unfinishedGames().filter(isOther), []);
  if (games.length === 0) return null;
  return (
    <div class="unfinished">
      <h3>Or go on with</h3>
      {games.map((other) => (
        <Button key={other.id} onPress={() => leaveFor(() => switchTo(other))}>
          {titleOf(other)}{" "}
          <small>
            {MODE_NAMES[other.mode]}, {counted(rowsOf(other).length, "row")}
          </small>
        </Button>
      ))}
    </div>
  );
}

export function NewGame(): JSX.Element {
  const { mode, rules: current } = session.value;
  const [preset, setPreset] = useState<PresetName | "custom">(presetOf(current) ?? "custom");
  const [kind, setKind] = useState<Origin["kind"]>("random");
  const [fields, setFields] = useState(formOf(current));
  const rules = preset === "custom" ? parseFields(fields) : accept(presetRules(preset));
  const refusal = rules.ok ? checkPlayable(mode, rules.value, kind) : rules;

  function start(event: Event): void {
    event.preventDefault();
    if (rules.ok && !refusal) leaveFor(() => startGame(mode, rules.value, newOrigin(kind)));
  }
  return (
    <>
      <form onSubmit={start}>
        <Choice legend="Rules" options={RULES} value={preset} onChange={setPreset} />
        {preset === "custom" && <RulesForm fields={fields} onChange={setFields} />}
        {mode === "play" && (
          <Choice legend="Codemaker" options={CODEMAKERS} value={kind} onChange={setKind} />
        )}
        <div class="start">
          <p id="cause" class="complaint" role="alert">
            {refusal && inWords(refusal)}
          </p>
          <button type="submit" class="primary" aria-describedby="cause">
            Start
          </button>
        </div>
      </form>
      <Unfinished />
    </>
  );
}
