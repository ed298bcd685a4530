#!/usr/bin/env node
// The build copies this to dist/mastermind.js.
import module from "node:module";

// From Node 22.8 on, this keeps the compiled command for the next start.
module.enableCompileCache?.();
module.createRequire(import.meta.url)("./command.cjs");
