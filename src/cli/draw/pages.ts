// The pages of `check`: one for each pupil, which names no classmate, and one for the teacher.
import type { Checking, Report } from "../../referee/check/check.js";
import { summarize } from "../../words/game.js";
import { counted, printable } from "../../words/text.js";
import type { ClassReport } from "./class.js";
import { pointsOf } from "./class.js";
import { adviceOn, DEMANDS, faultNameOf, findingInWords, safeLines } from "./findings.js";

class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(textOf).join("");
  return content === false || content === undefined
    ? ""
    : String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template tag that escapes every inserted value, unless it is already `Markup`. */
function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + textOf(contents[at])).join(""));
}

const STYLE = new Markup(
  "body{font:1rem/1.4 system-ui,sans-serif;max-width:64rem;margin:2rem auto;padding:0 1rem}h2{font-size:1.15rem;margin-top:2rem}" +
    "pre{overflow:auto;padding:1rem;background:#8882}table{border-collapse:collapse;display:block;overflow:auto}" +
    "td,th{padding:.3rem .6rem;border-bottom:1px solid #8884;text-align:left}.pass{color:#17692d}.fail{color:#b3261e;font-weight:600}" +
    ".bar{display:block;height:1rem;background:#3b6fb6}.chart td:last-child{width:20rem}",
);

/** The pages of every release start with this, and a later run knows by it which files it may replace. */
export const PAGE_HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;

function page(title: string, body: Content): string {
  return textOf(html`${new Markup(PAGE_HEAD)}
<title>${title}</title><style>${STYLE}</style>
<h1>${title}</h1>
${body}
</html>
`);
}

const transcriptOf = (text: string): Markup =>
  html`<details><summary>The run that shows it</summary><pre>${safeLines(text).join("\n")}</pre></details>`;

export function pupilPage(checking: Checking, report: Report, again: string): string {
  const { verdict, games, findings, unreadable, average, worst, assumed, command } = report;
  const summary = {
    pass: `Nothing was found wrong in ${counted(games, "game")}. Well done.`,
    fail: `There ${findings.length > 1 ? "are" : "is"} ${counted(findings.length, "thing")} to mend.`,
    unreadable:
      "The test could not follow your program's dialogue. That does not mean that anything is wrong.",
    "not-run": `Your program was not run. ${printable(report.cause ?? "")}`,
  }[verdict];
  const checks = report.checks.map(
    ({ kind, result }) =>
      html`<tr><td>${DEMANDS[kind]}<td class="${result}">${result}<td>${result === "pass" ? checking.pointsByKind[kind] : 0}/${checking.pointsByKind[kind]}`,
  );
  return page(printable(report.name), [
    html`<p>The rules: ${summarize(checking.rules)}.<p>${summary}</p>`,
    report.points !== null &&
      html`<table>${checks}<tr><th>Points<th><th>${pointsOf(report)}</table>`,
    average
      ? html`<p>It needs ${average.toFixed(2)} guesses on average, and ${worst} at most.</p>`
      : "",
    findings.map((finding) => {
      const [message, advice] = findingInWords(checking, finding);
      return html`<h2>${printable(message)}</h2><p>${advice}</p>${transcriptOf(finding.transcript)}\n`;
    }),
    unreadable && transcriptOf(unreadable.saw),
    assumed.length > 0 &&
      html`<p>The test assumed that ${printable(assumed.join(", and that "))}.</p>`,
    html`<h2>Check it again</h2><p>Run this in the folder of your program:</p><pre>${again}</pre>`,
    command && html`<p>It was started with:</p><pre>${printable(command)}</pre>`,
  ]);
}

function commonMistakes({ reports }: ClassReport): Content {
  const counts = new Map<string, number>();
  for (const { findings } of reports) {
    for (const name of new Set(findings.map(faultNameOf)))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const rows = [...counts]
    .sort((one, other) => other[1] - one[1])
    .map(([name, count]) => html`<tr><td>${name}<td>${counted(count, "pupil")}`);
  return rows.length > 0 && html`<h2>The most common mistakes</h2><table>${rows}</table>`;
}

function ranking({ reports, checking: { optimum } }: ClassReport): Content {
  const whole = reports.filter(({ forfeits }) => forfeits === 0);
  const secrets = whole[0]?.histogram?.reduce((sum, count) => sum + count, 0) ?? 1;
  const bars = [
    ...(optimum === null ? [] : [{ name: "The optimum", average: optimum / secrets }]),
    ...whole.map(({ rank, name, average }) => ({
      name: `${rank}. ${printable(name)}`,
      average: average ?? 0,
    })),
  ];
  const most = Math.max(...bars.map(({ average }) => average));
  const rows = bars.map(
    ({ name, average }) =>
      html`<tr><td>${name}<td>${average.toFixed(3)}<td><span class="bar" style="width:${Math.round((100 * average) / most)}%"></span>`,
  );
  return (
    whole.length > 0 &&
    html`<h2>The codebreakers that find every code</h2><p>Guesses a code, on average. Fewer is better.</p><table class="chart">${rows}</table>`
  );
}

/** Why the teacher should look at a program, if the marks do not tell all. */
function reasonToLook(pupil: Report): string | undefined {
  const advice = adviceOn(pupil);
  if (advice) return advice;
  const [first] = pupil.findings;
  if (pupil.games === 0) return first && `${faultNameOf(first)}, so no game was played.`;
  const untested = pupil.checks.filter(({ result }) => result === "untested");
  if (untested.length === 0) return undefined;
  return `No points were given for ${untested.map(({ kind }) => kind).join(", ")}, which could not be tested.`;
}

/** `files` has each pupil's page, by their name. */
export function teacherPage(report: ClassReport, files: ReadonlyMap<string, string>): string {
  const { checking, reports } = report;
  const linkTo = ({ name }: Report): Markup =>
    html`<a href="${encodeURIComponent(files.get(name) ?? "")}">${printable(name)}</a>`;
  const looks = reports.flatMap((pupil) => {
    const reason = reasonToLook(pupil);
    return reason ? html`<li>${linkTo(pupil)}: ${printable(reason)}` : [];
  });
  const rows = reports
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map(
      (pupil) =>
        html`<tr><td>${linkTo(pupil)}<td>${pupil.verdict}<td>${pointsOf(pupil)}${pupil.checks.map(({ result }) => html`<td class="${result}">${result}`)}\n`,
    );
  const passed = reports.filter(({ verdict }) => verdict === "pass").length;
  return page("The class", [
    html`<p>${passed} of ${counted(reports.length, "program")} ${passed === 1 ? "passes" : "pass"}. The rules: ${summarize(checking.rules)}.</p>`,
    looks.length > 0 && html`<h2>Who needs a look</h2><ul>${looks}</ul>`,
    html`<h2>Marks</h2><table><tr><th>Pupil<th>Verdict<th>Points${reports[0]?.checks.map(({ kind }) => html`<th title="${DEMANDS[kind]}">${kind}`)}${rows}</table>`,
    commonMistakes(report),
    ranking(report),
  ]);
}
