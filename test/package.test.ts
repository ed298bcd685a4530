import { readFileSync } from "node:fs";
import subset from "semver/ranges/subset.js";
import { expect, test } from "vitest";

const read = (file) => readFileSync(file, "utf8");
const { engines, version } = JSON.parse(read("package.json"));

test("every package that is installed runs on every Node that the manifest allows", () => {
  const narrower = Object.entries(JSON.parse(read("package-lock.json")).packages).filter(
    ([, { engines: own, optional }]) => !optional && !subset(engines.node, own?.node ?? "*"),
  );
  expect(narrower.map(([name]) => name)).toEqual([]);
});

test("the changelog starts with this version", () => {
  expect(/^## (\S+)/m.exec(read("CHANGELOG.md"))[1]).toBe(version);
});
