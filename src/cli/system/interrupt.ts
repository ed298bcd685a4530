import { isTerminal, say } from "./output.js";

/** `timeout` and npm pass on a signal that the program got anyway, so one stop can arrive twice. */
const ECHO_MS = 1000;

let windingUp: AbortController | undefined;
let firstStop = Number.POSITIVE_INFINITY;

/** Ends the program at once, unless work has asked to wind up. Then it takes a later Ctrl-C. */
export function interrupt(signal: NodeJS.Signals): void {
  const isInsisting = signal === "SIGINT" && performance.now() - firstStop > ECHO_MS;
  if (isTerminal && !windingUp?.signal.aborted) say("");
  if (!windingUp || isInsisting) process.exit(130);
  firstStop = Math.min(firstStop, performance.now());
  windingUp.abort();
}

/** From now on Ctrl-C and SIGTERM only abort this signal, so what is being written gets whole. */
export function windUpOnInterrupt(): AbortSignal {
  windingUp = new AbortController();
  process.on("SIGTERM", interrupt);
  return windingUp.signal;
}
