// The reports of `check`: for the screen, for a spreadsheet, as JSON, and as a page for each pupil.
import type { Report } from "../../referee/check/check.js";
import type { Task } from "../../referee/check/findings.js";
import { summarize } from "../../words/game.js";
import { counted, printable } from "../../words/text.js";
import { styled } from "../system/output.js";
import { findingInWords, mistakeIn, unreadableAdvice } from "./findings.js";
import { drawColumns, hanging } from "./layout.js";
import { csvOf } from "./standings.js";

const SHOWN_LINES = 8;

const kindsOf = ({ findings }: Report): string =>
  [...new Set(findings.map(({ kind }) => kind))].join(" ");

/** Line by line, so that only the line breaks stay control characters. */
const safeLines = (text: string): string[] =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => printable(line.replaceAll("\t", "  ")));

export function drawClass(task: Task, reports: readonly Report[]): string[] {
  const isRanked = task.role === "breaker";
  const head = [
    ...(isRanked ? ["Rank"] : []),
    "Program",
    "Verdict",
    "Games",
    ...(isRanked ? ["Total", "Average", "Worst", "Forfeits"] : ["Findings"]),
  ];
  const rows = reports.map((own) => {
    const figures = [
      own.total || "-",
      own.average?.toFixed(4) ?? "-",
      own.worst || "-",
      own.games > 0 ? own.forfeits : "-",
    ];
    const cells = [
      printable(own.name),
      own.verdict,
      own.games,
      ...(isRanked ? figures : [kindsOf(own) || "-"]),
    ];
    return [...(isRanked ? [own.games > 0 ? own.rank : "-"] : []), ...cells].map(String);
  });
  const [title = "", ...table] = drawColumns([head, ...rows], Number(isRanked));
  const endOf = (text: string): string[] =>
    safeLines(text)
      .filter((line) => line.trim())
      .slice(-SHOWN_LINES)
      .map((line) => styled("dim", `    | ${line.slice(0, 73)}`));
  const details = reports
    .filter(({ verdict }) => verdict !== "pass")
    .flatMap(({ name, findings, unreadable }) => [
      "",
      styled("bold", printable(name)),
      ...findings.flatMap((finding) => [
        ...hanging(`  ${finding.kind}: `, printable(findingInWords(task, finding)[0])),
        ...endOf(finding.transcript),
      ]),
      ...(unreadable ? [...hanging("  ", unreadableAdvice(task)), ...endOf(unreadable.saw)] : []),
    ]);
  const more =
    details.length > 0
      ? ["", "--report DIR writes a page for each pupil, with the whole transcripts."]
      : [];
  return [
    `Rules  ${summarize(task.rules)}`,
    "",
    styled("bold", title),
    ...table,
    ...details,
    ...more,
  ];
}

export function classAsJson(task: Task, reports: readonly Report[]): object {
  const programs = reports.map(({ findings, unreadable, ...rest }) => ({
    ...rest,
    findings: findings.map((finding) => {
      const [message, advice] = findingInWords(task, finding);
      return {
        ...finding,
        what: undefined,
        bad: undefined,
        mistake: mistakeIn(finding),
        message,
        advice,
      };
    }),
    ...(unreadable && { saw: unreadable.saw, advice: unreadableAdvice(task) }),
  }));
  return { rules: task.rules, role: task.role, seed: task.seed, programs };
}

export function classAsCsv(task: Task, reports: readonly Report[]): string {
  const figures =
    task.role === "breaker" ? (["rank", "total", "average", "worst", "forfeits"] as const) : [];
  const rows = reports.map((own) => [
    printable(own.name),
    own.verdict,
    own.games,
    ...figures.map((figure) => own[figure] ?? null),
    kindsOf(own),
    printable(own.findings.map((finding) => findingInWords(task, finding)[0]).join(" ")),
  ]);
  return csvOf([["name", "verdict", "games", ...figures, "findings", "details"], ...rows]);
}

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function pupilPage(task: Task, report: Report): string {
  const { name, verdict, games, findings, unreadable, average, worst } = report;
  const tag = (own: string, text: string): string => `<${own}>${escaped(text)}</${own}>`;
  const transcript = (text: string): string =>
    `<details><summary>The run that shows it</summary>${tag("pre", safeLines(text).join("\n"))}</details>`;
  const summary = {
    pass: `Nothing was found wrong in ${counted(games, "game")}. Well done.`,
    fail: `There ${findings.length > 1 ? "are" : "is"} ${counted(findings.length, "thing")} to mend.`,
    unreadable:
      "The test could not follow your program's dialogue. That does not mean that anything is wrong.",
  }[verdict];
  const parts = findings.flatMap((finding) => {
    const [message, advice] = findingInWords(task, finding);
    return [tag("h2", printable(message)), tag("p", advice), transcript(finding.transcript)];
  });
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    tag("title", printable(name)),
    "<style>body{font:1rem/1.4 system-ui,sans-serif;max-width:46rem;margin:2rem auto;padding:0 1rem}h2{font-size:1.1rem;margin-top:2rem}pre{overflow:auto;padding:1rem;background:#8882}</style>",
    tag("h1", printable(name)),
    tag("p", `The rules: ${summarize(task.rules)}.`),
    tag("p", summary),
    ...(average
      ? [tag("p", `It needs ${average.toFixed(2)} guesses on average, and ${worst} at most.`)]
      : []),
    ...parts,
    ...(unreadable ? [transcript(unreadable.saw)] : []),
    "</html>\n",
  ].join("\n");
}
