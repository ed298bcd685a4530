import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The headless shell runs the tests in two thirds of the time. */
function findChromium() {
  const path =
    process.env.CHROMIUM ??
    findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  if (!path) throw new Error("Put chromium on PATH, or its full path in CHROMIUM.");
  return path;
}

export function launchChromium() {
  const args = ["background-networking", "component-update", "sync", "quic", "gpu"];
  return chromium.launch({
    executablePath: findChromium(),
    // Under this name the test's own server is no secure context, as on a phone in a home network.
    args: [
      ...args.map((feature) => `--disable-${feature}`),
      "--host-resolver-rules=MAP phone.test 127.0.0.1",
    ],
  });
}

/** The played rows, as a screen reader gets them: "A A B C: 2 black, 0 white". */
export const rowsOf = (page) =>
  page.$$eval(".played", (rows) =>
    rows.map(
      (row) =>
        `${row.querySelector(".code").ariaLabel}: ${row.querySelector(".keys[role]").ariaLabel}`,
    ),
  );
