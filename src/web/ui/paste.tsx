// A game or a puzzle as text, which goes on as a game at a real board.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readPlainRows } from "../../formats/json.js";
import { MOST_TEXT_BYTES } from "../../rules/limits.js";
import type { Rules } from "../../rules/rules.js";
import { capitalized, counted } from "../../words/text.js";
import { closeDialog } from "../input/dialog.js";
import { startWithRows } from "../state/games.js";
import type { Page } from "../state/page.js";
import { rulesInWords } from "../words.js";
import { Button } from "./button.js";

export function Paste({ table }: Pick<Page, "table">): JSX.Element {
  const text = useSignal("");
  const refused = useSignal({ refusal: "", others: [] as Rules[] });
  const refuse = (refusal: string): void => {
    refused.value = { refusal, others: [] };
  };
  async function read(chosen?: Rules): Promise<void> {
    if (text.value.length > MOST_TEXT_BYTES) return refuse("A game text is limited to 1 MB.");
    const rules = chosen ?? table.session.value.rules;
    const game = await table.coach.ask((coach) =>
      coach.readPasted(rules, text.value, chosen !== undefined),
    );
    if (!game) return refuse(table.coach.failure);
    if ("refusal" in game) refused.value = game;
    else if (game.rows.length === 0)
      refuse("There is no row. A row is a code and then its answer.");
    else {
      closeDialog();
      startWithRows(table, game.rules, readPlainRows(game.rules, game.rows));
      const summary = `Read ${counted(game.rows.length, "row")}: ${rulesInWords(game.rules)}.`;
      table.messages.notice.value =
        game.notes.length > 0 ? [summary, ...game.notes.map(capitalized)].join(" ") : "";
    }
  }
  return (
    <div class="paste">
      <label for="pasted">A list of rows, a table, a chat or a puzzle</label>
      <textarea
        id="pasted"
        rows={8}
        spellcheck={false}
        placeholder={"1. AABB 1 black, 2 white\n2. CCDD 0 black, 1 white"}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
      <p class="complaint" role="alert">
        {capitalized(refused.value.refusal)}
      </p>
      {refused.value.others.map((rules) => (
        <Button key={rulesInWords(rules)} onPress={() => read(rules)}>
          Read it as {rulesInWords(rules, false)}
        </Button>
      ))}
      <Button class="primary" onPress={() => read()}>
        Read it
      </Button>
      <small>It opens under Real board. A finished game opens with its review.</small>
    </div>
  );
}
