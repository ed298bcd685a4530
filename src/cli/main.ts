#!/usr/bin/env node
import { CommanderError } from "commander";
import { Failure } from "../rules/parsed.js";
import { causeOf } from "./files.js";
import { interrupt } from "./interrupt.js";
import { wrapped } from "./output.js";
import { program } from "./program.js";

function fail(error: unknown): void {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  console.error(wrapped(`error: ${error instanceof Error ? error.message : String(error)}`));
  process.exitCode = error instanceof Failure ? 1 : 2;
}

process.on("SIGINT", interrupt);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(`cannot write stdout: ${causeOf(error)}.`);
  process.exit();
});

await program.parseAsync().catch(fail);
