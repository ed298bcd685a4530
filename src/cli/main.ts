import { CommanderError } from "commander";
import { causeOf, isFailure, Left, messageOf } from "./errors.js";
import { program } from "./program.js";
import { interrupt, willWindUp } from "./system/interrupt.js";
import { wrapped } from "./system/output.js";

function fail(error: unknown): void {
  if (error instanceof Left) return;
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  console.error(wrapped(`error: ${messageOf(error)}`));
  process.exitCode = isFailure(error) ? 1 : 2;
}

process.on("SIGINT", interrupt);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(`cannot write stdout: ${causeOf(error)}.`);
  // After a hang-up every write to the terminal fails, and a search has yet to save its work.
  if (!willWindUp()) process.exit();
});
process.stderr.on("error", () => {});

void program.parseAsync().catch(fail);
