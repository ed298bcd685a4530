// Two people: one sets a code, and a match has its result.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Totals } from "../../coach/grades.js";
import { totalsOf } from "../../coach/grades.js";
import { makeLink } from "../../formats/link.js";
import { sealedOrigin } from "../../game/codemaker.js";
import { breakerOf, makerOf, newMatch, pointsOf } from "../../game/match.js";
import type { MatchRound, SavedGame } from "../../game/saved-game.js";
import { isListed } from "../../rules/limits.js";
import { resultOf } from "../../words/history.js";
import { SCORING, scoreInWords } from "../../words/match.js";
import { skillInWords } from "../../words/review.js";
import { counted } from "../../words/text.js";
import { closeDialog, showDialog } from "../input/dialog.js";
import { plainOf } from "../state/coaching.js";
import { codeIn, emptyDraft } from "../state/draft.js";
import { beginRound, matchOn, requestCode, requestedCode } from "../state/friends.js";
import { switchTo } from "../state/games.js";
import type { Page } from "../state/page.js";
import { rulesInWords } from "../words.js";
import { Button } from "./button.js";
import { Copyable, urlOf } from "./share.js";
import { Worksheet } from "./worksheet.js";

export function SetCode({ table }: Pick<Page, "table">): JSX.Element {
  const { rules, match } = useMemo(() => requestedCode(table), []);
  const draft = useSignal(emptyDraft(rules));
  const flaw = useSignal("");
  const link = useSignal("");
  function hide(): void {
    const secret = codeIn(rules, draft.value, "secret");
    if (typeof secret === "string") flaw.value = secret;
    else if (match) {
      closeDialog();
      beginRound(table, rules, match, secret);
    } else link.value = urlOf(makeLink(rules, sealedOrigin(secret)) ?? "");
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
      <Worksheet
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

export function MatchResult({ table }: Pick<Page, "table">): JSX.Element {
  const { rules } = table.session.value;
  const match = useMemo(() => matchOn(table), []);
  const rounds = match?.games ?? [];
  const totals = useSignal<readonly Totals[]>([]);
  async function weigh(): Promise<void> {
    for (const game of isListed(rules) ? rounds : []) {
      const found = await table.coach.ask((coach) => coach.review(plainOf(game)));
      if (!found) return;
      totals.value = [...totals.value, totalsOf(found.review)];
    }
  }
  useEffect(() => void weigh(), []);
  if (!match) return <p>This game is no round of a match.</p>;
  function review(game: SavedGame): void {
    switchTo(table, game);
    showDialog("review");
  }
  function again({ names, rounds: count }: MatchRound): void {
    requestCode(table, { rules, match: newMatch(names, count) });
    showDialog("setCode");
  }
  const isWeighed = totals.value.length === rounds.length;
  return (
    <>
      <h3>{scoreInWords(match)}</h3>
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
        <Button class="primary" onPress={() => again(match.round)}>
          Another match
        </Button>
      </div>
      {isWeighed && skillInWords(match, totals.value).map((text) => <p key={text}>{text}</p>)}
      {!isWeighed && isListed(rules) && <p>Weighing each guess…</p>}
    </>
  );
}
