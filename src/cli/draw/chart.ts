import type { Tally } from "../../rules/strategy.js";
import { grouped } from "../../words/text.js";
import { styled } from "../system/output.js";

/** A bar of `share` times `width` columns, in eighths. Anything above 0 shows. */
export function bar(share: number, width: number): string {
  const eighths = Math.ceil(8 * width * Math.min(1, Math.max(0, share)));
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉".charAt(eighths & 7).trim();
}

/** A line for each number of guesses, from 1. */
export function drawHistogram(histogram: readonly number[], width = 50): string[] {
  const most = Math.max(1, ...histogram);
  return histogram.map((count, index) => {
    const label = `${String(index + 1).padStart(3)} ${grouped(count).padStart(grouped(most).length)}`;
    return `${label} ${styled("cyan", bar(count / most, width))}`.trimEnd();
  });
}

export function drawTally({ secrets, total, average, worst, histogram }: Tally): string[] {
  return [
    `Secrets  ${secrets}`,
    `Total    ${total}`,
    `Average  ${average.toFixed(4)}`,
    `Worst    ${worst}`,
    "",
    "Secrets found with each number of guesses:",
    ...drawHistogram(histogram),
  ];
}
