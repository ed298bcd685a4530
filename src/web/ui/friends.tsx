// Two people: one sets a code, and a match has its result.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Totals } from "../../coach/grades.js";
import { totalsOf } from "../../coach/grades.js";
import { makeLink } from "../../formats/link.js";
import { sealedOrigin } from "../../game/codemaker.js";
import { breakerOf, makerOf, newMatch, pointsOf } from "../../game/match.js";
import type { SavedGame } from "../../game/saved-game.js";
import { isListed } from "../../rules/limits.js";
import { PegArray } from "../../rules/pegs.js";
import { roundsOf } from "../../store/games.js";
import { resultOf } from "../../words/history.js";
import { SCORING, scoreInWords, skillInWords } from "../../words/match.js";
import { counted } from "../../words/text.js";
import { closeDialog, showDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { askCoach, plainOf } from "../state/coaching.js";
import { emptyDraft } from "../state/draft.js";
import { askForCode, beginRound, settingOf } from "../state/friends.js";
import { switchTo } from "../state/games.js";
import { rulesInWords } from "../words.js";
import { Button } from "./button.js";
import { Exercise, flawOf } from "./exercise.js";
import { Copyable, urlOf } from "./share.js";

export function SetCode(): JSX.Element {
  const { rules, match } = useSignal(settingOf(table)).value;
  const draft = useSignal(emptyDraft(rules));
  const flaw = useSignal("");
  const link = useSignal("");
  function hide(): void {
    const secret = PegArray.parse(rules, "secret", String(draft.value.pegs));
    flaw.value = flawOf(rules, draft.value, "secret") ?? "";
    if (!secret.ok) return;
    if (match) {
      closeDialog();
      beginRound(table, rules, match, secret.value);
    } else link.value = urlOf(makeLink(rules, sealedOrigin(secret.value)) ?? "");
  }
  if (link.value)
    return (
      <Copyable name="Link" detail="Your friend can send the result back." text={link.value} />
    );
  return (
    <>
      <p>
        {match
          ? `Round ${match.round} of ${match.rounds}. ${makerOf(match)} sets the code, so ${breakerOf(match)} looks away.`
          : "Set the code that your friend has to find."}
      </p>
      <Exercise
        rules={rules}
        rows={[]}
        draft={draft.value}
        remark={{
          text: flaw.value || `The rules are ${rulesInWords(rules)}. ${match ? SCORING : ""}`,
        }}
        onDraft={(change) => {
          draft.value = change(draft.value);
          flaw.value = "";
        }}
        onCheck={hide}
        action="Hide it"
      />
    </>
  );
}

export function MatchResult(): JSX.Element {
  const { match, rules } = table.session.value;
  const rounds = useSignal(roundsOf(table.shelf, table.session.value)).value;
  const totals = useSignal<readonly Totals[]>([]);
  async function weigh(): Promise<void> {
    for (const game of isListed(rules) ? rounds : []) {
      const found = await askCoach(table, (coach) => coach.review(plainOf(game)));
      if (!found) return;
      totals.value = [...totals.value, totalsOf(found.review)];
    }
  }
  useEffect(() => void weigh(), []);
  if (!match) return <p>This game is no round of a match.</p>;
  function review(game: SavedGame): void {
    switchTo(table, game);
    showDialog("Review");
  }
  function again(names: readonly string[], count: number): void {
    askForCode(table, { rules, match: newMatch(names, count) });
    showDialog("Set a code");
  }
  const isWeighed = totals.value.length === rounds.length;
  return (
    <>
      <h3>{scoreInWords(match, rounds)}</h3>
      <div class="all-tools">
        {rounds.map((game) => (
          <Button key={game.id} onPress={() => review(game)}>
            <span>
              Review round {game.match?.round}
              <small>
                {resultOf(game)}. {game.match && makerOf(game.match)} gets{" "}
                {counted(pointsOf(game), "point")}.
              </small>
            </span>
          </Button>
        ))}
        <Button class="primary" onPress={() => again(match.names, match.rounds)}>
          Another match
        </Button>
      </div>
      {isWeighed &&
        skillInWords(match, rounds, totals.value).map((text) => <p key={text}>{text}</p>)}
      {!isWeighed && isListed(rules) && <p>Weighing each guess…</p>}
    </>
  );
}
