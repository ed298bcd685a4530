// The codes that fit a pasted lock or puzzle. The reasoning comes on request.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CodesLeft } from "../../coach/hint.js";
import { makePlainRow } from "../../formats/json.js";
import type { GameText } from "../../formats/text/grammar.js";
import { presetRules } from "../../rules/rules.js";
import { fittingOf } from "../../words/coach.js";
import { closeDialog } from "../input/dialog.js";
import { startWithRows } from "../state/games.js";
import type { Page } from "../state/page.js";
import { keysInWords, rulesInWords, shortened } from "../words.js";
import { Button } from "./button.js";
import { TextReader } from "./paste.js";
import { Code } from "./pegs.js";

function Solution({
  coach: client,
  table,
  game,
}: Pick<Page, "coach" | "table"> & { game: GameText }): JSX.Element {
  const { rules, rows } = game;
  const plain = { rules, rows: rows.map(makePlainRow) };
  const [left, setLeft] = useState<CodesLeft | string>("Looking for the codes…");
  const [steps, setSteps] = useState<readonly string[]>();
  async function find(): Promise<void> {
    const checked = await client.ask((coach) => coach.fitting(plain));
    if (checked && checked.fitting < rows.length) return setLeft("No code fits these clues.");
    setLeft((await client.ask((coach) => coach.left(plain)))?.left ?? client.failure);
  }
  useEffect(() => void find(), []);
  async function explain(): Promise<void> {
    setSteps((await client.ask((coach) => coach.explanation(plain))) ?? [client.failure]);
  }
  function openBoard(): void {
    closeDialog();
    startWithRows(table, rules, rows);
  }
  const isFound = typeof left !== "string";
  return (
    <div class="solution">
      <h3 aria-live="polite">{isFound ? fittingOf(left, shortened) : left}</h3>
      <ul class="fitting">
        {isFound &&
          left.codes.map((code) => (
            <li key={code}>
              <Code rules={rules} code={code} />
            </li>
          ))}
      </ul>
      {isFound && left.count > left.codes.length && <p>Those are the first {left.codes.length}.</p>}
      <small>The rules are {rulesInWords(rules, false)}.</small>
      <div class="actions">
        {isFound && !steps && <Button onPress={explain}>Explain</Button>}
        <Button onPress={openBoard}>
          {isFound ? "Put it on the board" : "Find the wrong clue"}
        </Button>
      </div>
      {steps && (
        <>
          <ol class="clues">
            {rows.map(({ guess, answer }, at) => (
              <li key={at}>
                {String(guess)}: {keysInWords(answer, "black")}
              </li>
            ))}
          </ol>
          {steps.map((text, at) => (
            <p key={at}>{text}</p>
          ))}
        </>
      )}
    </div>
  );
}

export function OpenLock({
  tab,
  coach,
  table,
}: Pick<Page, "tab" | "coach" | "table">): JSX.Element {
  const [game, setGame] = useState<GameText>();
  return game ? (
    <>
      <Solution coach={coach} table={table} game={game} />
      <Button onPress={() => setGame(undefined)}>Back to the text</Button>
    </>
  ) : (
    <TextReader
      tab={tab}
      coach={coach}
      usual={presetRules("classic")}
      label="Paste the clues of a lock or a puzzle"
      example={"6 8 2  One digit is right and in its place\n7 3 8  Nothing is right"}
      onRead={setGame}
    />
  );
}
