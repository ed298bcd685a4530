import type { Progress } from "../../solver/tree/options.js";
import { grouped } from "../../words/text.js";

/** Shows one line of status on stderr, if that is a terminal, and wipes it when `work` ends. */
export async function withStatus<T>(
  work: (show: ((status: string) => void) | undefined) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(undefined);
  const start = Date.now();
  let isShown = false;
  try {
    return await work((status) => {
      const line = `${Math.floor((Date.now() - start) / 1000)} s: ${status}`;
      process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
      isShown = true;
    });
  } finally {
    if (isShown) process.stderr.write("\r\x1b[K");
  }
}

export function describeProgress({ nodes, share, lower, upper, openings }: Progress): string {
  const facts = [
    share !== undefined && `${Math.floor(100 * share)}% of the codes`,
    lower !== undefined && `total >= ${grouped(lower)}`,
    upper !== undefined && `best ${grouped(upper)}`,
    openings !== undefined && `openings left ${openings}`,
    `nodes ${grouped(nodes)}`,
  ];
  return facts.filter(Boolean).join(", ");
}

export function withProgress<T>(
  work: (onProgress: ((progress: Progress) => void) | undefined) => Promise<T>,
): Promise<T> {
  return withStatus((show) => work(show && ((progress) => show(describeProgress(progress)))));
}
