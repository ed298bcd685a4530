import { ClipboardPaste } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Origin } from "../../game/codemaker.js";
import { isListed } from "../../rules/limits.js";
import { accept } from "../../rules/problem.js";
import type { PresetName, Rules } from "../../rules/rules.js";
import { PRESET_NAMES, presetRules } from "../../rules/rules.js";
import { capitalized } from "../../words/text.js";
import { closeDialog, showDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { newOrigin, startGame } from "../state/games.js";
import { saveOwnSet } from "../state/table.js";
import { inWords, presetOf } from "../words.js";
import { Button } from "./button.js";
import { formOf, parseFields, RulesForm } from "./rules-form.js";
import { Swatches } from "./swatches.js";

type RulesKind = PresetName | "my set" | "custom";

const KEYS: [string, string][] = [
  ["black keys", ""],
  ["red keys", ""],
];

const CODEMAKERS: [Origin["kind"], string][] = [
  ["random", "a fresh code"],
  ["daily", "the same for all"],
  ["evil", "dodges you"],
];

const RULES: [RulesKind, string][] = [
  ...PRESET_NAMES.map((name): [PresetName, string] => {
    const { pegs, symbols, repeats } = presetRules(name);
    return [
      name,
      `${pegs} pegs\n${symbols.length} ${repeats === "none" ? "digits\nno repeats" : "colours"}`,
    ];
  }),
  ["my set", "real colours"],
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
        <label key={option} class={option === value ? "chosen" : undefined}>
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

const FIRST_SET: Rules = { ...presetRules("classic"), symbols: "RYGBKW", maxGuesses: null };

function kindOf(rules: Rules): RulesKind {
  return (
    presetOf(rules) ?? (rules.symbols === table.ownSet.value?.rules.symbols ? "my set" : "custom")
  );
}

/** With `isOwnSet`, it asks only for the colours of a real set. */
export function NewGame({ isOwnSet }: { isOwnSet?: boolean } = {}): JSX.Element {
  const { mode, rules: current } = table.session.value;
  const [preset, setPreset] = useState<RulesKind>(isOwnSet ? "my set" : kindOf(current));
  const [chosen, setKind] = useState<Origin["kind"]>("random");
  const [custom, setCustom] = useState(formOf(current));
  const [set, setSet] = useState(formOf(table.ownSet.value?.rules ?? FIRST_SET));
  const [hasRedKeys, setRedKeys] = useState(table.ownSet.value?.hasRedKeys ?? false);
  const isSet = preset === "my set";
  const rules =
    isSet || preset === "custom" ? parseFields(isSet ? set : custom) : accept(presetRules(preset));
  const codemakers = CODEMAKERS.filter(
    ([name]) => name !== "evil" || !rules.ok || isListed(rules.value),
  );
  const kind = codemakers.some(([name]) => name === chosen) ? chosen : "random";
  const refusal = rules.ok ? undefined : rules;
  const isOfSwatches = isSet && refusal?.problem.code === "symbol-count";

  function start(event: Event): void {
    event.preventDefault();
    if (!rules.ok) return;
    if (isSet) saveOwnSet(table, { rules: rules.value, hasRedKeys });
    closeDialog();
    startGame(table, mode, rules.value, newOrigin(kind));
    document.getElementById("submit")?.focus();
  }
  return (
    <form onSubmit={start}>
      {!isOwnSet && <Choice legend="Rules" options={RULES} value={preset} onChange={setPreset} />}
      {preset === "custom" && <RulesForm fields={custom} onChange={setCustom} hasSymbols />}
      {isSet && (
        <>
          <Swatches symbols={set.symbols} onChange={(symbols) => setSet({ ...set, symbols })} />
          <Choice
            legend="Keys for the right place"
            options={KEYS}
            value={hasRedKeys ? "red keys" : "black keys"}
            onChange={(keys) => setRedKeys(keys === "red keys")}
          />
          <RulesForm fields={set} onChange={setSet} />
        </>
      )}
      {mode === "play" && (
        <Choice legend="Codemaker" options={codemakers} value={kind} onChange={setKind} />
      )}
      {!isOwnSet && (
        <Button icon={ClipboardPaste} onPress={() => showDialog("Paste a game")}>
          Paste a game or a puzzle
        </Button>
      )}
      <div class="start">
        <p id="cause" class="complaint" role="alert">
          {isOfSwatches ? "Pick at least 2 kinds of peg." : refusal && inWords(refusal)}
        </p>
        <button type="submit" class="primary" aria-describedby="cause">
          Start
        </button>
      </div>
    </form>
  );
}
