// The reports of `check`: for the screen, for a spreadsheet, as JSON, and for Gradescope.
import type { Checking, Report } from "../../referee/check/check.js";
import { summarize } from "../../words/game.js";
import { printable } from "../../words/text.js";
import { styled } from "../system/output.js";
import { adviceOn, DEMANDS, findingInWords, mistakeIn, safeLines } from "./findings.js";
import { drawColumns, hanging } from "./layout.js";
import { csvOf } from "./standings.js";

const SHOWN_LINES = 8;

export interface ClassReport {
  readonly checking: Checking;
  readonly reports: readonly Report[];
}

const kindsOf = ({ findings }: Report): string =>
  [...new Set(findings.map(({ kind }) => kind))].join(" ");

export const pointsOf = ({ points, maxPoints }: Report): string =>
  points === null ? "-" : `${points}/${maxPoints}`;

/** The end of a run, or the part around the guess that was answered wrongly. */
function excerptOf(transcript = "", guess?: string): string[] {
  const lines = safeLines(transcript).filter((line) => line.trim());
  const at = guess
    ? lines.findIndex((line) => line.replace(/[ ,]/g, "").toUpperCase().endsWith(guess))
    : -1;
  return (at < 0 ? lines.slice(-SHOWN_LINES) : lines.slice(at, at + SHOWN_LINES)).map((line) =>
    styled("dim", `    | ${line.slice(0, 73)}`),
  );
}

export function drawClass({ checking, reports }: ClassReport): string[] {
  const { optimum } = checking;
  const isRanked = checking.roles.includes("breaker");
  const head = [
    ...(isRanked ? ["Rank"] : []),
    "Program",
    "Verdict",
    "Points",
    "Games",
    ...(isRanked ? ["Total", "Average", "Worst", "Forfeits"] : ["Findings"]),
  ];
  const rows = reports.map((report) => {
    const { rank = "-", total, average, margin, worst, forfeits = "-" } = report;
    const mean = margin ? `${average?.toFixed(2)}±${margin.toFixed(2)}` : average?.toFixed(4);
    // Totals are left out after a forfeit, as they cover only the codes that were found and would
    // look too good.
    const sums = forfeits === 0 ? [total, mean, worst] : ["-", "-", "-"];
    const figures = isRanked ? [...sums, forfeits] : [kindsOf(report) || "-"];
    return [
      ...(isRanked ? [rank] : []),
      printable(report.name),
      report.verdict,
      pointsOf(report),
      report.games,
      ...figures,
    ].map(String);
  });
  const [title = "", ...table] = drawColumns([head, ...rows], Number(isRanked));
  const details = reports.flatMap((report) => {
    const advice = adviceOn(report);
    const lines = [
      ...report.findings.flatMap((finding) => [
        ...hanging(`  ${finding.kind}: `, printable(findingInWords(checking, finding)[0])),
        ...excerptOf(finding.transcript, finding.kind === "score" ? finding.guess : undefined),
      ]),
      ...(advice
        ? [...hanging("  ", printable(advice)), ...excerptOf(report.unreadable?.saw)]
        : []),
      ...(report.assumed.length > 0
        ? hanging("  assumed: ", printable(report.assumed.join(", and ")))
        : []),
    ];
    return lines.length > 0 ? ["", styled("bold", printable(report.name)), ...lines] : [];
  });
  return [
    `Rules  ${summarize(checking.rules)}`,
    "",
    styled("bold", title),
    ...table,
    ...(optimum === null ? [] : [`The optimal total is ${optimum}.`]),
    ...details,
    ...(details.length > 0
      ? ["", "--report DIR writes a page for each pupil, with the whole transcripts."]
      : []),
  ];
}

export function classAsJson({ checking, reports }: ClassReport): object {
  const programs = reports.map((report) => {
    const { findings, unreadable, ...rest } = report;
    const worded = findings.map((finding) => {
      const [message, advice] = findingInWords(checking, finding);
      return {
        ...finding,
        what: undefined,
        bad: undefined,
        mistake: mistakeIn(finding),
        message,
        advice,
      };
    });
    return { ...rest, findings: worded, saw: unreadable?.saw, advice: adviceOn(report) };
  });
  const { rules, roles, seed, optimum } = checking;
  return { rules, role: roles[0], roles, seed, optimum, programs };
}

/** Without the byte order mark, Excel garbles names. */
export function classAsCsv({ checking, reports }: ClassReport): string {
  const figures = checking.roles.includes("breaker")
    ? (["rank", "total", "average", "worst", "forfeits"] as const)
    : [];
  const rows = reports.map((report) => [
    printable(report.name),
    report.verdict,
    report.games,
    ...figures.map((figure) => report[figure] ?? null),
    kindsOf(report),
    printable(
      [
        ...report.findings.map((finding) => findingInWords(checking, finding)[0]),
        adviceOn(report) ?? [],
      ]
        .flat()
        .join(" "),
    ),
    ...report.checks.map(({ result }) => result),
    report.points,
    report.maxPoints,
  ]);
  const kinds = reports[0]?.checks.map(({ kind }) => kind) ?? [];
  return `\uFEFF${csvOf([["name", "verdict", "games", ...figures, "findings", "details", ...kinds, "points", "max points"], ...rows])}`;
}

export function gradescopeJson(checking: Checking, report: Report): object {
  const tests = report.checks.map(({ kind, result }) => {
    const told = report.findings
      .filter((finding) => finding.kind === kind)
      .flatMap((finding) => [
        ...findingInWords(checking, finding),
        ...safeLines(finding.transcript).slice(-40),
      ]);
    const maxScore = checking.pointsByKind[kind] ?? 0;
    const output = [
      DEMANDS[kind],
      ...(result === "untested" ? ["This could not be tested."] : told),
    ].join("\n");
    return {
      name: kind,
      score: result === "pass" ? maxScore : 0,
      max_score: maxScore,
      status: result === "pass" ? "passed" : "failed",
      output,
    };
  });
  const others = report.findings
    .filter(({ kind }) => !(kind in checking.pointsByKind))
    .flatMap((finding) => [findingInWords(checking, finding)[0], ...safeLines(finding.transcript)]);
  const look =
    report.points === null
      ? ["Your teacher has to look at this, so these points are not final.", adviceOn(report)]
      : [];
  const leaderboard =
    report.average && report.forfeits === 0
      ? [{ name: "Guesses a code", value: report.average, order: "asc" }]
      : undefined;
  return { output: [...look, ...others].join("\n"), tests, leaderboard };
}
