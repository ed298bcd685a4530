import { constants } from "node:os";
import { isTerminal, say } from "./output.js";

/** `timeout` and npm pass on a signal that the program got anyway, so one stop can arrive twice. */
const ECHO_MS = 1000;

/** The signals that ask for a stop, besides Ctrl-C. SIGHUP comes when the terminal closes. */
const STOPS = ["SIGTERM", "SIGHUP"] as const;

let windingUp: AbortController | undefined;
let firstStop = Number.POSITIVE_INFINITY;

/**
 * Exits at once, unless `windUpOnInterrupt` was called. Then it aborts that signal, and only a
 * later Ctrl-C forces the exit.
 */
export function interrupt(signal: NodeJS.Signals): void {
  const isInsisting = signal === "SIGINT" && performance.now() - firstStop > ECHO_MS;
  if (isTerminal && !windingUp?.signal.aborted) say("");
  if (!windingUp || isInsisting) process.exit(130);
  if (process.stderr.isTTY && signal === "SIGINT" && !windingUp.signal.aborted)
    console.error("Stopping once the work is saved. Another Ctrl-C stops at once.");
  firstStop = Math.min(firstStop, performance.now());
  windingUp.abort();
}

/**
 * From now on a stop only aborts the returned signal, so that files being written can be completed.
 */
export function windUpOnInterrupt(): AbortSignal {
  windingUp = new AbortController();
  for (const signal of STOPS) process.on(signal, interrupt);
  return windingUp.signal;
}

/** Whether `windUpOnInterrupt` was called, so that the work will end the program itself. */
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
