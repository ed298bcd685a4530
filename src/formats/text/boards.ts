// The last stage of reading a game text. It makes one game of the rows,
// where a transcript prints the board again after every guess.
import { isWin } from "../../rules/answer.js";
import { MOST_ROWS } from "../../rules/limits.js";
import type { Parsed, Problem } from "../../rules/problem.js";
import { accept, refuse } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import type { Line, LineOf } from "./lines.js";
import type { WrittenRow } from "./row-text.js";
import { PHRASES } from "./vocabulary.js";

type RowLine = LineOf<"row">;

export type GameRow = RowLine & {
  /** Its number as written, or else one more than that of the row before. */
  readonly turn: number;
  /** The lines between it and the row before, which may hold its header. */
  readonly above: readonly Line[];
};

export interface WrittenGame {
  rows: GameRow[];
  /** Rows that a later board has changed. */
  readonly notes: Problem[];
}

/** Rows in rising order, with nothing but a frame or comments between them. */
type Block = [first: Omit<GameRow, "turn">, ...rest: Omit<GameRow, "turn">[]];

/** Whether the rows are numbered from the bottom up, as on a real board. */
function isUpsideDown(lines: readonly Line[]): boolean {
  const numbers = lines.flatMap((entry) =>
    entry.kind === "row" && !entry.row.isSaid ? (entry.row.number ?? 0) : [],
  );
  return ` ${numbers.join(" ")} `.includes(" 3 2 1 ");
}

function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  const isDown = isUpsideDown(lines);
  let above: Line[] = [];
  for (const entry of lines) {
    if (entry.kind !== "row") {
      above.push(entry);
      continue;
    }
    const block = blocks.at(-1);
    const last = block?.at(isDown ? 0 : -1)?.row;
    const { number, isSaid } = entry.row;
    const isNext = isDown
      ? number === (last?.number ?? 0) - 1
      : (number ?? Number.POSITIVE_INFINITY) > (last?.number ?? -1);
    const isAttached = above.every(
      ({ kind }) => kind === "comment" || (kind === "empty" && number),
    );
    if (!block || last?.isSaid !== isSaid || !isNext || !isAttached)
      blocks.push([{ ...entry, above }]);
    else if (isDown)
      block.splice(0, 1, { ...entry, above: block[0].above }, { ...block[0], above });
    else block.push({ ...entry, above });
    above = [];
  }
  return blocks;
}

const isEnding = ({ kind, text }: Line): boolean =>
  kind === "talk" && [PHRASES.loss, PHRASES.again].some((phrase) => phrase.test(text));

/** An introduction may play a row to explain the keys. It has another prompt than the real ones. */
function isExample([first, other]: Block, next: Block | undefined): boolean {
  const second = next?.[0];
  const promptOf = (entry?: RowLine): string | undefined =>
    entry && /\p{L}+/u.exec(entry.text)?.[0];
  if (
    first.row.isSaid &&
    !second?.row.number &&
    /example|e\.g\./i.test(first.text.split(/[:=>]/, 1)[0] ?? "") &&
    !PHRASES.instruction.test(first.text)
  )
    return true;
  const isAnnounced = first.above.slice(-2).some(({ text }) => /example/i.test(text));
  return (
    isAnnounced &&
    !other &&
    first.row.isSaid &&
    second?.row.isSaid === true &&
    promptOf(first) !== promptOf(second)
  );
}

function areSame(one?: WrittenRow, other?: WrittenRow): boolean {
  return (
    one !== undefined &&
    one.reading.exact === other?.reading.exact &&
    one.reading.partial === other.reading.partial &&
    one.guess.getExactMatches(other.guess) === one.guess.pegs.length
  );
}

const followsProse = ([first]: Block): boolean =>
  first.above.some(({ kind }) => kind !== "empty" && kind !== "comment");

/** The index in the game of the block's first row. With no numbers, a board is known by its start. */
function placeOf(rows: readonly GameRow[], block: Block): number {
  const [{ row }, second] = block;
  const { number } = row;
  if (number !== undefined) {
    const isNew = number > (rows.at(-1)?.turn ?? -1);
    return isNew ? rows.length : rows.findLastIndex(({ turn }) => turn === number);
  }
  if (row.isSaid || !areSame(row, rows[0]?.row)) return rows.length;
  const isBoard = rows[1] ? areSame(second?.row, rows[1].row) : second || followsProse(block);
  return isBoard || (rows.length === 1 && rows[0]?.row.isSaid) ? 0 : rows.length;
}

/**
 * From one board to the next, an undo or a correction changes one row. More than that is another
 * game. What was only said in the dialogue may have been refused, so a board overrules it freely.
 */
function lay(rules: Rules, game: WrittenGame, block: Block): Problem | undefined {
  const [{ row, line }] = block;
  const at = placeOf(game.rows, block);
  const disorder = {
    code: "row-order",
    number: row.number ?? 0,
    last: game.rows.at(-1)?.turn ?? 0,
    line,
  } as const;
  if (at < 0) return disorder;
  const isAfterEnd = at > 0 && block[0].above.some(isEnding);
  if (isAfterEnd) return { code: "second-board", line };
  const old = game.rows.splice(at);
  const changed = old.filter((entry, index) => !areSame(entry.row, block[index]?.row));
  const shown = changed.filter((entry) => row.isSaid || !entry.row.isSaid);
  const isAfterWin = shown.some((entry) => isWin(rules, entry.row.reading));
  if (at === 0 && (shown.length > 1 || isAfterWin)) return { code: "second-board", line };
  if (shown.length > 1 || (shown.length > 0 && !followsProse(block))) return disorder;
  for (const entry of changed)
    game.notes.push({ code: "row-replaced", by: line, line: entry.line });

  for (const [index, entry] of block.entries()) {
    if (game.rows.length === MOST_ROWS) {
      return { code: "too-many-rows", limit: MOST_ROWS, line: entry.line };
    }
    // A header may be printed only once, so a row keeps the place where a board first showed it.
    const known = old[index];
    const next = (game.rows.at(-1)?.turn ?? 0) + 1;
    const turn = entry.row.number ?? next;
    if (turn > next) return { code: "missing-row", number: next, line: entry.line };
    game.rows.push(
      known && !known.row.isSaid && areSame(known.row, entry.row) ? known : { ...entry, turn },
    );
  }
  return undefined;
}

export function gameOfLines(rules: Rules, lines: readonly Line[]): Parsed<WrittenGame> {
  const game: WrittenGame = { rows: [], notes: [] };
  const blocks = blocksOf(lines);
  if (blocks[0] && isExample(blocks[0], blocks[1]))
    game.notes.push({ code: "example-row", line: blocks.shift()?.[0].line });
  for (const block of blocks) {
    const problem = lay(rules, game, block);
    if (problem) return refuse(problem);
  }
  return accept(game);
}
