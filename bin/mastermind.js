#!/usr/bin/env node
// npm 12 runs no script for `npm link`, and links only a file that exists. So the command is this
// file, which builds a fresh clone at its first use.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const isBuilt = require("node:fs").existsSync(new URL("../dist/mastermind.js", import.meta.url));
if (!isBuilt) await import("../scripts/prepare.js");
require("../dist/command.cjs");
