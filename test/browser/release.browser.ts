// What the page of each release stored and shared.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RELEASES } from "../release/calls.js";
import { address, contextWith, open, rowsOf, sees, visit } from "./page.js";

describe.each(RELEASES)("of %s", (release) => {
  const { storage, rows, links, puzzle } = JSON.parse(
    readFileSync(`test/fixtures/${release}/page.json`, "utf8"),
  );

  test.each(Object.keys(rows))("the stored game %s opens whole", async (id) => {
    const page = await visit(await contextWith(storage));
    await page.evaluate((own) => sessionStorage.setItem("mastermind:current", own), id);
    await page.reload();
    await expect.poll(() => rowsOf(page)).toEqual(rows[id]);
    expect(await page.getAttribute("html", "data-theme")).toBe(storage["mastermind:theme"]);
  });

  test.runIf(puzzle)("the puzzle that was begun keeps its nudge", async () => {
    await sees(await visit(await contextWith(storage), address + puzzle), ".remark", "Step 1 of");
  });

  test.each(Object.keys(links))("the link %s brings the same answers", async (link) => {
    const page = await open(link);
    for (const row of links[link]) {
      await page.keyboard.type(`${row.split(":")[0].replaceAll(" ", "")}\n`);
    }
    await expect.poll(() => rowsOf(page)).toEqual(links[link]);
  });
});
