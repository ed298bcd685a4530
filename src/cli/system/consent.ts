// Other people's programs run in a sandbox, or only once the user has agreed to do without.
import { createInterface } from "node:readline/promises";
import { whyNoSandbox } from "../../referee/sandbox/launch.js";
import { UsageError } from "../errors.js";

/** Returns whether there is a sandbox. It asks on stderr, as stdout may be a file of results. */
export async function sandboxOrConsent({
  sandbox,
}: {
  readonly sandbox?: boolean;
}): Promise<boolean> {
  if (sandbox === false) return false;
  const cause = whyNoSandbox();
  if (!cause) return true;
  const risk = "Without it, the programs can read, change and send all your files.";
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new UsageError(
      `nothing was run. ${cause}\n${risk} If you accept that, add --no-sandbox.`,
    );
  const reader = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const closed = new Promise<string>((resolve) => reader.on("close", () => resolve("")));
  const answer = await Promise.race([
    reader.question(`${cause}\n${risk}\nRun them all the same? (yes or no) -> `),
    closed,
  ]);
  reader.close();
  if (/^\s*y(?:es)?\s*$/i.test(answer)) return false;
  throw new UsageError("nothing was run.");
}
