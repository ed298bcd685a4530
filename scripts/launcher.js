#!/usr/bin/env node
// The build copies this to dist/mastermind.js. Another version of Node ignores the compiled code.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";

const read = (name) => readFileSync(new URL(name, import.meta.url));
const command = new Script(read("command.js").toString(), { cachedData: read("command.cache") });
command.runInThisContext()(createRequire(import.meta.url), (name) => import(name), import.meta.url);
