// Holds this version to what the manual of the latest release shows. A failure here is a broken promise: mend the
// code, and never the fixture.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { CALLS, call, FIXTURES, nameOf, USES, use } from "./calls.js";

const fixture = (name) => JSON.parse(readFileSync(`${FIXTURES}/${name}.json`, "utf8"));
const [calls, uses] = [fixture("calls"), fixture("library")];

/** Effort, and sentences for people. */
const FREE = ["nodes", "msPerGame", "problem", "cause", "hint", "reason", "text", "jobsLeft"];
/** An estimate may be improved, and may become exact. */
const ESTIMATED = ["expected", "best", "bestExpected", "loss", "luck", "proven"];

/** What a program may rely on: each key with its value, or where that is free, with its type. */
function promised(value) {
  if (Array.isArray(value)) return value.map(promised);
  if (typeof value !== "object" || value === null) return value;
  const isEstimate = "luck" in value && !value.proven;
  const isFree = (key) => FREE.includes(key) || (isEstimate && ESTIMATED.includes(key));
  return Object.fromEntries(
    Object.entries(value).map(([key, own]) => [
      key,
      isFree(key) ? expect.any(own.constructor) : promised(own),
    ]),
  );
}

/** Further lines are free, so this leaves out those that the release did not print. */
function among(released, lines) {
  const found = [];
  for (const line of lines) if (line === released[found.length]) found.push(line);
  return found;
}

test.each(CALLS.map((one) => [nameOf(one), one]))("%s", (name, one) => {
  const now = call(resolve("dist"), one);
  const then = calls[name];
  if (then.lines?.length > 0) now.lines = among(then.lines, now.lines);
  expect(now).toMatchObject(promised(then));
});

test.each(Object.keys(USES))("the library: %s", async (name) => {
  expect(await use(library, name)).toMatchObject(promised(uses[name]));
});

test("no recorded result is left unchecked", () => {
  expect(CALLS.map(nameOf)).toEqual(Object.keys(calls));
  expect(Object.keys(USES)).toEqual(Object.keys(uses));
});
