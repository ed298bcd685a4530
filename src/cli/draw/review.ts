import type { Review, ReviewedRow } from "../../coach/review.js";
import { totalsOf } from "../../coach/review.js";
import { makeKeys } from "../../rules/answer.js";
import type { Rules } from "../../rules/rules.js";
import { figure, lessonOf, summaryOf, verdictOf } from "../../words/coach.js";
import type { Style } from "../system/output.js";
import { styled, wrapped } from "../system/output.js";
import { inColors } from "./board.js";
import { bar } from "./chart.js";
import { padded, widest } from "./layout.js";

interface Column {
  readonly title: string;
  readonly isFigure?: true;
  text(row: ReviewedRow, index: number): string;
  style?(row: ReviewedRow): Style;
}

/** A full bar is a whole guess. What rounds to 0.00 has none. */
function smallBar(guesses: number): string {
  return bar(Math.round(100 * Math.abs(guesses)) / 100, 4);
}

function columnsOf(rules: Rules): Column[] {
  return [
    { title: "#", isFigure: true, text: (_, index) => String(index + 1) },
    { title: "Guess", text: (row) => row.guess },
    { title: "Keys", text: (row) => makeKeys(rules, row) },
    { title: "Left", isFigure: true, text: (row) => String(row.after) },
    { title: "Best", text: (row) => row.best },
    { title: "Loss", isFigure: true, text: (row) => figure(row.loss, row.proven) },
    { title: "", text: (row) => smallBar(row.loss), style: () => "yellow" },
    { title: "Luck", isFigure: true, text: (row) => figure(row.luck, row.proven, true) },
    {
      title: "",
      text: (row) => smallBar(row.luck),
      style: (row) => (row.luck > 0 ? "green" : "red"),
    },
  ];
}

function drawTable(rules: Rules, { rows }: Review): string[] {
  const columns = columnsOf(rules).map((column) => {
    const width = widest([column.title, ...rows.map(column.text)]);
    const align = (text: string): string => padded(text, width, column.isFigure ? "left" : "right");
    return { ...column, width, align };
  });
  // Long codes first narrow the gaps, and then move the words to a line of their own.
  const words = Math.max(...rows.map((row) => verdictOf(row).length));
  const narrowest = columns.reduce((sum, { width }) => sum + width + 1, words);
  const gap = narrowest + columns.length <= 80 ? "  " : " ";
  const beforeWords = narrowest <= 80 ? gap : "\n   ";

  const header = columns.map(({ title, align }) => align(title)).join(gap);
  const lines = rows.map((row, at) => {
    const cells = columns.map(({ text, style, align }) =>
      style ? styled(style(row), align(text(row, at))) : align(text(row, at)),
    );
    return cells.join(gap) + beforeWords + verdictOf(row);
  });
  return [styled("bold", header.trimEnd()), ...lines];
}

export function drawReview(rules: Rules, review: Review): string[] {
  const legend = ["In guesses: loss is what the choice cost, luck is what the answer gave."];
  if (!totalsOf(review).proven) {
    legend.push("~ marks an estimate: the position is too large for a complete search.");
  }
  const table = [...drawTable(rules, review), ...legend.map((line) => styled("dim", line)), ""];
  return [
    ...(review.rows.length > 0 ? table : []),
    wrapped(summaryOf(review)),
    ...(review.next ? inColors(rules, review.next) : []),
    wrapped(lessonOf(review)),
  ];
}
