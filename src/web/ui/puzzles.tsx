import { useSignal } from "@preact/signals";
import { Dumbbell, Footprints, PencilOff } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import type { Invitation } from "../../formats/link.js";
import { makeLink, parseLink } from "../../formats/link.js";
import { secretName } from "../../game/codemaker.js";
import type { Level } from "../../rules/puzzle-name.js";
import { LEVELS } from "../../rules/puzzle-name.js";
import type { Rules } from "../../rules/rules.js";
import { PRESET_NAMES, presetRules } from "../../rules/rules.js";
import { summarize } from "../../words/game.js";
import { capitalized, counted } from "../../words/text.js";
import { askCoach } from "../state/coaching.js";
import { showDialog } from "../state/dialog.js";
import type { Entry } from "../state/draft.js";
import { readEntry, withCrossSwitched } from "../state/draft.js";
import { newOrigin } from "../state/games.js";
import { status } from "../state/status.js";
import { browserSettings } from "../state/storage.js";
import { session } from "../state/table.js";
import type { PlainPuzzle, Remark } from "../workers/coach.js";
import { Button } from "./button.js";
import { Exercise, flawOf } from "./exercise.js";
import { Crossed } from "./pegs.js";
import { Copyable, urlOf } from "./share.js";

const RULES: Record<string, Rules> = {
  ...Object.fromEntries(PRESET_NAMES.map((name) => [capitalized(name), presetRules(name)])),
  "Lock of 3 digits": { ...presetRules("bulls"), pegs: 3 },
};

function linkOf(rules: Rules, level: Level, kind: "random" | "daily"): string {
  return makeLink({ ...rules, maxGuesses: null }, newOrigin(kind), level) ?? "";
}

type Progress = Entry & { readonly nudges: number };

function loadProgress(link: string, rules: Rules): Progress {
  const stored = browserSettings.getJson(`puzzle:${link}`);
  const nudges = v.is(v.object({ nudges: v.number() }), stored) ? stored.nudges : 0;
  return { ...readEntry(stored, rules, 0), nudges };
}

function Solving({
  link,
  rules,
  puzzle,
}: {
  link: string;
  rules: Rules;
  puzzle: PlainPuzzle;
}): JSX.Element {
  const { rows, solution, steps } = puzzle;
  const progress = useSignal(loadProgress(link, rules));
  const isCrossing = useSignal(false);
  function stepOf(count: number): Remark | undefined {
    const step = steps[count - 1];
    return step && { ...step, text: `Step ${count} of ${steps.length}. ${step.text}` };
  }
  const remark = useSignal<Remark>(
    stepOf(progress.value.nudges) ?? { text: "Exactly one code fits these rows. Which?" },
  );
  function change(part: Partial<Progress>): void {
    progress.value = { ...progress.value, ...part };
    browserSettings.set(`puzzle:${link}`, JSON.stringify(progress.value));
  }
  function nudge(): void {
    change({ nudges: Math.min(steps.length, progress.value.nudges + 1) });
    remark.value = stepOf(progress.value.nudges) ?? remark.value;
  }
  async function check(): Promise<void> {
    const { next, nudges } = progress.value;
    const code = next.pegs.join("");
    const right = `Right! You found it with ${nudges > 0 ? counted(nudges, "nudge") : "no nudge"}.`;
    const text = flawOf(rules, next) ?? (code === solution ? right : undefined);
    const why = text ? undefined : await askCoach((coach) => coach.why({ rules, rows }, code));
    remark.value = why?.why ?? { text: text ?? status.value.text, rows: [] };
  }
  function switchCrossing(): void {
    isCrossing.value = !isCrossing.value;
    if (isCrossing.value)
      remark.value = { text: "Tap a colour to cross it out. Tap the pencil again to place pegs." };
  }
  const cross = (symbol: string): void => change(withCrossSwitched(progress.value, symbol));
  return (
    <Crossed.Provider value={progress.value.crossed ?? ""}>
      <Exercise
        rules={rules}
        rows={rows}
        draft={progress.value.next}
        remark={remark.value}
        onDraft={(own) => change({ next: own(progress.value.next) })}
        onCheck={check}
        onColor={isCrossing.value ? cross : undefined}
      >
        <Button icon={Footprints} onPress={nudge}>
          Nudge
        </Button>
        <Button
          icon={PencilOff}
          label="Notes"
          isCurrent={isCrossing.value}
          onPress={switchCrossing}
        />
      </Exercise>
    </Crossed.Provider>
  );
}

function Puzzle({
  link,
  rules,
  origin,
  level,
}: Required<Invitation> & { link: string }): JSX.Element {
  const puzzle = useSignal<PlainPuzzle | string>("Making a puzzle…");
  useEffect(() => {
    const name = {
      level,
      origin: origin.kind === "random" ? origin.seed : (secretName(origin) ?? ""),
    };
    void askCoach((coach) => coach.puzzle({ rules, rows: [] }, name)).then((made) => {
      puzzle.value = made ?? status.value.text;
    });
  }, []);
  return (
    <>
      <small>
        {origin.kind === "daily" ? "Daily" : "Puzzle"} {secretName(origin)}, {level}:{" "}
        {summarize(rules, false)}
      </small>
      {typeof puzzle.value === "string" ? (
        <p>{puzzle.value}</p>
      ) : (
        <Solving link={link} rules={rules} puzzle={puzzle.value} />
      )}
    </>
  );
}

/** The puzzle that was left, and at first today's easy one. */
export function Puzzles(): JSX.Element {
  const link = useSignal(browserSettings.get("puzzle") ?? "");
  const stored = parseLink(link.value);
  const own =
    stored.ok && stored.value.level ? link.value : linkOf(presetRules("classic"), "easy", "daily");
  const parsed = parseLink(own);
  const {
    rules,
    origin,
    level = "easy",
  } = parsed.ok ? parsed.value : { rules: presetRules("classic"), origin: newOrigin("daily") };
  const choices = { ...RULES, "As in my game": session.value.rules };
  const [name = ""] =
    Object.entries(choices).find(
      ([, other]) => summarize(other, false) === summarize(rules, false),
    ) ?? [];
  function open(next: string): void {
    link.value = next;
    browserSettings.set("puzzle", next);
    document.querySelector(".dialog-body")?.scrollTo(0, 0);
  }
  useEffect(() => void browserSettings.set("puzzle", own), [own]);
  const kind = origin.kind === "daily" ? "daily" : "random";
  return (
    <>
      <Puzzle key={own} link={own} rules={rules} origin={origin} level={level} />
      <div class="actions">
        <Button onPress={() => open(linkOf(rules, level, "random"))}>New puzzle</Button>
        <Button onPress={() => open(linkOf(rules, level, "daily"))}>Today's</Button>
      </div>
      <div class="fields">
        <label>
          Level
          <select
            value={level}
            onInput={({ currentTarget }) => open(linkOf(rules, currentTarget.value as Level, kind))}
          >
            {LEVELS.map((other) => (
              <option key={other}>{other}</option>
            ))}
          </select>
        </label>
        <label>
          Rules
          <select
            value={name}
            onInput={({ currentTarget }) =>
              open(linkOf(RULES[currentTarget.value] ?? session.value.rules, level, kind))
            }
          >
            {Object.keys(choices).map((other) => (
              <option key={other}>{other}</option>
            ))}
          </select>
        </label>
      </div>
      <Button icon={Dumbbell} onPress={() => showDialog("Practice")}>
        Practise your costliest positions
      </Button>
      <Copyable name="Link" detail="A friend gets the same puzzle." text={urlOf(own)} />
    </>
  );
}
