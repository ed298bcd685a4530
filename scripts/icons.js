// Draws the page's PNG icons from its SVG icon. Run it with `npx tsx` after a change to that.
import { readFileSync } from "node:fs";
import { launchChromium } from "../test/browser/chromium.ts";

const FOLDER = "src/web/static";
/** A phone cuts its own shape out of the last two, so they are filled to the edge. */
const ICONS = [
  ["192", 192, 1],
  ["512", 512, 1],
  ["maskable", 512, 0.8],
  ["touch", 180, 0.95],
];

const svg = readFileSync(`${FOLDER}/icon.svg`, "utf8");
const [, ground] = /fill="(#\w+)"/.exec(svg);
const browser = await launchChromium();
for (const [name, size, scale] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `body { margin: 0; background: ${scale < 1 ? ground : "none"} } svg { display: block; scale: ${scale} }`;
  await page.setContent(`<style>${style}</style>${svg}`);
  await page.screenshot({ path: `${FOLDER}/icon-${name}.png`, omitBackground: true });
}
await browser.close();
