// What the page of the release f13c396 stored and shared.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIXTURES } from "../release/calls.js";
import { contextWith, open, rowsOf, visit } from "./page.js";

const { storage, rows, links } = JSON.parse(readFileSync(`${FIXTURES}/page.json`, "utf8"));

test.each(Object.keys(rows))("the stored game %s opens whole", async (id) => {
  const page = await visit(await contextWith(storage));
  await page.evaluate((own) => sessionStorage.setItem("mastermind:current", own), id);
  await page.reload();
  await expect.poll(() => rowsOf(page)).toEqual(rows[id]);
  expect(await page.getAttribute("html", "data-theme")).toBe(storage["mastermind:theme"]);
});

test.each(Object.keys(links))("the link %s brings the same answers", async (link) => {
  const page = await open(link);
  for (const row of links[link]) {
    await page.keyboard.type(`${row.split(":")[0].replaceAll(" ", "")}\n`);
  }
  await expect.poll(() => rowsOf(page)).toEqual(links[link]);
});
