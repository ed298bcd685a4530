import { useSignal } from "@preact/signals";
import { Dumbbell, Footprints, PencilOff } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { readPlainRow } from "../../formats/json.js";
import type { Invitation } from "../../formats/link.js";
import { makeLink, parseLink } from "../../formats/link.js";
import { secretName } from "../../game/codemaker.js";
import { checkSize, PUZZLE_LIMIT } from "../../rules/limits.js";
import type { Level } from "../../rules/puzzle-name.js";
import { LEVELS } from "../../rules/puzzle-name.js";
import type { Rules } from "../../rules/rules.js";
import { PRESET_NAMES, presetRules } from "../../rules/rules.js";
import { checkVariants } from "../../rules/variants.js";
import type { PuzzleProgress } from "../../store/learning.js";
import { changePuzzle, isPuzzleBegun, lastPuzzle, loadPuzzle } from "../../store/learning.js";
import { PUZZLE_TASK, solvedWith } from "../../words/history.js";
import { capitalized } from "../../words/text.js";
import { showDialog } from "../input/dialog.js";
import { table } from "../page.js";
import { askCoach } from "../state/coaching.js";
import type { Draft } from "../state/draft.js";
import { readEntry, withCrossSwitched } from "../state/draft.js";
import { newOrigin } from "../state/games.js";
import { rulesInWords } from "../words.js";
import type { PlainPuzzle, Remark } from "../workers/coach.js";
import { Button } from "./button.js";
import { Exercise, flawOf } from "./exercise.js";
import { Crossed } from "./pegs.js";
import { Copyable, urlOf } from "./share.js";

const RULES: Record<string, Rules> = {
  ...Object.fromEntries(PRESET_NAMES.map((name) => [capitalized(name), presetRules(name)])),
  "Lock of 3 digits": { ...presetRules("bulls"), pegs: 3 },
};

const CROSSING = "Tap a colour to cross it out. Tap the pencil again to place pegs.";

function linkOf(rules: Rules, level: Level, kind: "random" | "daily"): string {
  return makeLink({ ...rules, maxGuesses: null }, newOrigin(kind), level) ?? "";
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
  const progress = useSignal(loadPuzzle(table.shelf, link));
  const entry = () => readEntry(progress.value, rules, 0);
  const isCrossing = useSignal(false);
  /** What is said about the pegs that were checked. It goes when they change. */
  const verdict = useSignal<Remark | undefined>(undefined);
  const { nudges, end } = progress.value;
  const step = steps[nudges - 1];
  const earlier = steps.slice(0, Math.max(0, nudges - 1)).map(({ text }) => text);
  const solved: Remark = { text: `Right! The code is ${solution}, ${solvedWith(nudges)}.` };
  const standing: Remark = step
    ? { ...step, text: `Step ${nudges} of ${steps.length}. ${step.text}`, earlier }
    : { text: PUZZLE_TASK };
  function change(part: Partial<PuzzleProgress>): void {
    verdict.value = undefined;
    progress.value = changePuzzle(table.shelf, link, { ...entry(), ...part });
  }
  function nudge(): void {
    if (end === "solved") verdict.value = { ...solved, earlier: steps.map(({ text }) => text) };
    else change({ nudges: Math.min(steps.length, progress.value.nudges + 1) });
  }
  function place(changed: (draft: Draft) => Draft): void {
    isCrossing.value = false;
    change({ next: changed(entry().next) });
  }
  async function check(): Promise<void> {
    isCrossing.value = false;
    const { next } = entry();
    const code = next.pegs.join("");
    if (code === solution) return change({ end: "solved" });
    const flaw = flawOf(rules, next);
    const found = flaw
      ? undefined
      : await askCoach(table, (coach) => coach.why({ rules, rows }, code));
    if (code === entry().next.pegs.join(""))
      verdict.value = found?.why ?? { text: flaw ?? table.status.value.text };
  }
  function switchCrossing(): void {
    isCrossing.value = !isCrossing.value;
  }
  const remark = verdict.value ?? (end === "solved" ? solved : standing);
  const cross = (symbol: string): void =>
    change({ crossed: withCrossSwitched(entry(), symbol).crossed });
  return (
    <Crossed.Provider value={entry().crossed ?? ""}>
      <Exercise
        rules={rules}
        rows={rows.map((row, at) => readPlainRow(rules, row, at))}
        draft={entry().next}
        remark={isCrossing.value ? { ...remark, text: CROSSING } : remark}
        onDraft={place}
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
}: Invitation & { link: string; level: Level }): JSX.Element {
  const puzzle = useSignal<PlainPuzzle | string>("Making a puzzle…");
  useEffect(() => {
    const name = {
      level,
      origin: origin.kind === "random" ? origin.seed : (secretName(origin) ?? ""),
    };
    void askCoach(table, (coach) => coach.puzzle({ rules, rows: [] }, name)).then((made) => {
      puzzle.value = made ?? table.status.value.text;
    });
  }, []);
  return (
    <>
      <small>
        {origin.kind === "daily" ? "Daily" : "Puzzle"} {secretName(origin)}, {level}:{" "}
        {rulesInWords(rules, false)}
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
  const link = useSignal(lastPuzzle(table.shelf) ?? "");
  const stored = parseLink(link.value);
  const current =
    stored.ok && stored.value.level ? link.value : linkOf(presetRules("classic"), "easy", "daily");
  const parsed = parseLink(current);
  const {
    rules,
    origin,
    level = "easy",
  } = parsed.ok ? parsed.value : { rules: presetRules("classic"), origin: newOrigin("daily") };
  const played = table.session.value.rules;
  const choices =
    (checkSize(played, "puzzle", PUZZLE_LIMIT) ?? checkVariants(played, "puzzle"))
      ? RULES
      : { ...RULES, "As in my game": played };
  /** A puzzle that was begun, and then left for another. */
  const left = useSignal("");
  const [name = ""] =
    Object.entries(choices).find(
      ([, other]) => rulesInWords(other, false) === rulesInWords(rules, false),
    ) ?? [];
  function open(next: string): void {
    if (isPuzzleBegun(table.shelf, current) && !loadPuzzle(table.shelf, current).end)
      left.value = current;
    link.value = next;
    table.shelf.write("puzzle", next);
    document.querySelector(".dialog-body")?.scrollTo(0, 0);
  }
  useEffect(() => void table.shelf.write("puzzle", current), [current]);
  const kind = origin.kind === "daily" ? "daily" : "random";
  return (
    <>
      <Puzzle key={current} link={current} rules={rules} origin={origin} level={level} />
      <div class="actions">
        <Button onPress={() => open(linkOf(rules, level, "random"))}>New puzzle</Button>
        <Button onPress={() => open(linkOf(rules, level, "daily"))}>Today's</Button>
      </div>
      {left.value && left.value !== current && (
        <Button onPress={() => open(left.value)}>Back to the puzzle that you began</Button>
      )}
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
              open(linkOf(RULES[currentTarget.value] ?? table.session.value.rules, level, kind))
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
      <Copyable name="Link" detail="A friend gets the same puzzle." text={urlOf(current)} />
    </>
  );
}
