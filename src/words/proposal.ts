// A proposal in words.
import { grouped } from "./text.js";

/** 1, 3-5, 9 and 12 more */
function ranges(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.push(number);
    else runs.push([number]);
  }
  const shown = runs
    .slice(0, 4)
    .map((run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run[0]));
  const more = runs.slice(4).flat().length;
  return `${shown.join(", ")}${more > 0 ? ` and ${grouped(more)} more` : ""}`;
}

export function leftOutInWords(lines: readonly { line: number }[]): string {
  const numbers = ranges(lines.map(({ line }) => line));
  return `No row was made of ${lines.length > 1 ? "lines" : "line"} ${numbers}.`;
}
