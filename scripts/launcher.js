#!/usr/bin/env node
// The build copies this to dist/mastermind.js.
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";

const read = (name) => readFileSync(new URL(name, import.meta.url));
// V8 would take the compiled code of another build of Node too, and then run it wrongly.
const build = `${process.version} ${process.platform} ${statSync(process.execPath).size}\n`;
const cache = read("command.cache");
const isOurs = cache.subarray(0, build.length).toString() === build;
const cachedData = isOurs ? cache.subarray(build.length) : undefined;
const command = new Script(read("command.js").toString(), { cachedData });
command.runInThisContext()(createRequire(import.meta.url), (name) => import(name), import.meta.url);
