import { constants } from "node:os";
import { isTerminal, say } from "./output.js";

/** `timeout` and npm pass on a signal that the program got anyway, so one stop can arrive twice. */
const ECHO_MS = 1000;

/** The ways to be told to stop, beside Ctrl-C. A terminal that goes away sends the second. */
const STOPS = ["SIGTERM", "SIGHUP"] as const;

let windingUp: AbortController | undefined;
let firstStop = Number.POSITIVE_INFINITY;

/** Ends the program at once, unless work has asked to wind up. Then it takes a later Ctrl-C. */
export function interrupt(signal: NodeJS.Signals): void {
  const isInsisting = signal === "SIGINT" && performance.now() - firstStop > ECHO_MS;
  if (isTerminal && !windingUp?.signal.aborted) say("");
  if (!windingUp || isInsisting) process.exit(130);
  if (process.stderr.isTTY && signal === "SIGINT" && !windingUp.signal.aborted)
    console.error("Stopping once the work is saved. Another Ctrl-C stops at once.");
  firstStop = Math.min(firstStop, performance.now());
  windingUp.abort();
}

/** From now on a stop only aborts this signal, so what is being written gets whole. */
export function windUpOnInterrupt(): AbortSignal {
  windingUp = new AbortController();
  for (const signal of STOPS) process.on(signal, interrupt);
  return windingUp.signal;
}

/** Whether work has asked to end in its own way. */
export function willWindUp(): boolean {
  return windingUp !== undefined;
}

function exitOn(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/** From now on a stop ends the program through its "exit" listeners. */
export function exitOnStop(): void {
  for (const signal of windingUp ? [] : STOPS) process.off(signal, exitOn).on(signal, exitOn);
}
