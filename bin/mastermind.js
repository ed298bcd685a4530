#!/usr/bin/env node
// npm 12 runs no script for `npm link`, and links only a file that exists. So the command is this
// file, which builds a fresh clone at its first use.
import { existsSync } from "node:fs";

const command = new URL("../dist/mastermind.js", import.meta.url);
if (!existsSync(command)) await import("../scripts/prepare.js");
await import(command.href);
