import { expect, test } from "vitest";
import { cacheOf, createWorkspace } from "../../src/solver/engine/workspace.js";
import { rulesFrom } from "../support/rules.js";

test("one search after another gives its memory back", () => {
  const [searches, cacheBytes] = [24, 2 ** 27];
  const before = process.memoryUsage.rss();
  let most = 0;
  for (let count = 0; count < searches; count++) {
    cacheOf(createWorkspace(rulesFrom(""), { isSearch: true, cacheBytes, regions: 1 })).fill(1);
    most = Math.max(most, process.memoryUsage.rss() - before);
  }
  expect(most).toBeLessThan((2 / 3) * searches * cacheBytes);
});
